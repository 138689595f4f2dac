// Package paging is how a list that has no bound is read a page at a time. It
// knows nothing of what is listed, or of SQL.
package paging

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/tools/problem"
)

// Request asks for one page. A cursor names the last row of the page before, and
// not a count of rows, so a row that is added meanwhile shifts nothing. A list
// fetches Size+1 rows, and the extra one tells Cut that another page follows.
type Request struct {
	Cursor string // empty for the first page
	Size   int
}

// Cut keeps one page of the rows, and returns the next page's cursor if there were more.
func Cut[Row any](rows []Row, size int, cursor func(last Row) string) (page []Row, next string) {
	if len(rows) <= size {
		return rows, ""
	}
	return rows[:size], cursor(rows[size-1])
}

// BadCursor refuses a cursor that the list did not give.
func BadCursor() error {
	return problem.InvalidInput.Errorf("The cursor must be the next_cursor of the page before, as it was given.").About("cursor").ForProgrammers()
}

// TimeCursor is the cursor of a newest-first list whose page ended with this row.
func TimeCursor(created time.Time, id uuid.UUID) string {
	return fmt.Sprint(created.UnixMicro(), "_", id)
}

// Before reads a TimeCursor. For the first page, it gives a time later than any row's.
func (r Request) Before() (created time.Time, id uuid.UUID, err error) {
	last := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
	if r.Cursor == "" {
		return last, id, nil
	}
	at, text, _ := strings.Cut(r.Cursor, "_")
	micros, err := strconv.ParseInt(at, 10, 64)
	if err != nil || micros < 0 || micros > last.UnixMicro() || id.UnmarshalText([]byte(text)) != nil {
		return created, id, BadCursor()
	}
	return time.UnixMicro(micros), id, nil
}
