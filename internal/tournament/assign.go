package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// divisionFor finds the division that a child's grade or age puts them in, or nil.
func (d *day) divisionFor(p *store.Player) *store.Division {
	lists := func(numbers []int, n *int) bool { return n != nil && slices.Contains(numbers, *n) }
	spans := func(numbers []int, n *int) bool {
		return n != nil && len(numbers) == 2 && numbers[0] < *n && *n < numbers[1]
	}
	automatic := d.row.AutomaticDivisions
	for _, match := range []func(store.Division) bool{
		func(v store.Division) bool { return lists(v.Grades, p.Grade) },
		func(v store.Division) bool { return spans(v.Grades, p.Grade) },
		func(v store.Division) bool { return lists(v.Ages, p.Age) && !(automatic && p.Grade != nil) },
		func(v store.Division) bool { return spans(v.Ages, p.Age) },
		func(v store.Division) bool { return len(v.Grades)+len(v.Ages) == 0 && !automatic },
	} {
		if division := d.firstDivision(match); division != nil {
			return division
		}
	}
	return nil
}

// assign puts a child in the division that fits, making it if divisions are automatic.
func (d *day) assign(ctx context.Context, p *store.Player) error {
	p.PlacedByHand = false
	if division := d.divisionFor(p); division != nil {
		p.DivisionID = new(division.ID)
		return nil
	}
	division := store.Division{Grades: []int{}, Ages: []int{}}
	switch {
	case p.Grade == nil && p.Age == nil:
		return problem.NoDivision.Errorf("%s needs a grade, an age or a division.", p.Name)
	case !d.row.AutomaticDivisions:
		return problem.NoDivision.Errorf("No division takes %s (%s). Choose one for the child, or change the divisions.", p.Name, describeLevel(p))
	case p.Grade != nil:
		division.Name, division.Grades = gradeName(*p.Grade), []int{*p.Grade}
	default:
		division.Name, division.Ages = fmt.Sprint("Age ", *p.Age), []int{*p.Age}
	}
	return d.assignToNew(ctx, p, division)
}

// assignTo puts a child in a chosen division, where they stay whatever their grade.
func (d *day) assignTo(p *store.Player, id uuid.UUID) {
	natural := d.divisionFor(p)
	p.DivisionID, p.PlacedByHand = &id, natural == nil || natural.ID != id
}

// assignToNew adds an automatic division, in order of grade and then age. One
// that a spreadsheet has already named takes on the grade instead.
func (d *day) assignToNew(ctx context.Context, p *store.Player, division store.Division) error {
	if named := d.divisionNamed(division.Name); named != nil {
		named.Grades, named.Ages, division.ID = division.Grades, division.Ages, named.ID
	} else if len(d.divisions) >= MaxDivisions {
		return problem.LimitReached.Errorf("A tournament has at most %d divisions.", MaxDivisions)
	} else {
		division.ID, division.TournamentID, division.Pool = uuid.New(), d.row.ID, d.poolOfNewDivision()
		d.divisions = append(d.divisions, division)
	}
	order := func(v store.Division) int {
		const afterGrades, afterAges = 100, 200
		switch {
		case len(v.Grades) > 0:
			return v.Grades[0]
		case len(v.Ages) > 0:
			return afterGrades + v.Ages[0]
		}
		return afterAges
	}
	slices.SortStableFunc(d.divisions, func(a, b store.Division) int { return cmp.Compare(order(a), order(b)) })
	d.assignTo(p, division.ID)
	for i, v := range d.divisions {
		if v.Position != i+1 || v.ID == division.ID {
			if err := d.saveDivision(ctx, i); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *day) divisionNamed(name string) *store.Division {
	key := d.divisionKey(name)
	return d.firstDivision(func(division store.Division) bool { return d.divisionKey(division.Name) == key })
}

// divisionKey remembers its answers, since an import compares every row with every division.
func (d *day) divisionKey(name string) string {
	key, ok := d.divisionKeys[name]
	if !ok {
		key = names.Key(name)
		d.divisionKeys[name] = key
	}
	return key
}

// reassign finds a child a division after the divisions have changed.
func (d *day) reassign(ctx context.Context, p *store.Player) error {
	was := *p
	kept := d.division(*p.DivisionID) != nil
	switch {
	case kept && (p.PlacedByHand || p.ErasedAt != nil):
		return nil
	case p.ErasedAt != nil && len(d.divisions) > 0:
		// An erased child has no grade or age left to go by, and no name for an organizer to choose by.
		d.assignTo(p, d.divisions[0].ID)
	case p.ErasedAt != nil:
		if err := d.assignToNew(ctx, p, store.Division{Name: "Other", Grades: []int{}, Ages: []int{}}); err != nil {
			return err
		}
	default:
		if err := d.assign(ctx, p); err != nil {
			return err
		}
	}
	if *was.DivisionID == *p.DivisionID && was.PlacedByHand == p.PlacedByHand {
		return nil
	}
	return d.savePlayer(ctx, p)
}

func gradeName(grade int) string {
	switch grade {
	case -1:
		return "Pre-K"
	case 0:
		return "Kindergarten"
	}
	return fmt.Sprint("Grade ", grade)
}

func describeLevel(p *store.Player) string {
	switch {
	case p.Grade != nil && p.Age != nil:
		return fmt.Sprintf("%s, age %d", gradeName(*p.Grade), *p.Age)
	case p.Grade != nil:
		return gradeName(*p.Grade) + ", with no age given"
	}
	return fmt.Sprintf("age %d, with no grade given", *p.Age)
}
