package race

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// RaceSpecialBody is a user's special as it is typed.
type RaceSpecialBody struct {
	Text    string       `json:"text" example:"The dog ate your shoe." doc:"The card's story. The instruction is added to it."`
	Effect  rules.Effect `json:"effect" enum:"forward,back,roll_again,miss_turn,swap_ahead,swap_behind,catch_up,leader_back"`
	Squares int          `json:"squares,omitempty" doc:"From 1 to 10, for forward, back and leader_back only."`
}

// NewRaceSpecial asks for a special.
type NewRaceSpecial struct {
	ID *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	RaceSpecialBody
}

// RaceSpecial is a user's special.
type RaceSpecial struct {
	ID uuid.UUID `json:"id"`
	RaceCard
}

func cardOf(row store.RaceSpecial) rules.SpecialCard {
	return rules.SpecialCard{Text: row.Text, Effect: rules.Effect(row.Effect), Squares: row.Squares}
}

// Specials lists an account's own specials.
func (s *Service) Specials(ctx context.Context, caller access.Caller) ([]RaceSpecial, error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().RaceSpecials(ctx, caller.ID)
	if err != nil {
		return nil, fmt.Errorf("listing specials: %w", err)
	}
	specials := make([]RaceSpecial, len(rows))
	for i, row := range rows {
		specials[i] = RaceSpecial{row.ID, viewCard(cardOf(row))}
	}
	return specials, nil
}

// CreateSpecial adds a card to the account's pack. Created is false for a retry.
func (s *Service) CreateSpecial(ctx context.Context, caller access.Caller, in NewRaceSpecial) (special RaceSpecial, created bool, err error) {
	if err := caller.NeedAccount(); err != nil {
		return RaceSpecial{}, false, err
	}
	card, err := rules.OwnSpecial(rules.SpecialCard(in.RaceSpecialBody))
	if err != nil {
		return RaceSpecial{}, false, err
	}
	special.RaceCard = viewCard(card)
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if special.ID, err = claimFor(ctx, q, caller, in.ID); err != nil {
			return err
		}
		row, err := q.RaceSpecial(ctx, special.ID)
		if created = store.IsMissing(err); !created {
			if err == nil && (row.OwnerID != caller.ID || cardOf(row) != card) {
				return access.IDReused("special")
			}
			return err
		}
		others, err := q.RaceSpecials(ctx, caller.ID)
		if err != nil {
			return fmt.Errorf("counting specials: %w", err)
		}
		if len(others) >= rules.MaxOwnSpecials {
			return problem.LimitReached.Errorf("A pack takes at most %d specials of your own. Delete one first.", rules.MaxOwnSpecials)
		}
		return q.CreateRaceSpecial(ctx, store.CreateRaceSpecialParams{
			ID: special.ID, OwnerID: caller.ID, Text: card.Text, Effect: string(card.Effect), Squares: card.Squares, CreatedAt: s.now(),
		})
	})
	return special, created, err
}

// ReplaceSpecial changes a card. Races already made keep the old one.
func (s *Service) ReplaceSpecial(ctx context.Context, caller access.Caller, id uuid.UUID, in RaceSpecialBody) (special RaceSpecial, err error) {
	err = s.changeSpecial(ctx, caller, id, func(q *store.Queries) error {
		card, err := rules.OwnSpecial(rules.SpecialCard(in))
		if err != nil {
			return err
		}
		special = RaceSpecial{id, viewCard(card)}
		return q.UpdateRaceSpecial(ctx, store.UpdateRaceSpecialParams{ID: id, Text: card.Text, Effect: string(card.Effect), Squares: card.Squares})
	})
	return special, err
}

// DeleteSpecial takes a card out of the account's pack.
func (s *Service) DeleteSpecial(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return s.changeSpecial(ctx, caller, id, func(q *store.Queries) error { return q.DeleteRaceSpecial(ctx, id) })
}

func (s *Service) changeSpecial(ctx context.Context, caller access.Caller, id uuid.UUID, change func(*store.Queries) error) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		row, err := q.RaceSpecial(ctx, id)
		if err != nil {
			return access.Found("special", err)
		}
		if !caller.Owns(row.OwnerID, nil) {
			return access.NotFound("special")
		}
		return change(q)
	})
}
