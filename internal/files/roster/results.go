package roster

import (
	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

// MaxTotal is the highest total that a spreadsheet of results may give a child.
const MaxTotal = 100_000

// Result is how one child did at a school's tournament. The child has a grade
// or an age, and no family. With neither a total nor a place, the order of the
// spreadsheet is the ranking. An alternate, marked Reserve, needs neither.
type Result struct {
	Child
	Total  *float64
	Place  *int
	Rounds int // the round columns that have scores for the child's school, or 0 if unknown
}

// Results is what a spreadsheet of results holds. With Problems, Children still has
// the good rows, for a preview, and none of them should be stored.
type Results struct {
	Children           []Result // in the order of the file, but for numbered alternates
	Problems, Warnings []problem.Row
	Columns            []Column // of the first table
}

// Err returns a problem.ResultsInvalid that lists every problem and warning, or
// nil if the results can be taken in.
func (r Results) Err() error {
	return refusal(problem.ResultsInvalid, "no results were taken from it", r.Problems, r.Warnings)
}

// ReadResults finds the results of one or more schools in a CSV, TSV or xlsx
// file. Its errors are those of Read. Options.Columns also takes "total",
// "place", and "round_1" and so on; Options.Salt is not used.
func ReadResults(data []byte, opts Options) (Results, error) {
	choices, err := readResultChoices(opts.Columns)
	if err != nil {
		return Results{}, err
	}
	worksheets, err := spreadsheet.Read(data)
	if err != nil {
		return Results{}, err
	}
	d := &resultsDraft{draft: newDraft(nil), choices: choices, on: opts.On, rounds: map[string]int{}}
	chosen := d.chooseWorksheets(worksheets)
	for _, w := range chosen {
		if err := d.readWorksheet(w, len(chosen) > 1); err != nil {
			return Results{}, err
		}
	}
	return d.finishResults(), nil
}

// ResultsTemplate returns the blank spreadsheet for a school to fill in. With no
// school's name it has a column for one.
func ResultsTemplate(school string) spreadsheet.Table {
	t := spreadsheet.Table{Name: "Results"}
	headings := []string{"Name", "Grade", "Age"}
	if school == "" {
		headings = append(headings, "School")
	} else {
		t.Rows = [][]spreadsheet.Cell{{spreadsheet.Text("School:"), spreadsheet.Text(school)}}
	}
	var row []spreadsheet.Cell
	for _, text := range append(headings, "Round 1", "Round 2", "Round 3", "Total", "Place") {
		row = append(row, spreadsheet.Text(text))
	}
	t.Rows = append(t.Rows, row)
	return t
}
