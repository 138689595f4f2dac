// Package roster finds the children in a sign-up spreadsheet, and their scores
// in a school's spreadsheet of results. It may not know of tournaments, of who
// is already registered, or of the database, HTTP or the clock. It returns
// nothing from a column that a tournament does not need.
package roster

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// The limits of a roster. Pre-K is grade -1, and kindergarten is 0.
const (
	MaxChildren = 10000
	MinGrade    = -1
	MaxGrade    = 12
	MinAge      = 3
	MaxAge      = 19

	MaxExtraSeconds = 3600
)

// Child is one child on the spreadsheet, with a grade, an age or a division.
type Child struct {
	Row          int // children of one family may share a row
	Name         string
	ExternalID   string // the school's own id for the child
	Grade, Age   *int
	School       string
	Division     string
	Family       string // opaque: a hex HMAC under Options.Salt, or "" for none
	ExtraSeconds int
	Reserve      bool // in results, one of the school's alternates
	Hidden       bool // from the public
}

// Options are what the file cannot say for itself.
type Options struct {
	// On is the tournament's date: the calendar day that On has in its own
	// location. A birth date becomes the age on that day, and is dropped.
	On time.Time
	// Salt keys the families' HMAC, so that a key cannot be tried against a list of addresses.
	Salt []byte
	// Columns overrides the guess: a field's column, from 1, or 0 for none. See Fields.
	Columns map[string]int
}

// Column says what one column of the file was taken for.
type Column struct {
	Number  int    `json:"number" example:"2" doc:"The column's place in the file, from 1."`
	Heading string `json:"heading" example:"What grade is your child in?" doc:"The column's heading, or empty if the file has none."`
	Field   string `json:"field" example:"grade" doc:"What the column was read as, or empty if it is not used."`

	CouldBe      []string `json:"could_be,omitempty" example:"[\"grade\",\"age\"]" doc:"The fields between which the file does not decide. Ask someone, and send the answer in columns."`
	SurnameFirst bool     `json:"surname_first,omitempty" doc:"The column's names were read as beginning with the surname."`
}

// Roster is what a file holds. With Problems, Children still has the good rows,
// for a preview, and none of them should be stored.
type Roster struct {
	Children           []Child
	Problems, Warnings []problem.Row
	Columns            []Column
}

// Err returns a problem.RosterInvalid that lists every problem and warning, or
// nil if the roster can be imported.
func (r Roster) Err() error {
	return refusal(problem.RosterInvalid, "nobody was added", r.Problems, r.Warnings)
}

func refusal(code problem.Code, outcome string, problems, warnings []problem.Row) error {
	if len(problems) == 0 {
		return nil
	}
	count := "a problem"
	if len(problems) > 1 {
		count = fmt.Sprintf("%d problems", len(problems))
	}
	return code.Errorf("The sheet has %s, so %s. Mend the rows listed and try again.", count, outcome).
		With(problem.Facts{Rows: problems, Warnings: warnings})
}

// FamilyKey returns the key of the family that text labels, as in a "Family"
// column, or "" if text is empty. Case, spacing and punctuation do not count.
func FamilyKey(salt []byte, text string) string {
	// Punctuation does count in an address, and one typed here matches an e-mail column's.
	if email := address.FindString(text); email != "" {
		return keyOf(salt, strings.ToLower(names.Tidy(email)))
	}
	return keyOf(salt, names.Key(text))
}

func keyOf(salt []byte, identity string) string {
	if identity == "" {
		return ""
	}
	mac := hmac.New(sha256.New, salt)
	mac.Write([]byte(identity))
	return hex.EncodeToString(mac.Sum(nil))
}
