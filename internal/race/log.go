package race

import (
	"context"
	"encoding/json"
	"fmt"

	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// MaxMoves bounds a race's log, and so the cost of replaying it. Undos are taken
// past it, since there can be no more of them than moves.
const MaxMoves = 5000

// undone is the entry of a log that takes back the latest move still standing.
var undone = rules.Move{Verdict: "undo"}

// raceLog is a race as its stored entries leave it. Entries are only ever added:
// an undo is one more, so a version never comes round again. The rules see only the
// moves that stand, and so deal a step done again the same cards and the same die.
type raceLog struct {
	version  int // counts the entries
	standing []rules.Move
	state    *rules.Race
}

func readLog(ctx context.Context, q *store.Queries, row store.Race) (*raceLog, error) {
	var setup rules.Setup
	if err := json.Unmarshal(row.Setup, &setup); err != nil {
		return nil, fmt.Errorf("decoding a race's setup: %w", err)
	}
	entries, err := q.RaceMoves(ctx, row.ID)
	if err != nil {
		return nil, fmt.Errorf("reading a race's moves: %w", err)
	}
	log := &raceLog{}
	for _, entry := range entries {
		if err := log.note(rules.Move{Verdict: rules.Verdict(entry.Verdict), Die: entry.Die}); err != nil {
			return nil, err
		}
	}
	log.state, err = rules.Replay(setup, log.standing...)
	return log, err
}

// note counts an entry, and leaves the state behind.
func (l *raceLog) note(entry rules.Move) error {
	switch {
	case entry != undone:
		l.standing = append(l.standing, entry)
	case len(l.standing) == 0:
		return problem.NothingToUndo.Errorf("The race is at its start, so there is nothing to undo.")
	default:
		l.standing = l.standing[:len(l.standing)-1]
	}
	l.version++
	return nil
}

// add makes a move or an undo, if the rules allow it.
func (l *raceLog) add(entry rules.Move) (err error) {
	if entry == undone {
		if err := l.note(entry); err != nil {
			return err
		}
		l.state, err = rules.Replay(l.state.Setup, l.standing...)
		return err
	}
	if l.version >= MaxMoves {
		return problem.LimitReached.Errorf("A race holds at most 5,000 answers, rolls and undos. Start a new one.")
	}
	if err := l.state.Apply(entry); err != nil {
		return err
	}
	return l.note(entry)
}
