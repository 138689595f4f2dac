package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"contig/internal/machine/backup"
	"contig/internal/machine/postgres"
	"contig/internal/machine/status"
	"contig/internal/store"
	"contig/internal/tools/disk"
)

// fault is why a data folder cannot be served. The recovery page has words for each.
type fault string

const (
	dataDamaged fault = "damaged"
	dataMissing fault = "missing" // there are backups, and no data
	versionGone fault = "version_gone"
	diskFull    fault = "disk_full"
)

// diagnosis is what the recovery page shows. Its twin is in internal/web/src/recovery.
type diagnosis struct {
	Fault fault `json:"fault"`
	// Cause is the error as Postgres or the system gave it.
	Cause   string `json:"cause,omitempty"`
	Install string `json:"install,omitempty"`
	// Partly says that the data opens, and only some of it cannot be read.
	Partly bool `json:"partly,omitempty"`
	// Folders are where backups were looked for.
	Folders []string `json:"folders,omitempty"`
	// Backup is the newest good one, and Skipped counts the damaged ones that are newer.
	Backup  *offer `json:"backup,omitempty"`
	Skipped int    `json:"skipped"`
	Working bool   `json:"working"`
}

type offer struct {
	Path        string    `json:"path"`
	Made        time.Time `json:"made"`
	Tournaments int64     `json:"tournaments"`
	Games       int64     `json:"games"`
	// Stray says that it is on a stick that is not this data's second folder, so it may be anyone's.
	Stray bool `json:"stray,omitempty"`
}

// recovery opens a data folder for a server, and holds the ways on when it cannot be opened.
//
// Each way is a step, and steps run one at a time. A step first tries the data as it is, since whole
// data beats any backup: someone may have installed Postgres, made room or restored by hand meanwhile.
// Once one has opened the database the rest do nothing, so a double click restores once.
type recovery struct {
	source  Source
	cluster postgres.Options
	backups string
	second  *backup.Second
	out     io.Writer

	// needed says that the first try failed.
	needed bool
	// opened is closed once db is set.
	opened chan struct{}

	stepping    sync.Mutex // guards what follows
	db          *Database
	news        []status.ServerNotice
	acceptEmpty bool
	acceptPart  bool
	unloadable  []string // backups that have sound checksums, and still failed

	mu    sync.Mutex
	found diagnosis
}

func newRecovery(opts Options, out io.Writer) (*recovery, error) {
	cluster, err := opts.private(out)
	if err != nil {
		return nil, err
	}
	second, err := backup.NewSecond(cluster.Dir, opts.SecondBackupFolder)
	return &recovery{
		source: opts.Source, cluster: cluster, backups: filepath.Join(cluster.Dir, "backups"), second: second, out: out, opened: make(chan struct{}),
	}, err
}

// open returns the database. If there is a fault that someone at the computer can mend, it first calls
// servePage, which returns once the database is open or ctx has ended.
func (r *recovery) open(ctx context.Context, servePage func()) (*Database, error) {
	if err := r.try(ctx); err != nil || r.db != nil {
		return r.db, err
	}
	r.needed = true
	servePage()
	r.stepping.Lock()
	defer r.stepping.Unlock()
	if r.db == nil {
		return nil, errors.Join(ctx.Err(), errors.New("the recovery page stopped"))
	}
	return r.db, nil
}

func (r *recovery) diagnosis() diagnosis {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.found
}

func (r *recovery) note(change func(*diagnosis)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.found)
}

// folders are where to look for backups. A new laptop has no second folder, and only the stick says where it was.
func (r *recovery) folders() (own, sticks []string) {
	own = []string{r.backups}
	if second := r.second.State().Folder; second != "" && second != r.backups {
		own = append(own, second)
	}
	return own, slices.DeleteFunc(backup.OnSticks(), func(stick string) bool { return slices.Contains(own, stick) })
}

// try opens the database, or else notes the fault. It fails only where the page could not help.
func (r *recovery) try(ctx context.Context) error {
	lost := func() bool { return !r.acceptEmpty && len(backup.Find(slices.Concat(r.folders())...)) > 0 }
	if postgres.IsEmpty(r.cluster.Dir) && lost() {
		r.diagnose(diagnosis{Fault: dataMissing})
		return nil
	}
	db, err := Start(ctx, r.source, r.out)
	damage, damaged := errors.AsType[*postgres.Damage](err)
	switch {
	case err == nil:
	case ctx.Err() != nil, errors.Is(err, postgres.ErrBusy):
		return err
	case disk.Full(r.cluster.Dir):
		// Postgres fails in many ways on a full disk, and none of them calls for a backup.
		r.note(func(d *diagnosis) { *d = diagnosis{Fault: diskFull, Cause: err.Error()} })
		return nil
	case damaged && damage.Needs != 0:
		r.diagnose(diagnosis{Fault: versionGone, Cause: err.Error(), Install: damage.Install})
		return nil
	case damaged:
		r.diagnose(diagnosis{Fault: dataDamaged, Cause: err.Error()})
		return nil
	default:
		return err
	}

	hasData, err := db.Queries().AnyAccount(ctx)
	if store.IsDamaged(err) {
		r.diagnose(diagnosis{Fault: dataDamaged, Cause: err.Error()})
		return db.Close()
	}
	// A backup is made only of data with an account, so this is not the data that was backed up.
	if err != nil || !hasData && lost() {
		r.diagnose(diagnosis{Fault: dataMissing})
		return errors.Join(err, db.Close())
	}
	if !r.acceptPart {
		if err := db.readTables(ctx); store.IsDamaged(err) {
			r.diagnose(diagnosis{Fault: dataDamaged, Cause: err.Error(), Partly: true})
			return db.Close()
		}
	}
	if db.cluster.Mended {
		r.tell("data_mended", "Contig's data had lost some empty folders, as happens when it is copied. Contig has put them back, and nothing was lost.")
	}
	r.db = db
	close(r.opened)
	return nil
}

func (r *recovery) tell(code, detail string) {
	r.news = append(r.news, status.ServerNotice{Code: code, Severity: status.News, Detail: detail})
}

// diagnose notes the fault, with the newest good backup. This data's own come before any on a stray stick, however new.
func (r *recovery) diagnose(d diagnosis) {
	own, sticks := r.folders()
	d.Folders, d.Backup = slices.Concat(own, sticks), nil
	skipped := map[time.Time]bool{} // by time, since the second folder has the same backups
	for _, found := range slices.Concat(backup.Find(own...), backup.Find(sticks...)) {
		manifest, err := found.Check()
		if err != nil || slices.Contains(r.unloadable, found.Path) {
			skipped[found.Made] = true
			continue
		}
		delete(skipped, found.Made)
		d.Backup = &offer{
			Path: found.Path, Made: manifest.CreatedAt, Tournaments: manifest.Rows("tournaments"), Games: manifest.Rows("games"),
			Stray: slices.Contains(sticks, filepath.Dir(found.Path)),
		}
		break
	}
	d.Skipped = len(skipped)
	r.note(func(found *diagnosis) { d.Working = found.Working; *found = d })
}

// step tries the data as it is and, if that fails, does the work, which may be nil, and tries again.
func (r *recovery) step(ctx context.Context, work func(context.Context) error) error {
	r.stepping.Lock()
	defer r.stepping.Unlock()
	if r.db != nil {
		return nil
	}
	r.note(func(d *diagnosis) { d.Working = work != nil })
	defer r.note(func(d *diagnosis) { d.Working = r.db != nil })
	if err := r.try(ctx); err != nil || r.db != nil || work == nil {
		return err
	}
	if r.diagnosis().Fault == diskFull {
		return status.DiskFullError()
	}
	if err := work(ctx); err != nil {
		return err
	}
	r.acceptEmpty = true
	return r.try(ctx)
}

var errNoBackup = errors.New("no backup could be loaded")

// restore puts the newest backup that loads in place of the data.
func (r *recovery) restore(ctx context.Context) error {
	if r.diagnosis().Backup == nil {
		return errNoBackup
	}
	var loaded backup.Manifest
	setAside, err := postgres.Replace(ctx, r.cluster, func(url string) (err error) {
		loaded, err = r.loadNewest(ctx, url)
		return err
	})
	if err != nil {
		return err
	}
	said := fmt.Sprintf("Contig restored the backup of %s. Tablets send their later turns again by themselves. "+
		"Enter again anything else since then, such as check-ins and paper sheets.", loaded.When())
	if from := r.diagnosis().Backup; from.Stray && r.second.State().Folder == "" {
		said += r.adopt(filepath.Dir(from.Path))
	}
	r.tell("data_restored", said)
	fmt.Fprintln(r.out, said)
	r.sayWhere(setAside)
	return nil
}

// adopt keeps backups going to the stick that they came from, as its owner expects, and says whether they will.
func (r *recovery) adopt(stick string) string {
	if err := r.second.Choose(stick); err != nil {
		return fmt.Sprintf(" New backups cannot go to the memory stick, because %s. Choose a second folder on the Account page.", status.Reason(err))
	}
	return " New backups go to the memory stick too."
}

func (r *recovery) loadNewest(ctx context.Context, url string) (backup.Manifest, error) {
	failure := errNoBackup
	for next := r.diagnosis().Backup; next != nil; next = r.diagnosis().Backup {
		file, err := backup.Open(next.Path)
		if err == nil {
			err = load(ctx, url, file)
			_ = file.Close() // it was only read
		}
		if err == nil {
			return file.Manifest, nil
		}
		if ctx.Err() != nil || store.IsUnavailable(err) {
			return backup.Manifest{}, err // no fault of the backup's, and no reason to go further back
		}
		fmt.Fprintf(r.out, "Passing over %s: %v\n", next.Path, err)
		failure = fmt.Errorf("%w: %w", errNoBackup, err)
		r.unloadable = append(r.unloadable, next.Path)
		r.diagnose(r.diagnosis())
	}
	return backup.Manifest{}, failure
}

// startEmpty puts an empty database in place of the data.
func (r *recovery) startEmpty(ctx context.Context) error {
	if r.diagnosis().Fault == dataMissing {
		return nil
	}
	setAside, err := postgres.Replace(ctx, r.cluster, func(string) error { return nil })
	if err == nil {
		r.sayWhere(setAside)
	}
	return err
}

// openAnyway serves data of which a part cannot be read, since the rest may be in no backup.
func (r *recovery) openAnyway(context.Context) error {
	r.acceptPart = true
	return nil
}

func (r *recovery) sayWhere(setAside string) {
	if setAside != "" {
		fmt.Fprintf(r.out, "The damaged data is kept in %s.\n", setAside)
	}
}
