package postgres

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// shutdownMode is the name of the signal that asks Postgres for it.
type shutdownMode string

const (
	fastShutdown      shutdownMode = "INT"
	immediateShutdown shutdownMode = "QUIT"
)

// process is one of Postgres's programs, running or finished.
type process struct {
	*os.Process
	exited chan struct{}
	// outcome says how it ended. It is set before exited is closed.
	outcome *os.ProcessState
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	p := &process{exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends, not
		// the process, so that thread is kept for as long as the child lives.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		p.Process = cmd.Process
		started <- err
		if err == nil {
			_ = cmd.Wait() // the state says more
			p.outcome = cmd.ProcessState
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

func (p *process) endsWithin(timeout time.Duration) bool {
	select {
	case <-p.exited:
		return true
	default:
	}
	select {
	case <-p.exited:
		return true
	case <-time.After(timeout):
		return false
	}
}

// environment is this process's, less what would steer Postgres (its own
// variables, and a locale that may not be installed) and Contig's secrets.
func environment() []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return slices.ContainsFunc([]string{"PG", "LC_", "LANG", "TZ=", "CONTIG_", "DATABASE_URL="}, func(prefix string) bool {
			return strings.HasPrefix(strings.ToUpper(variable), prefix)
		})
	})
	return append(env, "LC_ALL=C", "TZ=UTC")
}

// pidFile is what a postmaster wrote in postmaster.pid. It outlives a crash, so
// none of it is known to be true now.
type pidFile struct {
	pid     int
	cluster string
	started time.Time
	address address
}

func (f folder) pidFilePath() string { return f.path(clusterFolder, "postmaster.pid") }

func (f folder) pidFile() (p pidFile, ok bool) {
	text, err := os.ReadFile(f.pidFilePath())
	if err != nil {
		return pidFile{}, false
	}
	// The later lines are added while the postmaster starts.
	var lines [6]string
	copy(lines[:], strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n"))
	p.pid, _ = strconv.Atoi(lines[0])
	p.cluster = pathFromPostgres(lines[1])
	seconds, _ := strconv.ParseInt(lines[2], 10, 64)
	p.started = time.Unix(seconds, 0)
	p.address.Port, _ = strconv.Atoi(lines[3])
	if p.address.Host = lines[4]; p.address.Host == "" {
		p.address.Host = lines[5]
	}
	return p, p.pid > 0
}

// isOf tells a cluster's own pid file from one that was copied along with it. A path beyond ASCII that
// leads nowhere may be this folder's in another code page. It counts as its own, since deleting the pid file of
// a running Postgres would let a second one into the same data.
func (p pidFile) isOf(f folder) bool {
	if _, err := os.Stat(p.cluster); err != nil {
		return !isASCII(p.cluster)
	}
	return sameFolder(p.cluster, f.path(clusterFolder))
}

func isASCII(path string) bool {
	return !strings.ContainsFunc(path, func(r rune) bool { return r > unicode.MaxASCII })
}
