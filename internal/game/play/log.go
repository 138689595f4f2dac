package play

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
)

// Log is all that is stored about one game.
//
// Its entries form a tree, each pointing at its parent's seq, with 0 for the
// empty game. The game is the line from the root to Game.Tip; any other branch
// is a version that lost a conflict. No entry is ever changed or removed, so
// nothing that a tablet sent can be lost.
//
// The tip and the head differ. The tip is the seq of the last entry that counts.
// The head is the id that a tablet's next entry must name as its "after". A
// correction from the desk moves only the tip, so that the table can play on.
type Log struct {
	Game      store.Game
	Rules     engine.Rules
	Seats     []store.SeatsRow
	Entries   []store.Entry // Entries[i].Seq is i+1
	Held      []store.HeldEntry
	Conflicts []store.Conflict

	atTip *engine.Game // only for a game in memory, which keeps its replay
}

// Load reads the logs of games, in the same order.
func Load(ctx context.Context, q *store.Queries, games ...store.Game) ([]*Log, error) {
	logs := make([]*Log, len(games))
	byID := make(map[uuid.UUID]*Log, len(games))
	ids := make([]uuid.UUID, len(games))
	for i, game := range games {
		logs[i] = &Log{Game: game}
		byID[game.ID], ids[i] = logs[i], game.ID
		var err error
		if logs[i].Rules, err = RulesOf(game); err != nil {
			return nil, err
		}
	}

	seats, err := q.Seats(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("reading seats: %w", err)
	}
	for _, row := range seats {
		byID[row.GameID].Seats = append(byID[row.GameID].Seats, row)
	}
	entries, err := q.Entries(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("reading entries: %w", err)
	}
	for _, row := range entries {
		byID[row.GameID].Entries = append(byID[row.GameID].Entries, row)
	}
	conflicts, err := q.ConflictsOfGames(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("reading conflicts: %w", err)
	}
	if len(conflicts) == 0 {
		return logs, nil
	}
	for _, row := range conflicts {
		byID[row.GameID].Conflicts = append(byID[row.GameID].Conflicts, row)
	}
	held, err := q.HeldEntries(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("reading held entries: %w", err)
	}
	for _, row := range held {
		byID[row.GameID].Held = append(byID[row.GameID].Held, row)
	}
	return logs, nil
}

// LoadOne reads one game's log.
func LoadOne(ctx context.Context, q *store.Queries, game store.Game) (*Log, error) {
	logs, err := Load(ctx, q, game)
	if err != nil {
		return nil, err
	}
	return logs[0], nil
}

// lockedLog makes a log of what came with the lock. Only a game that has had a
// conflict, as few have, needs further queries.
func lockedLog(ctx context.Context, q *store.Queries, locked store.WholeGame) (*Log, error) {
	if locked.HasConflicts {
		return LoadOne(ctx, q, locked.Game)
	}
	rules, err := RulesOf(locked.Game)
	return &Log{Game: locked.Game, Rules: rules, Seats: locked.Seats, Entries: locked.Entries}, err
}

// line returns the entries from the root to seq.
func (l *Log) line(seq int) ([]store.Entry, error) {
	_, line, err := l.lineBack(seq, func(seq int) bool { return seq == 0 })
	return line, err
}

// lineBack goes from seq toward the root until stop is true, as it must be there. It
// returns where it stopped, and the entries from after that to seq.
func (l *Log) lineBack(seq int, stop func(seq int) bool) (from int, line []store.Entry, err error) {
	for !stop(seq) {
		if seq < 1 || seq > len(l.Entries) || l.Entries[seq-1].Seq != seq || l.Entries[seq-1].Parent >= seq {
			return 0, nil, fmt.Errorf("the log of game %s is damaged at entry %d", l.Game.ID, seq)
		}
		line = append(line, l.Entries[seq-1])
		seq = l.Entries[seq-1].Parent
	}
	slices.Reverse(line)
	return seq, line, nil
}

// Replay returns the game as it stood once the entry seq was applied.
func (l *Log) Replay(seq int) (*engine.Game, error) {
	line, err := l.line(seq)
	if err != nil {
		return nil, err
	}
	game := engine.Replay(l.Rules, len(l.Seats), nil)
	return game, l.playOn(game, line)
}

// playOn applies some of the log's entries to a game.
func (l *Log) playOn(game *engine.Game, line []store.Entry) error {
	for _, entry := range line {
		if entry.Move == nil {
			continue
		}
		if entry.Format != Format {
			return fmt.Errorf("entry %d of game %s has format %d, which this Contig cannot read", entry.Seq, l.Game.ID, entry.Format)
		}
		event := engine.Event{ID: entry.ID.String()}
		if err := json.Unmarshal(entry.Move, &event); err != nil {
			return fmt.Errorf("reading entry %d of game %s: %w", entry.Seq, l.Game.ID, err)
		}
		game.Apply(event)
	}
	return nil
}

// Recount replays the log, and says how the game's cached score differs from it.
func (l *Log) Recount() ([]string, error) {
	game, err := l.Replay(l.Game.Tip)
	if err != nil {
		return nil, err
	}
	state := game.State()
	var differences []string
	for _, field := range [][3]string{
		{"totals", fmt.Sprint(l.Game.Totals), fmt.Sprint(state.Totals)},
		{"status", l.Game.Status, state.Status},
		{"winners", fmt.Sprint(l.Game.Winners), fmt.Sprint(state.Winners)},
		{"scoreless turns", fmt.Sprint(l.Game.Zeros), fmt.Sprint(state.Zeros)},
		{"paper", fmt.Sprint(l.Game.Paper), fmt.Sprint(state.Paper)},
		{"seats that did not play", fmt.Sprint(l.Game.DidNotPlay), fmt.Sprint(state.DidNotPlay)},
		{"seats that left early", fmt.Sprint(l.Game.LeftEarly), fmt.Sprint(state.LeftEarly)},
	} {
		if field[1] != field[2] {
			differences = append(differences, fmt.Sprintf("%s stored as %s, but the log gives %s", field[0], field[1], field[2]))
		}
	}
	return differences, nil
}

func (l *Log) entry(id uuid.UUID) (store.Entry, bool) {
	return find(l.Entries, func(e store.Entry) bool { return e.ID == id })
}

func (l *Log) held(id uuid.UUID) (store.HeldEntry, bool) {
	return find(l.Held, func(e store.HeldEntry) bool { return e.ID == id })
}

func find[T any](items []T, match func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return item, false
}

// headAt is the game's head once the entry seq was applied.
func (l *Log) headAt(seq int) uuid.UUID {
	if seq == 0 {
		return l.Game.ID
	}
	return l.Entries[seq-1].Head
}

func (l *Log) extraSeconds() []int {
	seconds := make([]int, len(l.Seats))
	for i, seat := range l.Seats {
		seconds[i] = seat.ExtraSeconds
	}
	return seconds
}

// push appends an entry in memory, under the tip, which it becomes. Its Head is the caller's to set.
func (l *Log) push(entry store.Entry, event *engine.Event) (_ store.Entry, err error) {
	entry.GameID, entry.Seq, entry.Parent, entry.Format = l.Game.ID, len(l.Entries)+1, l.Game.Tip, Format
	if event != nil {
		if entry.Move, err = json.Marshal(event); err != nil {
			return entry, fmt.Errorf("encoding a move: %w", err)
		}
	}
	l.Entries = append(l.Entries, entry)
	l.Game.Tip, l.Game.Head = entry.Seq, entry.Head
	return entry, nil
}

// add pushes an entry, and stores it.
func (l *Log) add(ctx context.Context, q *store.Queries, entry store.Entry, event *engine.Event) error {
	entry, err := l.push(entry, event)
	if err != nil {
		return err
	}
	if err := q.AddEntry(ctx, store.AddEntryParams(entry)); err != nil {
		return fmt.Errorf("writing an entry: %w", err)
	}
	return nil
}

// count counts one change to the game in memory, and caches the state that it left.
func (l *Log) count(state engine.State) error {
	l.Game.Version++
	return l.Cache(state)
}

// saveScore counts a change, and stores the game's row.
func (l *Log) saveScore(ctx context.Context, q *store.Queries, state engine.State) error {
	if err := l.count(state); err != nil {
		return err
	}
	g := &l.Game
	err := q.SaveScore(ctx, store.SaveScoreParams{
		ID: g.ID, Tip: g.Tip, Head: g.Head, Version: g.Version,
		Status: g.Status, Totals: g.Totals, Winners: g.Winners, Zeros: g.Zeros, Paper: g.Paper,
		DidNotPlay: g.DidNotPlay, LeftEarly: g.LeftEarly, LiveScore: g.LiveScore, NextTurn: g.NextTurn,
	})
	if err != nil {
		return fmt.Errorf("saving the score: %w", err)
	}
	return nil
}
