package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Damage says that the folder holds a cluster which cannot be opened. The cluster is as it
// was found, and Replace can put another in its place.
type Damage struct {
	// Needs is the major version that made the cluster, when all that is wrong is that this computer lacks it.
	Needs int
	// Install is the command that installs that version.
	Install string
	Err     error
}

func (d *Damage) Error() string { return d.Err.Error() }
func (d *Damage) Unwrap() error { return d.Err }

// emptyFolders are those that a whole cluster may have with nothing in them, each after its parent.
// Zip programs and cloud drives drop such folders, and Postgres does not start without them.
var emptyFolders = []string{
	"pg_commit_ts", "pg_dynshmem", "pg_logical", "pg_logical/mappings", "pg_logical/snapshots", "pg_notify", "pg_replslot",
	"pg_serial", "pg_snapshots", "pg_stat", "pg_stat_tmp", "pg_subtrans", "pg_tblspc", "pg_twophase",
}

// mend makes the empty folders that the cluster lacks, and reports whether there were any.
func (f folder) mend() (mended bool, err error) {
	cluster, err := os.OpenRoot(f.path(clusterFolder))
	if err != nil {
		return false, f.explain(err)
	}
	defer cluster.Close()
	for _, name := range emptyFolders {
		if err := cluster.Mkdir(name, 0o700); errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return mended, f.explain(err)
		}
		made, err := cluster.Open(name)
		if err != nil {
			return mended, f.explain(err)
		}
		if err := errors.Join(matchOwner(made, f.path(clusterFolder)), made.Close()); err != nil {
			return mended, f.explain(err)
		}
		mended = true
	}
	return mended, nil
}

// IsEmpty reports whether Start would make a new cluster in the data folder.
func IsEmpty(dir string) bool {
	major, err := folder{dir}.major()
	return major == 0 && err == nil
}

const (
	replacementFolder = "restoring"
	setAsidePattern   = "damaged-2006-01-02T150405Z"
)

// Replace makes a new cluster beside the folder's own, and has fill load it through the URL. Only
// if that succeeds does the new one take the old one's place. The old one moves to a data folder of
// its own inside this one, which is returned, or "" if there was no old one.
func Replace(ctx context.Context, opts Options, fill func(url string) error) (setAside string, err error) {
	f, err := folderAt(opts.Dir)
	if err != nil {
		return "", err
	}
	if err := f.create(); err != nil {
		return "", err
	}
	lock := f.ownerLock()
	if free, err := lock.TryLock(); err != nil {
		return "", f.explain(err)
	} else if !free {
		return "", fmt.Errorf("%w %s: stop that one first", ErrBusy, f.dir)
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if running, _ := f.running(); running {
		return "", fmt.Errorf("an earlier Postgres is still running in %s: restart the computer", f.dir)
	}

	// An unfinished replacement holds nothing but part of a backup.
	fresh := folder{filepath.Join(f.dir, replacementFolder)}
	if err := os.RemoveAll(fresh.dir); err != nil {
		return "", f.explain(err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(fresh.dir)) }()
	opts.Dir = fresh.dir
	cluster, err := Start(ctx, opts)
	if err != nil {
		return "", err
	}
	if err := errors.Join(fill(cluster.URL()), cluster.Stop()); err != nil {
		return "", err
	}

	if IsEmpty(f.dir) {
		err = removeIfThere(f.path(clusterFolder))
	} else {
		setAside = filepath.Join(f.dir, time.Now().UTC().Format(setAsidePattern))
		err = f.moveCluster(folder{setAside})
	}
	if err == nil {
		err = fresh.moveCluster(f)
	}
	return setAside, f.explain(err)
}

// moveCluster takes the cluster, with its log and password, to a folder that has none.
func (f folder) moveCluster(to folder) error {
	if err := makeFolders(to.path()); err != nil {
		return err
	}
	for _, name := range []string{clusterFolder, passwordFile, logFile} {
		if err := os.Rename(f.path(name), to.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return errors.Join(syncFolder(to.path()), syncFolder(to.dir), syncFolder(f.path()), syncFolder(f.dir))
}
