package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
)

// Sheet is what a game's paper score sheet says of it. It has no rules or turns,
// so that the desk can list every game of a large tournament at once.
type Sheet struct {
	Number int         `json:"number" example:"104" doc:"Printed on the sheet. It never changes, and no other game of the tournament has it."`
	GameID uuid.UUID   `json:"game_id"`
	Round  int         `json:"round" example:"1"`
	Table  int         `json:"table" example:"4"`
	Room   string      `json:"room,omitempty" example:"Library" doc:"Left out for a table that is in no room."`
	Seats  []SheetSeat `json:"seats"`
	Turns  int         `json:"turns_each,omitempty" example:"10" doc:"Left out where there is no limit."`
	SheetScore

	RoundStarted bool  `json:"round_started" example:"true" doc:"If not, totals for this sheet are probably meant for another."`
	ReplacedBy   []int `json:"replaced_by,omitempty" example:"[131]" doc:"For a void game, the sheets that its children now have in that round."`
}

// SheetScore is the part of a sheet that entries change.
type SheetScore struct {
	Status   string `json:"status" enum:"ready,playing,complete,void" example:"playing"`
	Totals   []int  `json:"totals" example:"[31,28]"`
	Paper    bool   `json:"paper" example:"false" doc:"The totals were typed in from paper."`
	Version  int    `json:"version" example:"12"`
	NextTurn *int   `json:"next_turn,omitempty" example:"13" doc:"Only for a game in play, and left out if it has had no entry since an upgrade."`
	engine.Absences
	Live *LiveSheet `json:"live,omitempty" doc:"What to show where children can see, while the latest move is a mistake that can still be challenged."`
}

func (s *Service) sheetScore(g *store.Game, finished bool) (SheetScore, error) {
	score := SheetScore{
		Status: g.Status, Totals: g.Totals, Paper: g.Paper, Version: g.Version, NextTurn: g.NextTurn,
		Absences: engine.Absences{DidNotPlay: g.DidNotPlay, LeftEarly: g.LeftEarly},
	}
	live, err := play.ReadLiveScore(g.LiveScore, s.now())
	if g.VoidedAt != nil {
		score.Status, score.NextTurn = play.StatusVoid, nil
	} else if live != nil && !finished {
		score.Live = &LiveSheet{Status: live.Status, Totals: live.Totals}
	}
	return score, err
}

// LiveSheet is a game as it would stand were its latest move right.
type LiveSheet struct {
	Status string `json:"status" enum:"playing,complete" example:"playing"`
	Totals []int  `json:"totals" example:"[31,28]"`
}

// SheetSeat is one name on a sheet.
type SheetSeat struct {
	PlayerID *uuid.UUID `json:"player_id,omitempty" doc:"Left out for a stand-in."`
	Name     string     `json:"name" example:"Ada Lindqvist"`
	Namesake int        `json:"namesake,omitempty" example:"12" doc:"The child's number on the roster, to show after a name that another there shares. Left out for any other."`
}

// Sheets lists every game by its sheet's number, void ones too, since their
// sheets may still come in. A scorekeeper gets those at the pass's tables,
// and a display pass gets the seating alone.
func (s *Service) Sheets(ctx context.Context, caller access.Caller, id uuid.UUID) (sheets []Sheet, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		display := caller.Holds(access.Display, id)
		if err := caller.See(ctx, q, id, "tournament"); err != nil && !display {
			return err
		}
		t, err := q.Tournament(ctx, id)
		if err != nil {
			return access.Found("tournament", err)
		}
		games, err := q.Games(ctx, store.GamesParams{TournamentID: id, Tables: caller.Tables, WithVoid: !display})
		if err != nil {
			return fmt.Errorf("listing games: %w", err)
		}
		games = slices.DeleteFunc(games, play.IsUnknown) // they have no sheet
		sheets = make([]Sheet, len(games))
		ids, byGame := make([]uuid.UUID, len(games)), make(map[uuid.UUID]*Sheet, len(games))
		for i, g := range games {
			rules, err := play.RulesOf(g)
			if err != nil {
				return err
			}
			sheets[i] = Sheet{Number: *g.Sheet, GameID: g.ID, Round: *g.Round, Table: *g.TableNumber, Room: store.RoomOf(t.Rooms, *g.TableNumber), Turns: rules.Turns}
			if sheets[i].SheetScore, err = s.sheetScore(&g, t.FinishedAt != nil); err != nil {
				return err
			}
			if display {
				sheets[i].Totals, sheets[i].Live = []int{}, nil
			}
			ids[i], byGame[g.ID] = g.ID, &sheets[i]
		}
		started, err := q.Rounds(ctx, id)
		if err != nil {
			return fmt.Errorf("reading rounds: %w", err)
		}
		started = slices.DeleteFunc(started, func(r store.RoundsRow) bool { return r.StartedAt == nil && !r.HasEntries })
		for i := range sheets {
			sheets[i].RoundStarted = len(started) > 0 && sheets[i].Round <= started[len(started)-1].Number
		}
		seats, err := q.Seats(ctx, ids)
		for _, seat := range seats {
			sheet := byGame[seat.GameID]
			sheet.Seats = append(sheet.Seats, SheetSeat{PlayerID: seat.PlayerID, Name: cmp.Or(seat.Name, play.StandInName), Namesake: seat.Namesake})
		}
		return err
	})
	slices.SortFunc(sheets, func(a, b Sheet) int { return cmp.Compare(a.Number, b.Number) })
	linkReplacements(sheets)
	return sheets, err
}

// linkReplacements points each void sheet at the live ones of its children.
func linkReplacements(sheets []Sheet) {
	type childInRound struct {
		child uuid.UUID
		round int
	}
	live := map[childInRound]int{}
	for _, sheet := range sheets {
		for _, seat := range sheet.Seats {
			if seat.PlayerID != nil && sheet.Status != play.StatusVoid {
				live[childInRound{*seat.PlayerID, sheet.Round}] = sheet.Number
			}
		}
	}
	for i, sheet := range sheets {
		for _, seat := range sheet.Seats {
			if seat.PlayerID == nil || sheet.Status != play.StatusVoid {
				continue
			}
			if number, ok := live[childInRound{*seat.PlayerID, sheet.Round}]; ok {
				sheets[i].ReplacedBy = sortedSet(append(sheets[i].ReplacedBy, number))
			}
		}
	}
}
