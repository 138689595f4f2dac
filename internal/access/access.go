// Package access keeps accounts, sessions, API keys, scorekeepers' passes and practice links, and
// says who may do what. It knows nothing of games, seating or HTTP.
package access

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"contig/internal/store"
)

// MinKeyBytes is the shortest key that may sign tokens.
const MinKeyBytes = 32

// Service signs people in and out. A token is a signed id of a session's row, and
// that row is read on every request, so revoking takes effect at once everywhere.
type Service struct {
	db  *store.DB
	now func() time.Time
	key []byte

	recent  recentTokens
	hashKiB uint32 // the memory that hashing a new password takes
}

// New makes the service. With no key, tokens are signed with one that is kept
// in the database, so that every server on it accepts them.
func New(ctx context.Context, db *store.DB, now func() time.Time, key []byte) (*Service, error) {
	if len(key) == 0 {
		stored, err := db.Queries().ServerKey(ctx, "jwt", RandomBytes(MinKeyBytes))
		if err != nil {
			return nil, fmt.Errorf("reading the signing key: %w", err)
		}
		key = stored
	}
	if len(key) < MinKeyBytes {
		return nil, fmt.Errorf("the key that signs tokens has %d bytes, and needs at least %d", len(key), MinKeyBytes)
	}
	return &Service{db: db, now: now, key: key, hashKiB: argonKiB}, nil
}

// RandomBytes returns n bytes that cannot be guessed.
func RandomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // documented never to fail
	return b
}
