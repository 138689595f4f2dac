package tournament

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament/standings"
)

// DivisionSettings describes one division.
type DivisionSettings struct {
	ID       *uuid.UUID          `json:"id,omitempty" doc:"Names a division that exists. Without it, the name does."`
	Name     string              `json:"name"`
	Grades   []int               `json:"grades,omitempty" doc:"Kindergarten is 0, and Pre-K is -1. Two numbers also take in those between them that no other division lists."`
	Ages     []int               `json:"ages,omitempty" doc:"As for grades. A division with neither takes the children who fit no other."`
	Pool     string              `json:"pool,omitempty" doc:"Divisions with the same pool are seated together and ranked apart. They must have the same rules."`
	Room     string              `json:"room,omitempty" doc:"The name of one of the tournament's rooms."`
	Places   optional.Field[int] `json:"places,omitzero" doc:"How many places get a ribbon, if not the tournament's number."`
	Rules    *engine.Overrides   `json:"rules,omitempty" doc:"Laid over the tournament's."`
	OwnRules *bool               `json:"own_rules,omitempty" doc:"With false, rules is ignored, so that a division can be sent back as it was read."`
}

// setDivisions replaces the divisions, and assigns every child again.
func (d *day) setDivisions(ctx context.Context, list []DivisionSettings) error {
	if len(list) > MaxDivisions {
		return problem.LimitReached.Errorf("A tournament has at most %d divisions.", MaxDivisions)
	}
	if len(list) == 0 && d.row.AutomaticDivisions {
		return nil
	}
	old := d.divisions
	d.divisions, d.row.AutomaticDivisions = nil, len(list) == 0
	for _, in := range list {
		division, err := in.row(old, list)
		if err != nil {
			return err
		}
		division.TournamentID = d.row.ID
		d.divisions = append(d.divisions, division)
	}
	if err := CheckDivisions(d.row, d.divisions); err != nil {
		return err
	}
	for _, division := range old {
		if d.division(division.ID) == nil {
			if err := d.q.DeleteDivision(ctx, division.ID); err != nil {
				return fmt.Errorf("deleting a division: %w", err)
			}
		}
	}
	if err := d.saveDivisions(ctx); err != nil {
		return err
	}
	for _, p := range d.players {
		if err := d.reassign(ctx, p); err != nil {
			return err
		}
	}
	return d.save(ctx)
}

// changeDivisions replaces the divisions if a list is given, and otherwise checks that their rooms are still there.
func (d *day) changeDivisions(ctx context.Context, in Settings) (changed bool, err error) {
	before, automatic := slices.Clone(d.divisions), d.row.AutomaticDivisions
	switch {
	case in.Divisions != nil:
		err = d.setDivisions(ctx, in.Divisions)
	case in.Rooms != nil:
		if err = matchRooms(d.row.Rooms, d.divisions); err == nil {
			err = d.saveDivisions(ctx)
		}
	}
	return automatic != d.row.AutomaticDivisions || !slices.EqualFunc(before, d.divisions, sameDivision), err
}

func sameDivision(a, b store.Division) bool {
	// Postgres respells stored JSON, so the rules are compared as values.
	var rulesOfA, rulesOfB engine.Overrides
	_, _ = json.Unmarshal(a.Rules, &rulesOfA), json.Unmarshal(b.Rules, &rulesOfB)
	a.Rules, b.Rules, a.Position, b.Position = nil, nil, 0, 0
	return reflect.DeepEqual(a, b) && reflect.DeepEqual(rulesOfA, rulesOfB)
}

func (in DivisionSettings) row(old []store.Division, list []DivisionSettings) (row store.Division, err error) {
	row = store.Division{ID: uuid.New(), Grades: sortedSet(in.Grades), Ages: sortedSet(in.Ages), Places: in.Places.Value}
	if row.Name, err = names.Required("division's name", in.Name); err != nil {
		return row, err
	}
	if row.Pool, err = names.Clean("pool", in.Pool); err != nil {
		return row, err
	}
	if row.Room, err = names.Clean("room", in.Room); err != nil {
		return row, err
	}
	for _, earlier := range old {
		claimed := slices.ContainsFunc(list, func(other DivisionSettings) bool { return other.ID != nil && *other.ID == earlier.ID })
		if !claimed && names.Key(earlier.Name) == names.Key(row.Name) {
			row.ID = earlier.ID
		}
	}
	set(&row.ID, in.ID)
	if in.Rules != nil && (in.OwnRules == nil || *in.OwnRules) {
		row.Rules, err = json.Marshal(in.Rules)
	}
	return row, err
}

func sortedSet(numbers []int) []int {
	return slices.Compact(append([]int{}, slices.Sorted(slices.Values(numbers))...))
}

// CheckDivisions refuses divisions that overlap, repeat a name, or share a pool and not their rules.
// It spells their rooms as the tournament does.
func CheckDivisions(t store.Tournament, divisions []store.Division) error {
	for i, division := range divisions {
		if len(division.Grades) > 0 && (slices.Min(division.Grades) < roster.MinGrade || slices.Max(division.Grades) > roster.MaxGrade) {
			return problem.BadDivisions.Errorf("The grades of %q must be from %d (Pre-K) to %d.", division.Name, roster.MinGrade, roster.MaxGrade)
		}
		if len(division.Ages) > 0 && (slices.Min(division.Ages) < roster.MinAge || slices.Max(division.Ages) > roster.MaxAge) {
			return problem.BadDivisions.Errorf("The ages of %q must be from %d to %d.", division.Name, roster.MinAge, roster.MaxAge)
		}
		if division.Places != nil && (*division.Places < 0 || *division.Places > standings.MaxPlaces) {
			return problem.BadDivisions.Errorf("From 0 to %d places can get a ribbon in %q, not %d.", standings.MaxPlaces, division.Name, *division.Places)
		}
		for _, other := range divisions[:i] {
			if other.ID == division.ID || names.Key(other.Name) == names.Key(division.Name) {
				return problem.BadDivisions.Errorf("The division %q is listed twice.", division.Name)
			}
			if grade, ok := shared(other.Grades, division.Grades); ok {
				return problem.BadDivisions.Errorf("Grade %d is in both %q and %q.", grade, other.Name, division.Name)
			}
			if age, ok := shared(other.Ages, division.Ages); ok {
				return problem.BadDivisions.Errorf("Age %d is in both %q and %q.", age, other.Name, division.Name)
			}
		}
	}
	if err := matchRooms(t.Rooms, divisions); err != nil {
		return err
	}
	_, err := (&day{row: t, divisions: divisions}).pools()
	return err
}

func shared(a, b []int) (int, bool) {
	for _, n := range a {
		if slices.Contains(b, n) {
			return n, true
		}
	}
	return 0, false
}

func (d *day) saveDivisions(ctx context.Context) error {
	for i := range d.divisions {
		if err := d.saveDivision(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

// saveDivision stores d.divisions[i], at that place in the order.
func (d *day) saveDivision(ctx context.Context, i int) error {
	d.divisions[i].Position = i + 1
	saved, err := d.q.SaveDivision(ctx, store.SaveDivisionParams(d.divisions[i]))
	if err != nil {
		return fmt.Errorf("saving a division: %w", err)
	}
	if saved == 0 {
		return access.IDReused("tournament's division")
	}
	return nil
}

func (d *day) division(id uuid.UUID) *store.Division {
	return d.firstDivision(func(division store.Division) bool { return division.ID == id })
}

func (d *day) firstDivision(match func(store.Division) bool) *store.Division {
	if i := slices.IndexFunc(d.divisions, match); i >= 0 {
		return &d.divisions[i]
	}
	return nil
}

// dropUnused drops the schools, and the automatic divisions, that nobody is in.
func (d *day) dropUnused(ctx context.Context) error {
	if err := d.q.DropUnusedSchools(ctx, d.row.ID); err != nil {
		return fmt.Errorf("dropping unused schools: %w", err)
	}
	if !d.row.AutomaticDivisions {
		return nil
	}
	used := map[uuid.UUID]bool{}
	for _, p := range d.players {
		used[*p.DivisionID] = true
	}
	for _, division := range d.divisions {
		if !used[division.ID] {
			if err := d.q.DeleteDivision(ctx, division.ID); err != nil {
				return fmt.Errorf("dropping an empty division: %w", err)
			}
		}
	}
	d.divisions = slices.DeleteFunc(d.divisions, func(division store.Division) bool { return !used[division.ID] })
	return nil
}
