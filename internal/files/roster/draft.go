package roster

import (
	"cmp"
	"fmt"
	"slices"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// largestFamily is where one address stops looking like a parent's, and starts
// looking like a teacher's who signed up a class.
const largestFamily = 12

// draft is a roster being read.
type draft struct {
	Roster
	salt      []byte
	worksheet string // names the worksheet in remarks, if several are read
	seen      map[identity]int
	namesakes map[identity]int
	byEmail   map[string][]int
}

// identity is what two rows must share to be one child. The maps hold indexes into Children.
type identity struct {
	name, school, division string
	externalID             string
	grade, age             int
}

func newDraft(salt []byte) *draft {
	return &draft{salt: salt, seen: map[identity]int{}, namesakes: map[identity]int{}, byEmail: map[string][]int{}}
}

func (d *draft) fail(row int, message string) {
	d.Problems = append(d.Problems, problem.Row{Row: row, Message: d.worksheet + message})
}

func (d *draft) warn(row int, message string) {
	d.Warnings = append(d.Warnings, problem.Row{Row: row, Message: d.worksheet + message})
}

func (d *draft) report(row int, prefix string, n remarks) {
	for _, message := range n.problems {
		d.fail(row, prefix+message)
	}
	for _, message := range n.warnings {
		d.warn(row, prefix+message)
	}
}

// identify returns what a child shares with a namesake, and with a repeat.
func identify(child Child) (namesake, id identity) {
	orNone := func(number *int) int {
		if number == nil {
			return MinGrade - 1
		}
		return *number
	}
	namesake = identity{name: names.Key(child.Name), school: names.Key(child.School), externalID: samechild.IDKey(child.ExternalID)}
	return namesake, identity{namesake.name, namesake.school, names.Key(child.Division), namesake.externalID, orNone(child.Grade), orNone(child.Age)}
}

func (d *draft) add(child Child, byEmail bool) {
	namesake, id := identify(child)
	if at, repeated := d.seen[id]; repeated {
		first := &d.Children[at]
		if first.Family != "" && child.Family != "" && first.Family != child.Family {
			d.fail(child.Row, fmt.Sprintf("Row %d has the same child under another family or e-mail address. If this is one child, delete a row; if two, tell them apart with a middle initial.", first.Row))
			return
		}
		d.warn(child.Row, fmt.Sprintf("This repeats row %d, so the child is added once.", first.Row))
		first.Family = cmp.Or(first.Family, child.Family)
		first.ExtraSeconds = max(first.ExtraSeconds, child.ExtraSeconds)
		first.Reserve = first.Reserve && child.Reserve
		first.Hidden = first.Hidden || child.Hidden
		return
	}
	if at, found := d.namesakes[namesake]; found {
		d.warn(child.Row, fmt.Sprintf("Row %d has the same name with another grade, age or division, so these are added as two children.", d.Children[at].Row))
	}
	d.seen[id], d.namesakes[namesake] = len(d.Children), len(d.Children)
	if byEmail {
		d.byEmail[child.Family] = append(d.byEmail[child.Family], len(d.Children))
	}
	d.Children = append(d.Children, child)
}

// checkSize also bounds the remarks, so that a reply stays a size that can be sent.
func (d *draft) checkSize() error {
	switch {
	case len(d.Children) > MaxChildren:
		return problem.LimitReached.Errorf("The sheet lists more than 10,000 children, which is the limit for a tournament.")
	case len(d.Problems)+len(d.Warnings) > 3*MaxChildren:
		return problem.LimitReached.Errorf("The sheet has more than 30,000 problems and warnings, too many to list. Check that it is the right file; a tournament takes 10,000 children at most.")
	}
	return nil
}

func (d *draft) finish() Roster {
	d.dropSharedIDs()
	for i, child := range d.Children {
		if members := d.byEmail[child.Family]; len(members) > largestFamily {
			if members[0] == i {
				d.warn(child.Row, fmt.Sprintf("%d children share this row's e-mail address, so they are not treated as one family.", len(members)))
			}
			d.Children[i].Family = ""
		}
	}
	byRow := func(a, b problem.Row) int { return cmp.Compare(a.Row, b.Row) }
	slices.SortStableFunc(d.Problems, byRow)
	slices.SortStableFunc(d.Warnings, byRow)
	return d.Roster
}
