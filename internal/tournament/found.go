package tournament

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
)

// found is a tournament as a command found it. Comparing it with the day gives
// all that follows from a change: who moved, what the room must be told, and the
// way back. So a command only makes its change, and records none of these.
//
// It is a shallow copy, which is enough because commands replace slices and
// pointers, and never write through them.
type found struct {
	row       store.Tournament
	divisions []store.Division
	schools   map[uuid.UUID]store.School
	players   map[uuid.UUID]store.Player
	rounds    []round
}

func (d *day) asFound() found {
	f := found{row: d.row, divisions: slices.Clone(d.divisions), schools: maps.Clone(d.schools), players: make(map[uuid.UUID]store.Player, len(d.players))}
	for _, p := range d.players {
		f.players[p.ID] = *p
	}
	for _, r := range d.rounds {
		f.rounds = append(f.rounds, *r)
	}
	return f
}

func (f *found) attends(id uuid.UUID, round int) bool {
	p, ok := f.players[id]
	return ok && attends(&p, round)
}

// round is empty for one that was not seated.
func (f *found) round(number int) *round {
	if number > len(f.rounds) {
		return &round{number: number}
	}
	return &f.rounds[number-1]
}

// conclude ends a command that went well, by storing what follows from its change.
func (d *day) conclude(ctx context.Context) error {
	if err := d.followSeason(ctx); err != nil {
		return err
	}
	if err := d.settle(ctx); err != nil {
		return err
	}
	if d.row.FinishedAt != nil {
		return d.forgetChanges(ctx)
	}
	if err := d.noteForTheRoom(ctx); err != nil {
		return err
	}
	if err := d.recordChange(ctx); err != nil {
		return err
	}
	return d.applyRecovered(ctx)
}
