package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

const (
	// keyPrefix tells a key from a session's token, and lets a scanner find one that was left in a repository.
	keyPrefix    = "contig_"
	maxKeys      = 100
	keySeenEvery = time.Minute
)

// APIKey lets a program act as an account, with no password and no expiry. Its token is
// random, and only a hash of it is stored, so it can be shown only when the key is made.
type APIKey struct {
	ID         uuid.UUID  `json:"id"`
	Name       string     `json:"name" example:"Results on our website"`
	ReadOnly   bool       `json:"read_only" example:"true"`
	CreatedAt  time.Time  `json:"created_at"`
	LastSeenAt *time.Time `json:"last_seen_at" doc:"When it was last used, to within a minute."`
}

// NewAPIKey asks for one.
type NewAPIKey struct {
	Name     string `json:"name" doc:"What it is for."`
	ReadOnly bool   `json:"read_only,omitempty" doc:"It can only GET, and is refused what would let it in another way: a backup, a pass, the judge's PIN or a link."`
}

// CreatedAPIKey is a new key with its token.
type CreatedAPIKey struct {
	APIKey
	Token string `json:"token" example:"contig_4XKQ7M2ZD6HTB3RAW5CJ7NFY2E" doc:"Send it as Authorization: Bearer. It is never shown again."`
}

func keyOf(row store.APIKey) APIKey {
	return APIKey{ID: row.ID, Name: row.Name, ReadOnly: row.ReadOnly, CreatedAt: row.CreatedAt, LastSeenAt: row.LastSeenAt}
}

func hashToken(token string) []byte {
	hash := sha256.Sum256([]byte(token))
	return hash[:]
}

// NeedPerson refuses an API key. A key that has leaked must not be able to outlive its revoking, or to lock its owner out.
func (c Caller) NeedPerson(toDo string) error {
	if c.ByKey {
		return problem.NotAllowed.Errorf("An API key cannot %s. Sign in with a password to do that.", toDo)
	}
	return nil
}

// Change refuses a read-only key.
func (c Caller) Change() error {
	if c.ReadOnly {
		return problem.NotAllowed.Errorf("This API key can only read.")
	}
	return nil
}

// SeeSecrets refuses a read-only key. Whatever gives out a code, a link or a PIN
// asks it, since each of them lets its holder in without the key.
func (c Caller) SeeSecrets() error {
	if c.ReadOnly {
		return problem.NotAllowed.Errorf("A read-only API key gets no backup, code, PIN or link.")
	}
	return nil
}

// CreateKey makes a key for the caller's account.
func (s *Service) CreateKey(ctx context.Context, caller Caller, in NewAPIKey) (key CreatedAPIKey, err error) {
	if err := caller.NeedAccount(); err != nil {
		return key, err
	}
	if err := caller.NeedPerson("make keys"); err != nil {
		return key, err
	}
	name, err := names.Required("name", in.Name)
	if err != nil {
		return key, err
	}
	token := keyPrefix + rand.Text()
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		if _, err := caller.current(ctx, q); err != nil {
			return err
		}
		others, err := q.Keys(ctx, caller.ID)
		if err != nil {
			return fmt.Errorf("counting keys: %w", err)
		}
		if len(others) >= maxKeys {
			return problem.LimitReached.Errorf("An account can have at most %d API keys. Revoke one first.", maxKeys)
		}
		row, err := q.CreateKey(ctx, store.CreateKeyParams{
			ID: uuid.New(), AccountID: caller.ID, Name: name, ReadOnly: in.ReadOnly, TokenHash: hashToken(token), CreatedAt: s.now(),
		})
		if err != nil {
			return fmt.Errorf("creating the key: %w", err)
		}
		key = CreatedAPIKey{APIKey: keyOf(row), Token: token}
		return q.StartKeySessions(ctx, caller.ID)
	})
	return key, err
}

// Keys lists the caller's own.
func (s *Service) Keys(ctx context.Context, caller Caller) ([]APIKey, error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().Keys(ctx, caller.ID)
	if err != nil {
		return nil, fmt.Errorf("listing keys: %w", err)
	}
	keys := make([]APIKey, len(rows))
	for i, row := range rows {
		keys[i] = keyOf(row)
	}
	return keys, nil
}

// RevokeKey deletes a key of the caller's, or for an admin anyone's, and says whose it was.
func (s *Service) RevokeKey(ctx context.Context, caller Caller, id uuid.UUID) (account uuid.UUID, err error) {
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		row, err := q.Key(ctx, id)
		if err != nil {
			return Found("API key", err)
		}
		if account = row.AccountID; !caller.Owns(account, nil) {
			return NotFound("API key")
		}
		return q.DeleteKey(ctx, id)
	})
	return account, err
}

func (s *Service) authenticateKey(ctx context.Context, token string, contact bool) (Caller, error) {
	row, err := s.db.Queries().KeyByHash(ctx, hashToken(token))
	switch {
	case store.IsMissing(err):
		return Caller{}, problem.SignInNeeded.Errorf("This API key was revoked, or is not from this server.")
	case err != nil:
		return Caller{}, fmt.Errorf("reading the key: %w", err)
	case row.Disabled:
		return Caller{}, problem.SignInNeeded.Errorf(accountDisabled)
	}
	key := row.APIKey
	if now := s.now(); contact && (key.LastSeenAt == nil || now.Sub(*key.LastSeenAt) > keySeenEvery) {
		if err := s.db.Queries().SeeKey(ctx, key.ID, &now); err != nil {
			return Caller{}, fmt.Errorf("noting the key's use: %w", err)
		}
	}
	return Caller{Role: Role(row.Role), ID: key.AccountID, SessionID: key.ID, ByKey: true, ReadOnly: key.ReadOnly}, nil
}
