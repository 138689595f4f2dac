//go:build unix

package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// account is the user that Postgres runs as. The zero value is this process's own.
type account struct {
	name       string
	credential *syscall.Credential
}

// accountFor picks someone other than root, whom Postgres refuses: the user who
// owns the folder's cluster if there is one, and else postgres or nobody.
func accountFor(f folder) (account, error) {
	if !isRoot() {
		return account{}, nil
	}
	if info, err := os.Stat(f.path(clusterFolder)); err == nil {
		if uid, gid := owner(info); uid != 0 {
			name := strconv.Itoa(uid)
			if u, err := user.LookupId(name); err == nil {
				name = u.Username
			}
			return account{name, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, nil
		}
	}
	return unprivileged()
}

func unprivileged() (account, error) {
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		// macOS numbers nobody -2, which the conversion wraps as the system does.
		uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return account{name, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, nil
		}
	}
	return account{}, errors.New("the database cannot run as root, and there is no user postgres or nobody to run it. Run Contig as an ordinary user, or add one with: useradd --system postgres")
}

// command runs in a process group of its own, so that Ctrl-C in a terminal
// reaches Contig alone, which finishes its requests before it stops Postgres.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = environment()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: a.credential}
	return cmd
}

// canEnter tries it, since modes alone do not tell where there are access lists.
func (a account) canEnter(ctx context.Context, dir string) bool {
	if a.credential == nil {
		return true
	}
	cmd := a.command(ctx, "/bin/sh", "-c", ":")
	cmd.Dir = dir
	return cmd.Run() == nil
}

// pathTo is a path by which the account can get to the postgres folder.
//
// Root's folders are often closed to others, and are not Contig's to open. On
// Linux, Postgres inherits a descriptor of the postgres folder and goes in through
// that. It gains nothing else: the folders above are as closed as they were.
func (a account) pathTo(ctx context.Context, f folder) (string, error) {
	dir := f.path()
	if a.canEnter(ctx, dir) {
		return dir, nil
	}
	if !a.canEnter(ctx, "/") {
		return "", cmp.Or(ctx.Err(), fmt.Errorf("the database cannot run as root, and this system does not let Contig run it as %s. Run Contig as an ordinary user, or name a Postgres server with --database-url", a.name))
	}
	closed := a.closedFolders(dir)
	closedOnlyAbove := len(closed) > 0 && !sameFolder(closed[len(closed)-1], dir)
	if _, err := os.Stat("/proc/self/fd"); err == nil && runtime.GOOS == "linux" && closedOnlyAbove {
		return inheritedFolder, nil
	}
	return "", fmt.Errorf("the database cannot run as root, and its user %s cannot enter %s. Choose another folder with --data%s", a.name, dir, a.chmodAdvice(dir))
}

// chmodAdvice completes a sentence with the command that lets the account reach dir.
func (a account) chmodAdvice(dir string) string {
	closed := a.closedFolders(dir)
	if len(closed) == 0 {
		return ""
	}
	for i, path := range closed {
		closed[i] = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return fmt.Sprintf(", or let %s through with: chmod a+x %s", a.name, strings.Join(closed, " "))
}

// closedFolders lists, outermost first, the folders down to dir whose modes keep
// the account out.
func (a account) closedFolders(dir string) (closed []string) {
	if a.credential == nil {
		return nil
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		info, err := os.Stat(dir)
		if err != nil {
			continue
		}
		pass := fs.FileMode(0o001)
		switch uid, gid := owner(info); {
		case uint32(uid) == a.credential.Uid:
			pass = 0o100
		case uint32(gid) == a.credential.Gid:
			pass = 0o010
		}
		if info.Mode()&pass == 0 {
			closed = append(closed, dir)
		}
	}
	slices.Reverse(closed)
	return closed
}

// takeOwnership makes one of Contig's own folders the account's alone, as Postgres
// demands. A cluster that was copied or unpacked has often lost its owner or mode.
func (a account) takeOwnership(dir string) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if info.Mode().Perm() != 0o700 {
		if err := os.Chmod(dir, 0o700); err != nil {
			return err
		}
	}
	if uid, _ := owner(info); a.credential == nil || uid != 0 {
		return nil
	}
	var paths []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	})
	if err != nil {
		return err
	}
	// The folder itself goes last: until then the account cannot change what
	// is inside, and after an interruption the next start does it all again.
	for _, path := range slices.Backward(paths) {
		if err := os.Lchown(dir+"/"+path, int(a.credential.Uid), int(a.credential.Gid)); err != nil {
			return fmt.Errorf("give the database to the user %s: %w", a.name, err)
		}
	}
	return nil
}

// matchOwner gives a file that root made to the owner of dir, who may be the
// next to need it.
func matchOwner(file *os.File, dir string) error {
	info, err := os.Stat(dir)
	if err != nil || !isRoot() || ownedByMe(info) {
		return err
	}
	return file.Chown(owner(info))
}

func ownedByMe(info fs.FileInfo) bool {
	uid, _ := owner(info)
	return uid == os.Geteuid()
}

func owner(info fs.FileInfo) (uid, gid int) {
	stat := info.Sys().(*syscall.Stat_t)
	return int(stat.Uid), int(stat.Gid)
}
