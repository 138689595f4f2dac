package tournament

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// A player's statuses. Only the first two are seated.
const (
	Registered = "registered"
	CheckedIn  = "checked_in"
	Reserve    = "reserve"
	Absent     = "absent"
	Withdrawn  = "withdrawn"
)

// Player is a child in one tournament.
type Player struct {
	ID           uuid.UUID `json:"id"`
	ChildID      uuid.UUID `json:"child_id" doc:"The same in every tournament that this child was copied or imported into."`
	TournamentID uuid.UUID `json:"tournament_id"`
	Name         string    `json:"name" example:"Ada Lindqvist"`
	Namesake     int       `json:"namesake,omitempty" example:"12" doc:"The child's number on the roster, to show after a name that another there shares. Left out for any other."`
	PublicName   string    `json:"public_name,omitempty" example:"Ada Li." doc:"What the public page calls a child whose short name another shares. Left out for any other."`
	ExternalID   string    `json:"external_id" example:"1001" doc:"The school's own id for the child, or empty. Imports match on it, and the public never sees it."`
	Grade        *int      `json:"grade" example:"4"`
	Age          *int      `json:"age" example:"9"`
	AgeOn        *string   `json:"age_on" format:"date" example:"2027-03-13" doc:"The day on which the age held."`
	School       string    `json:"school" example:"Maple Co-op"`
	Family       string    `json:"family" example:"blue van" doc:"A label, or the opaque key that an import made. Give another child the same to keep them apart."`
	DivisionID   uuid.UUID `json:"division_id"`
	Division     string    `json:"division" example:"Grade 4"`
	Status       string    `json:"status" enum:"registered,checked_in,reserve,absent,withdrawn" example:"registered"`
	ExtraSeconds int       `json:"extra_seconds" example:"0"`
	MissedRounds []int     `json:"missed_rounds" example:"[]"`
	Hidden       bool      `json:"hidden" example:"false"`
	Table        *int      `json:"table" example:"1" doc:"Where the child sits in every round, or null."`
	Guest        bool      `json:"guest" example:"false"`
	Erased       bool      `json:"erased" example:"false"`
}

// PlayerFields are what can be said about a child besides the name. Null takes a value away.
type PlayerFields struct {
	Grade        optional.Field[int]       `json:"grade,omitzero" doc:"From -1 (Pre-K) and 0 (kindergarten) to 12."`
	Age          optional.Field[int]       `json:"age,omitzero" doc:"On the tournament's date."`
	BirthDate    *string                   `json:"birth_date,omitempty" doc:"A plain date. It becomes an age, and is not stored."`
	School       optional.Field[string]    `json:"school,omitzero"`
	Family       optional.Field[string]    `json:"family,omitzero" doc:"Any label. Children with the same one sit apart."`
	ExternalID   optional.Field[string]    `json:"external_id,omitzero" doc:"The school's own id for the child. No two children of a school may share one."`
	DivisionID   optional.Field[uuid.UUID] `json:"division_id,omitzero" doc:"Overrules the grade or age. With null, they decide again."`
	Status       *string                   `json:"status,omitempty" enum:"registered,checked_in,reserve,absent,withdrawn" doc:"The last three are not seated."`
	ExtraSeconds *int                      `json:"extra_seconds,omitempty" doc:"Added to the time limit of this child's later turns."`
	MissedRounds []int                     `json:"missed_rounds,omitzero" doc:"The rounds that the child sits out, each for 0 points."`
	Hidden       *bool                     `json:"hidden,omitempty" doc:"Leaves the child off the public pages altogether."`
	Table        optional.Field[int]       `json:"table,omitzero" doc:"The child sits at this table in every round."`
	Guest        *bool                     `json:"guest,omitempty" doc:"The child plays and has a total, but no place, ribbon or qualification."`
}

func seatable(p *store.Player) bool { return p.Status == Registered || p.Status == CheckedIn }

func attends(p *store.Player, round int) bool {
	return seatable(p) && !slices.Contains(p.MissedRounds, round)
}

func (d *day) viewPlayer(p *store.Player) Player {
	return d.viewPlayerAmong(p, d.namesApart(), d.namesakes())
}

func (d *day) viewPlayerAmong(p *store.Player, apart namesApart, namesakes map[uuid.UUID]int) Player {
	return Player{
		ID: p.ID, ChildID: p.ChildID, TournamentID: d.row.ID, Name: p.Name, Grade: p.Grade, Age: p.Age, AgeOn: showDate(p.AgeOn),
		School: d.schoolName(p), Family: p.Family, DivisionID: *p.DivisionID, Division: d.division(*p.DivisionID).Name,
		Status: p.Status, ExtraSeconds: p.ExtraSeconds, MissedRounds: p.MissedRounds, Hidden: p.Hidden, Erased: p.ErasedAt != nil,
		Table: p.FixedTable, Guest: p.Guest, PublicName: apart[p.ID], ExternalID: p.ExternalID, Namesake: namesakes[p.ID],
	}
}

func (d *day) viewPlayers(players []*store.Player) []Player {
	views, apart, namesakes := make([]Player, len(players)), d.namesApart(), d.namesakes()
	for i, p := range players {
		if views[i] = d.viewPlayerAmong(p, apart, namesakes); d.caller.Role == access.CheckIn {
			views[i] = views[i].forCheckIn()
		}
	}
	return views
}

// ageDate is the day on which ages are counted. It is the same in every time zone.
func (d *day) ageDate() time.Time {
	if d.row.Date != nil {
		return *d.row.Date
	}
	return d.now.UTC().Truncate(24 * time.Hour)
}

func (d *day) setAge(p *store.Player, age *int) {
	p.Age, p.AgeOn = age, nil
	if age != nil {
		p.AgeOn = new(d.ageDate())
	}
}

// applyFields changes a child in memory, and assigns a division again if theirs may no longer fit.
func (d *day) applyFields(ctx context.Context, p *store.Player, in PlayerFields) (err error) {
	p.Grade = in.Grade.Or(p.Grade)
	if in.Age.Given {
		d.setAge(p, in.Age.Value)
	}
	born, err := readDate("birth_date", in.BirthDate)
	if err != nil {
		return err
	}
	if born != nil {
		d.setAge(p, new(roster.AgeOn(*born, d.ageDate())))
	}
	if in.School.Given {
		name, err := cleanField("school", in.School)
		if err != nil {
			return err
		}
		if p.SchoolID, err = d.school(ctx, name); err != nil {
			return err
		}
	}
	if in.Family.Given {
		if p.Family, err = cleanField("family", in.Family); err != nil {
			return err
		}
	}
	if in.ExternalID.Given {
		if p.ExternalID, err = cleanField("student id", in.ExternalID); err != nil {
			return err
		}
	}
	if in.ExternalID.Given || in.School.Given {
		if err := d.checkOwnID(p); err != nil {
			return err
		}
	}
	set(&p.Status, in.Status)
	set(&p.ExtraSeconds, in.ExtraSeconds)
	set(&p.Hidden, in.Hidden)
	set(&p.Guest, in.Guest)
	p.FixedTable = in.Table.Or(p.FixedTable)
	if in.MissedRounds != nil {
		p.MissedRounds = sortedSet(in.MissedRounds)
	}
	if err := CheckPlayer(*p); err != nil {
		return err
	}

	levelGiven := in.Grade.Given || in.Age.Given || born != nil
	switch id := in.DivisionID.Value; {
	case id != nil && d.division(*id) == nil:
		return problem.NoDivision.Errorf("That is not one of this tournament's divisions. It may have just been removed.").About("division_id")
	case id != nil:
		d.assignTo(p, *id)
	case in.DivisionID.Given || p.DivisionID == nil || levelGiven && !p.PlacedByHand:
		return d.assign(ctx, p)
	}
	return nil
}

// checkOwnID refuses an id that another child of the school has, since an import could not tell the two apart.
func (d *day) checkOwnID(p *store.Player) error {
	key := samechild.IDKey(p.ExternalID)
	for _, other := range d.players {
		if key != "" && other.ID != p.ID && optional.Same(other.SchoolID, p.SchoolID) && samechild.IDKey(other.ExternalID) == key {
			return problem.InvalidInput.Errorf("%s has that student id already.", other.Name).About("external_id")
		}
	}
	return nil
}

// CheckPlayer refuses a player's row whose numbers or status are out of range.
func CheckPlayer(p store.Player) error {
	switch {
	case p.Grade != nil && (*p.Grade < roster.MinGrade || *p.Grade > roster.MaxGrade):
		return problem.InvalidInput.Errorf("A grade is from %d (Pre-K) and 0 (kindergarten) to %d, not %d.", roster.MinGrade, roster.MaxGrade, *p.Grade).About("grade")
	case p.Age != nil && (*p.Age < roster.MinAge || *p.Age > roster.MaxAge):
		return problem.InvalidInput.Errorf("An age is from %d to %d, not %d.", roster.MinAge, roster.MaxAge, *p.Age).About("age")
	case p.ExtraSeconds < 0 || p.ExtraSeconds > roster.MaxExtraSeconds:
		return problem.InvalidInput.Errorf("A child can have 0 to %d extra seconds, not %d.", roster.MaxExtraSeconds, p.ExtraSeconds).About("extra_seconds")
	case p.FixedTable != nil && (*p.FixedTable < 1 || *p.FixedTable > access.MaxTable):
		return problem.InvalidInput.Errorf("The tables are numbered from 1 to %d, so there is no table %d.", access.MaxTable, *p.FixedTable).About("table")
	case len(p.MissedRounds) > 0 && (slices.Min(p.MissedRounds) < 1 || slices.Max(p.MissedRounds) > MaxRounds):
		return problem.InvalidInput.Errorf("The rounds that a child sits out are numbered from 1 to %d.", MaxRounds).About("missed_rounds")
	}
	return oneOf("status", p.Status, Registered, CheckedIn, Reserve, Absent, Withdrawn)
}

// FamilyKey is what a player's family is compared by, in a tournament with this
// salt. A label and the key that an import made from that label are one family.
func FamilyKey(salt []byte, family string) string {
	if len(family) == familyKeyLength {
		if _, err := hex.DecodeString(family); err == nil {
			return family
		}
	}
	return roster.FamilyKey(salt, family)
}

var familyKeyLength = len(roster.FamilyKey(nil, "any"))

// school finds the school of this name however it is spelled, or adds it. An empty name is no school.
func (d *day) school(ctx context.Context, name string) (*uuid.UUID, error) {
	if name == "" {
		return nil, nil
	}
	school := store.School{ID: uuid.New(), TournamentID: d.row.ID, Name: name, Key: names.Key(name)}
	if id, ok := d.schoolIDs[school.Key]; ok {
		return &id, nil
	}
	if err := d.q.CreateSchool(ctx, store.CreateSchoolParams(school)); err != nil {
		return nil, fmt.Errorf("adding a school: %w", err)
	}
	d.schools[school.ID], d.schoolIDs[school.Key] = school, school.ID
	return &school.ID, nil
}

func (d *day) schoolName(p *store.Player) string {
	if p.SchoolID == nil {
		return ""
	}
	return d.schools[*p.SchoolID].Name
}
