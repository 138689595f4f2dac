package region

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
)

// Qualifier is one child of a school's results, and where that leaves them.
type Qualifier struct {
	ID          uuid.UUID  `json:"id"`
	Name        string     `json:"name" example:"Ada Lindqvist"`
	Grade       *int       `json:"grade" example:"4"`
	Age         *int       `json:"age" example:"9"`
	School      string     `json:"school" example:"Maple Co-op"`
	SchoolID    uuid.UUID  `json:"school_id"`
	Division    string     `json:"division" example:"Grade 4" doc:"The regional's, by the child's grade or age. Empty if none takes the child."`
	SchoolPlace int        `json:"school_place" example:"1" doc:"The place that the school gave, or else the rank. 0 for a substitute who is not on the school's list."`
	Rank        int        `json:"rank" example:"1" doc:"Among the school's children in this division of the regional. Equals share one."`
	Total       *float64   `json:"total" example:"98" doc:"Null where the school sent only an order."`
	Verified    bool       `json:"verified" example:"true" doc:"Every point was replayed from turns. Otherwise the total is as reported."`
	Note        string     `json:"note" example:"Played 2 rounds, where the usual here is 3." doc:"Why the total does not compare with other schools'. Empty if it does, or if that is not known."`
	Status      string     `json:"status" enum:"qualified,tied,alternate,declined,dropped" example:"qualified" doc:"Tied is at the cut, where someone must choose. Dropped is a child on the roster whom the school's newer results leave out."`
	Chosen      bool       `json:"chosen" example:"false" doc:"A person set the status."`
	PlayerID    *uuid.UUID `json:"player_id" doc:"The child on the roster, once enrolled."`
	Pending     *string    `json:"pending" enum:"add,update,remove" example:"add" doc:"What enrolling would do for this child."`

	ExternalID   string     `json:"external_id,omitempty" example:"1002" doc:"The school's own id for the child."`
	SubstituteID *uuid.UUID `json:"substitute_id,omitempty" doc:"The qualifier whom the school sends instead of this child."`
}

// SchoolResults is one school and its children, by division and rank.
type SchoolResults struct {
	School
	Verification string      `json:"verification" enum:"verified,partly_verified,reported,none" example:"verified" doc:"Whether its totals were replayed from turns, or only reported."`
	Results      []Qualifier `json:"results"`
}

// Overview is the whole region.
type Overview struct {
	Items      []SchoolResults   `json:"items" doc:"The schools that have reported, by name."`
	Waiting    []School          `json:"waiting" doc:"Those that have not."`
	Divisions  []DivisionResults `json:"divisions" doc:"The same children by the regional's division, highest total first."`
	Lookalikes []Lookalike       `json:"lookalikes" doc:"Schools that may be one. They are never merged unasked."`
	OverQuota  []OverQuota       `json:"over_quota" doc:"Schools with more children to play in a division than their quotas."`
}

// DivisionResults is one division across schools.
type DivisionResults struct {
	Name string      `json:"name" example:"Grade 4"`
	Rows []Qualifier `json:"rows"`
}

// What enrolling can do for a child.
const (
	toAdd    = "add"
	toUpdate = "update"
	toRemove = "remove"
)

// pending says what enrolling would do. A child who is tied stays as they are
// until someone chooses, and one who has played is removed only if they are not coming.
func (r *regional) pending(x *result) string {
	switch {
	case x.status == Qualified && !x.enrolled():
		return toAdd
	case !x.enrolled():
		return ""
	case x.declined(), x.status != Qualified && x.status != Tied && !r.HasPlayed(*x.EnrolledID):
		return toRemove
	case x.Corrected && x.division != "":
		return toUpdate
	}
	return ""
}

func (r *regional) viewQualifier(own *school, x *result) Qualifier {
	q := Qualifier{
		ID: x.ID, Name: x.child.Name, Grade: x.child.Grade, Age: x.child.Age, School: own.Name, SchoolID: own.ID, Division: x.division,
		SchoolPlace: x.rank, Rank: x.rank, Total: x.Total, Verified: x.Verified, Status: x.status, Chosen: x.Choice != nil,
		ExternalID: x.child.ExternalID, SubstituteID: x.SubstituteID,
	}
	if x.Place != nil {
		q.SchoolPlace = *x.Place
	} else if x.Unlisted {
		q.SchoolPlace = 0
	}
	if x.enrolled() {
		q.PlayerID = x.EnrolledID
	}
	if pending := r.pending(x); pending != "" {
		q.Pending = &pending
	}
	if usual, ok := r.usual[x.division]; ok && x.Total != nil {
		q.Note = usual.note(x)
	}
	return q
}

func (r *regional) viewResults(own *school) SchoolResults {
	view := SchoolResults{School: r.viewSchool(own), Verification: "none", Results: []Qualifier{}}
	verified := 0
	for _, x := range own.results {
		view.Results = append(view.Results, r.viewQualifier(own, x))
		if x.Verified {
			verified++
		}
	}
	switch {
	case len(own.results) == 0:
	case verified == len(own.results):
		view.Verification = "verified"
	case verified > 0:
		view.Verification = "partly_verified"
	default:
		view.Verification = "reported"
	}
	return view
}

// conditions are what most schools' totals in a division were scored under.
type conditions struct {
	rounds int
	rules  string
}

func (c conditions) note(x *result) string {
	var note string
	if x.RoundCount != 0 && x.RoundCount != c.rounds {
		unit := "rounds"
		if x.RoundCount == 1 {
			unit = "round"
		}
		note = fmt.Sprintf(" Played %d %s, where the usual here is %d.", x.RoundCount, unit, c.rounds)
	}
	if x.Rules != "" && x.Rules != c.rules {
		note += fmt.Sprintf(" Played with %s, where the usual here is %s.", x.Rules, c.rules)
	}
	if note == "" {
		return ""
	}
	return note[1:]
}

// loadAll loads every school, and finds each division's usual conditions.
func (r *regional) loadAll(ctx context.Context) error {
	if err := r.load(ctx, r.schools...); err != nil {
		return err
	}
	rounds, rules := map[string][]int{}, map[string][]string{}
	for _, own := range r.schools {
		for _, group := range groups(own.results) {
			rounds[group[0].division] = append(rounds[group[0].division], group[0].RoundCount)
			rules[group[0].division] = append(rules[group[0].division], group[0].Rules)
		}
	}
	r.usual = map[string]conditions{}
	for division := range rounds {
		r.usual[division] = conditions{commonest(rounds[division], r.Row().RoundCount), commonest(rules[division], standardRules)}
	}
	return nil
}

// commonest ignores the zero value, which is not known. Of equals, it picks the one preferred, or else the first.
func commonest[T comparable](values []T, preferred T) T {
	var unknown T
	counts := map[T]int{}
	for _, value := range values {
		counts[value]++
	}
	for _, value := range values {
		if value != unknown && counts[value] > counts[preferred] {
			preferred = value
		}
	}
	return preferred
}

// Overview shows every school's results side by side.
func (s *Service) Overview(ctx context.Context, caller access.Caller, id uuid.UUID) (Overview, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (Overview, error) {
		view := Overview{Items: []SchoolResults{}, Waiting: []School{}, Divisions: []DivisionResults{}, Lookalikes: r.lookalikes()}
		if err := r.loadAll(ctx); err != nil {
			return view, err
		}
		var err error
		if view.OverQuota, err = r.overQuota(ctx); err != nil {
			return view, err
		}
		for _, own := range r.schools {
			if own.ReportedAt == nil {
				view.Waiting = append(view.Waiting, r.viewSchool(own))
			} else {
				view.Items = append(view.Items, r.viewResults(own))
			}
		}
		for _, q := range r.qualifiers() {
			if n := len(view.Divisions); n == 0 || view.Divisions[n-1].Name != q.Division {
				view.Divisions = append(view.Divisions, DivisionResults{Name: q.Division})
			}
			last := &view.Divisions[len(view.Divisions)-1]
			last.Rows = append(last.Rows, q)
		}
		total := func(q Qualifier) float64 { return *cmp.Or(q.Total, new(-1.0)) }
		for _, division := range view.Divisions {
			slices.SortStableFunc(division.Rows, func(a, b Qualifier) int { return cmp.Compare(total(b), total(a)) })
		}
		return view, nil
	})
}

// qualifiers lists the children that a division takes, by division, school and rank.
func (r *regional) qualifiers() []Qualifier {
	list, order := []Qualifier{}, map[string]int{}
	for _, own := range r.schools {
		for _, x := range own.results {
			if x.division != "" {
				list, order[x.division] = append(list, r.viewQualifier(own, x)), x.divisionOrder
			}
		}
	}
	slices.SortStableFunc(list, func(a, b Qualifier) int { return cmp.Compare(order[a.Division], order[b.Division]) })
	return list
}

// Qualifiers lists who has qualified, who is tied at the cut, and the alternates in order.
func (s *Service) Qualifiers(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Qualifier, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) ([]Qualifier, error) {
		err := r.loadAll(ctx)
		return r.qualifiers(), err
	})
}
