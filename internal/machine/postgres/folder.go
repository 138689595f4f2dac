package postgres

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"
)

// Everything lives in the data folder's postgres subfolder. Postgres's user owns
// only the cluster and the socket folder in it.
const (
	postgresFolder = "postgres"
	clusterFolder  = "cluster"
	stagingPrefix  = "cluster.new-" // a cluster that initdb has not finished
	socketFolder   = "socket"
	ownerFile      = "owner.lock"   // locked by the Contig that runs the cluster
	runningFile    = "running.lock" // Unix: locked by Postgres's own processes
	addressFile    = "address.json"
	passwordFile   = "password" // Windows
	serviceFile    = "service.conf"
	logFile        = "postgres.log"
)

// folder is a data folder, by its absolute path.
type folder struct{ dir string }

func folderAt(dir string) (f folder, err error) {
	if dir == "" {
		if dir, err = DefaultDir(); err != nil {
			return folder{}, err
		}
	}
	if f.dir, err = filepath.Abs(dir); err != nil {
		return folder{}, fmt.Errorf("find the data folder: %w", err)
	}
	return f, nil
}

// path names something in the postgres folder, or with no names that folder itself.
func (f folder) path(names ...string) string {
	return filepath.Join(f.dir, postgresFolder, filepath.Join(names...))
}

func (f folder) create() error { return f.explain(makeFolders(f.path())) }

func (f folder) ownerLock() *flock.Flock { return flock.New(f.path(ownerFile)) }

// major is the Postgres major version that made the cluster, or 0 if there is
// no cluster yet.
func (f folder) major() (int, error) {
	file := f.path(clusterFolder, "PG_VERSION")
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		if target, err := os.Readlink(f.path(clusterFolder)); err == nil {
			return 0, fmt.Errorf("%s is a link to %s, where there is no database: check that its disk is connected", f.path(clusterFolder), target)
		}
		if entries, _ := os.ReadDir(f.path(clusterFolder)); len(entries) == 0 {
			return 0, nil
		}
		return 0, &Damage{Err: fmt.Errorf("the database is damaged: %s is missing", file)}
	}
	if err != nil {
		return 0, f.explain(err)
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || major <= 0 {
		return 0, &Damage{Err: fmt.Errorf("the database is damaged: %s holds no version", file)}
	}
	return major, nil
}

// open opens a file in the postgres folder. Root may be working in another user's
// folder, so links may not lead out of it, and the file is given to its owner.
func (f folder) open(name string, flag int) (*os.File, error) {
	dir, err := os.OpenRoot(f.path())
	if err != nil {
		return nil, f.explain(err)
	}
	defer dir.Close()
	file, err := dir.OpenFile(name, flag|os.O_CREATE, 0o600)
	if err != nil {
		return nil, f.explain(err)
	}
	if err := matchOwner(file, f.path()); err != nil {
		return nil, errors.Join(f.explain(err), file.Close())
	}
	return file, nil
}

// write replaces a file in the postgres folder, so that a reader sees all of it or none.
func (f folder) write(name string, content []byte) error {
	draft := name + "." + rand.Text()
	file, err := f.open(draft, os.O_WRONLY|os.O_EXCL)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(f.path(draft), f.path(name))
	}
	if err != nil {
		_ = os.Remove(f.path(draft))
	}
	return f.explain(err)
}

// explain puts a file system error, if there is one, in terms of the data folder.
func (f folder) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot use the data folder %s: %w. Run Contig as the user who owns it, or choose another folder with --data", f.dir, err)
	default:
		return fmt.Errorf("cannot use the data folder %s: %w", f.dir, err)
	}
}

// makeFolders makes the missing folders of a path. Root lets others pass through
// the ones that it makes, whatever the umask, since Postgres runs as someone
// else. A folder that is already there stays as it is.
func makeFolders(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.IsDir() {
			return fmt.Errorf("%s is a file, not a folder", path)
		}
		return nil
	}
	if parent := filepath.Dir(path); parent != path {
		if err := makeFolders(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, folderMode()); errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return os.Chmod(path, folderMode())
}

func folderMode() fs.FileMode {
	if isRoot() {
		return 0o711
	}
	return 0o700
}

// isRoot is false on Windows, which reports -1.
func isRoot() bool { return os.Geteuid() == 0 }

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func sameFolder(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
