package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// initdb makes the cluster under another name and renames it when it is whole,
// so that an interrupted first start leaves nothing that looks like data.
func (s *server) initdb(ctx context.Context) error {
	if !s.throwaway {
		fmt.Fprintf(s.progress, "Making a new database in %s\n", s.folder.dir)
	}
	if err := s.folder.removeStaging(); err != nil {
		return s.folder.explain(err)
	}
	staging, err := os.MkdirTemp(s.folder.path(), stagingPrefix)
	if err != nil {
		return s.folder.explain(err)
	}
	if err := s.runInitdb(ctx, staging); err != nil {
		return errors.Join(fmt.Errorf("make the database in %s: %w", s.folder.dir, err), os.RemoveAll(staging))
	}
	// Remove takes a folder only when it is empty.
	cluster := s.folder.path(clusterFolder)
	if err := removeIfThere(cluster); err != nil {
		return s.folder.explain(err)
	}
	if err := os.Rename(staging, cluster); err != nil {
		return s.folder.explain(err)
	}
	// Were a power cut to undo the rename, the next start would take real data
	// for an unfinished cluster.
	return s.folder.explain(errors.Join(syncFolder(s.folder.path()), syncFolder(s.folder.dir)))
}

func (s *server) runInitdb(ctx context.Context, staging string) error {
	if err := s.account.takeOwnership(staging); err != nil {
		return err
	}
	args, err := s.authentication()
	if err != nil {
		return err
	}
	// The C locale exists everywhere, and its order does not shift under an
	// index when the system is upgraded.
	args = append(args, "--pgdata", filepath.Join(s.accountPath, filepath.Base(staging)),
		"--username", superuser, "--encoding", "UTF8", "--locale", "C")
	if s.throwaway {
		args = append(args, "--no-sync")
	} else {
		args = append(args, "--data-checksums")
	}

	var complaints bytes.Buffer
	cmd := s.account.command(context.WithoutCancel(ctx), s.programs.path("initdb"), args...)
	cmd.Stderr = &complaints
	initdb, err := s.startInFolder(ctx, cmd)
	if err != nil {
		return err
	}
	select {
	case <-initdb.exited:
	case <-ctx.Done():
		killWithChildren(initdb.Process)
		<-initdb.exited
		return ctx.Err()
	}
	if initdb.outcome == nil || !initdb.outcome.Success() {
		return fmt.Errorf("initdb failed (%s)%s", initdb.outcome, lastLines(complaints.Bytes()))
	}
	return nil
}

// removeStaging removes the clusters that initdb never finished. No server has
// run in them, so they hold nobody's data.
func (f folder) removeStaging() error {
	entries, err := os.ReadDir(f.path())
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), stagingPrefix) {
			err = errors.Join(err, os.RemoveAll(f.path(entry.Name())))
		}
	}
	return err
}
