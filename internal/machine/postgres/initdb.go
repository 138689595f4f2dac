package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// newEncoding is a cluster's from initdb until its first connection.
const newEncoding = "SQL_ASCII"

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
	//
	// initdb writes the path of its own files into SQL. On Windows that path is in the ANSI code page, so
	// under C:\Users\José a UTF8 cluster refuses it. SQL_ASCII takes any bytes, and labelUTF8 does the rest.
	args = append(args, "--pgdata", filepath.Join(s.accountPath, filepath.Base(staging)),
		"--username", superuser, "--encoding", newEncoding, "--locale", "C")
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

// labelUTF8 gives a new cluster its encoding. All that initdb stores is ASCII, which is why Postgres lets template0
// be copied under any encoding. Relabelling has the same result in one statement, and drops no database.
func labelUTF8(ctx context.Context, conn *pgconn.PgConn) error {
	if conn.ParameterStatus("server_encoding") != newEncoding {
		return nil
	}
	return conn.Exec(ctx, "UPDATE pg_database SET encoding = pg_char_to_encoding('UTF8')").Close()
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
