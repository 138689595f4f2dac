package region

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/schoollist"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// ImportedSchools is what a list of schools did, or would do.
type ImportedSchools struct {
	Items    []ImportedSchool `json:"items" doc:"In the list's order."`
	Warnings []problem.Row    `json:"warnings" doc:"Row 0 is about the file as a whole."`
}

// ImportedSchool is one school of the list, as it is afterwards.
type ImportedSchool struct {
	School
	Contact
	Row     int    `json:"row" example:"2"`
	Outcome string `json:"outcome" enum:"added,updated,unchanged" example:"added"`
}

// ImportSchools adds the schools of a list, whole or not at all. A school that is there
// already keeps its link and its results, and takes whatever cells of its row are filled in.
func (s *Service) ImportSchools(ctx context.Context, caller access.Caller, id uuid.UUID, file []byte) (ImportedSchools, error) {
	list, err := schoollist.Read(file, MaxSchools)
	if err != nil {
		return ImportedSchools{}, err
	}
	rows := checkRows(&list)
	if err := list.Err(); err != nil {
		return ImportedSchools{}, err
	}
	return command(ctx, s, asOrganizer(caller, id), func(r *regional) (reply ImportedSchools, err error) {
		for _, row := range rows {
			item, err := r.importSchool(ctx, row.Entrant)
			if err != nil {
				return reply, err
			}
			item.Row = row.number
			reply.Items = append(reply.Items, item)
			if item.Outcome != "added" {
				continue
			}
			if i := slices.IndexFunc(r.schools, func(other *school) bool { return names.Similar(other.Name, item.Name) }); i >= 0 {
				list.Warn(row.number, "%s is like %s. If they are one school, spell them alike, or merge them afterwards.", item.Name, r.schools[i].Name)
			}
		}
		reply.Warnings = append([]problem.Row{}, list.Warnings...)
		return reply, nil
	})
}

type listedSchool struct {
	store.Entrant
	number int
}

// checkRows tidies the rows, and makes one of those that name the same school. It adds to the list's problems.
func checkRows(list *schoollist.List) (rows []*listedSchool) {
	byKey := map[string]*listedSchool{}
	for _, s := range list.Schools {
		name, err := names.Required("school's name", s.Name)
		row := &listedSchool{store.Entrant{Name: name, Quota: s.Quota, Contact: s.Contact, Email: s.Email, Phone: s.Phone}, s.Row}
		first := byKey[names.Key(name)]
		switch err := cmp.Or(err, checkQuota(s.Quota), tournament.CleanContact(&row.Entrant)); {
		case err != nil:
			list.Fail(s.Row, "%s", err)
		case first == nil:
			byKey[names.Key(name)], rows = row, append(rows, row)
		case first.Quota != nil && row.Quota != nil && *first.Quota != *row.Quota:
			list.Fail(s.Row, "Row %d gives %s another quota. Keep one of the two.", first.number, name)
		default:
			list.Warn(s.Row, "This is the school of row %d again, so it counts once, with the first contact given.", first.number)
			first.Quota = cmp.Or(first.Quota, row.Quota)
			keepContact(&first.Entrant, row.Entrant)
		}
	}
	return rows
}

func (r *regional) importSchool(ctx context.Context, row store.Entrant) (item ImportedSchool, err error) {
	own, created, err := r.schoolNamed(ctx, row.Name, uuid.New())
	if err != nil {
		return item, err
	}
	was := own.Entrant
	own.Contact, own.Email, own.Phone = cmp.Or(row.Contact, was.Contact), cmp.Or(row.Email, was.Email), cmp.Or(row.Phone, was.Phone)
	var changed []access.Change
	if row.Quota != nil && !optional.Same(row.Quota, was.Quota) {
		change, err := r.setQuota(ctx, own, row.Quota)
		if err != nil {
			return item, err
		}
		changed = append(changed, change)
	}
	if contactOf(own.Entrant) != contactOf(was) {
		changed = append(changed, access.Change{Field: "contact"})
	}
	item = ImportedSchool{School: r.viewSchool(own), Contact: contactOf(own.Entrant), Outcome: "unchanged"}
	switch {
	case created:
		item.Outcome, err = "added", r.auditSchool(ctx, "school_added", own)
	case len(changed) > 0:
		item.Outcome, err = "updated", r.auditSchool(ctx, "school_changed", own, changed...)
	}
	if err != nil || len(changed) == 0 {
		return item, err
	}
	return item, r.saveSchool(ctx, own)
}
