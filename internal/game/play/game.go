package play

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
)

// StatusVoid is the status of a game that no longer counts, whatever was played in it.
const StatusVoid = "void"

// StandInName is the name shown for a volunteer's seat.
const StandInName = "Stand-in"

// ComputerName is the name shown for the computer's seat.
const ComputerName = "Computer"

// Game is a game as it stands.
type Game struct {
	ID            uuid.UUID     `json:"id"`
	TournamentID  *uuid.UUID    `json:"tournament_id" doc:"Null for a practice game, as are round and table."`
	Round         *int          `json:"round" example:"1"`
	Table         *int          `json:"table" example:"4"`
	Room          string        `json:"room,omitempty" example:"Library" doc:"Left out for a table that is in no room."`
	Status        string        `json:"status" enum:"ready,playing,complete,void" example:"playing"`
	Head          uuid.UUID     `json:"head" doc:"What the next entry names as its after."`
	Version       int           `json:"version" example:"1" doc:"Counts every change."`
	Rules         engine.Rules  `json:"rules"`
	Seats         []Seat        `json:"seats"`
	FirstSeat     int           `json:"first_seat" example:"1"`
	Totals        []int         `json:"totals" example:"[1,0]" doc:"In seat order."`
	Winners       []int         `json:"winners" example:"[]" doc:"Seats; empty until the game is over."`
	Next          *engine.Next  `json:"next" doc:"Null once the game is over."`
	Marks         []engine.Mark `json:"marks"`
	Turns         []engine.Turn `json:"turns"`
	Out           []int         `json:"out" example:"[]" doc:"The seats that have struck out."`
	Roll          []int         `json:"roll,omitempty" example:"[3,4,2]" doc:"Dice that were rolled, and not yet played."`
	Challengeable bool          `json:"challengeable" example:"true" doc:"The latest turn can be challenged."`
	Paper         bool          `json:"paper" example:"false" doc:"The totals come from paper, whatever the turns say."`
	EndedEarly    bool          `json:"ended_early" example:"false"`
	OpenConflicts int           `json:"open_conflicts" example:"0"`
	Unknown       bool          `json:"unknown,omitempty" doc:"The server has no record of seating it, and made it void to hold a tablet's entries. Its seats have no names."`
	Warnings      []string      `json:"warnings,omitempty" doc:"On making a practice game: the squares that no roll makes."`
	engine.Absences
}

// Seat is one player at a game.
type Seat struct {
	Seat         int        `json:"seat" example:"1"`
	PlayerID     *uuid.UUID `json:"player_id,omitempty" doc:"Left out for a stand-in, and for the computer."`
	ChildID      *uuid.UUID `json:"child_id,omitempty" doc:"In a practice game, who the child is from one game to the next."`
	Name         string     `json:"name" example:"Ada Lindqvist"`
	Namesake     int        `json:"namesake,omitempty" example:"12" doc:"The child's number on the roster, to show after a name that another there shares. Left out for any other."`
	StandIn      bool       `json:"stand_in" example:"false"`
	Computer     string     `json:"computer,omitempty" enum:"easy,medium,hard" doc:"Its strength, where the computer has the seat."`
	ExtraSeconds int        `json:"extra_seconds" example:"0"`
	NextTable    int        `json:"next_table,omitempty" example:"2" doc:"Where the child sits in the next round, once that is seated."`
	NextBye      bool       `json:"next_bye,omitempty" example:"false" doc:"The child has a bye in the next round."`
}

// Players lists the game's children in seat order, without stand-ins.
func (l *Log) Players() []uuid.UUID {
	var ids []uuid.UUID
	for _, seat := range l.Seats {
		if seat.PlayerID != nil {
			ids = append(ids, *seat.PlayerID)
		}
	}
	return ids
}

// Names lists who has each seat.
func (l *Log) Names() []string {
	names := make([]string, len(l.Seats))
	for i, row := range l.Seats {
		names[i] = seatOf(row).Name
	}
	return names
}

func seatOf(row store.SeatsRow) Seat {
	seat := Seat{Seat: row.Seat, PlayerID: row.PlayerID, Name: row.Name, Namesake: row.Namesake, ExtraSeconds: row.ExtraSeconds}
	if row.ChildID != uuid.Nil {
		seat.ChildID = new(row.ChildID)
	}
	if row.Computer != nil {
		seat.Name, seat.Computer = ComputerName, *row.Computer
	} else if row.PlayerID == nil {
		seat.Name, seat.StandIn = StandInName, true
	}
	return seat
}

// View replays the log, and shows the game.
func (l *Log) View() (Game, error) {
	game, err := l.Replay(l.Game.Tip)
	if err != nil {
		return Game{}, err
	}
	return l.view(game.State(), l.openConflicts()), nil
}

func (l *Log) status(state engine.State) string {
	if l.Game.VoidedAt != nil {
		return StatusVoid
	}
	return state.Status
}

func (l *Log) view(state engine.State, openConflicts int) Game {
	row := l.Game
	game := Game{
		ID: row.ID, TournamentID: row.TournamentID, Round: row.Round, Table: row.TableNumber,
		Status: l.status(state), Head: row.Head, Version: row.Version, Rules: l.Rules,
		FirstSeat: state.FirstSeat, Totals: state.Totals, Winners: state.Winners, Next: state.Next,
		Marks: state.Marks, Turns: state.Turns, Out: state.Out, Roll: state.Roll,
		Challengeable: state.Challengeable, Paper: state.Paper, EndedEarly: state.EndedEarly, Absences: state.Absences,
		OpenConflicts: openConflicts,
	}
	for _, s := range l.Seats {
		game.Seats = append(game.Seats, seatOf(s))
	}
	if game.Unknown = IsUnknown(row); game.Unknown {
		game.Seats = withoutChildren(game.Seats)
	}
	return game
}

// openConflicts counts as one those that share a tip.
func (l *Log) openConflicts() int {
	tips := map[uuid.UUID]bool{}
	for _, conflict := range l.Conflicts {
		if conflict.Kept == nil {
			tips[conflict.Tip] = true
		}
	}
	return len(tips)
}

// Views shows games, in the same order, each with its room and each seat with the child's next table.
func Views(ctx context.Context, q *store.Queries, rows ...store.Game) ([]Game, error) {
	logs, err := Load(ctx, q, rows...)
	if err != nil {
		return nil, err
	}
	games := make([]Game, len(logs))
	seats := make(map[uuid.UUID][]Seat, len(logs))
	ids := make([]uuid.UUID, len(logs))
	for i, l := range logs {
		if games[i], err = l.View(); err != nil {
			return nil, err
		}
		seats[l.Game.ID], ids[i] = games[i].Seats, l.Game.ID
	}
	next, err := q.NextTables(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("reading the next round's tables: %w", err)
	}
	for _, row := range next {
		seats[row.GameID][row.Seat-1].goesTo(row.Number)
	}
	return games, nameRooms(ctx, q, games)
}

// goesTo notes the child's table in the next round, where 0 is a bye.
func (s *Seat) goesTo(table int) { s.NextTable, s.NextBye = table, table == 0 }

func nameRooms(ctx context.Context, q *store.Queries, games []Game) (err error) {
	var t store.Tournament
	for i, game := range games {
		if game.TournamentID == nil {
			continue
		}
		if t.ID != *game.TournamentID {
			if t, err = q.Tournament(ctx, *game.TournamentID); err != nil {
				return fmt.Errorf("reading the rooms: %w", err)
			}
		}
		games[i].Room = store.RoomOf(t.Rooms, *game.Table)
	}
	return nil
}

// Game shows one game.
func (s *Service) Game(ctx context.Context, caller access.Caller, id uuid.UUID) (game Game, err error) {
	shown, err := s.db.ShowGame(ctx, id)
	if err != nil {
		return game, access.Found("game", err)
	}
	if shown.HasConflicts {
		err = s.db.ReadFew(ctx, func(q *store.Queries) error {
			game, err = ViewGame(ctx, q, caller, id)
			return err
		})
		return game, err
	}
	if err := caller.Score(ctx, s.db.Queries(), shown.Game, "game"); err != nil {
		return game, err
	}
	log, err := lockedLog(ctx, nil, shown.WholeGame)
	if err != nil {
		return game, err
	}
	if game, err = log.View(); err != nil || game.Table == nil {
		return game, err
	}
	for _, next := range shown.Next {
		game.Seats[next.Seat-1].goesTo(next.Number)
	}
	game.Room = store.RoomOf(shown.Rooms, *game.Table)
	return game, nil
}

// ViewGame shows one game within a transaction.
func ViewGame(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (Game, error) {
	row, err := GameFor(ctx, q, caller, id)
	if err != nil {
		return Game{}, err
	}
	games, err := Views(ctx, q, row)
	if err != nil {
		return Game{}, err
	}
	return games[0], nil
}

// GameFor reads the row of a game that the caller may score.
func GameFor(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (store.Game, error) {
	row, err := q.Game(ctx, id)
	if err != nil {
		return row, access.Found("game", err)
	}
	return row, caller.Score(ctx, q, row, "game")
}

func (s *Service) read(ctx context.Context, caller access.Caller, id uuid.UUID, work func(*store.Queries, *Log) error) error {
	return s.db.Read(ctx, func(q *store.Queries) error {
		row, err := GameFor(ctx, q, caller, id)
		if err != nil {
			return err
		}
		l, err := LoadOne(ctx, q, row)
		if err != nil {
			return err
		}
		return work(q, l)
	})
}
