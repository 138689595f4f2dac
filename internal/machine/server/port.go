package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"
)

const (
	usualPort  = 8080
	portsTried = 100
	// windowsAddressInUse is WSAEADDRINUSE, which syscall.EADDRINUSE does not match.
	windowsAddressInUse = syscall.Errno(10048)
)

func inUse(err error) bool {
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse)
}

// listen takes the address that was asked for, or fails.
func listen(ctx context.Context, addr string) (*net.TCPListener, error) {
	if _, port, err := net.SplitHostPort(addr); err != nil || port == "" {
		return nil, fmt.Errorf("--addr must be a port after a colon, such as :8080, or a host and a port, such as 127.0.0.1:8080, and not %q", addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case err == nil:
		return listener.(*net.TCPListener), nil
	case inUse(err):
		return nil, fmt.Errorf("the address %s is already in use, perhaps by another Contig: stop that program, or choose another port with --addr", addr)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("this user may not listen on %s: choose a port above 1023 with --addr", addr)
	}
	return nil, fmt.Errorf("cannot listen on %s, which --addr names: %w", addr, err)
}

// listenFrom takes the first port that it can have. Any refusal moves it on, since Windows reserves whole ranges.
func listenFrom(ctx context.Context, first uint16) (*net.TCPListener, error) {
	for port := int(first); port < int(first)+portsTried; port++ {
		if takenOnLoopback(ctx, port) {
			continue
		}
		if listener, err := listen(ctx, ":"+strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return listen(ctx, ":0")
}

// takenOnLoopback finds a program that has the port for this computer alone. Windows and macOS would
// let the server listen beside it, and the desk's address would then lead to that program.
func takenOnLoopback(ctx context.Context, port int) bool {
	for _, host := range []string{"127.0.0.1", "::1"} {
		trial, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		if err == nil {
			_ = trial.Close() // nothing has used it
		} else if inUse(err) {
			return true
		}
	}
	return false
}
