package play

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/computer"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// PlannedGame is a game to be stored: its table, seats and rules. None of them
// can change afterwards, so reseating voids the game and plans another.
type PlannedGame struct {
	ID           uuid.UUID
	TournamentID *uuid.UUID
	OwnerID      *uuid.UUID // of a practice game
	LinkID       *uuid.UUID // the practice link that it was made through
	Round, Table *int
	Rules        []byte            // an engine.Rules as JSON
	Seats        []uuid.UUID       // uuid.Nil for a stand-in
	Computer     computer.Strength // if it is set, the last seat is the computer's
	Pinned       bool
	Unknown      bool // see IsUnknown
}

// CreateGames stores new games and their seats.
func CreateGames(ctx context.Context, q *store.Queries, now time.Time, planned ...PlannedGame) error {
	var games []store.CreateGamesParams
	var seats []store.CreateSeatsParams
	for _, p := range planned {
		zeros := make([]int, len(p.Seats))
		var voided *time.Time
		if p.Unknown {
			voided = &now
		}
		games = append(games, store.CreateGamesParams{
			ID: p.ID, TournamentID: p.TournamentID, OwnerID: p.OwnerID, LinkID: p.LinkID, Round: p.Round, TableNumber: p.Table,
			Rules: p.Rules, Pinned: p.Pinned, VoidedAt: voided, CreatedAt: now, Head: p.ID, Totals: zeros, Zeros: zeros,
		})
		for i, player := range p.Seats {
			seat := store.CreateSeatsParams{GameID: p.ID, Seat: i + 1, Round: p.Round, Live: !p.Unknown}
			if player != uuid.Nil {
				seat.PlayerID = &player
			} else if p.Computer != "" && i == len(p.Seats)-1 {
				seat.Computer = new(string(p.Computer))
			}
			seats = append(seats, seat)
		}
	}
	if len(games) == 0 {
		return nil
	}
	if _, err := q.CreateGames(ctx, games); err != nil {
		return fmt.Errorf("creating games: %w", err)
	}
	if _, err := q.CreateSeats(ctx, seats); err != nil {
		return fmt.Errorf("creating seats: %w", err)
	}
	return nil
}

// NewGame asks for a practice game, outside any tournament.
type NewGame struct {
	ID       *uuid.UUID        `json:"id,omitempty" doc:"Makes a retry safe."`
	Players  []string          `json:"players" doc:"Names, in seat order."`
	Rules    engine.Overrides  `json:"rules,omitzero" doc:"By default, the tournament preset."`
	Children []SeatedChild     `json:"children,omitempty" doc:"The players who are known children, so that the game joins their reports. Any other is a new child."`
	Computer computer.Strength `json:"computer,omitempty" doc:"Gives the computer a seat after the players', at this strength: easy, medium or hard. A mistake then scores nothing, whatever the rules say."`
}

// CreatePractice makes a practice game. Created is false for a retry.
func (s *Service) CreatePractice(ctx context.Context, caller access.Caller, in NewGame) (game Game, created bool, err error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return Game{}, false, err
	}
	rules, err := engine.Resolve(in.Rules)
	if err != nil {
		return Game{}, false, err
	}
	if in.Computer != "" {
		// A mistake stands so that a friend can catch it. A child alone would only learn that wrong sums win.
		rules.Mistakes = engine.MistakesZero
	}
	players, err := practicePlayers(in, rules)
	if err != nil {
		return Game{}, false, err
	}
	planned := PlannedGame{OwnerID: &owner, LinkID: link, Computer: in.Computer}
	if planned.Rules, err = json.Marshal(rules); err != nil {
		return Game{}, false, fmt.Errorf("encoding the rules: %w", err)
	}
	for _, player := range players {
		planned.Seats = append(planned.Seats, player.ID)
	}
	if in.Computer != "" {
		planned.Seats = append(planned.Seats, uuid.Nil)
	}

	err = s.db.Write(ctx, func(q *store.Queries) error {
		if planned.ID, err = access.ClaimID(ctx, q, in.ID); err != nil {
			return err
		}
		earlier, err := q.Game(ctx, planned.ID)
		switch created = store.IsMissing(err); {
		case created:
			if err := Identify(ctx, q, caller, players, in.Children); err != nil {
				return err
			}
			if _, err := q.CreatePlayers(ctx, players); err != nil {
				return fmt.Errorf("creating players: %w", err)
			}
			if err := CreateGames(ctx, q, s.now(), planned); err != nil {
				return err
			}
		case err != nil:
			return fmt.Errorf("reading the game: %w", err)
		case earlier.OwnerID == nil || *earlier.OwnerID != owner || !caller.Owns(owner, earlier.LinkID):
			return access.IDReused("game")
		}
		if game, err = ViewGame(ctx, q, caller, planned.ID); err != nil {
			return err
		}
		same := len(game.Seats) == len(planned.Seats) && game.Seats[len(game.Seats)-1].Computer == string(in.Computer) && game.Rules.Equal(rules)
		for i := 0; same && i < len(players); i++ {
			same = game.Seats[i].Name == players[i].Name
		}
		if !same {
			return access.IDReused("game")
		}
		return nil
	})
	if err == nil && (rules.Board == engine.CustomBoard || in.Rules.Board != nil || in.Rules.Dice != nil || in.Rules.Operations != nil) {
		game.Warnings = BoardWarnings(engine.Unreachable(rules))
	}
	return game, created, err
}

// BoardWarnings puts the squares that no roll makes into words. With none, it is empty.
func BoardWarnings(unreachable []int) []string {
	if len(unreachable) == 0 {
		return []string{}
	}
	numbers := strings.ReplaceAll(strings.Trim(fmt.Sprint(unreachable), "[]"), " ", ", ")
	return []string{"No roll can make these squares with these dice and operations: " + numbers + "."}
}

func practicePlayers(in NewGame, rules engine.Rules) ([]store.CreatePlayersParams, error) {
	typedNames, seats := in.Players, len(in.Players)
	if in.Computer != "" {
		if err := in.Computer.Validate(); err != nil {
			return nil, err
		}
		seats++
	}
	if seats < rules.MinPlayers || seats > rules.MaxPlayers {
		allowed := fmt.Sprint(rules.MinPlayers)
		if rules.MaxPlayers > rules.MinPlayers {
			allowed += fmt.Sprint(" to ", rules.MaxPlayers)
		}
		return nil, problem.InvalidInput.Errorf("A %s game has %s players, not %d.", rules.Preset, allowed, seats)
	}
	players := make([]store.CreatePlayersParams, len(typedNames))
	for i, typed := range typedNames {
		name, err := names.Required("name", typed)
		if err != nil {
			return nil, err
		}
		players[i] = store.CreatePlayersParams{
			ID: uuid.New(), Position: i + 1, ChildID: uuid.New(), Name: name, Status: "registered", MissedRounds: []int{},
		}
	}
	return players, nil
}

// DeletePractice removes a practice game, with its log and its players' names.
func (s *Service) DeletePractice(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		row, err := GameFor(ctx, q, caller, id)
		if err != nil {
			return err
		}
		if row.TournamentID != nil {
			return problem.NotAllowed.Errorf("A tournament's games are kept. An organizer can void one instead.")
		}
		if err := caller.NeedAccount(); err != nil {
			return err
		}
		l, err := LoadOne(ctx, q, row)
		if err != nil {
			return err
		}
		if err := q.DeleteGame(ctx, id); err != nil {
			return fmt.Errorf("deleting the game: %w", err)
		}
		return q.DeletePlayers(ctx, l.Players())
	})
}
