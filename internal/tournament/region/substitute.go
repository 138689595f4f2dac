package region

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
	"contig/internal/tournament"
)

// SchoolSubstitution is a school's "she can't come; send him instead". With neither an alternate nor a
// child named, the next alternate comes, or nobody if the school has none.
type SchoolSubstitution struct {
	QualifierID uuid.UUID      `json:"qualifier_id" doc:"The child who cannot come."`
	AlternateID *uuid.UUID     `json:"alternate_id,omitempty" doc:"Who comes instead: a child of the school's results, in the same division."`
	Child       *NewSubstitute `json:"child,omitempty" doc:"Who comes instead, if the school's results do not list them."`
}

// NewSubstitute is a child whom the school's results do not list.
type NewSubstitute struct {
	Name         string `json:"name"`
	Grade        *int   `json:"grade,omitempty" doc:"With neither a grade nor an age, those of the child who cannot come."`
	Age          *int   `json:"age,omitempty"`
	Hidden       bool   `json:"hidden,omitempty" doc:"Leaves the child off the public pages."`
	ExtraSeconds int    `json:"extra_seconds,omitempty"`
}

// SchoolSubstituted is what a school's substitution did. It names no child of another school.
type SchoolSubstituted struct {
	Declined  Qualifier     `json:"declined"`
	Alternate *Qualifier    `json:"alternate" doc:"Null if nobody comes instead."`
	Seats     []SchoolSeats `json:"seats" doc:"The school's children on the roster, as they now sit."`
	SeeDesk   bool          `json:"see_desk" example:"false" doc:"A round is being played and its tables were left alone, so the substitute must ask at the desk for a place in it."`
}

// Substitute takes a school's word, through its link, that one child comes in place of another. It does so after the closing date too.
//
// A school cannot see the room, so every game of a started round is taken to have begun. The substitute
// gets the later rounds' seats, and waits on the organizer's to-do list for the round in play.
func (s *Service) Substitute(ctx context.Context, code string, in SchoolSubstitution) (SchoolSubstituted, error) {
	ctx = tournament.Care{DryRun: tournament.CareOf(ctx).DryRun, UnderWay: true}.With(ctx)
	var found store.Entrant
	return command(ctx, s, asSchool(code, &found), func(r *regional) (reply SchoolSubstituted, err error) {
		own := r.school(found.ID)
		if err := r.load(ctx, own); err != nil {
			return reply, err
		}
		x := own.result(&in.QualifierID)
		if x == nil {
			return reply, problem.InvalidInput.Errorf("That child is no longer in your results. Reload the page, and choose again.").About("qualifier_id")
		}
		if in.AlternateID != nil && in.Child != nil {
			return reply, problem.InvalidInput.Errorf("Choose an alternate or type a name, not both.").About("child")
		}
		alternate := own.result(x.SubstituteID)
		if !x.hasLeft() || !in.asksFor(alternate) {
			if alternate, err = r.substitute(ctx, own, x, in); err != nil {
				return reply, err
			}
		}
		if alternate != nil && alternate.enrolled() {
			if reply.SeeDesk, err = r.IsWaiting(*alternate.EnrolledID); err != nil {
				return reply, err
			}
		}
		reply.Declined, reply.Alternate = r.viewQualifier(own, x), r.viewAlternate(own, alternate)
		reply.Seats, err = r.seatsOf(ctx, own)
		return reply, err
	})
}

// asksFor reports whether the request is met by the substitute who came in already, as a retry is.
func (in SchoolSubstitution) asksFor(substitute *result) bool {
	switch {
	case in.AlternateID != nil:
		return substitute != nil && substitute.ID == *in.AlternateID
	case in.Child != nil:
		return substitute != nil && names.Key(substitute.child.Name) == names.Key(in.Child.Name)
	}
	return true
}

func (r *regional) substitute(ctx context.Context, own *school, x *result, in SchoolSubstitution) (alternate *result, err error) {
	if err := r.NeedOpen(); err != nil {
		return nil, err
	}
	if other := own.result(x.SubstituteID); x.hasLeft() && other != nil && other.hasPlace() {
		return nil, problem.QuotaFull.Errorf("%s has taken the place of %s. To send someone else, say that %[1]s cannot come.", other.child.Name, x.child.Name)
	}
	if !x.hasPlace() && !x.declined() && x.status != Tied && (in.AlternateID != nil || in.Child != nil) {
		return nil, problem.InvalidInput.Errorf("%s has no place to give up.", x.child.Name).About("qualifier_id")
	}
	if in.Child != nil {
		if in.AlternateID, err = r.addSubstitute(ctx, own, x, *in.Child); err != nil {
			return nil, err
		}
	}
	if !x.hasPlace() && in.AlternateID == nil {
		err = r.choose(ctx, own, x, Declined)
	} else {
		alternate, _, err = r.swap(ctx, own, x, Replacement{AlternateID: in.AlternateID, OrNobody: true})
	}
	if err != nil {
		return nil, err
	}
	if x.WithdrawnAt, x.SubstituteID = &r.now, nil; alternate != nil {
		x.SubstituteID = &alternate.ID
	}
	if err := r.saveResult(ctx, x); err != nil {
		return nil, err
	}
	return alternate, r.auditSchool(ctx, "substitute_named", own, access.Change{Field: "qualifier", To: x.ID.String()})
}

// addSubstitute finds the child among the school's results, or adds them as one of its named alternates.
func (r *regional) addSubstitute(ctx context.Context, own *school, leaver *result, in NewSubstitute) (*uuid.UUID, error) {
	name, err := names.Required("name", in.Name)
	if err != nil {
		return nil, err
	}
	y := &result{child: store.Player{Name: name, Grade: in.Grade, Age: in.Age, Hidden: in.Hidden, ExtraSeconds: in.ExtraSeconds, Status: tournament.Reserve}}
	if in.Grade == nil && in.Age == nil {
		y.child.Grade, y.child.Age = leaver.child.Grade, leaver.child.Age
	}
	if y.child.Age != nil {
		y.child.AgeOn = new(r.AgeDate(r.now))
	}
	if err := tournament.CheckPlayer(y.child); err != nil {
		return nil, err
	}
	if division, _ := r.DivisionFor(y.child.Grade, y.child.Age); division != leaver.division {
		return nil, problem.InvalidInput.Errorf("The place is in %s, which does not take %s's grade or age.", leaver.division, name).About("child")
	}
	list := own.results
	if found := samechild.Find(describeAll(list), describe(y.child)); len(found) > 0 && found[0].Verdict == samechild.Same {
		i := found[0].Known
		if list[i].hasPlace() {
			return nil, problem.InvalidInput.Errorf("%s has a place already. Name another child.", name).About("child")
		}
		list[i].provide(y.child)
		y = list[i]
	} else {
		if count, err := r.q.CountResults(ctx, r.Row().ID); err != nil || count >= MaxResults {
			return nil, cmp.Or(err, tooManyResults())
		}
		y.Unlisted, y.Contest = true, leaver.Contest
		for _, x := range list {
			y.Position = max(y.Position, x.Position+1)
		}
		list = append(list, y)
	}
	own.results = list
	r.judge(own)
	return &y.ID, r.store(ctx, own, list)
}

// result finds one of the school's results, or nil.
func (s *school) result(id *uuid.UUID) *result {
	if i := slices.IndexFunc(s.results, func(x *result) bool { return id != nil && x.ID == *id }); i >= 0 {
		return s.results[i]
	}
	return nil
}
