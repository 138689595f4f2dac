package tournament

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
)

// ExportRoster lays the roster out as a sign-up spreadsheet. Erased children are left out, or importing it would add them.
func (s *Service) ExportRoster(ctx context.Context, caller access.Caller, id uuid.UUID) (Export, error) {
	return query(ctx, s, caller, byID(id), func(d *day) (Export, error) {
		rows := [][]spreadsheet.Cell{texts(
			"Name", "Grade", "Age", "School", "Division", "external_id", "Family", "Status", "Extra seconds", "Hidden", "Guest", "Table", "Sits out",
		)}
		for _, p := range d.players {
			if p.ErasedAt != nil {
				continue
			}
			grade := numbers(p.Grade)
			if p.Grade != nil && *p.Grade < 1 {
				grade = texts(gradeName(*p.Grade))
			}
			rows = append(rows, slices.Concat(
				texts(p.Name), grade, numbers(p.Age), texts(d.schoolName(p), d.division(*p.DivisionID).Name, p.ExternalID, p.Family, strings.ReplaceAll(p.Status, "_", " ")),
				numbers(&p.ExtraSeconds), texts(yesOrNo(p.Hidden), yesOrNo(p.Guest)), numbers(p.FixedTable), texts(strings.Trim(fmt.Sprint(p.MissedRounds), "[]")),
			))
		}
		return Export{Title: d.row.Name + " roster", Table: spreadsheet.Table{Name: "Roster", Rows: rows}}, nil
	})
}
