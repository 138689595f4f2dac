package store

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// IsMissing reports whether a query for one row found none.
func IsMissing(err error) bool { return errors.Is(err, pgx.ErrNoRows) }

// IsDuplicate reports whether a write broke the named unique constraint.
func IsDuplicate(err error, constraint string) bool {
	pg, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pg.Code == "23505" && pg.ConstraintName == constraint
}

// IsDiskFull reports whether Postgres said that its disk has no room.
func IsDiskFull(err error) bool {
	pg, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pg.Code == "53100"
}

// IsDamaged reports whether Postgres found one of its own files missing or corrupt.
func IsDamaged(err error) bool {
	pg, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (pg.Code == "58P01" || strings.HasPrefix(pg.Code, "XX"))
}

// IsUnavailable reports whether the database could not be reached or could not
// work just now, so that the same request may succeed later.
func IsUnavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pg, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A lost connection, a transaction left idle, a deadlock, a full disk, a timeout and a shutdown.
		for _, class := range []string{"08", "25P03", "40", "53", "57"} {
			if strings.HasPrefix(pg.Code, class) {
				return true
			}
		}
		return false
	}
	if _, file := errors.AsType[*fs.PathError](err); file {
		return false // its errno would pass for a network error
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed) || pgconn.SafeToRetry(err)
}
