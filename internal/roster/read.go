package roster

import (
	"strconv"

	"contig/internal/sheet"
)

// Read finds the children in a file of names and grades.
func Read(data []byte, _ Options) (Roster, error) {
	rows, err := sheet.Read(data)
	var r Roster
	for i, row := range rows {
		if grade, err := strconv.Atoi(row[min(1, len(row)-1)]); err == nil {
			r.Children = append(r.Children, Child{Row: i + 1, Name: row[0], Grade: &grade})
		}
	}
	return r, err
}
