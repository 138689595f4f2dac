package access

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

const (
	// A link's code is longer than a pass's, so the two can never be the same.
	linkLength  = 10
	linkSession = 365 * day
	linkRevoked = "This practice link was turned off. Ask your coach for a new one."
)

// PracticeLink lets children practise with no account.
type PracticeLink struct {
	ID        uuid.UUID `json:"id"`
	Name      string    `json:"name" example:"Tuesday club"`
	Code      string    `json:"code" example:"7KQ4M2XD9B"`
	URL       string    `json:"url" example:"http://192.168.1.20:8080/practice#code=7KQ4M2XD9B" doc:"Opens the practice page, signed in. The code is in the fragment, which browsers do not send."`
	CreatedAt time.Time `json:"created_at"`
}

// NewPracticeLink asks for one.
type NewPracticeLink struct {
	ID   *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Name string     `json:"name,omitempty" doc:"What to call the group that gets it. By default, Practice."`
}

// SignedInLink is the practice link that a caller signed in with.
type SignedInLink struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name" example:"Tuesday club"`
}

// linkOf leaves URL for the caller, which knows the server's address.
func linkOf(row store.PracticeLink) PracticeLink {
	return PracticeLink{ID: row.ID, Name: row.Name, Code: row.Code, CreatedAt: row.CreatedAt}
}

// CreatePracticeLink makes a practice link. Created is false for a retry.
func (s *Service) CreatePracticeLink(ctx context.Context, caller Caller, in NewPracticeLink) (link PracticeLink, created bool, err error) {
	if err := caller.NeedAccount(); err != nil {
		return link, false, err
	}
	name, err := names.Clean("name", in.Name)
	if err != nil {
		return link, false, err
	}
	name = cmp.Or(name, "Practice")
	err = s.db.Write(ctx, func(q *store.Queries) error {
		id, err := ClaimID(ctx, q, in.ID)
		if err != nil {
			return err
		}
		row, err := q.PracticeLink(ctx, id)
		if created = store.IsMissing(err); created {
			row, err = q.CreatePracticeLink(ctx, store.CreatePracticeLinkParams{
				ID: id, OwnerID: caller.ID, Name: name, Code: NewCode(linkLength), CreatedAt: s.now(),
			})
		}
		if err != nil {
			return fmt.Errorf("creating the practice link: %w", err)
		}
		if row.OwnerID != caller.ID || row.Name != name {
			return IDReused("practice link")
		}
		link = linkOf(row)
		return nil
	})
	return link, created, err
}

// PracticeLinks lists the caller's practice links that are not revoked.
func (s *Service) PracticeLinks(ctx context.Context, caller Caller) ([]PracticeLink, error) {
	if err := cmp.Or(caller.NeedAccount(), caller.SeeSecrets()); err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().PracticeLinks(ctx, caller.ID)
	if err != nil {
		return nil, fmt.Errorf("listing practice links: %w", err)
	}
	links := make([]PracticeLink, len(rows))
	for i, row := range rows {
		links[i] = linkOf(row)
	}
	return links, nil
}

// RevokePracticeLink ends a link and every session made from it. Its games stay with its owner.
func (s *Service) RevokePracticeLink(ctx context.Context, caller Caller, id uuid.UUID) error {
	q := s.db.Queries()
	row, err := q.PracticeLink(ctx, id)
	if err != nil {
		return Found("practice link", err)
	}
	if !caller.Owns(row.OwnerID, nil) {
		return NotFound("practice link")
	}
	if err := q.RevokePracticeLink(ctx, id, new(s.now())); err != nil {
		return fmt.Errorf("revoking the practice link: %w", err)
	}
	return nil
}

func (s *Service) signInWithLink(ctx context.Context, code string) (Session, error) {
	row, err := s.db.Queries().PracticeLinkByCode(ctx, code)
	switch {
	case store.IsMissing(err):
		return Session{}, problem.BadCredentials.Errorf("No practice link has that code. Check it with your coach.")
	case err != nil:
		return Session{}, fmt.Errorf("reading the practice link: %w", err)
	case row.RevokedAt != nil:
		return Session{}, problem.BadCredentials.Errorf(linkRevoked)
	}
	return s.start(ctx, &row.OwnerID, store.CreateSessionParams{LinkID: &row.ID, ExpiresAt: s.now().Add(linkSession)}, nil)
}

// Practises allows those who may practise. What they make belongs to the
// account owner; link is the practice link that they came through, or nil.
func (c Caller) Practises() (owner uuid.UUID, link *uuid.UUID, err error) {
	if c.Role == Practice {
		return c.OwnerID, &c.ID, nil
	}
	if err := c.NeedAccount(); err != nil {
		return uuid.Nil, nil, err
	}
	return c.ID, nil, nil
}

// Owns reports whether the caller may use something that was made for what
// [Caller.Practises] returned: an admin, the owner, or a holder of the same link.
func (c Caller) Owns(owner uuid.UUID, link *uuid.UUID) bool {
	return c.Role == Admin || c.Role == Organizer && c.ID == owner || c.Role == Practice && link != nil && *link == c.ID
}
