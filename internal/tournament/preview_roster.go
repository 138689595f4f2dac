package tournament

import (
	"bytes"
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

// maxPreviewWorksheets bounds how often a workbook is read again to learn which worksheet the roster came from.
const maxPreviewWorksheets = 50

// RosterPreview is a sign-up spreadsheet as an import would read it, with the cells to mend it by.
type RosterPreview struct {
	Worksheets []Worksheet     `json:"worksheets" doc:"Those with something in them. A text file has one."`
	Columns    []roster.Column `json:"columns" doc:"What each column was taken for."`
	Children   []PreviewChild  `json:"children" doc:"Those whose rows could be read."`
	Problems   []problem.Row   `json:"problems" doc:"While there is any, an import adds nobody."`
	Warnings   []problem.Row   `json:"warnings"`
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
	Updated      bool `json:"updated" example:"false" doc:"The child is known, and would be hidden or get more extra seconds."`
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
	preview, err = dryRun(ctx, s, caller, id, func(d *day) (RosterPreview, error) { return d.previewRoster(ctx, read) })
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

func (d *day) previewRoster(ctx context.Context, read roster.Roster) (RosterPreview, error) {
	preview := RosterPreview{
		Columns: append([]roster.Column{}, read.Columns...), Children: []PreviewChild{}, Problems: []problem.Row{}, Warnings: []problem.Row{},
	}
	known := d.indexRoster()
	for _, child := range read.Children {
		p := known.claim(d.importKey(child.Name, child.School, child.Grade, child.Age))
		preview.Children = append(preview.Children, PreviewChild{
			Row: child.Row, Name: child.Name, Grade: child.Grade, Age: child.Age, School: child.School, Division: child.Division, Reserve: child.Reserve,
			Hidden: child.Hidden, ExtraSeconds: child.ExtraSeconds, Known: p != nil, Updated: p != nil && lacks(p, child),
		})
	}
	imported, err := d.importRoster(ctx, read)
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
