// Package postgres runs a real Postgres of Contig's own inside the data folder:
// it finds the programs, makes the cluster, and starts, watches and stops it.
// It never deletes data, not even damaged data, and knows nothing of the schema.
//
// Two words are Postgres's own: a cluster is the folder of files that one server
// keeps, and the postmaster is that server's main process. The owner is the
// Contig process that has locked the data folder.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
)

var (
	// ErrBusy means that another process owns the data folder.
	ErrBusy = errors.New("another Contig is using the data folder")
	// ErrNoData means that Attach was given a folder with no database in it.
	ErrNoData = errors.New("there is no Contig data in the folder")
)

const (
	// lockTimeout covers a predecessor that is still shutting down.
	lockTimeout  = 5 * time.Second
	pollInterval = 20 * time.Millisecond
)

// Options say where a cluster lives and how it runs.
type Options struct {
	// Dir is the data folder; the cluster goes in a subfolder. Empty means DefaultDir.
	Dir string
	// BinDir is the folder that holds postgres and initdb. Empty means the value
	// of CONTIG_POSTGRES_BIN or, without that, a search of the usual places.
	BinDir string
	// Progress gets a line about each slow or surprising step, from any
	// goroutine, until Stop returns. It may be nil.
	Progress io.Writer
	// Throwaway trades safety in a power cut for speed, for tests and the demo.
	Throwaway bool
}

// Cluster is a running Postgres.
type Cluster struct {
	// Mended says that the start put back empty folders which a copy had dropped.
	Mended bool

	url  string
	done chan struct{}
	err  error // set before done is closed
	stop func() error
}

// URL is the connection string of the cluster's database, as its superuser. It
// stays the same until Stop, and may hold a password.
func (c *Cluster) URL() string { return c.url }

// Done is closed if Postgres dies and cannot be started again. Stop does not
// close it, and neither does anything that befalls a cluster owned by another
// process.
func (c *Cluster) Done() <-chan struct{} { return c.done }

// Err says why Done was closed, and is nil until then.
func (c *Cluster) Err() error {
	select {
	case <-c.done:
		return c.err
	default:
		return nil
	}
}

// Stop shuts Postgres down cleanly and unlocks the folder, unless another
// process owns the cluster. Further calls repeat the first one's result.
func (c *Cluster) Stop() error { return c.stop() }

// Start locks the data folder, makes the cluster if there is none, clears up
// after a killed predecessor, and returns once Postgres takes connections. It
// fails with ErrBusy if the folder stays locked for a few seconds. The context
// bounds only the start: the cluster runs until Stop.
func Start(ctx context.Context, opts Options) (*Cluster, error) {
	f, err := folderAt(opts.Dir)
	if err != nil {
		return nil, err
	}
	if err := f.create(); err != nil {
		return nil, err
	}
	var cluster *Cluster
	err = poll(ctx, lockTimeout, func() (bool, error) {
		cluster, err = startIfFree(ctx, f, opts)
		return cluster != nil, err
	})
	if errors.Is(err, errTimedOut) {
		return nil, fmt.Errorf("%w %s: stop that one first, or choose another folder with --data", ErrBusy, f.dir)
	}
	return cluster, err
}

// Attach is for commands such as backup. It uses the cluster that another process is
// running, which Stop then leaves alone; if there is none, it starts the cluster
// as Start does. It fails with ErrNoData, and makes nothing, in a folder that
// has no cluster.
func Attach(ctx context.Context, opts Options) (*Cluster, error) {
	f, err := folderAt(opts.Dir)
	if err != nil {
		return nil, err
	}
	switch major, err := f.major(); {
	case err != nil:
		return nil, err
	case major == 0:
		return nil, fmt.Errorf("%w %s: give --data the folder that contig serve uses", ErrNoData, f.dir)
	}
	var cluster *Cluster
	// The owner may be starting or stopping, so either way can become the right one.
	err = poll(ctx, startTimeout, func() (bool, error) {
		if cluster, err = startIfFree(ctx, f, opts); cluster == nil && err == nil {
			cluster, err = useRunning(ctx, f)
		}
		return cluster != nil, err
	})
	if errors.Is(err, errTimedOut) {
		return nil, fmt.Errorf("%w %s, but its Postgres does not answer: see %s", ErrBusy, f.dir, f.path(logFile))
	}
	return cluster, err
}

// startIfFree returns no cluster and no error while the folder is locked.
func startIfFree(ctx context.Context, f folder, opts Options) (*Cluster, error) {
	lock := f.ownerLock()
	if free, err := lock.TryLock(); !free {
		return nil, f.explain(err)
	}
	s, err := prepareServer(ctx, f, opts)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	release := func() error { return errors.Join(s.close(), lock.Unlock()) }
	postmaster, err := s.start(ctx)
	if err != nil {
		if s.existed && ctx.Err() == nil {
			err = &Damage{Err: err}
		}
		return nil, errors.Join(err, release())
	}

	cluster := &Cluster{Mended: s.mended, url: s.url, done: make(chan struct{})}
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan error, 1)
	go func() {
		err := s.supervise(running, postmaster)
		if err != nil && running.Err() == nil {
			cluster.err, err = err, nil
			close(cluster.done)
		}
		stopped <- err
	}()
	cluster.stop = sync.OnceValue(func() error {
		stop()
		return errors.Join(<-stopped, release())
	})
	return cluster, nil
}

// useRunning connects to the Postgres that the folder's owner runs. It returns no
// cluster and no error while that is not up.
func useRunning(ctx context.Context, f folder) (*Cluster, error) {
	// A copied folder holds the original's address, so the address counts only
	// when a Postgres is running in this very folder.
	if running, err := f.running(); !running {
		return nil, err
	}
	addr, ok := f.address()
	if !ok {
		return nil, nil
	}
	url, err := f.url(addr)
	if err != nil {
		return nil, err
	}
	if up, err := accepting(ctx, url); !up {
		return nil, err
	}
	return &Cluster{url: url, done: make(chan struct{}), stop: func() error { return nil }}, nil
}

var errTimedOut = errors.New("waited too long")

// poll calls try until it is done or fails, the context ends, or the time is up.
func poll(ctx context.Context, timeout time.Duration, try func() (done bool, err error)) error {
	deadline := time.Now().Add(timeout)
	for ctx.Err() == nil {
		if done, err := try(); done || err != nil {
			return err
		}
		if time.Now().After(deadline) {
			return errTimedOut
		}
		time.Sleep(pollInterval)
	}
	return ctx.Err()
}
