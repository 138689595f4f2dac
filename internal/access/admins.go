package access

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

const accountDisabled = "This account is disabled. Ask this server's admin to enable it."

// AccountPatch is what an admin can change about an account.
type AccountPatch struct {
	Role     Role  `json:"role,omitempty" enum:"admin,organizer"`
	Disabled *bool `json:"disabled,omitempty" doc:"True signs it out, and stops its API keys and practice links until it is enabled again. Its tournaments go on, with their passes and links."`
}

// current is the caller as the account stands now, which another admin may have changed during a wait for the accounts' lock.
func (c Caller) current(ctx context.Context, q *store.Queries) (Caller, error) {
	row, err := q.Account(ctx, c.ID)
	if err != nil {
		return c, Found("account", err)
	}
	if row.Disabled {
		return c, problem.SignInNeeded.Errorf(accountDisabled)
	}
	c.Role = Role(row.Role)
	return c, nil
}

// stillAdmin is NeedAdmin under the accounts' lock.
func (c Caller) stillAdmin(ctx context.Context, q *store.Queries) error {
	now, err := c.current(ctx, q)
	return cmp.Or(err, now.NeedAdmin())
}

// UpdateAccount changes an account's role, or disables or enables it. All such changes
// take one lock, so that two admins who act at once cannot leave the server with none.
func (s *Service) UpdateAccount(ctx context.Context, caller Caller, id uuid.UUID, in AccountPatch) (account Account, err error) {
	if err := cmp.Or(caller.NeedAdmin(), caller.NeedPerson("change accounts")); err != nil {
		return account, err
	}
	if in.Role != "" && in.Role != Admin && in.Role != Organizer {
		return account, problem.InvalidInput.Errorf("An account is an admin or an organizer.").About("role")
	}
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		if err := caller.stillAdmin(ctx, q); err != nil {
			return err
		}
		row, err := q.UpdateAccount(ctx, string(in.Role), in.Disabled, id)
		if err != nil {
			return Found("account", err)
		}
		switch left, err := q.AnyWorkingAdmin(ctx); {
		case err != nil:
			return fmt.Errorf("looking for an admin: %w", err)
		case !left:
			return problem.LastAdmin.Errorf("That would leave this server with no admin. Make someone else an admin first.")
		}
		account = AccountOf(row)
		if account.Disabled || account.Role != Admin {
			if err := q.DropInvitationsBy(ctx, &id); err != nil {
				return fmt.Errorf("ending the account's invitations: %w", err)
			}
		}
		if account.Disabled {
			return q.EndAccountSessions(ctx, id)
		}
		return q.StartKeySessions(ctx, id)
	})
	return account, err
}
