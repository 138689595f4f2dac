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
	"contig/internal/tools/problem"
)

// Upload is a sign-up spreadsheet.
type Upload struct {
	File    []byte
	Columns map[string]int // overrules the guess at a field's column
	Answers Answers
}

// Imported is what a sign-up spreadsheet did to the roster, or would do.
type Imported struct {
	Added     int             `json:"added" example:"1"`
	Unchanged int             `json:"unchanged" example:"0" doc:"Children who were on the roster already."`
	Updated   int             `json:"updated" example:"0" doc:"Those of the unchanged whom the file corrected, hid from the public, or gave a student id or more extra seconds."`
	Corrected int             `json:"corrected" example:"0" doc:"Those of the updated whose name, grade, age or school it corrected."`
	Players   []Player        `json:"players" doc:"Every child in the file, in its order."`
	Warnings  []problem.Row   `json:"warnings"`
	Columns   []roster.Column `json:"columns" doc:"What each column was taken for."`
	Reseating
}

// Import adds the children of a spreadsheet who are not yet on the roster, and updates those who are: all of them, or none.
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
		list, err := d.matchList(file.Children, in.Answers)
		if err != nil {
			return Imported{}, err
		}
		return d.importRoster(ctx, file, list)
	})
}

// importRoster does what was decided of each child of a file.
func (d *day) importRoster(ctx context.Context, file roster.Roster, list matchedList) (Imported, error) {
	imported := Imported{Columns: append([]roster.Column{}, file.Columns...)}
	var listed, added, updated []*store.Player
	played := d.whoHasPlayed()
	for _, row := range list.rows {
		p, err := row.known, error(nil)
		if row.doubt != "" {
			file.Warnings = append(file.Warnings, problem.Row{Row: row.Row, Message: row.doubt})
		}
		switch {
		case !row.same:
			p, err = d.playerFrom(ctx, row.Child, &file)
			added = append(added, p)
		case row.updates():
			err = d.update(ctx, row, played[p.ID], &file)
			if updated = append(updated, p); len(row.corrects) > 0 {
				imported.Corrected++
			}
		}
		if refusal, ok := problem.From(err); ok {
			file.Problems = append(file.Problems, problem.Row{Row: row.Row, Message: refusal.Detail})
		} else if err != nil {
			return Imported{}, err
		}
		listed = append(listed, p)
	}
	for _, rows := range [][]problem.Row{file.Problems, file.Warnings} {
		slices.SortStableFunc(rows, func(a, b problem.Row) int { return cmp.Compare(a.Row, b.Row) })
	}
	if err := file.Err(); err != nil {
		return Imported{}, err
	}
	for _, p := range list.notComing {
		p.Status = Absent
	}
	if err := d.storeImport(ctx, added, slices.Concat(updated, list.notComing)); err != nil {
		return Imported{}, err
	}
	reseating, err := d.reseat(ctx, reseatOptions{})
	imported.Added, imported.Unchanged, imported.Updated = len(added), len(listed)-len(added), len(updated)
	imported.Players, imported.Warnings, imported.Reseating = d.viewPlayers(listed), append([]problem.Row{}, file.Warnings...), reseating
	return imported, err
}

func (d *day) storeImport(ctx context.Context, added, changed []*store.Player) error {
	for _, p := range changed {
		if err := d.savePlayer(ctx, p); err != nil {
			return err
		}
		if err := d.audit(ctx, access.Act{Action: "player_changed", Players: []uuid.UUID{p.ID}, Changes: playerChanges(d.found.players[p.ID], *p)}); err != nil {
			return err
		}
	}
	if len(added) > 0 {
		if err := d.addPlayers(ctx, added...); err != nil {
			return err
		}
		if err := d.audit(ctx, access.Act{Action: "players_imported", Players: idsOfPlayers(added)}); err != nil {
			return err
		}
	}
	// Undo takes back the whole import, so it must not be named for the first child whom it changed.
	if all := slices.Concat(added, changed); len(changed) > 0 && len(all) > 1 {
		d.act = access.Act{Action: "roster_corrected", Players: idsOfPlayers(all)}
	}
	return nil
}

func idsOfPlayers(players []*store.Player) []uuid.UUID {
	ids := make([]uuid.UUID, len(players))
	for i, p := range players {
		ids[i] = p.ID
	}
	return ids
}

// update changes a known child in memory. What the row leaves blank stays as it is, and so does all that only the desk sets.
func (d *day) update(ctx context.Context, row matchedRow, played bool, file *roster.Roster) (err error) {
	p := row.known
	provide(p, row.Hidden, row.ExtraSeconds)
	p.ExternalID = cmp.Or(p.ExternalID, row.ExternalID)
	if len(row.corrects) == 0 {
		return nil
	}
	p.Name, p.Grade, p.Family, p.ImportKey = row.Name, cmp.Or(row.Grade, p.Grade), cmp.Or(p.Family, row.Family), rowKeyOf(row.Child)
	if row.Age != nil {
		d.setAge(p, row.Age)
	}
	if row.School != "" {
		if p.SchoolID, err = d.school(ctx, row.School); err != nil {
			return err
		}
	}
	switch {
	case p.PlacedByHand || !slices.Contains(row.corrects, "grade") && !slices.Contains(row.corrects, "age"):
		return nil
	case !played:
		return d.place(ctx, p, row.Child, file)
	}
	if d.assignTo(p, *p.DivisionID); p.PlacedByHand {
		file.Warnings = append(file.Warnings, problem.Row{Row: row.Row, Message: fmt.Sprintf(
			"%s has begun to play in %q, and stays there. You can change the division on the roster.", p.Name, d.division(*p.DivisionID).Name)})
	}
	return nil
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
	p.ExternalID, p.ImportKey = child.ExternalID, rowKeyOf(child)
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
	return p, d.place(ctx, p, child, file)
}

// place puts a child in the division that their row names, or else in the one that fits.
func (d *day) place(ctx context.Context, p *store.Player, child roster.Child, file *roster.Roster) error {
	if child.Division == "" {
		return d.assign(ctx, p)
	}
	if named := d.divisionNamed(child.Division); named != nil {
		d.assignTo(p, named.ID)
		return nil
	}
	if d.row.AutomaticDivisions {
		return d.assignToNew(ctx, p, store.Division{Name: child.Division, Grades: []int{}, Ages: []int{}})
	}
	fit := d.divisionFor(p)
	if fit == nil {
		return problem.NoDivision.Errorf("This tournament has no division called %q.", child.Division)
	}
	file.Warnings = append(file.Warnings, problem.Row{Row: child.Row, Message: fmt.Sprintf(
		"This tournament has no division called %q, so %s goes in %q.", child.Division, child.Name, fit.Name)})
	d.assignTo(p, fit.ID)
	return nil
}
