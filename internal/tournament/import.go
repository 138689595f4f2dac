package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// Upload is a sign-up spreadsheet.
type Upload struct {
	File    []byte
	Columns map[string]int // overrules the guess at a field's column
}

// Imported is what a sign-up spreadsheet did to the roster, or would do.
type Imported struct {
	Added     int             `json:"added" example:"1"`
	Unchanged int             `json:"unchanged" example:"0" doc:"Children who were on the roster already."`
	Updated   int             `json:"updated" example:"0" doc:"Those of the unchanged whom the file hid from the public, or gave more extra seconds."`
	Players   []Player        `json:"players" doc:"Every child in the file, in its order."`
	Warnings  []problem.Row   `json:"warnings"`
	Columns   []roster.Column `json:"columns" doc:"What each column was taken for."`
	Reseating
}

// Import adds the children of a spreadsheet who are not yet on the roster: all of them, or none.
func (s *Service) Import(ctx context.Context, caller access.Caller, id uuid.UUID, in Upload) (Imported, error) {
	// Reading a large file takes long enough that play should not wait for it.
	options, err := query(ctx, s, caller, byID(id), func(d *day) (roster.Options, error) {
		return roster.Options{On: d.ageDate(), Salt: d.row.Salt, Columns: in.Columns}, d.needOpen()
	})
	if err != nil {
		return Imported{}, err
	}
	file, err := roster.Read(in.File, options)
	if err != nil {
		return Imported{}, err
	}
	return command(ctx, s, caller, byID(id), func(d *day) (Imported, error) {
		if err := d.needOpen(); err != nil {
			return Imported{}, err
		}
		return d.importRoster(ctx, file)
	})
}

func (d *day) importRoster(ctx context.Context, file roster.Roster) (Imported, error) {
	known := d.indexRoster()
	var listed, added []*store.Player
	var updates []roster.Child
	var updated []*store.Player
	for _, child := range file.Children {
		key := d.importKey(child.Name, child.School, child.Grade, child.Age)
		if p := known.claim(key); p != nil {
			if listed = append(listed, p); lacks(p, child) {
				updated, updates = append(updated, p), append(updates, child)
			}
			continue
		}
		p, err := d.playerFrom(ctx, child, &file)
		if refusal, ok := problem.From(err); ok {
			file.Problems = append(file.Problems, problem.Row{Row: child.Row, Message: refusal.Detail})
			continue
		} else if err != nil {
			return Imported{}, err
		}
		p.ImportKey = key
		listed, added = append(listed, p), append(added, p)
		if known.names[names.Key(child.Name)] {
			file.Warnings = append(file.Warnings, problem.Row{Row: child.Row, Message: fmt.Sprintf(
				"Another %s is on the roster, with a different grade, age or school. If they are one child, remove one of the two.", child.Name)})
		}
	}
	for _, rows := range [][]problem.Row{file.Problems, file.Warnings} {
		slices.SortStableFunc(rows, func(a, b problem.Row) int { return cmp.Compare(a.Row, b.Row) })
	}
	if err := file.Err(); err != nil {
		return Imported{}, err
	}

	for i, p := range updated {
		before := *p
		provide(p, updates[i].Hidden, updates[i].ExtraSeconds)
		if err := d.savePlayer(ctx, p); err != nil {
			return Imported{}, err
		}
		if err := d.audit(ctx, access.Act{Action: "player_changed", Players: []uuid.UUID{p.ID}, Changes: playerChanges(before, *p)}); err != nil {
			return Imported{}, err
		}
	}
	if len(added) > 0 {
		if err := d.addPlayers(ctx, added...); err != nil {
			return Imported{}, err
		}
		act := access.Act{Action: "players_imported"}
		for _, p := range added {
			act.Players = append(act.Players, p.ID)
		}
		if err := d.audit(ctx, act); err != nil {
			return Imported{}, err
		}
	}
	reseating, err := d.reseat(ctx, reseatOptions{})
	return Imported{
		Added: len(added), Unchanged: len(listed) - len(added), Updated: len(updated), Players: d.viewPlayers(listed),
		Warnings: append([]problem.Row{}, file.Warnings...), Columns: append([]roster.Column{}, file.Columns...), Reseating: reseating,
	}, err
}

// lacks reports whether a spreadsheet asks more for a child than the roster gives them.
func lacks(p *store.Player, child roster.Child) bool {
	return child.Hidden && !p.Hidden || child.ExtraSeconds > p.ExtraSeconds
}

// provide hides a child or gives extra seconds, as a file asks. A file takes
// neither away, since it may be older than what the organizer was told.
func provide(p *store.Player, hidden bool, extraSeconds int) {
	p.Hidden, p.ExtraSeconds = p.Hidden || hidden, max(p.ExtraSeconds, extraSeconds)
}

// playerFrom makes a player in a division, and may add a warning about the file.
func (d *day) playerFrom(ctx context.Context, child roster.Child, file *roster.Roster) (p *store.Player, err error) {
	p = blankPlayer(child.Name)
	p.Grade, p.Family, p.ExtraSeconds, p.Hidden = child.Grade, child.Family, child.ExtraSeconds, child.Hidden
	p.ExternalID = child.ExternalID
	d.setAge(p, child.Age)
	if child.Reserve {
		p.Status = Reserve
	}
	if err := CheckPlayer(*p); err != nil {
		return nil, err
	}
	if p.SchoolID, err = d.school(ctx, child.School); err != nil {
		return nil, err
	}
	if child.Division == "" {
		return p, d.assign(ctx, p)
	}
	if named := d.divisionNamed(child.Division); named != nil {
		d.assignTo(p, named.ID)
		return p, nil
	}
	if d.row.AutomaticDivisions {
		return p, d.assignToNew(ctx, p, store.Division{Name: child.Division, Grades: []int{}, Ages: []int{}})
	}
	fit := d.divisionFor(p)
	if fit == nil {
		return nil, problem.NoDivision.Errorf("This tournament has no division called %q.", child.Division)
	}
	file.Warnings = append(file.Warnings, problem.Row{Row: child.Row, Message: fmt.Sprintf(
		"This tournament has no division called %q, so %s goes in %q.", child.Division, child.Name, fit.Name)})
	d.assignTo(p, fit.ID)
	return p, nil
}

// importKey is an opaque key for a child as a spreadsheet describes them.
func (d *day) importKey(name, school string, grade, age *int) string {
	level := "none"
	if grade != nil {
		level = fmt.Sprint("grade", *grade-roster.MinGrade) // the key ignores a minus sign
	} else if age != nil {
		level = fmt.Sprint("age", *age)
	}
	name, school = names.Key(name), names.Key(school)
	return roster.FamilyKey(d.row.Salt, fmt.Sprintf("%d %s %d %s %s", len(name), name, len(school), school, level))
}

// rosterIndex finds children by how they stand now, and by the row that they came from.
type rosterIndex struct {
	byKey   map[string][]*store.Player
	claimed map[uuid.UUID]bool
	names   map[string]bool
}

func (d *day) indexRoster() rosterIndex {
	index := rosterIndex{map[string][]*store.Player{}, map[uuid.UUID]bool{}, map[string]bool{}}
	for _, p := range d.players {
		if p.ErasedAt == nil {
			for _, key := range []string{p.ImportKey, d.importKey(p.Name, d.schoolName(p), p.Grade, p.Age)} {
				index.byKey[key] = append(index.byKey[key], p)
			}
			index.names[names.Key(p.Name)] = true
		}
	}
	return index
}

// claim returns a child with this key that no other row has matched, or nil.
func (index rosterIndex) claim(key string) *store.Player {
	for i, p := range index.byKey[key] {
		if !index.claimed[p.ID] {
			index.claimed[p.ID], index.byKey[key] = true, index.byKey[key][i+1:]
			return p
		}
	}
	return nil
}
