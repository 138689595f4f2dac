package region

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// Received is the schools that were read, and what that changed. The roster is as it was until the qualifiers are enrolled, except that a child is hidden at once.
type Received struct {
	Items     []SchoolResults `json:"items"`
	Changes   []StatusChange  `json:"changes" doc:"Children who have come into the places that qualify, or gone out of them, since their school's earlier results."`
	Respelled []Respelling    `json:"respelled" doc:"Children who are kept, with all their settings, seats and scores, under a new spelling."`
	Warnings  []problem.Row   `json:"warnings" doc:"Row 0 is about the file as a whole."`
}

// StatusChange is a child whose status has changed.
type StatusChange struct {
	ID       uuid.UUID `json:"id"`
	Name     string    `json:"name" example:"Ben Okafor"`
	School   string    `json:"school" example:"Maple Co-op"`
	Division string    `json:"division" example:"Grade 4"`
	From     string    `json:"from" example:"qualified" doc:"Empty for a child who was not listed before."`
	To       string    `json:"to" example:"alternate"`
}

// Upload is a file of results.
type Upload struct {
	File   *io.SectionReader
	School string // names the school where the file does not
}

// ageDate checks access, and returns the day on which ages are counted. Reading a
// file needs that day, and is too slow to do under the tournament's lock.
func (s *Service) ageDate(ctx context.Context, check accessCheck) (time.Time, error) {
	return query(ctx, s, check, func(r *regional) (time.Time, error) { return r.AgeDate(r.now), r.NeedOpen() })
}

// Receive takes in an archive or a spreadsheet. A school's new results replace its old.
func (s *Service) Receive(ctx context.Context, caller access.Caller, id uuid.UUID, in Upload) (Received, error) {
	check := asOrganizer(caller, id)
	on, err := s.ageDate(ctx, check)
	if err != nil {
		return Received{}, err
	}
	fallback, err := names.Clean("school", in.School)
	if err != nil {
		return Received{}, err
	}
	d, err := readFile(ctx, in.File, fallback, on)
	if err != nil {
		return Received{}, err
	}
	return command(ctx, s, check, func(r *regional) (Received, error) { return r.receive(ctx, d, nil) })
}

// TypeIn takes a school's winners as the regional's organizer types them.
func (s *Service) TypeIn(ctx context.Context, caller access.Caller, schoolID uuid.UUID, in Winners) (Received, error) {
	return schoolCommand(ctx, s, caller, schoolID, func(r *regional, own *school) (Received, error) { return r.receiveWinners(ctx, own, in) })
}

func (r *regional) receiveWinners(ctx context.Context, own *school, in Winners) (Received, error) {
	d, err := readWinners(in, r.AgeDate(r.now))
	if err != nil {
		return Received{}, err
	}
	return r.receive(ctx, d, own)
}

// receive stores a submission. If only is not nil, every child counts as that
// school's, whatever school the submission names.
func (r *regional) receive(ctx context.Context, d submission, only *school) (Received, error) {
	if err := r.NeedOpen(); err != nil {
		return Received{}, err
	}
	if len(d.children) == 0 {
		return Received{}, problem.InvalidInput.Errorf("These results have no child with a place, so nothing was changed.")
	}
	received := Received{Changes: []StatusChange{}, Respelled: []Respelling{}, Warnings: append([]problem.Row{}, d.warnings...)}
	var schools []*school
	bySchool, byName := map[*school][]*result{}, map[string]*school{}
	for i, x := range d.children {
		x.Position = i + 1 // in the whole file, so that a merge can put its rows back in order
		own := only
		if own == nil {
			own = byName[x.school]
		}
		if own == nil {
			var err error
			if own, _, err = r.schoolNamed(ctx, x.school, uuid.New()); err != nil {
				return received, err
			}
			byName[x.school] = own
		}
		if bySchool[own] == nil {
			schools = append(schools, own)
		}
		bySchool[own] = append(bySchool[own], &x.result)
		if division, _ := r.DivisionFor(x.child.Grade, x.child.Age); division == "" {
			received.Warnings = append(received.Warnings, problem.Row{Row: x.row, Message: fmt.Sprintf(
				"No division of this tournament takes %s's grade or age, so the child cannot qualify.", x.child.Name)})
		}
	}
	if err := r.load(ctx, schools...); err != nil {
		return received, err
	}
	var hidden []listing
	for _, own := range schools {
		before := own.results
		hidden = append(hidden, own.hiddenOf(bySchool[own])...)
		own.Source, own.ReportedAt = &d.source, &r.now
		if err := r.replace(ctx, own, r.carryOver(before, bySchool[own], false)); err != nil {
			return received, err
		}
		if len(before) > 0 {
			received.Changes = append(received.Changes, changes(own, before)...)
			received.Respelled = append(received.Respelled, respellings(own, before)...)
			received.Warnings = append(received.Warnings, nearMisses(before, bySchool[own])...)
		}
		if err := r.auditSchool(ctx, "school_results_received", own, access.Change{Field: "source", To: d.source}); err != nil {
			return received, err
		}
		received.Items = append(received.Items, r.viewResults(own))
	}
	if err := r.hideAtOnce(ctx, hidden); err != nil {
		return received, err
	}
	if count, err := r.q.CountResults(ctx, r.Row().ID); err != nil || count <= MaxResults {
		return received, err
	}
	return received, tooManyResults()
}

func tooManyResults() error {
	return problem.LimitReached.Errorf("A regional holds the results of at most 50,000 children.")
}

// changes lists who has crossed the cut, either way, since before.
func changes(own *school, before []*result) []StatusChange {
	inside := func(status string) bool { return status == Qualified || status == Tied }
	was := map[uuid.UUID]string{}
	for _, x := range before {
		was[x.ID] = x.status
	}
	var list []StatusChange
	for _, x := range own.results {
		if from := was[x.ID]; from != x.status && (inside(from) || inside(x.status)) {
			list = append(list, StatusChange{ID: x.ID, Name: x.child.Name, School: own.Name, Division: x.division, From: from, To: x.status})
		}
		delete(was, x.ID)
	}
	for _, x := range slices.DeleteFunc(slices.Clone(before), func(x *result) bool { return !inside(was[x.ID]) }) {
		list = append(list, StatusChange{ID: x.ID, Name: x.child.Name, School: own.Name, Division: x.division, From: x.status, To: Dropped})
	}
	return list
}
