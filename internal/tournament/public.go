package tournament

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
)

// The public's replies are types of their own, so that a field added for
// organizers can never reach the open web by accident.

// PublicTournament is what a public link is about.
type PublicTournament struct {
	Name         string   `json:"name" example:"Spring Contig Day"`
	Date         *string  `json:"date" format:"date" example:"2027-03-13"`
	RoundCount   int      `json:"round_count" example:"3"`
	RoundTimes   []string `json:"round_times" example:"09:00" doc:"When each round starts, on the venue's clock. The last rounds may have no time."`
	RoundsSeated int      `json:"rounds_seated" example:"3"`
	Final        bool     `json:"final" example:"false"`
}

// PublicStandings are the standings with short names, and without schools or hidden children.
type PublicStandings struct {
	Final       bool             `json:"final" example:"false"`
	Provisional bool             `json:"provisional" example:"true"`
	Note        string           `json:"note" example:"Provisional: 1 game is not finished (round 2 table 4)."`
	HoldResults bool             `json:"hold_results" example:"false" doc:"The results are held back. Rows are then in order of name, with a total of 0 and no score, place or ribbon."`
	Divisions   []PublicDivision `json:"divisions"`
}

// PublicDivision is one division, best first.
type PublicDivision struct {
	ID   uuid.UUID   `json:"id"`
	Name string      `json:"name" example:"Grade 4"`
	Rows []PublicRow `json:"rows"`
}

// PublicRow is one child's line.
type PublicRow struct {
	PlayerID    uuid.UUID  `json:"player_id"`
	Name        string     `json:"name" example:"Ada L."`
	RoundScores []*float64 `json:"round_scores"`
	Total       float64    `json:"total" example:"59"`
	Place       *int       `json:"place" example:"1"`
	Ribbon      *string    `json:"ribbon" example:"first"`
	DecidedBy   *string    `json:"decided_by" example:"wins"`
	Guest       bool       `json:"guest,omitempty" doc:"The child has a total, and no place or ribbon."`
}

// PublicRound is one round's seating.
type PublicRound struct {
	Number   int          `json:"number" example:"1"`
	Started  bool         `json:"started" example:"true"`
	Games    []PublicGame `json:"games"`
	Byes     []uuid.UUID  `json:"byes"`
	ByeNames []string     `json:"bye_names" example:"[\"Cy M.\"]" doc:"In the order of byes."`
}

// PublicGame is one table.
type PublicGame struct {
	ID     uuid.UUID    `json:"id"`
	Round  int          `json:"round" example:"1"`
	Table  int          `json:"table" example:"4"`
	Room   string       `json:"room,omitempty" example:"Library" doc:"Left out for a table that is in no room."`
	Status string       `json:"status" enum:"ready,playing,complete" example:"playing"`
	Seats  []PublicSeat `json:"seats"`
	Totals []*int       `json:"totals" doc:"In seat order. Null before the game begins, for a hidden child, and while results are held back."`
}

// PublicSeat is one player at a table. A hidden child's has no id and an empty name.
type PublicSeat struct {
	Seat     int        `json:"seat" example:"1"`
	PlayerID *uuid.UUID `json:"player_id,omitempty"`
	Name     string     `json:"name" example:"Ada L."`
	StandIn  bool       `json:"stand_in" example:"false"`
}

func (d *day) publicTournament() PublicTournament {
	return PublicTournament{
		Name: d.row.Name, Date: showDate(d.row.Date), RoundCount: d.row.RoundCount, RoundsSeated: len(d.rounds), Final: d.row.FinishedAt != nil,
		RoundTimes: d.row.RoundTimes,
	}
}

// publicStandings leaves out hidden children, and those who never came.
func (d *day) publicStandings(full Standings, names publicNames) PublicStandings {
	if d.row.HoldResults {
		return d.heldStandings(names)
	}
	view := PublicStandings{Final: full.Final, Provisional: full.Provisional, Note: full.Note, Divisions: []PublicDivision{}}
	for _, division := range full.Divisions {
		rows := make([]PublicRow, 0, len(division.Rows))
		for _, row := range division.Rows {
			p := d.byID[row.PlayerID]
			if p.Hidden || !seatable(p) && row.Place == nil && row.Total == 0 {
				continue
			}
			rows = append(rows, PublicRow{
				PlayerID: p.ID, Name: names[p.ID], RoundScores: row.RoundScores, Total: row.Total,
				Place: row.Place, Ribbon: row.Ribbon, DecidedBy: row.DecidedBy, Guest: p.Guest,
			})
		}
		view.Divisions = append(view.Divisions, PublicDivision{ID: division.ID, Name: division.Name, Rows: rows})
	}
	return view
}

// heldStandings lists the children, so that each can be found, and nothing of how
// they did. It never looks at a score, so neither its rows nor their order can tell one.
func (d *day) heldStandings(names publicNames) PublicStandings {
	final, spots := d.row.FinishedAt != nil, d.allSpots()
	rows := map[uuid.UUID][]PublicRow{}
	for _, p := range d.players {
		seated := slices.ContainsFunc(spots, func(round map[uuid.UUID]spot) bool { return round[p.ID].seated() })
		if !p.Hidden && (seatable(p) || seated) {
			row := PublicRow{PlayerID: p.ID, Name: names[p.ID], RoundScores: make([]*float64, d.row.RoundCount), Guest: p.Guest}
			rows[*p.DivisionID] = append(rows[*p.DivisionID], row)
		}
	}
	view := PublicStandings{Final: final, Provisional: !final, Note: "The results are held back until the ceremony.", HoldResults: true, Divisions: []PublicDivision{}}
	for _, division := range d.divisions {
		own := append([]PublicRow{}, rows[division.ID]...)
		slices.SortStableFunc(own, func(a, b PublicRow) int { return strings.Compare(a.Name, b.Name) })
		view.Divisions = append(view.Divisions, PublicDivision{ID: division.ID, Name: division.Name, Rows: own})
	}
	return view
}

func (d *day) publicRound(r *round, names publicNames) PublicRound {
	view := PublicRound{Number: r.number, Started: r.number <= d.lastStarted(), Games: []PublicGame{}, Byes: []uuid.UUID{}, ByeNames: []string{}}
	for _, table := range r.tables {
		view.Games = append(view.Games, d.publicGame(table, names))
	}
	for _, id := range r.byes {
		if !d.byID[id].Hidden {
			view.Byes, view.ByeNames = append(view.Byes, id), append(view.ByeNames, names[id])
		}
	}
	return view
}

func (d *day) publicGame(table store.TablesRow, names publicNames) PublicGame {
	game := PublicGame{
		ID: table.ID, Round: table.Round, Table: table.Number, Room: store.RoomOf(d.row.Rooms, table.Number), Status: table.Status,
		Totals: d.publicTotals(table),
	}
	for i, id := range table.Seats {
		seat := PublicSeat{Seat: i + 1}
		if id == uuid.Nil {
			seat.Name, seat.StandIn = play.StandInName, true
		} else if p := d.byID[id]; !p.Hidden {
			seat.PlayerID, seat.Name = &p.ID, names[id]
		}
		game.Seats = append(game.Seats, seat)
	}
	return game
}

func (d *day) publicTotals(table store.TablesRow) []*int {
	totals := make([]*int, len(table.Seats))
	if table.Status == engine.StatusReady || d.row.HoldResults {
		return totals
	}
	for i, id := range table.Seats {
		if id == uuid.Nil || !d.byID[id].Hidden {
			totals[i] = &table.Totals[i]
		}
	}
	return totals
}
