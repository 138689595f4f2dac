package access

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
)

const (
	invitationLength = 20
	invitationLife   = 14 * day
)

// Invitation lets one person make an account.
type Invitation struct {
	ID        uuid.UUID `json:"id"`
	Code      string    `json:"code" example:"9T2WQ6HZ0C4KDM8XB3RA" doc:"It works once."`
	ExpiresAt time.Time `json:"expires_at"`
}

// NewInvitation asks for one.
type NewInvitation struct {
	ID *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
}

// Invite makes an invitation for an organizer. Created is false for a retry.
func (s *Service) Invite(ctx context.Context, caller Caller, in NewInvitation) (invitation Invitation, created bool, err error) {
	if err := cmp.Or(caller.NeedAdmin(), caller.NeedPerson("invite organizers")); err != nil {
		return Invitation{}, false, err
	}
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		if err := caller.stillAdmin(ctx, q); err != nil {
			return err
		}
		id, err := ClaimID(ctx, q, in.ID)
		if err != nil {
			return err
		}
		row, err := q.Invitation(ctx, id)
		if created = store.IsMissing(err); created {
			row, err = s.createInvitation(ctx, q, id, Organizer, &caller.ID)
		}
		invitation = Invitation{ID: row.ID, Code: row.Code, ExpiresAt: row.ExpiresAt}
		return err
	})
	return invitation, created, err
}

// SetupCode returns an invitation code that makes the first account, an admin,
// or nothing once the server has an account.
func (s *Service) SetupCode(ctx context.Context) (code string, err error) {
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		if exists, err := q.AnyAccount(ctx); err != nil || exists {
			return err
		}
		row, err := s.createInvitation(ctx, q, uuid.New(), Admin, nil)
		code = row.Code
		return err
	})
	return code, err
}

func (s *Service) createInvitation(ctx context.Context, q *store.Queries, id uuid.UUID, role Role, by *uuid.UUID) (store.Invitation, error) {
	row, err := q.CreateInvitation(ctx, store.CreateInvitationParams{
		ID: id, Code: NewCode(invitationLength), Role: string(role), ExpiresAt: s.now().Add(invitationLife), InvitedBy: by,
	})
	if err != nil {
		return row, fmt.Errorf("creating an invitation: %w", err)
	}
	return row, nil
}
