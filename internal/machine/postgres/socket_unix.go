//go:build unix

package postgres

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

const (
	// The port only names the socket. Nothing listens on the network.
	socketPort = 5432
	socketName = ".s.PGSQL.5432"
	// maxSocketPath is the limit on macOS; Linux allows four bytes more.
	maxSocketPath    = 103
	tempSocketPrefix = "contig-socket-"
)

// authentication trusts whoever reaches the socket, since only Postgres's user
// and root can enter its folder.
func (s *server) authentication() ([]string, error) {
	return []string{"--auth-local", "trust", "--auth-host", "reject"}, nil
}

// reserveAddress prefers a socket in the postgres folder: there no cleaner of
// temporary files removes it, and a service's private /tmp does not hide it from
// commands such as backup. Failing that, the socket gets a temporary folder.
func (s *server) reserveAddress(ctx context.Context) (address, error) {
	inFolder := address{Host: s.folder.path(socketFolder), Port: socketPort}
	if s.accountPath != inheritedFolder && s.prepareSocketFolder(ctx, inFolder) == nil {
		return inFolder, nil
	}
	var failures error
	for _, base := range []string{"/tmp", os.TempDir()} {
		dir, err := os.MkdirTemp(base, tempSocketPrefix)
		if err == nil {
			temp := address{Host: dir, Port: socketPort}
			if err = s.prepareSocketFolder(ctx, temp); err == nil {
				return temp, nil
			}
			temp.release()
		}
		failures = errors.Join(failures, err)
	}
	return address{}, fmt.Errorf("find a place for Postgres's socket; a data folder with a short, plain path would do: %w", failures)
}

// prepareSocketFolder makes the address's folder, private and empty, and proves that its
// file system can hold a socket.
func (s *server) prepareSocketFolder(ctx context.Context, addr address) error {
	socket := filepath.Join(addr.Host, socketName)
	// Postgres and its drivers both read the folder as a list of folders, and address.json can hold only UTF-8.
	if len(socket) > maxSocketPath || !filepath.IsAbs(socket) || !utf8.ValidString(socket) || strings.ContainsAny(socket, ",\"\r\n") {
		return fmt.Errorf("%s cannot name a socket", socket)
	}
	if err := makeFolders(addr.Host); err != nil {
		return err
	}
	addr.removeSocket()
	probe, err := new(net.ListenConfig).Listen(ctx, "unix", socket)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), s.account.takeOwnership(addr.Host))
}

func (a address) settings() []string {
	return []string{"listen_addresses=", "unix_socket_directories=" + a.Host, "unix_socket_permissions=0700"}
}

// removeSocket leaves it to Postgres to complain of what cannot be removed.
func (a address) removeSocket() {
	_ = os.Remove(filepath.Join(a.Host, socketName))
	_ = os.Remove(filepath.Join(a.Host, socketName+".lock"))
}

// release removes a temporary socket folder once nothing listens there.
func (a address) release() {
	if strings.HasPrefix(filepath.Base(a.Host), tempSocketPrefix) {
		a.removeSocket()
		_ = os.Remove(a.Host)
	}
}
