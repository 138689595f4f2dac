package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"text/tabwriter"
	"time"

	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

type rosterCmd struct {
	File    string         `arg:"" help:"The sign-up spreadsheet: CSV, TSV or xlsx."`
	Date    string         `placeholder:"YYYY-MM-DD" help:"The tournament's date, on which birth dates become ages. The default is today."`
	Columns map[string]int `name:"column" placeholder:"FIELD=N" help:"Read a field from column N, counting from 1, or from none with 0. May be repeated."`
}

// Run prints the children that the file would import, then its warnings and
// problems. It returns an error if there is any problem.
func (c *rosterCmd) Run(out io.Writer) error {
	on := time.Now()
	if c.Date != "" {
		var err error
		if on, err = time.Parse(time.DateOnly, c.Date); err != nil {
			return problem.InvalidInput.Errorf("The date %q is not a year, month and day, such as 2027-03-13.", c.Date)
		}
	}
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	// One byte past the limit is enough for the reader to refuse the file.
	data, err := io.ReadAll(io.LimitReader(file, spreadsheet.MaxBytes+1))
	if err != nil {
		return err
	}
	found, err := roster.Read(data, roster.Options{On: on, Columns: c.Columns})
	if err != nil {
		return err
	}

	if err := printRosterChildren(out, found.Children); err != nil {
		return err
	}
	printRosterRemarks(out, "Warnings", found.Warnings)
	printRosterRemarks(out, "Problems", found.Problems)
	return found.Err()
}

// printRosterChildren numbers families in the order in which they first appear,
// and leaves out the columns that no child has anything in.
func printRosterChildren(out io.Writer, children []roster.Child) error {
	headings := []string{"Name", "Grade", "Age", "School", "Division", "Family", "Extra seconds", "Reserve", "Hidden", "Student id"}
	used := make([]bool, len(headings))
	families := map[string]int{}
	rows := [][]string{headings}
	for _, child := range children {
		if child.Family != "" && families[child.Family] == 0 {
			families[child.Family] = len(families) + 1
		}
		row := rosterCells(child, families[child.Family])
		for i, cell := range row {
			used[i] = used[i] || cell != ""
		}
		rows = append(rows, row)
	}
	if len(children) == 0 {
		rows = nil
	}

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		line := row[0]
		for i, cell := range row[1:] {
			if used[i+1] {
				line += "\t" + cmp.Or(cell, "-")
			}
		}
		fmt.Fprintln(table, line)
	}
	if len(children) == 1 {
		fmt.Fprintln(table, "1 child")
	} else {
		fmt.Fprintf(table, "%d children\n", len(children))
	}
	return table.Flush()
}

func rosterCells(child roster.Child, family int) []string {
	var grade, age, familyNumber, extra, reserve, hidden string
	switch {
	case child.Grade == nil:
	case *child.Grade == roster.MinGrade:
		grade = "Pre-K"
	case *child.Grade == 0:
		grade = "K"
	default:
		grade = strconv.Itoa(*child.Grade)
	}
	if child.Age != nil {
		age = strconv.Itoa(*child.Age)
	}
	if family > 0 {
		familyNumber = strconv.Itoa(family)
	}
	if child.ExtraSeconds > 0 {
		extra = strconv.Itoa(child.ExtraSeconds)
	}
	if child.Reserve {
		reserve = "yes"
	}
	if child.Hidden {
		hidden = "yes"
	}
	return []string{child.Name, grade, age, child.School, child.Division, familyNumber, extra, reserve, hidden, child.ExternalID}
}

func printRosterRemarks(out io.Writer, title string, remarks []problem.Row) {
	if len(remarks) > 0 {
		fmt.Fprintf(out, "\n%s:\n", title)
	}
	for _, remark := range remarks {
		fmt.Fprintf(out, "  row %d: %s\n", remark.Row, remark.Message)
	}
}
