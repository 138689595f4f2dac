package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	binVariable = "CONTIG_POSTGRES_BIN"
	// oldestMajor is the oldest Postgres that a new cluster is made with.
	oldestMajor = 14
)

var errWrongSetting = errors.New(binVariable + " should name the folder that holds postgres and initdb")

// programs is a folder with a working postgres and initdb.
type programs struct {
	dir   string
	major int
	// release gives up the lease on a download. It is nil for an installed Postgres.
	release func() error
}

func (p programs) path(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(pathForPostgres(p.dir), name)
}

func (p programs) close() error {
	if p.release == nil {
		return nil
	}
	return p.release()
}

// finder looks for programs that an account can run.
type finder struct {
	account account
	system  system
	// setting, if given, is the only place to look.
	setting string
	// places are folders that may hold programs, best first.
	places []string
	// downloads are folders that may keep a download, best first.
	downloads []string
	source    embeddedpostgres.DownloadProvider
	progress  io.Writer
}

func newFinder(setting string, s *server) finder {
	f := finder{
		account:  s.account,
		system:   thisSystem(),
		setting:  cmp.Or(setting, os.Getenv(binVariable)),
		places:   usualPlaces(),
		progress: s.progress,
	}
	// One download serves every data folder. It is not kept with the caches,
	// which a system may empty on the morning of a tournament.
	if shared, err := DefaultDir(); err == nil {
		f.downloads = append(f.downloads, filepath.Join(shared, downloadFolder))
	}
	f.downloads = append(f.downloads, filepath.Join(s.folder.dir, downloadFolder))
	return f
}

// find returns programs of the major version; for 0, of any that is recent enough.
func (f finder) find(ctx context.Context, major int) (programs, error) {
	if f.setting != "" {
		return f.fromSetting(ctx, major)
	}
	var passedOver []string
	var failures error
	for _, dir := range f.places {
		if !holdsPostgres(dir) {
			continue
		}
		if bundled := filepath.Dir(dir); bundled == bundledFolder() {
			approveBundled(bundled)
		}
		found, err := f.inspect(ctx, dir, major)
		if err == nil {
			return found, nil
		}
		failures = errors.Join(failures, err)
		if reason := "\n  " + err.Error(); !slices.Contains(passedOver, reason) {
			passedOver = append(passedOver, reason)
		}
	}
	found, err := f.download(ctx, major)
	switch {
	case err == nil:
		return found, nil
	case ctx.Err() != nil:
		return programs{}, ctx.Err()
	}
	if lack, ok := errors.AsType[*systemLack](errors.Join(err, failures)); ok {
		return programs{}, lack
	}
	need := "this computer has no Postgres that Contig can use"
	if major != 0 {
		need = fmt.Sprintf("the data was made by Postgres %d and is untouched, but this computer lacks that version", major)
	}
	return programs{}, fmt.Errorf("%s:%s\n  downloading it failed: %w\nInstall it with: %s",
		need, strings.Join(passedOver, ""), err, installCommand(runtime.GOOS, major, onPath))
}

func (f finder) fromSetting(ctx context.Context, major int) (programs, error) {
	setting, err := filepath.Abs(f.setting)
	if err != nil {
		return programs{}, err
	}
	for _, dir := range []string{setting, filepath.Join(setting, "bin")} {
		if holdsPostgres(dir) {
			found, err := f.inspect(ctx, dir, major)
			if err != nil {
				return programs{}, fmt.Errorf("%s cannot be used: %w", binVariable, err)
			}
			return found, nil
		}
	}
	return programs{}, fmt.Errorf("%w, but %s has no postgres", errWrongSetting, setting)
}

func holdsPostgres(dir string) bool {
	info, err := os.Stat(programs{dir: dir}.path("postgres"))
	return err == nil && !info.IsDir()
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// inspect runs the folder's postgres as the account, to learn its version and to
// prove that it runs at all.
func (f finder) inspect(ctx context.Context, dir string, major int) (programs, error) {
	// PATH often holds a link to postgres alone; initdb is beside the real one.
	postgres, err := filepath.EvalSymlinks(programs{dir: dir}.path("postgres"))
	if err != nil {
		return programs{}, err
	}
	found := programs{dir: filepath.Dir(postgres)}
	if _, err := os.Stat(found.path("initdb")); err != nil {
		return programs{}, fmt.Errorf("%s has no initdb", found.dir)
	}
	output, err := f.account.command(ctx, postgres, "--version").CombinedOutput()
	if err != nil {
		if advice := f.account.chmodAdvice(found.dir); advice != "" {
			return programs{}, fmt.Errorf("the database's user cannot reach %s. Move it%s", found.dir, advice)
		}
		failure := fmt.Errorf("%s does not run: %w%s", postgres, err, lastLines(output))
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			failure = f.system.explain(failure, exit.ExitCode(), major)
		}
		return programs{}, failure
	}
	if match := versionLine.FindSubmatch(output); match != nil {
		found.major, _ = strconv.Atoi(string(match[1]))
	}
	switch {
	case found.major == 0:
		return programs{}, fmt.Errorf("%s does not say which version of Postgres it is", postgres)
	case major != 0 && found.major != major:
		return programs{}, fmt.Errorf("%s holds Postgres %d, and the data needs Postgres %d", found.dir, found.major, major)
	case major == 0 && found.major < oldestMajor:
		return programs{}, fmt.Errorf("%s holds Postgres %d, and Contig needs %d or later", found.dir, found.major, oldestMajor)
	}
	return found, nil
}

// bundledFolder is where a release's archive has its Postgres, or "" if this program cannot tell where it is.
func bundledFolder() string {
	self, err := os.Executable()
	if err != nil {
		return ""
	}
	return filepath.Join(filepath.Dir(self), "postgres")
}

// usualPlaces lists folders beside this program, on PATH, and where installers put Postgres.
func usualPlaces() []string {
	var places []string
	if bundled := bundledFolder(); bundled != "" {
		beside := filepath.Dir(bundled)
		places = append(places, filepath.Join(bundled, "bin"), filepath.Join(beside, "pgsql", "bin"), beside)
	}
	// A relative entry would run whatever the current folder happens to hold.
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(dir) {
			places = append(places, dir)
		}
	}
	patterns := []string{
		"/usr/lib/postgresql/*/bin",
		"/usr/pgsql-*/bin",
		"/usr/libexec/postgresql*",
		"/opt/homebrew/opt/postgresql*/bin",
		"/usr/local/opt/postgresql*/bin",
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
		"/Applications/Postgres.app/Contents/Versions/*/bin",
		"/Library/PostgreSQL/*/bin",
	}
	if runtime.GOOS == "windows" {
		patterns = []string{filepath.Join(cmp.Or(os.Getenv("ProgramFiles"), `C:\Program Files`), "PostgreSQL", "*", "bin")}
	}
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		// Newest first. Postgres 9 sorts out of place, but is too old to be chosen.
		slices.Reverse(matches)
		places = append(places, matches...)
	}
	return places
}

// installCommand is the one command that installs Postgres on this kind of computer.
func installCommand(system string, major int, has func(program string) bool) string {
	version := strconv.Itoa(cmp.Or(major, downloadMajor))
	// A distribution has one version of its own, and a new cluster can use any.
	pick := func(anyVersion, exact string) string {
		if major == 0 {
			return anyVersion
		}
		return exact
	}
	switch {
	case system == "windows":
		return "winget install PostgreSQL.PostgreSQL." + version
	case system == "darwin":
		return "brew install postgresql@" + version
	case has("dnf"):
		return "sudo dnf install " + pick("postgresql-server", "postgresql"+version+"-server")
	case has("apk"):
		return "sudo apk add " + pick("postgresql", "postgresql"+version)
	case has("pacman"):
		return "sudo pacman -S postgresql"
	default:
		return "sudo apt-get install " + pick("postgresql", "postgresql-"+version)
	}
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
