package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	downloadFolder = "programs"
	// downloadMajor is the version that a new cluster gets when none is installed.
	downloadMajor   = 17
	downloadTimeout = 30 * time.Minute
	headerTimeout   = 30 * time.Second
)

// releases are the builds whose checksums the library pins, by major version.
var releases = map[int]embeddedpostgres.PostgresVersion{
	15: embeddedpostgres.V15,
	16: embeddedpostgres.V16,
	17: embeddedpostgres.V17,
	18: embeddedpostgres.V18,
}

// download fetches Postgres, unless an earlier download is at hand.
func (f finder) download(ctx context.Context, major int) (programs, error) {
	major = cmp.Or(major, downloadMajor)
	release, ok := releases[major]
	if !ok {
		return programs{}, fmt.Errorf("there is no download of Postgres %d", major)
	}
	source := f.source
	var err error
	if source.CacheDir, err = f.downloadFolder(); err != nil {
		return programs{}, err
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = headerTimeout
	defer transport.CloseIdleConnections()
	source.Client = &http.Client{Timeout: downloadTimeout, Transport: meteredTransport{transport, f.progress, major}}

	installation, err := source.Acquire(ctx, embeddedpostgres.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return programs{}, err
	}
	var found programs
	if err = openToAccount(source.CacheDir, installation.Dir); err == nil {
		found, err = f.inspect(ctx, filepath.Join(installation.Dir, "bin"), major)
	}
	if err != nil {
		return programs{}, errors.Join(err, installation.Release())
	}
	found.release = installation.Release
	return found, nil
}

// downloadFolder is the first that exists or can be made.
func (f finder) downloadFolder() (string, error) {
	var failures error
	for _, dir := range f.downloads {
		err := makeFolders(dir)
		if err == nil {
			return dir, nil
		}
		failures = errors.Join(failures, err)
	}
	return "", fmt.Errorf("make a folder for it: %w", failures)
}

// openToAccount lets Postgres's user run a download that root unpacked, which
// the library leaves in a private folder and at the mercy of the umask.
func openToAccount(downloads, installation string) error {
	if !isRoot() {
		return nil
	}
	top := installation
	if parent := filepath.Dir(installation); parent != downloads {
		top = parent
	}
	return filepath.Walk(top, func(path string, info os.FileInfo, err error) error {
		if err != nil || info.Mode()&os.ModeSymlink != 0 {
			return err
		}
		ownerMay := info.Mode().Perm() & 0o500
		if mode := info.Mode().Perm() | ownerMay>>3 | ownerMay>>6; mode != info.Mode().Perm() {
			return os.Chmod(path, mode)
		}
		return nil
	})
}

// meteredTransport shows a download's progress.
type meteredTransport struct {
	next     http.RoundTripper
	progress io.Writer
	major    int
}

func (t meteredTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusOK {
		fmt.Fprintf(t.progress, "Downloading Postgres %d, this once:", t.major)
		response.Body = &meteredBody{ReadCloser: response.Body, progress: t.progress, size: response.ContentLength}
	}
	return response, err
}

// meteredBody adds to the progress line at each tenth, which reads as well in a
// log as in a terminal.
type meteredBody struct {
	io.ReadCloser
	progress           io.Writer
	size, read, tenths int64
}

func (b *meteredBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.read += int64(n)
	if b.size > 0 && 10*b.read/b.size > b.tenths {
		b.tenths = 10 * b.read / b.size
		fmt.Fprintf(b.progress, " %d%%", 10*b.tenths)
	}
	return n, err
}

func (b *meteredBody) Close() error {
	fmt.Fprintln(b.progress)
	return b.ReadCloser.Close()
}
