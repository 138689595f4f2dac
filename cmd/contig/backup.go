package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"contig/internal/machine/backup"
	"contig/internal/machine/server"
	"contig/internal/store"
)

type backupCmd struct {
	File  string `arg:"" help:"The .zip file to write."`
	Force bool   `help:"Replace the file if it exists."`
	dataFlags
}

// Run works while the server does.
func (c *backupCmd) Run(out io.Writer) error {
	if info, err := os.Stat(c.File); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file: name one, such as contig.zip", c.File)
	} else if !errors.Is(err, fs.ErrNotExist) && !c.Force {
		return fmt.Errorf("%s exists already: choose another name, or add --force", c.File)
	}
	ctx, stop := untilStopped()
	defer stop()
	source := c.source()
	source.AsItIs = true
	return attach(ctx, source, func(db *store.DB) error {
		manifest, err := backup.WriteFile(ctx, db, c.File)
		if err == nil {
			fmt.Fprintf(out, "Wrote %s: %s.\n", c.File, contents(manifest))
		}
		return err
	})
}

type restoreCmd struct {
	File  string `arg:"" help:"A backup's .zip file."`
	Force bool   `help:"Replace all that the database holds now."`
	dataFlags
}

// Run reads the file first, so that a wrong one makes no data folder.
func (c *restoreCmd) Run(out io.Writer) error {
	file, err := backup.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	ctx, stop := untilStopped()
	defer stop()
	restored, err := server.Restore(ctx, c.source(), file, c.Force, os.Stderr)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Restored the backup of %s into %s: %s.\n", file.When(), restored.Where, contents(file.Manifest))
	if restored.SetAside != "" {
		fmt.Fprintf(out, "The damaged data is kept in %s.\n", restored.SetAside)
	}
	return nil
}

func contents(m backup.Manifest) string {
	return fmt.Sprintf("%s, %s and %s",
		counted(int(m.Rows("accounts")), "account"), counted(int(m.Rows("tournaments")), "tournament"), counted(int(m.Rows("games")), "game"))
}
