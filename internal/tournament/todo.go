package tournament

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Todo is what must be done in the room for it to match the seating.
type Todo struct {
	Waiting []TodoWaiting `json:"waiting" doc:"Children with no table in a round that is being played."`
	Tell    []TodoTell    `json:"tell" doc:"Children who must be told of a new place."`
	Print   []TodoPrint   `json:"print" doc:"Score sheets to print."`
	Discard []TodoSheet   `json:"discard" doc:"Void score sheets to take off the tables."`
	Cards   []TodoChild   `json:"cards" doc:"Children whose cards must be printed again."`
}

// TodoChild is something to do for one child.
type TodoChild struct {
	ID       string    `json:"id" example:"opaque" doc:"Ticks the item off as it is now, and never a later change."`
	PlayerID uuid.UUID `json:"player_id"`
}

// TodoWaiting is a child who needs a table.
type TodoWaiting struct {
	TodoChild
	Round int `json:"round" example:"2"`
}

// TodoTell is a child whose place is not the one that they last heard of.
type TodoTell struct {
	TodoChild
	Round     int  `json:"round" example:"2"`
	FromTable *int `json:"from_table" example:"4" doc:"Null if the child had no table."`
	ToTable   *int `json:"to_table" example:"6" doc:"Null for a bye."`
	Bye       bool `json:"bye" example:"false"`
}

// TodoSheet is something to do with one score sheet.
type TodoSheet struct {
	ID    string `json:"id" example:"opaque" doc:"Ticks the item off as it is now, and never a later change."`
	Sheet int    `json:"sheet" example:"131"`
	TableInRound
}

// TodoPrint is a score sheet to print.
type TodoPrint struct {
	TodoSheet
	Reason string `json:"reason" enum:"new,next_round" example:"new" doc:"With next_round, the game is the same, and one of its children has a new table in the round after."`
}

// Ticks names items of the to-do list.
type Ticks struct {
	IDs  []string `json:"ids"`
	Done *bool    `json:"done,omitempty" doc:"With false, the ticks are taken back."`
}

// Todo shows the to-do list.
func (s *Service) Todo(ctx context.Context, caller access.Caller, id uuid.UUID) (Todo, error) {
	return query(ctx, s, caller, byID(id), func(d *day) (Todo, error) { return d.todo(ctx) })
}

// Tick ticks items off the to-do list, and shows what is left.
func (s *Service) Tick(ctx context.Context, caller access.Caller, id uuid.UUID, in Ticks) (Todo, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (Todo, error) {
		var waits, heard []roomNote
		for _, item := range in.IDs {
			notes, err := readItemID(item, in.Done == nil || *in.Done)
			if err != nil {
				return Todo{}, err
			}
			heard = append(heard, notes...)
		}
		// Every other kind of item comes from a note that is stored already.
		for _, n := range heard {
			if n.kind == noteWaiting && d.byID[n.subject] != nil && n.round <= len(d.rounds) {
				waits = append(waits, n)
			}
		}
		if err := d.storeNotes(ctx, waits, heard); err != nil {
			return Todo{}, err
		}
		return d.todo(ctx)
	})
}

// itemID spells out a note with the value that would bring it up to date. Those of several notes are joined by "+".
func itemID(n roomNote, current string) string {
	return strings.Join([]string{n.kind, n.subject.String(), strconv.Itoa(n.round), n.known, current}, ".")
}

// readItemID gives the notes as they are once an item is done, or else as they were before.
func readItemID(id string, done bool) (notes []roomNote, err error) {
	const fields, longestValue = 5, 40
	for part := range strings.SplitSeq(id, "+") {
		field := strings.Split(part, ".")
		bad := problem.InvalidInput.Errorf("%.60q is not the id of an item on the to-do list.", id)
		if len(field) != fields {
			return nil, bad
		}
		n := roomNote{kind: field[0], known: field[3]}
		if done {
			n.known = field[4]
		}
		var badSubject, badRound error
		n.subject, badSubject = uuid.Parse(field[1])
		n.round, badRound = strconv.Atoi(field[2])
		words := strings.NewReplacer(seen, "", byePlace, "", sheetHead, "").Replace(n.known)
		if badSubject != nil || badRound != nil || n.round < 1 || n.round > MaxRounds || len(n.known) > longestValue ||
			strings.Trim(words, "0123456789-") != "" || !slices.Contains([]string{noteWaiting, noteTold, noteCard, noteSheet}, n.kind) {
			return nil, bad
		}
		notes = append(notes, n)
	}
	return notes, nil
}

func (d *day) todo(ctx context.Context) (Todo, error) {
	list := Todo{Waiting: []TodoWaiting{}, Tell: []TodoTell{}, Print: []TodoPrint{}, Discard: []TodoSheet{}, Cards: []TodoChild{}}
	if d.row.FinishedAt != nil {
		return list, nil
	}
	rows, err := d.q.RoomNotes(ctx, d.row.ID)
	if err != nil {
		return list, fmt.Errorf("reading the to-do list: %w", err)
	}
	spots := make([]map[uuid.UUID]spot, len(d.rounds)+1) // the last is nil, for a round that is not seated
	games := make([]map[uuid.UUID]*store.TablesRow, len(d.rounds))
	for i, r := range d.rounds {
		spots[i], games[i] = r.spots(), r.games()
	}
	ofChild := map[uuid.UUID][]roomNote{}
	for _, row := range rows {
		switch n := (roomNote{row.Kind, row.Subject, row.Round, row.Known}); {
		case n.round > len(d.rounds):
		case n.kind == noteSheet:
			sheet := TodoSheet{Sheet: *row.Sheet, TableInRound: TableInRound{n.subject, n.round, *row.TableNumber}}
			list.addSheet(n, sheet, games[n.round-1][n.subject], spots[n.round], n.round <= d.lastStarted())
		default:
			ofChild[n.subject] = append(ofChild[n.subject], n)
		}
	}
	for _, p := range d.players {
		list.addChild(p, ofChild[p.ID], spots)
	}
	slices.SortStableFunc(list.Tell, func(a, b TodoTell) int { return a.Round - b.Round })

	waiting, err := d.waitingNow()
	for _, w := range waiting {
		if n := (roomNote{noteWaiting, w.PlayerID, w.Round, seen}); !slices.Contains(ofChild[w.PlayerID], n) {
			n.known = ""
			list.Waiting = append(list.Waiting, TodoWaiting{TodoChild{itemID(n, seen), w.PlayerID}, w.Round})
		}
	}
	return list, err
}

// addSheet lists a sheet that is not as the room has it. Table is nil for a void game.
func (t *Todo) addSheet(n roomNote, item TodoSheet, table *store.TablesRow, next map[uuid.UUID]spot, started bool) {
	if table == nil {
		if item.ID = itemID(n, ""); n.known != "" {
			t.Discard = append(t.Discard, item)
		}
		return
	}
	current := sheetOf(table, next)
	item.ID = itemID(n, current)
	switch {
	case hasEntries(table):
	case n.known == "":
		t.Print = append(t.Print, TodoPrint{item, "new"})
	// A sheet that children are writing on cannot be replaced, and one with no next round on it says nothing wrong.
	case n.known != current && !started && n.known != sheetHead && next != nil:
		t.Print = append(t.Print, TodoPrint{item, "next_round"})
	}
}

// addChild lists what a child has yet to hear. A child who has gone, or has found the table, needs no telling.
func (t *Todo) addChild(p *store.Player, notes []roomNote, spots []map[uuid.UUID]spot) {
	var card []string
	for _, n := range notes {
		at := spots[n.round-1][p.ID]
		if n.known == at.place() || !seatable(p) || at.table != nil && hasEntries(at.table) {
			continue
		}
		id := itemID(n, at.place())
		if n.kind == noteCard {
			card = append(card, id)
		}
		if n.kind == noteTold && at.seated() {
			item := TodoTell{TodoChild: TodoChild{id, p.ID}, Round: n.round, ToTable: at.number(), Bye: at.bye}
			if from, err := strconv.Atoi(n.known); err == nil {
				item.FromTable = &from
			}
			t.Tell = append(t.Tell, item)
		}
	}
	if len(card) > 0 {
		t.Cards = append(t.Cards, TodoChild{strings.Join(card, "+"), p.ID})
	}
}
