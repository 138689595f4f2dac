package httpapi

import (
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/spool"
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

func sendSpreadsheet(r *request, format string, export tournament.Export) error {
	name := export.Title + "." + format
	if format == "xlsx" {
		return sendMade(r, xlsxType, func(file io.Writer) (string, error) { return name, spreadsheet.WriteXLSX(file, export.Table) })
	}
	return sendMade(r, csvType+"; charset=utf-8", func(file io.Writer) (string, error) { return name, spreadsheet.WriteCSV(file, export.Table) })
}

// sendMade makes a whole file, in its turn, before it sends any. A slow download then
// holds no database snapshot open, and a failure can still be answered as an error.
func sendMade(r *request, contentType string, write func(io.Writer) (name string, err error)) error {
	var file spool.File
	defer file.Close()
	if err := r.wait(r.queues.downloads); err != nil {
		return err
	}
	name, err := write(&file)
	if r.end(); err != nil {
		return err
	}
	return sendFile(r, name, contentType, file.Reader())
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
func sendFile(r *request, name, contentType string, file io.Reader) error {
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
