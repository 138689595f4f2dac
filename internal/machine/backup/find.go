package backup

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"contig/internal/tools/disk"
)

// Found is a backup in a folder, which may be damaged.
type Found struct {
	Path string
	Made time.Time
}

// Find lists the backups in the folders, newest first: the automatic ones, and any that someone saved
// there. A folder that is missing, or does not answer, has none.
func Find(folders ...string) (all []Found) {
	for _, folder := range folders {
		var found []Found
		if patiently(func() error { found = findIn(folder); return nil }) == nil {
			all = append(all, found...)
		}
	}
	slices.SortStableFunc(all, func(a, b Found) int {
		return cmp.Or(b.Made.Compare(a.Made), strings.Compare(filepath.Base(b.Path), filepath.Base(a.Path)))
	})
	return all
}

// OnSticks names a folder for backups on each memory stick that is plugged in. It need not exist.
func OnSticks() (folders []string) {
	for _, drive := range disk.Removable() {
		folders = append(folders, filepath.Join(drive, "Contig backups"))
	}
	return folders
}

func findIn(folder string) (found []Found) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if at, pattern := readName(file.Name()); pattern != "" {
			found = append(found, Found{path, at})
		} else if !file.Type().IsRegular() || !strings.EqualFold(filepath.Ext(path), ".zip") {
			continue
		} else if saved, err := Open(path); err == nil {
			found = append(found, Found{path, saved.CreatedAt})
			_ = saved.Close() // it was only read
		}
	}
	return found
}

// Check reads the whole backup against its checksums, which needs no database.
func (f Found) Check() (Manifest, error) {
	file, err := Open(f.Path)
	if err != nil {
		return Manifest{}, err
	}
	defer file.Close()
	for _, table := range file.Tables {
		part, err := file.zip.Open(table.file())
		if err != nil {
			return Manifest{}, err
		}
		_, err = io.Copy(io.Discard, part)
		if _ = part.Close(); err != nil {
			return Manifest{}, err
		}
	}
	return file.Manifest, nil
}
