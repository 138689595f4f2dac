package tournament

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
)

// Export is a table to download. Every row says whether it is provisional, so
// that no sorting or copying can lose the warning.
type Export struct {
	Title string // for the file's name
	Table spreadsheet.Table
}

func (d *day) export(name string, headings []string, rows [][]spreadsheet.Cell) Export {
	state := resultsState(d.row)
	table := spreadsheet.Table{Name: name, Rows: [][]spreadsheet.Cell{texts(append(headings, "Results")...)}}
	for _, row := range rows {
		table.Rows = append(table.Rows, append(row, spreadsheet.Text(state)))
	}
	return Export{Title: fmt.Sprintf("%s %s (%s)", d.row.Name, strings.ToLower(name), state), Table: table}
}

func resultsState(row store.Tournament) string {
	if row.FinishedAt != nil {
		return "final"
	}
	return "provisional"
}

func texts(values ...string) []spreadsheet.Cell {
	cells := make([]spreadsheet.Cell, len(values))
	for i, value := range values {
		cells[i] = spreadsheet.Text(value)
	}
	return cells
}

func numbers[N int | float64](values ...*N) []spreadsheet.Cell {
	cells := make([]spreadsheet.Cell, len(values))
	for i, value := range values {
		if value != nil {
			cells[i] = spreadsheet.Number(float64(*value))
		}
	}
	return cells
}

// ExportStandings lays the standings out as one row a child.
func (s *Service) ExportStandings(ctx context.Context, caller access.Caller, id uuid.UUID) (Export, error) {
	return query(ctx, s, caller, byID(id), func(d *day) (Export, error) {
		return d.exportStandings(ctx, func(Standing) bool { return true })
	})
}

func (d *day) exportStandings(ctx context.Context, wanted func(Standing) bool) (Export, error) {
	standings, err := d.standings(ctx)
	headings := []string{"Division", "Place", "Name", "School", "Grade", "Age"}
	for n := range d.row.RoundCount {
		headings = append(headings, fmt.Sprint("Round ", n+1))
	}
	var rows [][]spreadsheet.Cell
	verified := []string{"Verified"}
	for _, division := range standings.Divisions {
		for _, row := range division.Rows {
			if !wanted(row) {
				continue
			}
			p := d.byID[row.PlayerID]
			verified = append(verified, yesOrNo(row.Verified))
			rows = append(rows, slices.Concat(
				texts(division.Name), numbers(row.Place), texts(row.Name, row.School), numbers(p.Grade, p.Age),
				numbers(row.RoundScores...), numbers(&row.Total), texts(shown(row.Ribbon), shown(row.DecidedBy), strings.Join(row.Notes, " ")),
			))
		}
	}
	export := d.export("Standings", append(headings, "Total", "Ribbon", "Decided by", "Notes"), rows)
	// New columns go last, since programs may read the others by position.
	for i, text := range verified {
		export.Table.Rows[i] = append(export.Table.Rows[i], spreadsheet.Text(text))
	}
	return export, err
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

var turnHeadings = []string{
	"Round", "Table", "Turn", "Seat", "Name", "Die 1", "Die 2", "Die 3", "Square", "Equation", "Seconds", "Verdict", "Reason", "Points",
	"Challenged by", "Challenge", "Challenge points", "Awarded to", "Counts",
}

// ExportTurns lays every turn of the live games out as a row. The rows are read, from
// a snapshot of their own, only as the table is written, which must be before ctx ends.
func (s *Service) ExportTurns(ctx context.Context, caller access.Caller, id uuid.UUID) (Export, error) {
	if err := caller.Organize(ctx, s.db.Queries(), id, "tournament"); err != nil {
		return Export{}, err
	}
	row, err := s.db.Queries().Tournament(ctx, id)
	if err != nil {
		return Export{}, access.Found("tournament", err)
	}
	export := newDay(nil, row).export("Turns", slices.Clone(turnHeadings), nil)
	export.Table.More = func(add func([]spreadsheet.Cell) error) error {
		return s.db.Read(ctx, func(q *store.Queries) error { return addTurns(ctx, q, id, add) })
	}
	return export, nil
}

func addTurns(ctx context.Context, q *store.Queries, id uuid.UUID, add func([]spreadsheet.Cell) error) error {
	row, err := q.Tournament(ctx, id)
	if err != nil {
		return access.Found("tournament", err)
	}
	return play.EachLog(ctx, q, id, false, func(log *play.Log) error {
		game, err := log.View()
		if err != nil {
			return err
		}
		for _, cells := range turnRows(game) {
			if err := add(append(cells, spreadsheet.Text(resultsState(row)))); err != nil {
				return err
			}
		}
		return nil
	})
}

// turnRows has a row for each turn, and for a paper result, one for each seat.
func turnRows(game play.Game) (rows [][]spreadsheet.Cell) {
	for _, turn := range game.Turns {
		rows = append(rows, turnRow(game, turn, !game.Paper && !turn.Ignored))
	}
	for seat, total := range game.Totals {
		if game.Paper {
			rows = append(rows, turnRow(game, engine.Turn{Seat: seat + 1, Verdict: "paper", Reason: absence(game, seat+1), Points: total}, true))
		}
	}
	return rows
}

// absence is the reason beside a paper total that is not a whole game's.
func absence(game play.Game, seat int) engine.Reason {
	switch {
	case slices.Contains(game.DidNotPlay, seat):
		return "did_not_play"
	case slices.Contains(game.LeftEarly, seat):
		return "left_early"
	}
	return ""
}

func turnRow(game play.Game, turn engine.Turn, counts bool) []spreadsheet.Cell {
	name := func(seat int) string {
		if seat == 0 {
			return ""
		}
		return game.Seats[seat-1].Name
	}
	var number *int
	if turn.Number > 0 {
		number = &turn.Number
	}
	dice := make([]*int, 3)
	for i := range turn.Dice {
		dice[i] = &turn.Dice[i]
	}
	var seconds *float64
	if turn.ElapsedMS != nil {
		seconds = new(float64(*turn.ElapsedMS) / 1000)
	}
	challenge := make([]spreadsheet.Cell, 4)
	if c := turn.Challenge; c != nil {
		challenge = slices.Concat(texts(name(c.Seat), string(c.Outcome)), numbers(&c.Points), texts(name(c.AwardedTo)))
	}
	return slices.Concat(
		numbers(game.Round, game.Table, number, &turn.Seat), texts(name(turn.Seat)), numbers(dice...), numbers(turn.Square),
		texts(turn.Equation), numbers(seconds), texts(string(turn.Verdict), string(turn.Reason)), numbers(&turn.Points), challenge, texts(yesOrNo(counts)),
	)
}
