// Package problem is the one error type that Contig shows to people, and its
// stable codes. It knows nothing of HTTP: httpapi maps a Kind to a status.
package problem

import (
	"errors"
	"fmt"
)

// Kind is the sort of refusal, which tells the caller what to do next.
type Kind int

// The kinds of error.
const (
	Invalid         Kind = iota // the request is understood, and its content is wrong
	Malformed                   // the request cannot be read at all
	Unauthenticated             // the caller must sign in
	Forbidden                   // the caller may see the thing, but not do this to it
	Missing                     // no such thing, or it is someone else's
	Conflict                    // the thing's present state does not allow this
	Oversized                   // the request is past a size limit
	Unavailable                 // try again shortly
)

// Code is an error's stable name. Programs switch on it, so a released code is
// never renamed and never changes its kind.
type Code struct {
	Name string
	Kind Kind
}

// Error is a refusal. Its Detail is a sentence that a parent could act on, and may
// be reworded in any release, so programs read only its Code and its Facts. Any
// other error is a fault of the server's own, which is logged and never shown.
type Error struct {
	Code   Code
	Detail string
	Facts
}

// Facts are the parts of a refusal that a program can act on.
type Facts struct {
	Fields      []string `json:"fields,omitempty" doc:"The fields or parameters at fault, where that is known."`
	Technical   bool     `json:"technical,omitempty" doc:"The request's form is wrong, so the detail names fields and is meant for a programmer. No other detail names one."`
	Held        bool     `json:"held,omitempty" doc:"The entry was stored for the organizer to settle. Do not send it again."`
	ConflictID  string   `json:"conflict_id,omitempty" format:"uuid" doc:"The conflict that holds the entry."`
	Rows        []Row    `json:"rows,omitempty" doc:"Every problem in a spreadsheet, by row."`
	Warnings    []Row    `json:"warnings,omitempty" doc:"What else is worth a look in the spreadsheet."`
	GameIDs     []string `json:"game_ids,omitempty" doc:"The games that stand in the way."`
	ConflictIDs []string `json:"conflict_ids,omitempty" doc:"The conflicts that stand in the way."`
	PlayerIDs   []string `json:"player_ids,omitempty" doc:"The children concerned."`
	Turn        int      `json:"turn,omitempty" doc:"The turn of a sheet that is at fault, from 1."`
}

// Row is a remark on one row of a spreadsheet.
type Row struct {
	Row     int    `json:"row" example:"5" doc:"The row's number as a spreadsheet program shows it, from 1."`
	Message string `json:"message" example:"This repeats row 4, so the child is added once."`
}

// Errorf makes an error with this code. The detail is one or more whole sentences.
func (c Code) Errorf(format string, args ...any) *Error {
	return &Error{Code: c, Detail: fmt.Sprintf(format, args...)}
}

// Is reports whether err is a problem with this code.
func (c Code) Is(err error) bool {
	p, ok := From(err)
	return ok && p.Code == c
}

// With attaches facts to the error and returns it.
func (e *Error) With(facts Facts) *Error {
	e.Facts = facts
	return e
}

// About names the fields at fault, which a detail for people never does. It goes after With.
func (e *Error) About(fields ...string) *Error {
	e.Fields = fields
	return e
}

// ForProgrammers marks a refusal of a request's form, which no screen should have sent.
// Only such a detail may name a field, and the screens show a sentence of their own instead.
func (e *Error) ForProgrammers() *Error {
	e.Technical = true
	return e
}

func (e *Error) Error() string { return e.Detail }

// From finds the problem in err's chain.
func From(err error) (*Error, bool) {
	return errors.AsType[*Error](err)
}
