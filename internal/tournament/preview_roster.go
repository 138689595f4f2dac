package tournament

import (
	"bytes"
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// maxPreviewWorksheets bounds how often a workbook is read again to learn which worksheet the roster came from.
const maxPreviewWorksheets = 50

// RosterPreview is a sign-up spreadsheet as an import would read it, with the cells to mend it by.
type RosterPreview struct {
	Worksheets     []Worksheet     `json:"worksheets" doc:"Those with something in them. A text file has one."`
	Columns        []roster.Column `json:"columns" doc:"What each column was taken for."`
	Children       []PreviewChild  `json:"children" doc:"Those whose rows could be read."`
	NoLongerListed []ChildOnRoster `json:"no_longer_listed" doc:"Those on the roster whom the file leaves out, though it has others of their school. An import leaves them as they are."`
	Problems       []problem.Row   `json:"problems" doc:"While there is any, an import adds nobody."`
	Warnings       []problem.Row   `json:"warnings"`
}

// Worksheet is the filled cells of one worksheet.
type Worksheet struct {
	Name string         `json:"name" example:"Sign-ups" doc:"Empty for a text file."`
	Read bool           `json:"read" example:"true" doc:"The children and problems all come from this one. No worksheet says so where several were read together."`
	Rows []WorksheetRow `json:"rows"`
}

// WorksheetRow is a row with something in it.
type WorksheetRow struct {
	Number int             `json:"number" example:"2"`
	Cells  []WorksheetCell `json:"cells"`
}

// WorksheetCell is a cell with something in it.
type WorksheetCell struct {
	Column int    `json:"column" example:"1"`
	Text   string `json:"text" example:"Ada Lindqvist"`
}

// PreviewChild is a child as a row describes them.
type PreviewChild struct {
	Row      int    `json:"row" example:"2"`
	Name     string `json:"name" example:"Ada Lindqvist"`
	Grade    *int   `json:"grade" example:"4"`
	Age      *int   `json:"age" example:"9"`
	School   string `json:"school" example:"Maple Co-op"`
	Division string `json:"division" example:"Juniors" doc:"Empty unless the spreadsheet names one."`
	Reserve  bool   `json:"reserve" example:"false"`
	Known    bool   `json:"known" example:"false" doc:"The child is on the roster already, and would not be added again."`

	Hidden       bool `json:"hidden" example:"false" doc:"The spreadsheet keeps the child off the public page."`
	ExtraSeconds int  `json:"extra_seconds" example:"0"`
	Updated      bool `json:"updated" example:"false" doc:"The child is known, and would be corrected, hidden, or given a student id or more extra seconds."`

	ExternalID string    `json:"external_id" example:"1001"`
	Match      *RowMatch `json:"match,omitempty" doc:"Who on the roster this is, or may be. Left out for a new child."`
}

// ChildOnRoster is a child as the roster has them before an import.
type ChildOnRoster struct {
	PlayerID uuid.UUID `json:"player_id"`
	Name     string    `json:"name" example:"Ada Lindquist"`
	Grade    *int      `json:"grade" example:"4"`
	Age      *int      `json:"age" example:"9"`
	School   string    `json:"school" example:"Maple Co-op"`
}

// RowMatch is the child on the roster whom a row is, or may be.
type RowMatch struct {
	ChildOnRoster
	Likely      bool             `json:"likely" example:"true" doc:"The match is not certain. Ask someone, and name the player in same or another."`
	Reason      samechild.Reason `json:"reason" enum:"external_id,listed_before,exact,same_name,accents,swapped,spelling,shortened,first_name" example:"spelling"`
	Corrections []string         `json:"corrections" example:"[\"name\"]" doc:"Which of name, grade, age and school the row corrects, or would as the same child."`
}

func (d *day) childOnRoster(p *store.Player) ChildOnRoster {
	return ChildOnRoster{PlayerID: p.ID, Name: p.Name, Grade: p.Grade, Age: p.Age, School: d.schoolName(p)}
}

// PreviewRoster reads a sign-up spreadsheet, and stores nothing. Unlike a dry
// run of Import, it describes a file that has problems.
func (s *Service) PreviewRoster(ctx context.Context, caller access.Caller, id uuid.UUID, in Upload) (preview RosterPreview, err error) {
	options, err := query(ctx, s, caller, byID(id), func(d *day) (roster.Options, error) {
		return roster.Options{On: d.ageDate(), Salt: d.row.Salt, Columns: in.Columns}, d.needOpen()
	})
	if err != nil {
		return preview, err
	}
	read, err := roster.Read(in.File, options)
	if err != nil {
		return preview, err
	}
	worksheets, err := worksheetsOf(in.File, read, options)
	if err != nil {
		return preview, err
	}
	preview, err = dryRun(ctx, s, caller, id, func(d *day) (RosterPreview, error) { return d.previewRoster(ctx, read, in.Answers) })
	preview.Worksheets = worksheets
	return preview, err
}

// dryRun runs a command on an open tournament, and rolls it back.
func dryRun[Reply any](ctx context.Context, s *Service, caller access.Caller, id uuid.UUID, work func(*day) (Reply, error)) (Reply, error) {
	return command(Care{DryRun: true}.With(ctx), s, caller, byID(id), func(d *day) (reply Reply, err error) {
		if err := d.needOpen(); err != nil {
			return reply, err
		}
		return work(d)
	})
}

func (d *day) previewRoster(ctx context.Context, read roster.Roster, answers Answers) (RosterPreview, error) {
	preview := RosterPreview{
		Columns: append([]roster.Column{}, read.Columns...), Children: []PreviewChild{}, Problems: []problem.Row{}, Warnings: []problem.Row{},
		NoLongerListed: []ChildOnRoster{},
	}
	list, err := d.matchList(read.Children, answers)
	if err != nil {
		return preview, err
	}
	for _, row := range list.rows {
		child := PreviewChild{
			Row: row.Row, Name: row.Name, Grade: row.Grade, Age: row.Age, School: row.School, Division: row.Division, Reserve: row.Reserve,
			Hidden: row.Hidden, ExtraSeconds: row.ExtraSeconds, ExternalID: row.ExternalID, Known: row.same, Updated: row.updates(),
		}
		if row.known != nil {
			likely, corrects := row.match.Verdict == samechild.Likely, row.corrects
			if likely {
				corrects = d.differences(row.known, row.Child)
			}
			child.Match = &RowMatch{d.childOnRoster(row.known), likely, row.match.Reason, append([]string{}, corrects...)}
		}
		preview.Children = append(preview.Children, child)
	}
	// A row with a problem is not among the children, and its child has not been left out.
	for i := 0; i < len(list.unlisted) && len(read.Problems) == 0; i++ {
		preview.NoLongerListed = append(preview.NoLongerListed, d.childOnRoster(list.unlisted[i]))
	}
	imported, err := d.importRoster(ctx, read, list)
	preview.Warnings = append(preview.Warnings, imported.Warnings...)
	if refusal, ok := problem.From(err); ok && problem.RosterInvalid.Is(err) {
		preview.Problems, preview.Warnings = refusal.Rows, append(preview.Warnings, refusal.Warnings...)
	} else if err != nil {
		return preview, err
	}
	return preview, nil
}

func worksheetsOf(file []byte, whole roster.Roster, options roster.Options) ([]Worksheet, error) {
	sheets, err := spreadsheet.Read(file)
	if err != nil {
		return nil, err
	}
	sheets = slices.DeleteFunc(sheets, func(s spreadsheet.Worksheet) bool { return len(s.Rows) == 0 })
	sheets = sheets[:min(len(sheets), maxPreviewWorksheets)]
	source := 0
	if len(sheets) > 1 {
		source = slices.IndexFunc(sheets, func(s spreadsheet.Worksheet) bool { return readsAlike(s, whole, options) })
	}
	worksheets := make([]Worksheet, len(sheets))
	for i, s := range sheets {
		worksheets[i] = Worksheet{Name: s.Name, Read: i == source}
		for _, row := range s.Rows {
			cells := make([]WorksheetCell, len(row.Values))
			for j, value := range row.Values {
				cells[j] = WorksheetCell{value.Column, value.Text}
			}
			worksheets[i].Rows = append(worksheets[i].Rows, WorksheetRow{row.Number, cells})
		}
	}
	return worksheets, nil
}

// readsAlike reports whether one worksheet by itself gives the children and the problems of its whole workbook.
func readsAlike(s spreadsheet.Worksheet, whole roster.Roster, options roster.Options) bool {
	var table spreadsheet.Table
	room := spreadsheet.MaxCells
	for _, row := range s.Rows {
		width := row.Values[len(row.Values)-1].Column
		if room -= width; room < 0 {
			return false
		}
		cells := make([]spreadsheet.Cell, width)
		for _, value := range row.Values {
			cells[value.Column-1] = spreadsheet.Text(value.Text)
		}
		table.Rows = append(table.Rows, cells)
	}
	var file bytes.Buffer
	if spreadsheet.WriteCSV(&file, table) != nil {
		return false
	}
	alone, err := roster.Read(file.Bytes(), options)
	return err == nil && len(alone.Problems) == len(whole.Problems) &&
		slices.EqualFunc(alone.Children, whole.Children, func(a, b roster.Child) bool { return a.Name == b.Name })
}
