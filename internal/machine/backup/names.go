package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	keepRecent = 12
	keepDays   = 30

	timedPattern = "contig-2006-01-02T150405Z.zip"
	// seatedPattern names a backup made because a round was seated or a pass made. Both kinds sort by their time.
	seatedPattern = "contig-2006-01-02T150405Z-seated.zip"
)

// Name is what a backup made at this time is called.
func Name(at time.Time) string { return at.UTC().Format(timedPattern) }

// readName gives the time and the pattern of an automatic backup's name, and no pattern for any other.
func readName(name string) (at time.Time, pattern string) {
	for _, pattern := range []string{timedPattern, seatedPattern} {
		if at, err := time.Parse(pattern, name); err == nil {
			return at, pattern
		}
	}
	return time.Time{}, ""
}

// newest is the name of the folder's latest automatic backup, or "". It passes over one that
// was cut short, which would otherwise be copied over its whole twin in the second folder.
func newest(dir string) string {
	files, _ := os.ReadDir(dir) // there is no folder before the first backup
	for _, file := range slices.Backward(files) {
		if _, pattern := readName(file.Name()); pattern == "" {
			continue
		}
		if whole, err := Open(filepath.Join(dir, file.Name())); err == nil {
			_ = whole.Close() // it was only read
			return file.Name()
		}
	}
	return ""
}

// Rotate keeps the newest twelve automatic backups of each kind and the last of each day, none for
// more than 30 days. The kinds are counted apart, so that a morning of making passes does not push
// out the backups before it. It leaves files with any other name alone.
//
// It also leaves those from before since, when the data's first account was made. They are of other
// data, such as a lost laptop's, and may be all that is left of it.
func Rotate(dir string, since, now time.Time) error {
	if since.After(now) {
		since = time.Time{} // the clock was wrong, and every backup would stay
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("listing the backups: %w", err)
	}
	kept, days := map[string]int{}, map[string]bool{}
	for _, file := range slices.Backward(files) { // newest first
		at, pattern := readName(file.Name())
		if partial, _ := filepath.Match(partialPattern, file.Name()); pattern == "" && !partial {
			continue
		}
		if pattern != "" && at.Before(since) {
			continue
		}
		day := at.Format(time.DateOnly)
		if pattern != "" && now.Sub(at) < keepDays*24*time.Hour && (kept[pattern] < keepRecent || !days[day]) {
			kept[pattern]++
			days[day] = true
			continue
		}
		err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
	}
	return err
}
