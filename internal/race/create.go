package race

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// NewRace asks for a race.
type NewRace struct {
	ID       *uuid.UUID         `json:"id,omitempty" doc:"Makes a retry safe."`
	Players  []string           `json:"players" doc:"Two to six names, in seat order."`
	Children []play.SeatedChild `json:"children,omitempty" doc:"The players who are known children, so that erasing one reaches this race."`
	RaceOptions
}

// RaceOptions is how a race is to be played.
type RaceOptions struct {
	Deck            string `json:"deck,omitempty" maxLength:"100" doc:"easy (the default), hard, combined, addition, or the id of one of your own."`
	Seed            *int64 `json:"seed,omitempty" doc:"Fixes the shuffles and the server's die. Random by default."`
	FirstSeat       int    `json:"first_seat,omitempty" minimum:"1" maximum:"6" doc:"Who starts; seat 1 by default."`
	Seconds         int    `json:"seconds,omitempty" minimum:"1" maximum:"120" doc:"For each answer; 10 by default."`
	StartIsQuestion bool   `json:"start_is_question,omitempty" doc:"Start counts as a ? square."`
	OwnSpecials     *bool  `json:"own_specials,omitempty" doc:"Shuffles your own specials into the pack; true by default."`
}

// Create makes a race. Created is false for a retry.
func (s *Service) Create(ctx context.Context, caller access.Caller, in NewRace) (view Race, created bool, err error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return Race{}, false, err
	}
	racers := make([]string, len(in.Players))
	for i, typed := range in.Players {
		if racers[i], err = names.Required("name", typed); err != nil {
			return Race{}, false, err
		}
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		id, err := access.ClaimID(ctx, q, in.ID)
		if err != nil {
			return err
		}
		row, err := q.Race(ctx, id)
		if created = store.IsMissing(err); created {
			row = store.Race{ID: id, OwnerID: owner, LinkID: link, CreatedAt: s.now(), PlayedAt: s.now()}
			err = insertRace(ctx, q, caller, &row, racers, in)
		} else if err == nil {
			err = checkRetry(ctx, q, caller, row, racers, in.RaceOptions)
		}
		if err != nil {
			return err
		}
		view, err = readRace(ctx, q, row)
		return err
	})
	return view, created, err
}

func checkRetry(ctx context.Context, q *store.Queries, caller access.Caller, row store.Race, racers []string, options RaceOptions) error {
	var earlier RaceOptions
	if err := json.Unmarshal(row.Options, &earlier); err != nil {
		return fmt.Errorf("decoding a race's options: %w", err)
	}
	stored, err := q.RaceNames(ctx, row.ID)
	if err != nil {
		return fmt.Errorf("reading a race's names: %w", err)
	}
	if !caller.Owns(row.OwnerID, row.LinkID) || !slices.Equal(stored, racers) || !reflect.DeepEqual(earlier, options) {
		return access.IDReused("race")
	}
	return nil
}

// insertRace fills in the rest of a row, and stores it with its players.
func insertRace(ctx context.Context, q *store.Queries, caller access.Caller, row *store.Race, racers []string, in NewRace) (err error) {
	options := in.RaceOptions
	var setup rules.Setup
	if setup, row.DeckName, err = newSetup(ctx, q, row.OwnerID, len(racers), options); err != nil {
		return err
	}
	if row.Setup, err = json.Marshal(setup); err != nil {
		return fmt.Errorf("encoding a race's setup: %w", err)
	}
	if row.Options, err = json.Marshal(options); err != nil {
		return fmt.Errorf("encoding a race's options: %w", err)
	}
	if err := q.CreateRace(ctx, store.CreateRaceParams(*row)); err != nil {
		return fmt.Errorf("creating a race: %w", err)
	}
	players := make([]store.CreatePlayersParams, len(racers))
	for i, name := range racers {
		players[i] = store.CreatePlayersParams{
			ID: uuid.New(), Position: i + 1, ChildID: uuid.New(), Name: name, Status: "registered", MissedRounds: []int{},
		}
		if err := q.CreateRaceSeat(ctx, row.ID, i+1, players[i].ID); err != nil {
			return fmt.Errorf("seating a racer: %w", err)
		}
	}
	if err := play.Identify(ctx, q, caller, players, in.Children); err != nil {
		return err
	}
	if _, err := q.CreatePlayers(ctx, players); err != nil {
		return fmt.Errorf("creating players: %w", err)
	}
	return nil
}

func newSetup(ctx context.Context, q *store.Queries, owner uuid.UUID, players int, options RaceOptions) (rules.Setup, string, error) {
	deckName, questions, err := chooseDeck(ctx, q, owner, cmp.Or(options.Deck, "easy"))
	if err != nil {
		return rules.Setup{}, "", err
	}
	setup := rules.NewSetup(*cmp.Or(options.Seed, new(rand.Int64())), players, questions)
	setup.FirstSeat, setup.Seconds = cmp.Or(options.FirstSeat, setup.FirstSeat), cmp.Or(options.Seconds, setup.Seconds)
	setup.StartIsQuestion = options.StartIsQuestion
	if options.OwnSpecials == nil || *options.OwnSpecials {
		own, err := q.RaceSpecials(ctx, owner)
		if err != nil {
			return rules.Setup{}, "", fmt.Errorf("reading specials: %w", err)
		}
		for _, row := range own {
			setup.Specials = append(setup.Specials, cardOf(row))
		}
	}
	_, err = rules.Replay(setup)
	return setup, deckName, err
}

func chooseDeck(ctx context.Context, q *store.Queries, owner uuid.UUID, choice string) (name string, _ []rules.QuestionCard, _ error) {
	for _, deck := range rules.Decks() {
		if deck.ID == choice {
			return deck.Name, deck.Questions, nil
		}
	}
	id, err := uuid.Parse(choice)
	if err != nil {
		return "", nil, problem.InvalidInput.Errorf("The deck must be easy, hard, combined, addition, or the id of one of your own.")
	}
	deck, err := readDeck(ctx, q, access.Caller{Role: access.Organizer, ID: owner}, id)
	return deck.Name, deck.Questions, err
}
