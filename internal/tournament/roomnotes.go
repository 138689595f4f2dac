package tournament

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"contig/internal/store"
)

// The kinds of room note, and what each knows.
const (
	noteWaiting = "waiting" // seen, once an organizer has ticked off a child's wait
	noteTold    = "told"    // the place that a child was told of
	noteCard    = "card"    // the place that is on a child's card
	noteSheet   = "sheet"   // a game's sheet as it is on paper, or nothing if it is not in the room
)

const (
	seen      = "seen"
	byePlace  = "bye"
	sheetHead = "next"
)

// roomNote is what the room last heard of one thing. The first change to the
// thing stores what it was before, and a tick stores what the organizer saw.
// With no note, the room is taken to be up to date.
//
// The to-do list is never stored. It is wherever a note differs from the
// seating, so a change that is reversed leaves nothing to do, and a tick says
// nothing about a change that came after it.
type roomNote struct {
	kind    string
	subject uuid.UUID // a game for a sheet, and otherwise a player
	round   int
	known   string
}

// noteColumns lays notes out for one statement.
func (d *day) noteColumns(notes []roomNote) store.AddRoomNotesParams {
	columns := store.AddRoomNotesParams{TournamentID: d.row.ID}
	for _, n := range notes {
		columns.Kinds, columns.Subjects = append(columns.Kinds, n.kind), append(columns.Subjects, n.subject)
		columns.Rounds, columns.Known = append(columns.Rounds, n.round), append(columns.Known, n.known)
	}
	return columns
}

// storeNotes adds the first list where there is no note yet, and then writes the second over what is there.
func (d *day) storeNotes(ctx context.Context, added, changed []roomNote) error {
	if len(added) > 0 {
		if err := d.q.AddRoomNotes(ctx, d.noteColumns(added)); err != nil {
			return fmt.Errorf("adding to the to-do list: %w", err)
		}
	}
	if len(changed) > 0 {
		if err := d.q.ChangeRoomNotes(ctx, store.ChangeRoomNotesParams(d.noteColumns(changed))); err != nil {
			return fmt.Errorf("changing the to-do list: %w", err)
		}
	}
	return nil
}

// place is a spot as a note has it: a table's number, a bye, or nothing.
func (s spot) place() string {
	switch {
	case s.table != nil:
		return strconv.Itoa(s.table.Number)
	case s.bye:
		return byePlace
	}
	return ""
}

// sheetOf is all that can change on a game's sheet: where its children go next.
// Next is nil if the following round is not seated.
func sheetOf(table *store.TablesRow, next map[uuid.UUID]spot) string {
	lines := []string{sheetHead}
	if next != nil {
		for _, id := range table.Seats {
			lines = append(lines, next[id].place())
		}
	}
	return strings.Join(lines, "-")
}

// noteForTheRoom stores what the room knew of whatever this command changed. Seating
// or unseating a round adds nothing, since the whole round is then printed or thrown away.
func (d *day) noteForTheRoom(ctx context.Context) error {
	var added, changed []roomNote
	var wereNext, areNext map[uuid.UUID]spot
	for number := min(len(d.rounds), len(d.found.rounds)); number >= 1; number-- {
		was, is := d.found.round(number), d.rounds[number-1]
		were, are := was.spots(), is.spots()
		for _, p := range d.players {
			from := were[p.ID].place()
			moved := from != are[p.ID].place()
			if moved {
				added = append(added, roomNote{noteTold, p.ID, number, from}, roomNote{noteCard, p.ID, number, from})
			}
			if moved || d.justLeft(p.ID, number) {
				changed = append(changed, roomNote{noteWaiting, p.ID, number, ""})
			}
		}
		live := is.games()
		for _, table := range was.tables {
			if sheet := sheetOf(&table, wereNext); !hasEntries(&table) && (live[table.ID] == nil || sheet != sheetOf(&table, areNext)) {
				added = append(added, roomNote{noteSheet, table.ID, number, sheet})
			}
		}
		for _, id := range gamesOnlyIn(is.tables, was.tables) {
			added = append(added, roomNote{noteSheet, id, number, ""})
		}
		wereNext, areNext = were, are
	}
	return d.storeNotes(ctx, added, changed)
}
