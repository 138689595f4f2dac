package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// The answers to whether a row is the child on the roster whom it is like.
const (
	SameChild    = "same"
	AnotherChild = "another"
)

// Answers are an organizer's, to a preview. They name children on the roster and
// not rows, since a row may hold several children, and no child is offered for two rows.
type Answers struct {
	Same, Another []uuid.UUID
	Rest          string      // the answer for every other likely match, or empty for none
	NotComing     []uuid.UUID // of those no longer listed
}

// matchedList is a spreadsheet held against the roster. The preview shows it and
// the import carries it out, so the two cannot disagree.
type matchedList struct {
	rows                []matchedRow
	unlisted, notComing []*store.Player
}

type matchedRow struct {
	roster.Child
	match    samechild.Match
	known    *store.Player // whom the row is or may be, or nil
	answer   string        // for a likely match
	same     bool          // the row is taken for the known child
	corrects []string      // the fields in which it then overrules the roster
	doubt    string        // a warning about the match
}

// updates reports whether the row changes a child who is on the roster.
func (row matchedRow) updates() bool {
	p := row.known
	return row.same && (len(row.corrects) > 0 || row.Hidden && !p.Hidden || row.ExtraSeconds > p.ExtraSeconds || row.ExternalID != "" && p.ExternalID == "")
}

// matchable lists the children whom a newcomer could be, as players and for samechild.
func (d *day) matchable() (players []*store.Player, children []samechild.Child) {
	for _, p := range d.players {
		if p.ErasedAt == nil {
			players, children = append(players, p), append(children, samechild.Child{
				Name: p.Name, School: d.schoolName(p), Grade: p.Grade, Age: p.Age, ExternalID: p.ExternalID, Listed: []string{p.ImportKey},
			})
		}
	}
	return players, children
}

func (d *day) matchList(children []roster.Child, in Answers) (list matchedList, err error) {
	answers, err := d.readAnswers(in)
	if err != nil {
		return list, err
	}
	players, known := d.matchable()
	incoming := make([]samechild.Child, len(children))
	for i, child := range children {
		incoming[i] = samechild.Child{
			Name: child.Name, School: child.School, Grade: child.Grade, Age: child.Age, ExternalID: child.ExternalID,
			Listed: []string{rowKeyOf(child), d.saltedRowKey(child)},
		}
	}
	matches, certain := samechild.Lists(known, incoming), 0
	for _, match := range matches {
		if match.Verdict == samechild.Same {
			certain++
		}
	}
	for i, match := range matches {
		row := matchedRow{Child: children[i], match: match, same: match.Verdict == samechild.Same}
		if match.Verdict != samechild.New {
			row.known = players[match.Known]
		}
		switch {
		case match.Verdict == samechild.Likely:
			d.decide(&row, cmp.Or(answers[row.known.ID], in.Rest), 2*certain >= len(children))
		// A row that is as it was last time says nothing new, and must not undo what the desk has changed since.
		case match.Reason == samechild.ByExternalID && !slices.Contains(incoming[i].Listed, row.known.ImportKey):
			row.corrects = d.differences(row.known, row.Child)
			if _, alike := samechild.LikeNames(row.known.Name, row.Name); !alike {
				row.doubt = fmt.Sprintf("%s has the student id of %s, who is renamed. If they are two children, mend the id.", row.Name, row.known.Name)
			}
		}
		list.rows = append(list.rows, row)
	}
	list.warnOfTaken(d)
	list.joinFamilies()
	list.findUnlisted(d, players, setOf(in.NotComing))
	return list, nil
}

func (d *day) readAnswers(in Answers) (map[uuid.UUID]string, error) {
	for _, id := range slices.Concat(in.Same, in.Another, in.NotComing) {
		if _, err := d.child(id); err != nil {
			return nil, err
		}
	}
	answers := map[uuid.UUID]string{}
	for _, id := range in.Same {
		answers[id] = SameChild
	}
	for _, id := range in.Another {
		if answers[id] == SameChild {
			return nil, problem.InvalidInput.Errorf("%s cannot be both the same child and another.", d.byID[id].Name)
		}
		answers[id] = AnotherChild
	}
	return answers, nil
}

// decide settles a likely match. With no answer the row is added, since a child
// who is there twice can be merged, and one who is left out has no seat. seenBefore
// says that the spreadsheet is mostly of children who are on the roster.
func (d *day) decide(row *matchedRow, answer string, seenBefore bool) {
	p := row.known
	switch row.answer = answer; {
	case answer == SameChild:
		row.same, row.corrects = true, d.differences(p, row.Child)
	case answer == AnotherChild:
	case p.ImportKey == RowUnknown && seenBefore:
		row.same = true
		row.doubt = fmt.Sprintf("%s is taken for %s, who was changed after being added from a spreadsheet, and is not added again.", row.Name, d.introduce(p))
	case row.match.Reason == samechild.SameName:
		row.doubt = fmt.Sprintf("Another %s is on the roster, with a different grade, age or school. This row adds a second child. If they are one, say so in the preview, or merge them.", row.Name)
	default:
		row.doubt = fmt.Sprintf("%s may be %s, who is on the roster. This row adds a second child. If they are one, say so in the preview, or merge them.", row.Name, d.introduce(p))
	}
}

func (d *day) introduce(p *store.Player) string {
	return fmt.Sprintf("%s (%s)", p.Name, d.division(*p.DivisionID).Name)
}

// differences names the fields in which a row says something else than the roster.
func (d *day) differences(p *store.Player, child roster.Child) (fields []string) {
	add := func(field string, differs bool) {
		if differs {
			fields = append(fields, field)
		}
	}
	add("name", child.Name != p.Name)
	add("grade", child.Grade != nil && !optional.Same(child.Grade, p.Grade))
	add("age", child.Age != nil && !optional.Same(child.Age, p.Age))
	add("school", child.School != "" && names.Key(child.School) != names.Key(d.schoolName(p)))
	return fields
}

// warnOfTaken is for a new row that describes a child whom another row has taken, as when the two rows' children were merged.
func (list *matchedList) warnOfTaken(d *day) {
	taken := map[string]int{}
	for _, row := range list.rows {
		if p := row.known; row.match.Reason == samechild.ByListing {
			taken[RowKey(p.Name, d.schoolName(p), p.Grade, p.Age)] = row.Row
		}
	}
	for i, row := range list.rows {
		if other, found := taken[rowKeyOf(row.Child)]; found && row.known == nil && row.ExternalID == "" {
			list.rows[i].doubt = fmt.Sprintf("%s is on the roster, as the child of row %d. This row adds a second child. If they are one, delete a row.", row.Name, other)
		}
	}
}

// joinFamilies gives a new child the family that a brother or sister in the same file has on
// the roster. The file's own key for it differs once the tournament has moved in an archive.
func (list *matchedList) joinFamilies() {
	families := map[string]string{}
	for _, row := range list.rows {
		// One who still has the file's key outweighs one whom the desk has put in another family.
		if row.same && row.Family != "" && row.known.Family != "" && (families[row.Family] == "" || row.known.Family == row.Family) {
			families[row.Family] = row.known.Family
		}
	}
	for i, row := range list.rows {
		list.rows[i].Family = cmp.Or(families[row.Family], row.Family)
	}
}

// findUnlisted finds who is still expected, and missing from a list that has others of their
// school. A list with nobody from the roster is one more list, and leaves nobody out.
func (list *matchedList) findUnlisted(d *day, players []*store.Player, notComing map[uuid.UUID]bool) {
	listed, schools := map[uuid.UUID]bool{}, map[string]bool{}
	for _, row := range list.rows {
		if row.known != nil && row.answer != AnotherChild {
			listed[row.known.ID] = true
			if row.same || row.School == "" || !slices.Contains(d.differences(row.known, row.Child), "school") {
				schools[d.schoolName(row.known)] = true
			}
		}
	}
	for _, p := range players {
		if !listed[p.ID] && schools[d.schoolName(p)] && (seatable(p) || p.Status == Reserve) {
			if list.unlisted = append(list.unlisted, p); notComing[p.ID] {
				list.notComing = append(list.notComing, p)
			}
		}
	}
}

// mostAlike is how many children a refusal offers for one typed name.
const mostAlike = 8

// needNewChild refuses a typed child who may be on the roster already.
func (d *day) needNewChild(name string, in PlayerFields) error {
	typed := samechild.Child{Name: name, Grade: in.Grade.Value, Age: in.Age.Value, School: shown(in.School.Value), ExternalID: shown(in.ExternalID.Value)}
	players, known := d.matchable()
	var ids []uuid.UUID
	matches := samechild.Find(known, typed)
	for _, match := range matches[:min(len(matches), mostAlike)] {
		ids = append(ids, players[match.Known].ID)
	}
	if len(ids) == 0 {
		return nil
	}
	return problem.LikeChild.Errorf("%s may be on the roster already, as %s.", name, d.introduce(d.byID[ids[0]])).With(problem.Facts{PlayerIDs: idStrings(ids)})
}
