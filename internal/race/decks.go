package race

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// MaxDecks is the most decks that an account may keep.
const MaxDecks = 100

// RaceDeckBody is a deck as it is typed.
type RaceDeckBody struct {
	Name      string               `json:"name" example:"Capitals"`
	Questions []rules.QuestionCard `json:"questions" doc:"Up to 500. Problems are listed by row, from 1."`
}

// NewRaceDeck asks for a deck.
type NewRaceDeck struct {
	ID *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	RaceDeckBody
}

// RaceDeck is a user's deck.
type RaceDeck struct {
	ID uuid.UUID `json:"id,omitzero" required:"false" doc:"Left out of a dry run."`
	RaceDeckBody
	Warnings []problem.Row `json:"warnings,omitempty" doc:"What is worth a look in the cards just sent."`
}

// RaceDeckSummary is a deck in a list, without its answers.
type RaceDeckSummary struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name" example:"Capitals"`
	Size int       `json:"size" doc:"How many questions it has."`
}

// Decks lists the decks that the caller can race with.
func (s *Service) Decks(ctx context.Context, caller access.Caller) ([]RaceDeckSummary, error) {
	owner, _, err := caller.Practises()
	if err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().RaceDecks(ctx, owner)
	if err != nil {
		return nil, fmt.Errorf("listing decks: %w", err)
	}
	decks := make([]RaceDeckSummary, len(rows))
	for i, row := range rows {
		decks[i] = RaceDeckSummary(row)
	}
	return decks, nil
}

// Deck reads a deck, answers and all.
func (s *Service) Deck(ctx context.Context, caller access.Caller, id uuid.UUID) (RaceDeck, error) {
	return readDeck(ctx, s.db.Queries(), caller, id)
}

func readDeck(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (RaceDeck, error) {
	row, err := q.RaceDeck(ctx, id)
	if err != nil {
		return RaceDeck{}, access.Found("deck", err)
	}
	if !caller.Owns(row.OwnerID, nil) {
		return RaceDeck{}, access.NotFound("deck")
	}
	deck := RaceDeck{ID: id, RaceDeckBody: RaceDeckBody{Name: row.Name}}
	if err := json.Unmarshal(row.Questions, &deck.Questions); err != nil {
		return RaceDeck{}, fmt.Errorf("decoding a deck: %w", err)
	}
	return deck, nil
}

// tidyDeck returns a deck with no id, and its questions as they are stored.
func tidyDeck(in RaceDeckBody) (deck RaceDeck, questions []byte, err error) {
	if deck.Name, err = names.Required("deck's name", in.Name); err != nil {
		return RaceDeck{}, nil, err
	}
	reading, err := rules.CheckDeck(in.Questions)
	if err != nil {
		return RaceDeck{}, nil, err
	}
	deck.Questions, deck.Warnings = reading.Questions, reading.Warnings
	questions, err = json.Marshal(deck.Questions)
	return deck, questions, err
}

// CreateDeck stores a deck, or nothing if any row has a problem. Created is false for a retry.
func (s *Service) CreateDeck(ctx context.Context, caller access.Caller, in NewRaceDeck) (deck RaceDeck, created bool, err error) {
	if err := caller.NeedAccount(); err != nil {
		return RaceDeck{}, false, err
	}
	deck, questions, err := tidyDeck(in.RaceDeckBody)
	if err != nil {
		return RaceDeck{}, false, err
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if deck.ID, err = claimFor(ctx, q, caller, in.ID); err != nil {
			return err
		}
		row, err := q.RaceDeck(ctx, deck.ID)
		if created = store.IsMissing(err); !created {
			var stored []rules.QuestionCard
			if err == nil && (row.OwnerID != caller.ID || row.Name != deck.Name ||
				json.Unmarshal(row.Questions, &stored) != nil || !slices.Equal(stored, deck.Questions)) {
				return access.IDReused("deck")
			}
			return err
		}
		others, err := q.RaceDecks(ctx, caller.ID)
		if err != nil {
			return fmt.Errorf("counting decks: %w", err)
		}
		if len(others) >= MaxDecks {
			return problem.LimitReached.Errorf("An account keeps at most %d decks. Delete one first.", MaxDecks)
		}
		return q.CreateRaceDeck(ctx, store.CreateRaceDeckParams{ID: deck.ID, OwnerID: caller.ID, Name: deck.Name, Questions: questions, CreatedAt: s.now()})
	})
	return deck, created, err
}

// claimFor is access.ClaimID that first locks the account, so that simultaneous requests cannot pass its limit.
func claimFor(ctx context.Context, q *store.Queries, caller access.Caller, chosen *uuid.UUID) (uuid.UUID, error) {
	if err := q.LockAlone(ctx, caller.ID); err != nil {
		return uuid.Nil, fmt.Errorf("locking the account: %w", err)
	}
	return access.ClaimID(ctx, q, chosen)
}

// ImportDeck makes a deck of a spreadsheet. A dry run only reads it.
func (s *Service) ImportDeck(ctx context.Context, caller access.Caller, name string, file []byte, dryRun bool) (RaceDeck, error) {
	if err := caller.NeedAccount(); err != nil {
		return RaceDeck{}, err
	}
	reading, err := rules.ReadDeck(file)
	if err != nil {
		return RaceDeck{}, err
	}
	body := RaceDeckBody{Name: name, Questions: reading.Questions}
	deck, _, err := tidyDeck(body)
	if err == nil && !dryRun {
		deck, _, err = s.CreateDeck(ctx, caller, NewRaceDeck{RaceDeckBody: body})
	}
	deck.Warnings = reading.Warnings
	return deck, err
}

// ReplaceDeck changes a deck's name and questions. Races already made keep the old ones.
func (s *Service) ReplaceDeck(ctx context.Context, caller access.Caller, id uuid.UUID, in RaceDeckBody) (deck RaceDeck, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := readDeck(ctx, q, caller, id); err != nil {
			return err
		}
		var questions []byte
		if deck, questions, err = tidyDeck(in); err != nil {
			return err
		}
		deck.ID = id
		return q.UpdateRaceDeck(ctx, id, deck.Name, questions)
	})
	return deck, err
}

// DeleteDeck removes a deck. Races already made keep their copies.
func (s *Service) DeleteDeck(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := readDeck(ctx, q, caller, id); err != nil {
			return err
		}
		return q.DeleteRaceDeck(ctx, id)
	})
}
