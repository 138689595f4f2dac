// Package filetest makes spreadsheets for tests to read or send.
package filetest

import (
	"bytes"

	"contig/internal/files/spreadsheet"
)

// CSV is the table as a text file.
func CSV(table spreadsheet.Table) ([]byte, error) {
	var file bytes.Buffer
	err := spreadsheet.WriteCSV(&file, table)
	return file.Bytes(), err
}

// XLSX is a workbook with a worksheet for each table.
func XLSX(tables ...spreadsheet.Table) ([]byte, error) {
	var file bytes.Buffer
	err := spreadsheet.WriteXLSX(&file, tables...)
	return file.Bytes(), err
}
