// Package status says how the computer that runs Contig stands, in words for the desk:
// its disk and its automatic backups. It knows nothing of tournaments or HTTP.
package status

import (
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"
	"time"

	"contig/internal/machine/awake"
	"contig/internal/machine/backup"
	"contig/internal/store"
	"contig/internal/tools/disk"
	"contig/internal/tools/problem"
)

const (
	// lowBelow leaves room for a large tournament day, with its log and its backups.
	lowBelow = 500 << 20
	// fullFor is how long Postgres's word that its disk is full stands, where no measurement shows it.
	fullFor = 15 * time.Second
)

// Severity says what a notice asks of the organizer.
type Severity string

// The severities, worst first.
const (
	Failure Severity = "failure" // work has stopped
	Warning Severity = "warning" // work goes on, at a risk
	News    Severity = "news"    // something happened that is over
)

// ServerNotice is one thing that an organizer should know about the server's computer.
type ServerNotice struct {
	Code     string   `json:"code" example:"disk_low" doc:"Stable: disk_full, disk_low, backup_failed, second_folder_failed, data_mended, data_restored or port_changed. More may be added."`
	Severity Severity `json:"severity" enum:"failure,warning,news" doc:"With failure, work has stopped. With warning, it goes on at a risk."`
	Detail   string   `json:"detail" example:"The computer that runs Contig has only 212 MB of room left on its disk." doc:"What happened and what to do, for a person."`
}

// Monitor is asked by requests, so it never waits for the database or for a memory stick.
// The zero value is for a server whose Postgres is someone else's, and knows only what errors tell it.
type Monitor struct {
	// Dir is the data folder.
	Dir     string
	Backups *backup.Schedule
	// Awake is nil for a hosted server.
	Awake *awake.Keeper
	// News is what happened as the server started.
	News []ServerNotice

	fullUntil atomic.Int64 // in Unix milliseconds
}

// DiskFullError is the refusal of a request that a full disk stopped.
func DiskFullError() *problem.Error {
	return problem.DiskFull.Errorf("The disk is full on the computer that runs Contig, so scores cannot be saved. " +
		"Delete some large files there, such as videos or downloads, and empty its trash. Contig then carries on by itself. " +
		"Tables can play on: tablets keep their turns, and send them once there is room.")
}

func (m *Monitor) measuresFull() bool { return m.Dir != "" && disk.Full(m.Dir) }

// DiskFull reports whether the database's disk is full.
func (m *Monitor) DiskFull() bool {
	return time.Now().UnixMilli() < m.fullUntil.Load() || m.measuresFull()
}

// BlamesDisk reports whether a request's error comes of a full disk. Postgres says so when a table cannot
// grow. When its log cannot, it dies, and most requests see only a connection that is lost or refused.
func (m *Monitor) BlamesDisk(err error) bool {
	if store.IsDiskFull(err) && !m.measuresFull() {
		m.fullUntil.Store(time.Now().Add(fullFor).UnixMilli())
	}
	return store.IsDiskFull(err) || disk.RanOut(err) || store.IsUnavailable(err) && m.DiskFull()
}

// Free is the room on the data folder's disk, in bytes, where that is known.
func (m *Monitor) Free() *int64 {
	if free, err := disk.Free(m.Dir); m.Dir != "" && err == nil {
		return &free
	}
	return nil
}

// Notices lists all that needs saying, worst first. None names a folder, since every organizer sees them.
func (m *Monitor) Notices() []ServerNotice {
	notices := []ServerNotice{}
	add := func(code string, severity Severity, format string, args ...any) {
		notices = append(notices, ServerNotice{code, severity, fmt.Sprintf(format, args...)})
	}
	if free := m.Free(); m.DiskFull() {
		add(problem.DiskFull.Name, Failure, "%s", DiskFullError().Detail)
	} else if free != nil && *free < lowBelow {
		add("disk_low", Warning, "The computer that runs Contig has only %d MB of room left on its disk. "+
			"Delete some large files there and empty its trash, because a full disk cannot save scores.", *free>>20)
	}
	if m.Backups != nil {
		if err := m.Backups.State().Err; store.IsDamaged(err) {
			add("backup_failed", Warning, "The automatic backup failed, because %s. "+
				"Stop Contig and start it again, and it offers the newest good backup. Tablets keep their turns meanwhile.", Reason(err))
		} else if err != nil {
			add("backup_failed", Warning, "The automatic backup failed, because %s. Contig keeps trying. "+
				"Until it works, an admin can save a backup from the Account page.", Reason(err))
		}
		if err := m.Backups.Second.State().Err; err != nil {
			add("second_folder_failed", Warning, "Backups are not reaching the second folder, because %s. "+
				"If it is on a memory stick, check that the stick is plugged in and has room. Scores are still being saved.", Reason(err))
		}
	}
	return append(notices, m.News...)
}

// Reason says why a folder could not be written, as the end of a sentence.
func Reason(err error) string {
	switch {
	case disk.RanOut(err), store.IsDiskFull(err):
		return "the disk is full"
	case errors.Is(err, backup.ErrNoAnswer):
		return "the folder does not answer"
	case errors.Is(err, fs.ErrNotExist):
		return "the folder cannot be found"
	case errors.Is(err, fs.ErrPermission):
		return "Contig is not allowed to write in the folder"
	case store.IsUnavailable(err):
		return "the database did not answer"
	case store.IsDamaged(err):
		return "part of the database is damaged"
	}
	return "the folder cannot be written to"
}
