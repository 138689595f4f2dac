package region

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// This file is a school's side of a regional: choosing whom to send, from its own tournament or season.

// usualBest is two qualifiers, as most regionals take, and an alternate for each.
const usualBest = 4

// Pick says which of a tournament's or a season's children are its winners.
//
// The best are taken from each grade, since the regional's divisions are not
// known here, and the best of any run of grades are among the best of each.
type Pick struct {
	Best     int         `json:"best,omitempty" minimum:"1" maximum:"1000" doc:"How many of each grade, or of each age; 4 by default. Those level with the last go too."`
	By       string      `json:"by,omitempty" enum:"total,mean" doc:"What a season's table is ranked by; total by default."`
	LeaveOut []uuid.UUID `json:"leave_out,omitempty" doc:"The player ids of children who are not to be sent. The next best go instead."`
}

// OurWinners is all that a regional is told of a school's children.
type OurWinners struct {
	Children []OurWinner `json:"children" doc:"By division, best first."`
	Unplaced []string    `json:"unplaced" example:"[]" doc:"The names of those who cannot be sent, since they have neither a grade nor an age."`
}

// OurWinner is one child of those.
type OurWinner struct {
	PlayerID     uuid.UUID `json:"player_id" doc:"On the school's own roster. It is not sent."`
	Name         string    `json:"name" example:"Ada Lindqvist"`
	Grade        *int      `json:"grade" example:"4"`
	Age          *int      `json:"age" example:"9"`
	Division     string    `json:"division" example:"Grade 4"`
	Place        int       `json:"place" example:"1"`
	Total        float64   `json:"total" example:"98" doc:"Or a season's mean, to two decimals."`
	Hidden       bool      `json:"hidden" example:"false"`
	ExtraSeconds int       `json:"extra_seconds" example:"0"`
	ExternalID   string    `json:"external_id" example:"1002"`
}

// placedChild is a child who has a place, with the result that a regional would store.
type placedChild struct {
	result
	from tournament.RosterChild
}

// placedInSeason lists a season's children by division, best first. A mean is a total of one round.
func (r *regional) placedInSeason(ctx context.Context, by string) ([]placedChild, error) {
	table, err := r.SeasonStandings(ctx, by)
	var placed []placedChild
	for contest, division := range table.Divisions {
		for _, row := range division.Rows {
			if row.Place == nil {
				continue
			}
			x := store.Result{PlayerID: row.PlayerID, Contest: contest + 1, Place: row.Place, Total: new(float64(row.Total)), RoundCount: row.Games}
			if by == tournament.ByMean {
				x.Total, x.RoundCount = new(math.Round(*row.Mean*100)/100), 1
			}
			// A long season has more games than any tournament has rounds, and then no count is sent.
			if x.RoundCount > tournament.MaxRounds {
				x.RoundCount = 0
			}
			placed = append(placed, placedChild{result: result{Result: x}})
		}
	}
	return placed, err
}

// placedChildren lists a season's or a finished tournament's children by division, best first.
func (r *regional) placedChildren(ctx context.Context, by string) ([]placedChild, error) {
	if r.IsSeason() {
		return r.placedInSeason(ctx, cmp.Or(by, tournament.ByTotal))
	}
	if r.Row().FinishedAt == nil {
		return nil, problem.TournamentUnfinished.Errorf("%q is not finished, so its places may still change. Finish it, and then send its winners.", r.Row().Name)
	}
	standings, err := r.Standings(ctx)
	if err != nil {
		return nil, err
	}
	var placed []placedChild
	for contest, division := range standings.Divisions {
		rules, err := r.RulesOf(division.ID)
		if err != nil {
			return nil, err
		}
		for _, row := range division.Rows {
			if row.Place != nil {
				x := store.Result{
					PlayerID: row.PlayerID, Contest: contest + 1, Place: row.Place, Total: &row.Total,
					RoundCount: r.RoundsSeated(), Rules: describeRules(rules), Verified: row.Verified,
				}
				placed = append(placed, placedChild{result: result{Result: x}})
			}
		}
	}
	return placed, nil
}

// pick chooses the winners, and names those who would need a grade or an age first.
func (r *regional) pick(ctx context.Context, in Pick) (winners []placedChild, unplaced []string, err error) {
	placed, err := r.placedChildren(ctx, in.By)
	if err != nil {
		return nil, nil, err
	}
	children := map[uuid.UUID]tournament.RosterChild{}
	for _, child := range r.Children() {
		children[child.ID] = child
	}
	// Ignoring an unknown id could send a child who was left out and has since been merged.
	if slices.ContainsFunc(in.LeaveOut, func(id uuid.UUID) bool { return children[id].Player == nil }) {
		return nil, nil, problem.InvalidInput.Errorf("A child who was left out is no longer on the roster. Put them all back, and choose again.").About("leave_out")
	}
	for _, id := range in.LeaveOut {
		delete(children, id)
	}
	type group struct {
		contest int
		level   string
	}
	taken, lastPlace := map[group]int{}, map[group]int{}
	for _, x := range placed {
		p, ok := children[x.PlayerID]
		if !ok || p.ErasedAt != nil {
			continue
		}
		own := group{x.Contest, level(*p.Player)}
		if taken[own] >= cmp.Or(in.Best, usualBest) && lastPlace[own] != *x.Place {
			continue
		}
		taken[own], lastPlace[own] = taken[own]+1, *x.Place
		if own.level == "" {
			unplaced = append(unplaced, p.Name)
			continue
		}
		x.from = p
		x.child = store.Player{
			ChildID: p.ChildID, Name: p.Name, Grade: p.Grade, Age: p.Age, AgeOn: p.AgeOn, ExtraSeconds: p.ExtraSeconds, Hidden: p.Hidden, ExternalID: p.ExternalID,
		}
		winners = append(winners, x)
	}
	return winners, unplaced, nil
}

// OurWinners shows whom a school would send to a regional.
func (s *Service) OurWinners(ctx context.Context, caller access.Caller, id uuid.UUID, in Pick) (OurWinners, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (OurWinners, error) { return r.ourWinners(ctx, in) })
}

func (r *regional) ourWinners(ctx context.Context, in Pick) (OurWinners, error) {
	winners, unplaced, err := r.pick(ctx, in)
	view := OurWinners{Children: []OurWinner{}, Unplaced: append([]string{}, unplaced...)}
	for _, x := range winners {
		view.Children = append(view.Children, OurWinner{
			PlayerID: x.from.ID, Name: x.child.Name, Grade: x.child.Grade, Age: x.child.Age, Division: x.from.Division, Place: *x.Place, Total: *x.Total,
			Hidden: x.child.Hidden, ExtraSeconds: x.child.ExtraSeconds, ExternalID: x.child.ExternalID,
		})
	}
	return view, err
}

// ExportOurWinners lays the winners out as a spreadsheet that any regional reads as a school's results.
// It names the school that is given, or else the tournament's own.
func (s *Service) ExportOurWinners(ctx context.Context, caller access.Caller, id uuid.UUID, in Pick, school string) (tournament.Export, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (tournament.Export, error) {
		view, err := r.ourWinners(ctx, in)
		return tournament.Export{Title: r.Row().Name + " winners", Table: view.table(cmp.Or(school, r.Row().School))}, err
	})
}

// table leaves out each column that no child has anything in.
func (view OurWinners) table(school string) spreadsheet.Table {
	var blank spreadsheet.Cell
	text := func(value string) spreadsheet.Cell {
		if value == "" {
			return blank
		}
		return spreadsheet.Text(value)
	}
	number := func(value *int) spreadsheet.Cell {
		if value == nil {
			return blank
		}
		return spreadsheet.Number(float64(*value))
	}
	rows := [][]spreadsheet.Cell{nil}
	for _, heading := range []string{"Name", "Grade", "Age", "School", "Division", "Place", "Total", "Student ID", "Hidden", "Extra seconds"} {
		rows[0] = append(rows[0], text(heading))
	}
	for _, c := range view.Children {
		hidden, seconds := blank, blank
		if c.Hidden {
			hidden = text("yes")
		}
		if c.ExtraSeconds > 0 {
			seconds = number(&c.ExtraSeconds)
		}
		rows = append(rows, []spreadsheet.Cell{
			text(c.Name), number(c.Grade), number(c.Age), text(school), text(c.Division), number(&c.Place), spreadsheet.Number(c.Total),
			text(c.ExternalID), hidden, seconds,
		})
	}
	for column := len(rows[0]) - 1; column > 0; column-- {
		if !slices.ContainsFunc(rows[1:], func(row []spreadsheet.Cell) bool { return row[column] != blank }) {
			for i, row := range rows {
				rows[i] = slices.Delete(row, column, column+1)
			}
		}
	}
	return spreadsheet.Table{Name: "Winners", Rows: rows}
}

// SendingWinners names the winners of a tournament or a season on this server.
type SendingWinners struct {
	FromID uuid.UUID `json:"from_id" doc:"A finished tournament or a season, which the caller organizes."`
	Pick
}

// SendOurWinners takes a school's winners through its link. Unlike a spreadsheet, it keeps who each
// child is, so that erasing reaches the regional too, and which totals were verified.
func (s *Service) SendOurWinners(ctx context.Context, caller access.Caller, code string, in SendingWinners) (Received, error) {
	d, err := query(ctx, s, asOrganizer(caller, in.FromID), func(r *regional) (submission, error) {
		winners, _, err := r.pick(ctx, in.Pick)
		d := submission{source: fromTournament}
		for _, x := range winners {
			d.children = append(d.children, submittedResult{result: x.result})
		}
		return d, err
	})
	if err != nil {
		return Received{}, err
	}
	return s.send(ctx, code, func(r *regional, own *school) (Received, error) {
		if r.Row().ID == in.FromID {
			return Received{}, problem.InvalidInput.Errorf("That link is for this same tournament. Use the one that the regional's organizer gave you.")
		}
		return r.receive(ctx, d, own)
	})
}
