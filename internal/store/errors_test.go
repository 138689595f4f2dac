package store_test

import (
	"fmt"
	"io/fs"
	"net"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"contig/internal/store"
)

func TestOnlyTheDatabasesTroubleIsWorthTryingAgain(t *testing.T) {
	for err, want := range map[error]bool{
		pgconn.ErrConnClosed:                              true,
		&net.OpError{Op: "read", Err: syscall.ECONNRESET}: true,
		&pgconn.PgError{Code: "57P01"}:                    true,
		&pgconn.PgError{Code: "23505"}:                    false,
		&fs.PathError{Op: "open", Err: syscall.EROFS}:     false,
	} {
		if got := store.IsUnavailable(fmt.Errorf("committing: %w", err)); got != want {
			t.Errorf("%v: got %v, want %v", err, got, want)
		}
	}
}
