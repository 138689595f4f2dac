package region

import (
	"cmp"
	"slices"
	"time"

	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
	"contig/internal/tournament"
)

// Winners are a school's best children, typed in.
type Winners struct {
	Children   []Winner `json:"children" minItems:"1" maxItems:"1000" doc:"Best first, within each grade or age."`
	RoundCount int      `json:"round_count,omitempty" minimum:"1" maximum:"30" doc:"How many rounds the totals cover."`
}

// Winner is one child of those, who needs a grade or an age.
type Winner struct {
	Name  string   `json:"name"`
	Grade *int     `json:"grade,omitempty"`
	Age   *int     `json:"age,omitempty"`
	Total *float64 `json:"total,omitempty" minimum:"0" maximum:"100000" doc:"Give one for every child, or for none."`
	Place *int     `json:"place,omitempty" minimum:"1" maximum:"10000" doc:"Overrules the order and the totals. Equal places are a tie."`

	ExternalID   string `json:"external_id,omitempty" doc:"The school's own id for the child, which tells two of one name apart. The public never sees it."`
	Alternate    bool   `json:"alternate,omitempty" doc:"The child is first in line behind the quota, whatever their result, and needs no total."`
	Hidden       bool   `json:"hidden,omitempty" doc:"Leaves the child off the public pages."`
	ExtraSeconds int    `json:"extra_seconds,omitempty"`
}

func readWinners(in Winners, on time.Time) (submission, error) {
	d := submission{source: fromTyping}
	var problems []problem.Row
	contests, seen := map[string]int{}, map[string][]samechild.Child{}
	first := slices.IndexFunc(in.Children, func(w Winner) bool { return !w.Alternate })
	for i, w := range in.Children {
		x := submittedResult{row: i + 1}
		name, err := names.Required("name", w.Name)
		x.child = store.Player{Name: name, Grade: w.Grade, Age: w.Age, Hidden: w.Hidden, ExtraSeconds: w.ExtraSeconds, Status: tournament.Registered}
		if w.Alternate {
			x.child.Status = tournament.Reserve
		}
		if w.Age != nil {
			x.child.AgeOn = &on
		}
		externalID, idErr := names.Clean("student id", w.ExternalID)
		x.child.ExternalID, err = externalID, cmp.Or(err, idErr)
		child, nameKey, idKey := describe(x.child), "name "+names.Key(name), "id "+samechild.IDKey(externalID)
		switch {
		case err != nil:
		case w.Grade == nil && w.Age == nil:
			err = problem.InvalidInput.Errorf("%s needs a grade or an age.", name)
		case !w.Alternate && (w.Total == nil) != (in.Children[first].Total == nil):
			err = problem.InvalidInput.Errorf("Give a total for every child, or for none.")
		case externalID != "" && len(seen[idKey]) > 0:
			err = problem.InvalidInput.Errorf("%s has the same student id as %s.", name, seen[idKey][0].Name)
		case slices.ContainsFunc(samechild.Find(seen[nameKey], child), func(m samechild.Match) bool { return m.Reason == samechild.Exact }):
			err = problem.InvalidInput.Errorf("%s is listed twice.", name)
		default:
			err = tournament.CheckPlayer(x.child)
		}
		if err != nil {
			problems = append(problems, problem.Row{Row: x.row, Message: err.Error()})
		} else {
			seen[nameKey], seen[idKey] = append(seen[nameKey], child), append(seen[idKey], child)
		}
		x.Place, x.Total, x.RoundCount = w.Place, w.Total, in.RoundCount
		x.Contest = number(contests, level(x.child))
		d.children = append(d.children, x)
	}
	return d, roster.Results{Problems: problems}.Err()
}
