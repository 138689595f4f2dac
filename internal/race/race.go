// Package race keeps races, and users' own decks and specials. A race is its
// setup and a log of moves, which package rules replays. It knows nothing of
// tournaments or of Contig's own games.
package race

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/paging"
)

// Service makes, reads and plays races.
type Service struct {
	db  *store.DB
	now func() time.Time
}

// New makes the service.
func New(db *store.DB, now func() time.Time) *Service { return &Service{db: db, now: now} }

// RaceKit is what comes in the box.
type RaceKit struct {
	Track    []rules.Square      `json:"track" enum:"start,plain,question,special,win"`
	Decks    []rules.BuiltInDeck `json:"decks"`
	Specials []RaceCard          `json:"specials"`
}

// Kit returns the built-in track, decks and specials.
func Kit() RaceKit {
	kit := RaceKit{Track: rules.Track(), Decks: rules.Decks()}
	for _, card := range rules.Specials() {
		kit.Specials = append(kit.Specials, viewCard(card))
	}
	return kit
}

// Race reads a race.
func (s *Service) Race(ctx context.Context, caller access.Caller, id uuid.UUID) (view Race, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		row, err := raceFor(ctx, q.Race, caller, id)
		if err != nil {
			return err
		}
		view, err = readRace(ctx, q, row)
		return err
	})
	return view, err
}

// RaceSummary is a race in a list.
type RaceSummary struct {
	ID       uuid.UUID `json:"id"`
	Players  []string  `json:"players"`
	DeckName string    `json:"deck_name" example:"Easy times tables"`
	Finished bool      `json:"finished"`
	PlayedAt time.Time `json:"played_at"`
}

const pageSize = 50

// Races lists an account's races, or a practice link's, the latest played first.
// After is the race that ended the page before, and next is the same for this page.
func (s *Service) Races(ctx context.Context, caller access.Caller, after *uuid.UUID) (races []RaceSummary, next string, err error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return nil, "", err
	}
	rows, err := s.db.Queries().RecentRaces(ctx, store.RecentRacesParams{OwnerID: owner, LinkID: link, After: after, Most: pageSize + 1})
	if err != nil {
		return nil, "", fmt.Errorf("listing races: %w", err)
	}
	rows, next = paging.Cut(rows, pageSize, func(last store.RecentRacesRow) string { return last.ID.String() })
	races = make([]RaceSummary, len(rows))
	for i, row := range rows {
		races[i] = RaceSummary{ID: row.ID, Players: row.Names, DeckName: row.DeckName, Finished: row.Finished, PlayedAt: row.PlayedAt}
	}
	return races, next, nil
}

// Delete removes a race, with its moves and its players' names. A practice link
// cannot, since every child who holds it sees the others' races.
func (s *Service) Delete(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := raceFor(ctx, q.LockRace, caller, id); err != nil {
			return err
		}
		if err := caller.NeedAccount(); err != nil {
			return err
		}
		return q.DeleteRace(ctx, id)
	})
}

func raceFor(ctx context.Context, find func(context.Context, uuid.UUID) (store.Race, error), caller access.Caller, id uuid.UUID) (store.Race, error) {
	row, err := find(ctx, id)
	if err == nil && !caller.Owns(row.OwnerID, row.LinkID) {
		return store.Race{}, access.NotFound("race")
	}
	return row, access.Found("race", err)
}

func readRace(ctx context.Context, q *store.Queries, row store.Race) (Race, error) {
	log, err := readLog(ctx, q, row)
	if err != nil {
		return Race{}, err
	}
	return viewRace(ctx, q, row, log)
}
