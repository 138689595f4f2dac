package tournament

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/problem"
)

// Organizer is an account that can run a tournament.
type Organizer struct {
	ID    uuid.UUID `json:"id" doc:"The account's."`
	Email string    `json:"email" example:"second@example.org"`
	Name  string    `json:"name" example:"Front desk"`
	Owner bool      `json:"owner" example:"false" doc:"Only the owner, or an admin, can share or delete the tournament."`
}

// Share names a second organizer.
type Share struct {
	Email string `json:"email" doc:"Of an account on this server."`
}

// Organizers lists the owner, then those that the tournament is shared with.
func (s *Service) Organizers(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Organizer, error) {
	return glance(ctx, s, caller, byID(id), func(d *day) ([]Organizer, error) {
		accounts, err := d.q.Organizers(ctx, id)
		organizers := make([]Organizer, len(accounts))
		for i, a := range accounts {
			organizers[i] = Organizer{ID: a.ID, Email: a.Email, Name: a.Name, Owner: a.ID == d.row.OwnerID}
		}
		return organizers, err
	})
}

// Share lets another account run the tournament. Created is false if it already could.
func (s *Service) Share(ctx context.Context, caller access.Caller, id uuid.UUID, in Share) (organizer Organizer, created bool, err error) {
	organizer, err = command(ctx, s, caller, byID(id), func(d *day) (Organizer, error) {
		if err := d.needOwner("share it"); err != nil {
			return Organizer{}, err
		}
		a, err := access.FindAccount(ctx, d.q, in.Email)
		if err != nil {
			return Organizer{}, err
		}
		organizer := Organizer{ID: a.ID, Email: a.Email, Name: a.Name, Owner: a.ID == d.row.OwnerID}
		if organizer.Owner {
			return organizer, nil
		}
		added, err := d.q.Share(ctx, id, a.ID)
		if created = added > 0; err != nil || !created {
			return organizer, err
		}
		return organizer, d.audit(ctx, access.Act{Action: "organizer_added", Changes: []access.Change{{Field: "account", To: a.ID.String()}}})
	})
	return organizer, created, err
}

// Unshare takes a second organizer off the tournament. They may also leave by themselves.
func (s *Service) Unshare(ctx context.Context, caller access.Caller, id, account uuid.UUID) error {
	_, err := command(ctx, s, caller, byID(id), func(d *day) (none struct{}, err error) {
		if account == d.row.OwnerID {
			return none, problem.InvalidInput.Errorf("The organizer who made a tournament stays on it.")
		}
		if account != caller.ID {
			if err := d.needOwner("take an organizer off it"); err != nil {
				return none, err
			}
		}
		removed, err := d.q.Unshare(ctx, id, account)
		if err != nil {
			return none, fmt.Errorf("removing the organizer: %w", err)
		}
		if removed == 0 {
			return none, problem.NotFound.Errorf("This tournament is not shared with that account.")
		}
		return none, d.audit(ctx, access.Act{Action: "organizer_removed", Changes: []access.Change{{Field: "account", From: account.String()}}})
	})
	return err
}
