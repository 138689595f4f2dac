package region

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
	"contig/internal/tournament/standings"
)

// SchoolStandings rank schools by their children's mean total, since quotas differ, or else as the school awards do.
type SchoolStandings struct {
	Final   bool             `json:"final" example:"true"`
	Note    string           `json:"note" example:"Final."`
	Schools []SchoolStanding `json:"schools" doc:"Best first."`
}

// SchoolStanding is one school's day.
type SchoolStanding struct {
	Name     string        `json:"name" example:"Maple Co-op"`
	Place    *int          `json:"place" example:"1" doc:"Null if none of its children has a place. Equal means share one."`
	Played   int           `json:"played" example:"6" doc:"Its children who have a place. Only they count."`
	Total    float64       `json:"total" example:"561"`
	Mean     float64       `json:"mean" example:"93.5" doc:"To one decimal."`
	Ribbons  int           `json:"ribbons" example:"2" doc:"For places, not for taking part."`
	Children []SchoolChild `json:"children"`

	Award *tournament.SchoolAward `json:"award,omitempty" doc:"Where the tournament has school awards. The place is then theirs."`
}

// SchoolChild is one child's line, with the division.
type SchoolChild struct {
	tournament.Rank
	Name     string `json:"name" example:"Ada Lindqvist"`
	Division string `json:"division" example:"Grade 4"`
}

// Standings shows any tournament's standings by school: all of them, or the one named.
func (s *Service) Standings(ctx context.Context, caller access.Caller, id uuid.UUID, name string) (SchoolStandings, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (SchoolStandings, error) { return r.standingsOf(ctx, name) })
}

func (r *regional) standingsOf(ctx context.Context, name string) (SchoolStandings, error) {
	view, err := r.bySchool(ctx)
	if err != nil || name == "" {
		return view, err
	}
	view.Schools = slices.DeleteFunc(view.Schools, func(own SchoolStanding) bool { return names.Key(own.Name) != names.Key(name) })
	if len(view.Schools) == 0 {
		return view, problem.NotFound.Errorf("No child of this tournament is from that school.")
	}
	return view, nil
}

func (r *regional) bySchool(ctx context.Context) (SchoolStandings, error) {
	full, err := r.Standings(ctx)
	view := SchoolStandings{Final: full.Final, Note: full.Note, Schools: []SchoolStanding{}}
	index, tenths := map[string]int{}, map[string]int64{}
	for _, division := range full.Divisions {
		for _, row := range division.Rows {
			if row.School == "" {
				continue
			}
			if _, ok := index[row.School]; !ok {
				index[row.School] = len(view.Schools)
				view.Schools = append(view.Schools, SchoolStanding{Name: row.School})
			}
			own := &view.Schools[index[row.School]]
			own.Children = append(own.Children, SchoolChild{Rank: row.Rank, Name: row.Name, Division: division.Name})
			if row.Place != nil {
				own.Played++
				tenths[row.School] += int64(math.Round(row.Total * 10))
			}
			if row.Ribbon != nil && *row.Ribbon != standings.Participant {
				own.Ribbons++
			}
		}
	}
	// Means are compared as fractions, so that rounding neither makes nor breaks a tie.
	better := func(a, b SchoolStanding) int {
		return cmp.Or(cmp.Compare(min(b.Played, 1), min(a.Played, 1)), cmp.Compare(tenths[b.Name]*int64(a.Played), tenths[a.Name]*int64(b.Played)))
	}
	slices.SortStableFunc(view.Schools, better)
	for i := range view.Schools {
		own := &view.Schools[i]
		if own.Played == 0 {
			break
		}
		own.Total, own.Mean, own.Place = float64(tenths[own.Name])/10, math.Round(float64(tenths[own.Name])/float64(own.Played))/10, new(i+1)
		if i > 0 && better(view.Schools[i-1], *own) == 0 {
			own.Place = view.Schools[i-1].Place
		}
	}
	view.followAwards(full.Schools)
	return view, err
}

// followAwards puts the schools in the order of their awards, if there are any, so that no two pages name different winners.
func (view SchoolStandings) followAwards(awards []tournament.SchoolAward) {
	if len(awards) == 0 {
		return
	}
	order := map[string]int{}
	for i, award := range slices.Backward(awards) {
		order[award.Name] = i + 1
	}
	for i := range view.Schools {
		own := &view.Schools[i]
		if own.Place = nil; order[own.Name] > 0 {
			own.Award = &awards[order[own.Name]-1]
			own.Place = own.Award.Place
		}
	}
	last := len(awards) + 1
	slices.SortStableFunc(view.Schools, func(a, b SchoolStanding) int {
		return cmp.Compare(cmp.Or(order[a.Name], last), cmp.Or(order[b.Name], last))
	})
}

// ExportStandings lays out one row a school, or with a school's name, one row for each of its children.
func (s *Service) ExportStandings(ctx context.Context, caller access.Caller, id uuid.UUID, name string) (tournament.Export, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (tournament.Export, error) {
		view, err := r.standingsOf(ctx, name)
		if err != nil {
			return tournament.Export{}, err
		}
		if name != "" {
			return r.ExportSchool(ctx, view.Schools[0].Name, names.Key(name))
		}
		var rows [][]spreadsheet.Cell
		for _, own := range view.Schools {
			var place spreadsheet.Cell
			if own.Place != nil {
				place = spreadsheet.Number(float64(*own.Place))
			}
			rows = append(rows, []spreadsheet.Cell{
				place, spreadsheet.Text(own.Name), spreadsheet.Number(float64(own.Played)), spreadsheet.Number(own.Total), spreadsheet.Number(own.Mean), spreadsheet.Number(float64(own.Ribbons)),
			})
		}
		return r.Export("Schools", []string{"Place", "School", "Children", "Total", "Mean", "Ribbons"}, rows), nil
	})
}
