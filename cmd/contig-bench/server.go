package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"contig/internal/access"
	"contig/internal/machine/postgres"
	"contig/internal/testkit/load"
)

// server is the program under measurement.
type server struct {
	program, dir string
	admin        access.Credentials
	cmd          *exec.Cmd
	desk         *load.Client
}

func newServer(ctx context.Context, program string) (s *server, err error) {
	s = &server{program: program, admin: access.Credentials{Email: "bench@example.org", Password: access.NewLinkCode()}}
	if s.dir, err = postgres.TempDir("contig-bench-"); err != nil || program != "" {
		return s, err
	}
	s.program = filepath.Join(s.dir, "contig.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", s.program, "contig/cmd/contig").CombinedOutput(); err != nil {
		return nil, errors.Join(fmt.Errorf("building the program, which --program can name instead: %w\n%s", err, output), s.remove())
	}
	return s, nil
}

func (s *server) data() string { return filepath.Join(s.dir, "data") }

// restart returns how long the new process took to be ready.
func (s *server) restart(ctx context.Context) (time.Duration, error) {
	s.stop()
	addr, err := freeAddress(ctx)
	if err != nil {
		return 0, err
	}
	s.cmd = exec.CommandContext(context.WithoutCancel(ctx), s.program, "serve", "--addr="+addr, "--data="+s.data(), "--log-level=warn")
	s.cmd.Env = append(os.Environ(), "DATABASE_URL=", "CONTIG_PUBLIC_URL=", "CONTIG_ADMIN_EMAIL="+s.admin.Email, "CONTIG_ADMIN_PASSWORD="+s.admin.Password)
	s.cmd.Stderr = os.Stderr
	banner, err := s.cmd.StdoutPipe()
	if err != nil {
		return 0, err
	}
	began := time.Now()
	if err := s.cmd.Start(); err != nil {
		return 0, err
	}
	// The program prints nothing until it is listening.
	if _, err := banner.Read(make([]byte, 1)); err != nil {
		return 0, errors.New("the program did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, banner) }()
	target := load.NewTarget("http://" + addr)
	if _, err := (&load.Client{Target: target}).Send(ctx, "GET", "/readyz", nil); err != nil {
		return 0, err
	}
	took := time.Since(began)
	s.desk, err = target.SignIn(ctx, s.admin)
	return took, err
}

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", fmt.Errorf("finding a free port: %w", err)
	}
	return listener.Addr().String(), listener.Close()
}

func (s *server) stop() {
	if s.cmd == nil || s.cmd.Process == nil {
		return
	}
	if s.cmd.Process.Signal(os.Interrupt) != nil { // as on Windows
		_ = s.cmd.Process.Kill()
	}
	_ = s.cmd.Wait() // whatever went wrong is already on standard error
}

func (s *server) remove() error {
	s.stop()
	return os.RemoveAll(s.dir)
}

// metric reads one of the server's own, which has no labels.
func (s *server) metric(ctx context.Context, name string) (float64, error) {
	text, err := s.desk.Send(ctx, "GET", "/metrics", nil)
	if err != nil {
		return 0, err
	}
	match := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(text)
	if match == nil {
		return 0, fmt.Errorf("the server has no metric %s", name)
	}
	return strconv.ParseFloat(string(match[1]), 64)
}

func measureStart(ctx context.Context, s *server, _ options) error {
	times := make([]time.Duration, 5)
	for i := range times {
		var err error
		if times[i], err = s.restart(ctx); err != nil {
			return err
		}
	}
	report("start to ready", "%v, the median of %d, Postgres's start included", percentile(times, .5), len(times))
	return nil
}
