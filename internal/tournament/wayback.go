package tournament

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
)

// undoDepth is how many changes can be taken back.
const undoDepth = 50

// wayBack is what takes one change back: the earlier state of whatever it
// touched. Changes are undone newest first, and every change to these things is
// either recorded or empties the record, so putting the old rows back is enough.
// Nothing is drawn again, which is why the same games return.
type wayBack struct {
	// Settings has only the fields of the tournament's row that changed, since
	// the others, such as its name, can change without being recorded.
	Settings     map[string]json.RawMessage `json:"settings,omitempty"`
	Divisions    *[]store.Division          `json:"divisions,omitempty"`
	Schools      []store.School             `json:"schools,omitempty"` // of Players
	Players      []store.Player             `json:"players,omitempty"` // those changed or removed
	AddedPlayers []uuid.UUID                `json:"added_players,omitempty"`
	RoundsSeated int                        `json:"rounds_seated"`
	Rounds       []roundWayBack             `json:"rounds,omitempty"`
	// Left has the games in which a child's leaving was entered, each with that entry's seq.
	Left map[uuid.UUID]int `json:"left,omitempty"`
	// Merge names the record of a merge, which has the rest of the way back from it.
	Merge *uuid.UUID `json:"merge,omitempty"`
}

// roundWayBack is what a change did to one round.
type roundWayBack struct {
	Number       int           `json:"number"`
	StartChanged bool          `json:"start_changed,omitempty"`
	StartedAt    *time.Time    `json:"started_at,omitempty"`
	Made         []uuid.UUID   `json:"made,omitempty"`
	Voided       []earlierGame `json:"voided,omitempty"`
	AddedByes    []uuid.UUID   `json:"added_byes,omitempty"`
	DroppedByes  []uuid.UUID   `json:"dropped_byes,omitempty"`
}

// wayBack compares the day with how it was found. It is nil if the roster, the rooms and the seating are all as they were.
func (d *day) wayBack() (*wayBack, error) {
	back := &wayBack{RoundsSeated: len(d.found.rounds), Left: map[uuid.UUID]int{}, Merge: d.merge}
	for _, p := range d.players {
		if _, ok := d.found.players[p.ID]; !ok {
			back.AddedPlayers = append(back.AddedPlayers, p.ID)
		}
	}
	schools := map[uuid.UUID]store.School{}
	for id, was := range d.found.players {
		if is := d.byID[id]; is != nil && reflect.DeepEqual(*is, was) {
			continue
		}
		if back.Players = append(back.Players, was); was.SchoolID != nil {
			schools[*was.SchoolID] = d.found.schools[*was.SchoolID]
		}
	}
	back.Schools = slices.Collect(maps.Values(schools))
	if !slices.EqualFunc(d.divisions, d.found.divisions, func(a, b store.Division) bool { return reflect.DeepEqual(a, b) }) {
		back.Divisions = new(append([]store.Division{}, d.found.divisions...))
	}
	for number := 1; number <= max(len(d.rounds), len(d.found.rounds)); number++ {
		is := d.roundOrNone(number)
		if r, changed := compareRounds(d.found.round(number), is); changed {
			back.Rounds = append(back.Rounds, r)
		}
		live := is.games()
		for _, was := range d.found.round(number).tables {
			if now := live[was.ID]; now != nil && now.Tip != was.Tip {
				back.Left[was.ID] = now.Tip
			}
		}
	}
	pools, err := d.pools()
	if err != nil {
		return nil, err
	}
	if len(back.Players)+len(back.AddedPlayers)+len(back.Rounds) == 0 && back.Divisions == nil && len(d.rounds) == back.RoundsSeated &&
		slices.Equal(d.row.Rooms, d.found.row.Rooms) && slices.EqualFunc(pools, d.poolsBefore, (*pool).sameAs) {
		return nil, nil
	}
	back.Settings, err = changedFields(d.found.row, d.row)
	return back, err
}

func compareRounds(was, is *round) (back roundWayBack, changed bool) {
	back = roundWayBack{
		Number: was.number, StartChanged: (was.startedAt == nil) != (is.startedAt == nil), StartedAt: was.startedAt,
		Made:      gamesOnlyIn(is.tables, was.tables),
		AddedByes: onlyIn(is.byes, was.byes), DroppedByes: onlyIn(was.byes, is.byes),
	}
	live := is.games()
	for _, table := range was.tables {
		if live[table.ID] == nil {
			back.Voided = append(back.Voided, earlierGame{ID: table.ID, Table: table.Number, Pinned: table.Pinned})
		}
	}
	changed = back.StartChanged || len(back.Made)+len(back.Voided)+len(back.AddedByes)+len(back.DroppedByes) > 0
	return back, changed
}

func onlyIn(these, others []uuid.UUID) []uuid.UUID {
	inOthers := setOf(others)
	return slices.DeleteFunc(slices.Clone(these), func(id uuid.UUID) bool { return inOthers[id] })
}

// changedFields gives the earlier value of each field that differs.
func changedFields(was, is store.Tournament) (map[string]json.RawMessage, error) {
	var fields [2]map[string]json.RawMessage
	for i, row := range []store.Tournament{was, is} {
		text, err := json.Marshal(row)
		if err == nil {
			err = json.Unmarshal(text, &fields[i])
		}
		if err != nil {
			return nil, fmt.Errorf("comparing settings: %w", err)
		}
	}
	maps.DeleteFunc(fields[0], func(name string, value json.RawMessage) bool { return bytes.Equal(value, fields[1][name]) })
	return fields[0], nil
}

// recordChange stores the way back from this command, if it changed the roster or the seating.
func (d *day) recordChange(ctx context.Context) error {
	if d.unrecorded {
		return nil
	}
	back, err := d.wayBack()
	if err != nil || back == nil {
		return err
	}
	step := store.AddUndoStepParams{
		ID: d.changeID, TournamentID: d.row.ID, Action: d.act.Action, PlayerIDs: append([]uuid.UUID{}, d.act.Players...), Round: d.act.Round,
		ChildIDs: []uuid.UUID{}, CreatedAt: d.now,
	}
	for _, p := range back.Players {
		step.ChildIDs = append(step.ChildIDs, p.ChildID)
	}
	if step.WayBack, err = json.Marshal(back); err != nil {
		return fmt.Errorf("encoding the way back: %w", err)
	}
	if err := d.q.AddUndoStep(ctx, step); err != nil {
		return fmt.Errorf("recording the change: %w", err)
	}
	if err := d.q.TrimUndoSteps(ctx, d.row.ID, undoDepth); err != nil {
		return fmt.Errorf("forgetting old changes: %w", err)
	}
	return nil
}

// forgetChanges leaves nothing to undo.
func (d *day) forgetChanges(ctx context.Context) error {
	if err := d.q.ForgetUndoSteps(ctx, d.row.ID); err != nil {
		return fmt.Errorf("forgetting changes: %w", err)
	}
	return nil
}
