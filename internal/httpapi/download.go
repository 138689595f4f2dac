package httpapi

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/files/spreadsheet"
	"contig/internal/tournament"
)

const (
	csvType  = "text/csv"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

func spreadsheetContent(csvExample string) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{
		csvType:  {Schema: &huma.Schema{Type: huma.TypeString}, Example: csvExample},
		xlsxType: {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}},
	}
}

func sendSpreadsheet(r *request, format string, export tournament.Export) (err error) {
	var file []byte
	contentType := csvType + "; charset=utf-8"
	if format == "xlsx" {
		contentType = xlsxType
		file, err = spreadsheet.WriteXLSX(export.Table)
	} else {
		file, err = spreadsheet.WriteCSV(export.Table)
	}
	if err != nil {
		return err
	}
	return sendFile(r, export.Title+"."+format, contentType, file)
}

// sendJSONOrSpreadsheet answers a route whose format parameter chooses between the two.
func sendJSONOrSpreadsheet[Reply any](r *request, format string, reply func() (Reply, error), export func() (tournament.Export, error)) error {
	if format != "json" {
		table, err := export()
		if err != nil {
			return err
		}
		return sendSpreadsheet(r, format, table)
	}
	body, err := reply()
	if err == nil {
		_ = r.echo.JSON(http.StatusOK, body) // fails only if the client has gone
	}
	return err
}

// sendFile offers a download. The name has a user's text in it, so it keeps only what every file system allows.
func sendFile(r *request, name, contentType string, file []byte) error {
	return sendStream(r, name, contentType, bytes.NewReader(file))
}

func sendStream(r *request, name, contentType string, file io.Reader) error {
	name = strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsNumber(c) || unicode.IsMark(c) || strings.ContainsRune(" .-()", c) {
			return c
		}
		return '_'
	}, strings.TrimLeft(name, ". -"))
	r.echo.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_ = r.echo.Stream(http.StatusOK, contentType, file) // fails only if the client has gone
	return nil
}
