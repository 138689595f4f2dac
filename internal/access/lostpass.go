package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"contig/internal/store"
)

// maxTablesInAToken keeps a token short enough for any proxy's headers.
const maxTablesInAToken = 200

// claims are what a token says, under the server's signature.
type claims struct {
	jwt.RegisteredClaims
	Pass *passClaim `json:"pass,omitempty"`
}

// passClaim is enough to make a pass again. The signing key is in every backup, so after
// a restore, a tablet's token proves that a pass was made which the backup does not have.
// It is never trusted while the pass has a row, and only deleting a tournament deletes one.
type passClaim struct {
	ID         uuid.UUID `json:"id"`
	Tournament uuid.UUID `json:"tournament"`
	// Since is when that tournament was made, as a deleted one's id can be used again.
	Since    int64  `json:"since"`
	Role     string `json:"role"`
	Tables   []int  `json:"tables"`
	ScoredBy string `json:"scored_by"`
}

func (s *Service) claimFor(ctx context.Context, pass store.Pass) (*passClaim, error) {
	if len(pass.Tables) > maxTablesInAToken {
		return nil, nil
	}
	t, err := s.db.Queries().Tournament(ctx, pass.TournamentID)
	return &passClaim{pass.ID, t.ID, t.CreatedAt.UnixMicro(), pass.Role, pass.Tables, pass.ScoredBy}, Found("tournament", err)
}

// passCode follows from the key, so a pass that is made again has the code on its printed card.
func (s *Service) passCode(tournament, pass uuid.UUID) string {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte("pass code " + tournament.String() + pass.String()))
	return spell(mac.Sum(nil)[:passLength])
}

// recoverPass makes a token's pass and session again, if a restore lost the pass.
func (s *Service) recoverPass(ctx context.Context, session uuid.UUID, token claims) error {
	claim := token.Pass
	if _, err := s.db.Queries().Pass(ctx, claim.ID); !store.IsMissing(err) {
		return Found("pass", err)
	}
	return s.db.Write(ctx, func(q *store.Queries) error {
		// A tablet's requests may come at once.
		if err := q.LockAlone(ctx, claim.ID); err != nil {
			return fmt.Errorf("locking the pass: %w", err)
		}
		if _, err := q.Pass(ctx, claim.ID); !store.IsMissing(err) {
			return Found("pass", err)
		}
		t, err := q.Tournament(ctx, claim.Tournament)
		if store.IsMissing(err) || err == nil && t.CreatedAt.UnixMicro() != claim.Since {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading the tournament: %w", err)
		}
		pass, err := q.CreatePass(ctx, store.CreatePassParams{
			ID: claim.ID, TournamentID: t.ID, Code: s.passCode(t.ID, claim.ID), Tables: claim.Tables, CreatedAt: s.now(), Role: claim.Role, ScoredBy: claim.ScoredBy,
		})
		if err != nil {
			return fmt.Errorf("making a pass again: %w", err)
		}
		if err := q.CreateSession(ctx, store.CreateSessionParams{ID: session, PassID: &pass.ID, ExpiresAt: token.ExpiresAt.Time}); err != nil {
			return fmt.Errorf("making a session again: %w", err)
		}
		holder := Caller{Role: Scorekeeper, ID: pass.ID}
		return holder.Audit(ctx, q, t.ID, s.now(), Act{Action: "pass_recovered", Changes: []Change{describePass(pass)}})
	})
}
