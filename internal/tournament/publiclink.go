package tournament

import (
	"context"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// PublicLink lets anyone who has it read the seating and the standings.
type PublicLink struct {
	Slug string `json:"slug" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
	URL  string `json:"url" example:"http://192.168.1.20:8080/public/9t2wq6hz0c4kdm8xb3ra7kq4"`
}

// Publish switches the public link on, and returns its slug. Created is false if it was on.
func (s *Service) Publish(ctx context.Context, caller access.Caller, id uuid.UUID) (slug string, created bool, err error) {
	slug, err = command(ctx, s, caller, byID(id), func(d *day) (string, error) {
		if d.row.PublicSlug != nil {
			return *d.row.PublicSlug, nil
		}
		d.row.PublicSlug, created = new(access.NewLinkCode()), true
		if err := d.save(ctx); err != nil {
			return "", err
		}
		return *d.row.PublicSlug, d.audit(ctx, access.Act{Action: "public_link_created"})
	})
	return slug, created, err
}

// Slug returns the public link's slug, if it is on.
func (s *Service) Slug(ctx context.Context, caller access.Caller, id uuid.UUID) (string, error) {
	return glance(ctx, s, caller, byID(id).orPass(access.Display), func(d *day) (string, error) {
		if err := caller.SeeSecrets(); err != nil {
			return "", err
		}
		if d.row.PublicSlug == nil {
			return "", problem.NotFound.Errorf("This tournament has no public link.")
		}
		return *d.row.PublicSlug, nil
	})
}

// Unpublish revokes the public link for good. Switching it on again makes a new one.
func (s *Service) Unpublish(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	_, err := command(ctx, s, caller, byID(id), func(d *day) (none struct{}, err error) {
		if d.row.PublicSlug == nil {
			return none, nil
		}
		d.row.PublicSlug = nil
		if err := d.save(ctx); err != nil {
			return none, err
		}
		return none, d.audit(ctx, access.Act{Action: "public_link_revoked"})
	})
	return err
}

// linkFound words the error of a query by a public link.
func linkFound(err error) error {
	if store.IsMissing(err) {
		return problem.NotFound.Errorf("This link is not a tournament's, or its organizer has switched it off.")
	}
	return access.Found("tournament", err)
}
