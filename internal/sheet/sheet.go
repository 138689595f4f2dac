// Package sheet turns the bytes of a spreadsheet into rows of text, and tables
// into CSV or xlsx. It does not know what the rows mean.
package sheet

import (
	"bytes"
	"encoding/csv"

	"contig/internal/problem"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 5 << 20

const (
	maxColumns    = 16384
	byteOrderMark = "\ufeff"
)

// Read returns the rows of a CSV file.
func Read(data []byte) ([][]string, error) {
	if len(data) > MaxBytes {
		return nil, problem.TooLarge.Errorf("The file is larger than 5 MB.")
	}
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte(byteOrderMark)))).ReadAll()
	if err != nil {
		return nil, problem.UnreadableFile.Errorf("The file is not CSV.")
	}
	for _, row := range rows {
		for i := range row {
			row[i] = unguard(row[i])
		}
	}
	return rows, nil
}
