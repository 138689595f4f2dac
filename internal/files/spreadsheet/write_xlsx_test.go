package spreadsheet

import (
	"bytes"
	"fmt"
	"testing"
)

func TestRowsPastAWorksheetsLastGoOnInAnother(t *testing.T) {
	for rows, want := range map[int]string{2: "[Turns Turn 1 2]", 3: "[Turns Turn 1 2 Turns (2) Turn 3]", 5: "[Turns Turn 1 2 Turns (2) Turn 3 4 Turns (3) Turn 5]"} {
		table := Table{Name: "Turns", Rows: [][]Cell{{Text("Turn")}}, More: func(add func([]Cell) error) error {
			for n := range rows {
				if err := add([]Cell{Number(float64(n + 1))}); err != nil {
					return err
				}
			}
			return nil
		}}
		var file bytes.Buffer
		if err := writeXLSX(&file, 3, table); err != nil {
			t.Fatal(err)
		}
		worksheets, err := Read(file.Bytes())
		var got []string
		for _, worksheet := range worksheets {
			got = append(got, worksheet.Name)
			for _, row := range worksheet.Rows {
				got = append(got, row.At(1).Text)
			}
		}
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%d rows: got %v, %v; want %s", rows, got, err, want)
		}
	}
}
