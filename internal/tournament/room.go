package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Care is how a request asks for its change to be made, and what the organizer
// has seen in the room. Most tables play on paper, so a game with no entries may
// be untouched, half played or over, and only a person can say which.
//
// It travels in the context, so that every command honours it in the same way
// and none has to pass it on. The zero Care leaves the server to guess that a
// game with no entries has not begun.
type Care struct {
	DryRun bool
	// UnderWay takes every game of a started round to have begun, apart from those in NotBegun.
	UnderWay bool
	NotBegun []uuid.UUID
	// LastRound is the last round that the children who are leaving played, or 0 for none.
	LastRound *int
}

type careKey struct{}

// With returns a context whose commands take this care.
func (c Care) With(ctx context.Context) context.Context { return context.WithValue(ctx, careKey{}, c) }

// CareOf is the care that a request asked for.
func CareOf(ctx context.Context) Care {
	care, _ := ctx.Value(careKey{}).(Care)
	return care
}

// TableInRound names a game by where it is played.
type TableInRound struct {
	GameID uuid.UUID `json:"game_id"`
	Round  int       `json:"round" example:"2"`
	Table  int       `json:"table" example:"4"`
}

// assumedBegun reports whether a game has no entries, and must be left alone all the same.
func (d *day) assumedBegun(table *store.TablesRow) bool {
	return !hasEntries(table) && d.mayBeOnPaper(table)
}

// mayBeOnPaper reports whether children may be playing a game where the server cannot see.
func (d *day) mayBeOnPaper(table *store.TablesRow) bool {
	return d.care.UnderWay && table.Round <= d.lastStarted() && !slices.Contains(d.care.NotBegun, table.ID)
}

// askAbout notes for the reply that a game would have changed, had it not been assumed to have begun.
func (d *day) askAbout(table *store.TablesRow) {
	if question := (TableInRound{table.ID, table.Round, table.Number}); !slices.Contains(d.questions, question) {
		d.questions = append(d.questions, question)
	}
}

// needNotUnderWay refuses a change that cannot be made without voiding these games, if any may have begun.
func (d *day) needNotUnderWay(tables ...store.TablesRow) error {
	tables = slices.DeleteFunc(slices.Clone(tables), func(t store.TablesRow) bool { return !d.assumedBegun(&t) })
	if len(tables) == 0 {
		return nil
	}
	return problem.GameUnderWay.Errorf("Children may be playing on paper at %s. Find out whether they have begun.", tablesInWords(tables)).
		With(problem.Facts{GameIDs: idStrings(gamesOnlyIn(tables, nil))})
}

func tablesInWords(tables []store.TablesRow) string {
	words := make([]string, len(tables))
	for i, table := range tables {
		words[i] = fmt.Sprintf("table %d in round %d", table.Number, table.Round)
	}
	return inWords(words)
}

// heedLastRound starts the round that a leaver is said to have played, and takes away the leaver's byes after it.
func (d *day) heedLastRound(ctx context.Context) error {
	last := d.care.LastRound
	if last == nil {
		return nil
	}
	if *last < 0 || *last > len(d.rounds) {
		return problem.InvalidInput.Errorf("Round %d is not seated, so it cannot be the last round that the child played.", *last)
	}
	if !d.anyoneJustLeft() {
		return nil
	}
	if *last > d.lastStarted() {
		if err := d.setStart(ctx, d.rounds[*last-1], &d.now); err != nil {
			return err
		}
	}
	for _, r := range d.rounds[*last:d.lastStarted()] {
		left := slices.DeleteFunc(slices.Clone(r.byes), func(id uuid.UUID) bool { return !d.justLeft(id, r.number) })
		// A round that is still being played is mended as a whole, since a substitute takes over a bye.
		left = slices.DeleteFunc(left, func(id uuid.UUID) bool { return d.stillPlaying(poolOf(d.poolsBefore, id), r) })
		if err := d.apply(ctx, r, edit{dropByes: left}); err != nil {
			return err
		}
	}
	return nil
}

// playedByLeaver reports whether the organizer says that the children who are leaving played a round.
func (d *day) playedByLeaver(r *round) bool {
	return d.care.LastRound != nil && r.number <= *d.care.LastRound
}

// justLeft reports whether this command took a child out of a round.
func (d *day) justLeft(id uuid.UUID, round int) bool {
	return d.found.attends(id, round) && !attends(d.byID[id], round)
}

// anyoneJustLeft reports whether this command took a child out of a seated round.
func (d *day) anyoneJustLeft() bool {
	return slices.ContainsFunc(d.players, func(p *store.Player) bool {
		return slices.ContainsFunc(d.rounds, func(r *round) bool { return d.justLeft(p.ID, r.number) })
	})
}

// leftEarlier reports whether a child had left a round before this command, and is still away.
func (d *day) leftEarlier(id uuid.UUID, round int) bool {
	return id != uuid.Nil && !d.found.attends(id, round) && !attends(d.byID[id], round)
}
