package archive

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

const maxSeats = 3

var fault = problem.InvalidInput.Errorf

func (v *Verified) allGames() error {
	return eachIn(v.archive.file, func(game Game) error {
		id, err := v.declare("game", game.ID)
		if err != nil {
			return err
		}
		if err := v.game(game, id); err != nil {
			return problem.BadArchive.Errorf("The archive is damaged in the game at round %d, table %d (%s), so nothing was imported. %s",
				game.Round, game.Table, game.ID, err).With(problem.Facts{GameIDs: []string{game.ID.String()}})
		}
		return v.gathered(5 + len(game.Entries) + len(game.Held))
	})
}

// game rebuilds a game's log, and replays it just as the service will.
func (v *Verified) game(g Game, id uuid.UUID) error {
	if err := g.Rules.Validate(); err != nil {
		return err
	}
	rules, err := json.Marshal(g.Rules)
	if err != nil {
		return err
	}
	log := &play.Log{Rules: g.Rules, Game: store.Game{
		ID: id, TournamentID: &v.row.ID, Round: new(g.Round), TableNumber: new(g.Table), Rules: rules, Pinned: g.Pinned,
		VoidedAt: g.VoidedAt, CreatedAt: g.CreatedAt, Tip: g.Tip, Head: id, Version: g.Version,
	}}
	if len(g.Entries)+len(g.Held) > 2*play.MaxEntries || g.Tip < 0 || g.Tip > len(g.Entries) || g.Tip == 0 && len(g.Entries) > 0 ||
		g.Version < 0 || g.Version > math.MaxInt32/2 {
		return fault("Its log does not end where it says.")
	}
	for _, part := range []func(Game, *play.Log) error{v.seating, v.log, v.heldEntries} {
		if err := part(g, log); err != nil {
			return err
		}
	}

	replayed, err := log.Replay(g.Tip)
	if err != nil {
		return err
	}
	state := replayed.State()
	switch {
	case !slices.Equal(state.Totals, g.Totals):
		return fault("Its totals are given as %v, but its turns come to %v.", g.Totals[:min(len(g.Totals), maxSeats)], state.Totals)
	case state.Status != g.Status:
		return fault("It is given as %.20q, but by its turns it is %s.", g.Status, state.Status)
	case v.archive.Tournament.FinishedAt != nil && g.VoidedAt == nil && state.Status != engine.StatusComplete:
		return fault("It is not over, though the tournament is finished.")
	}
	if err := log.Cache(state); err != nil {
		return err
	}
	row := log.Game
	if g.Tip > 0 {
		row.Head = log.Entries[g.Tip-1].Head
	}
	if g.VoidedAt == nil {
		table := store.TablesRow{
			Round: g.Round, Status: row.Status, Totals: row.Totals, Winners: row.Winners, Zeros: row.Zeros, Paper: row.Paper,
			DidNotPlay: row.DidNotPlay, LeftEarly: row.LeftEarly,
		}
		for _, seat := range log.Seats {
			table.Seats = append(table.Seats, *cmp.Or(seat.PlayerID, &uuid.Nil))
		}
		v.tables = append(v.tables, table)
		for _, child := range g.Seats {
			if child != nil {
				v.rules[*child] = new(g.Rules)
			}
		}
	}
	v.games = append(v.games, store.CopyGamesParams(row))
	for _, entry := range log.Entries {
		v.entries = append(v.entries, store.CopyEntriesParams(entry))
	}
	v.held, v.conflicts = append(v.held, log.Held...), append(v.conflicts, log.Conflicts...)
	return nil
}

func (v *Verified) seating(g Game, log *play.Log) error {
	live, lastRound := g.VoidedAt == nil, tournament.MaxRounds // a void game outlives its round
	if live {
		lastRound = len(v.archive.Rounds)
	}
	if g.Round < 1 || g.Round > lastRound || g.Table < 1 || g.Table > access.MaxTable {
		return fault("There is no such round or table.")
	}
	if unknown := g.Sheet == 0 && !live; !unknown {
		if g.Sheet < 1 || g.Sheet > math.MaxInt32/2 || v.sheets[g.Sheet] {
			return fault("Its score sheet has no number of its own.")
		}
		v.sheets[g.Sheet], log.Game.Sheet = true, new(g.Sheet)
	}
	if live {
		if err := v.claim(place{round: g.Round, table: g.Table}); err != nil {
			return err
		}
	}
	var children []uuid.UUID
	for i, child := range g.Seats {
		seat := store.SeatsRow{GameID: log.Game.ID, Seat: i + 1}
		if child != nil {
			id, err := v.child(*child)
			if err == nil && live {
				err = v.claim(place{round: g.Round, child: *child})
			}
			if err != nil {
				return err
			}
			if slices.Contains(children, id) {
				return fault("One child has two of its seats.")
			}
			seat.PlayerID, children = &id, append(children, id)
		}
		if len(g.Seats) < 2 || len(g.Seats) > maxSeats {
			return fault("It has %d seats.", len(g.Seats))
		}
		log.Seats = append(log.Seats, seat)
		v.seats = append(v.seats, store.CreateSeatsParams{GameID: log.Game.ID, Seat: i + 1, PlayerID: seat.PlayerID, Round: log.Game.Round, Live: live})
	}
	if len(children) == 0 && live { // undoing an addition empties the seats of its void games
		return fault("It has no child.")
	}
	return nil
}

var kinds = []engine.Kind{
	engine.KindStart, engine.KindRoll, engine.KindTurn, engine.KindChallenge, engine.KindUndo,
	engine.KindCorrection, engine.KindResult, engine.KindClearResult, engine.KindEnd,
	engine.KindChallengeCorrection, engine.KindChallengeRemoval, engine.KindInsertion, engine.KindRemoval,
}

// sound reports whether an entry's envelope can be stored, and notes its id as used.
func (s Sent) sound(used map[uuid.UUID]bool) bool {
	fresh := !used[s.ID]
	used[s.ID] = true
	return fresh && slices.Contains(kinds, s.Kind) && s.Format == play.Format && knownRole(s.By) &&
		s.Turn >= 0 && s.Turn <= math.MaxInt32 && len(s.Body) > 0 && s.Body[0] == '{'
}

func hasNUL(text string) bool { return strings.ContainsRune(text, 0) }

func (v *Verified) log(g Game, log *play.Log) error {
	used := map[uuid.UUID]bool{g.ID: true}
	wasHeld := map[uuid.UUID]bool{}
	for _, h := range g.Held {
		wasHeld[h.ID] = true
	}
	for i, e := range g.Entries {
		row := store.Entry{
			GameID: log.Game.ID, Seq: i + 1, Parent: i, ID: e.ID, Head: e.ID, Kind: string(e.Kind), TurnNumber: e.Turn,
			Format: e.Format, Raw: e.Body, ActorRole: string(e.By), CreatedAt: e.At,
		}
		if e.Parent != nil {
			row.Parent = *e.Parent
		}
		// Only an entry that was held can lack a move, or differ from what was sent.
		if !e.sound(used) || row.Parent < 0 || row.Parent > i || !wasHeld[e.ID] && !e.matchesBody() {
			return fault("Entry %d of its log cannot be read, or disagrees with itself.", i+1)
		}
		if e.KeepsHead {
			if row.Head = log.Game.ID; row.Parent > 0 {
				row.Head = log.Entries[row.Parent-1].Head
			}
		}
		if e.Move != nil {
			if e.Move.Kind != e.Kind || e.Move.Move != nil && hasNUL(e.Move.Move.Equation) {
				return fault("Entry %d of its log cannot be read.", i+1)
			}
			if err := e.Move.Validate(g.Rules, len(g.Seats)); err != nil {
				return fault("Entry %d of its log is impossible. %s", i+1, err)
			}
			var err error
			if row.Move, err = json.Marshal(e.Move); err != nil {
				return fmt.Errorf("encoding a move: %w", err)
			}
		}
		log.Entries = append(log.Entries, row)
	}
	return nil
}

// matchesBody compares the numbers that are stored twice. It never reads the
// equation again, since a later reader must not refuse an earlier one's archive.
func (e Entry) matchesBody() bool {
	var body struct {
		Dice   []int `json:"dice"`
		Square *int  `json:"square"`
		Totals []int `json:"totals"`
	}
	if e.Move == nil || json.Unmarshal(e.Body, &body) != nil {
		return false
	}
	sorted := func(dice []int) []int { return slices.Sorted(slices.Values(dice)) }
	return (len(body.Dice) == 0 || slices.Equal(sorted(body.Dice), sorted(e.Move.Dice))) &&
		(body.Square == nil || e.Move.Move == nil || *body.Square == e.Move.Move.Square) &&
		slices.Equal(body.Totals, e.Move.Totals)
}

func (v *Verified) heldEntries(g Game, log *play.Log) error {
	held, conflicts := map[uuid.UUID]bool{}, map[uuid.UUID]bool{}
	for _, h := range g.Held {
		held[h.ID] = true
	}
	for i, c := range g.Conflicts {
		conflicts[c.ID] = true
		id, err := v.declare("conflict", c.ID)
		settled := c.Kept != nil && (*c.Kept == play.KeepRecorded || *c.Kept == play.KeepHeld) && c.ResolvedAt != nil
		if err != nil || !fixedWord.MatchString(c.Reason) || !settled && (c.Kept != nil || c.ResolvedAt != nil) || !held[c.Tip] {
			return fault("Its conflict %d cannot be read.", i+1)
		}
		log.Conflicts = append(log.Conflicts, store.Conflict{
			ID: id, GameID: log.Game.ID, TournamentID: &v.row.ID, Reason: c.Reason, Tip: c.Tip, Kept: c.Kept, ResolvedAt: c.ResolvedAt, CreatedAt: c.CreatedAt,
		})
	}
	used := map[uuid.UUID]bool{g.ID: true}
	for i, h := range g.Held {
		var fields map[string]json.RawMessage // a held body may have anything in it but this one key
		if !h.sound(used) || !fixedWord.MatchString(h.Reason) || json.Unmarshal(h.Body, &fields) != nil || fields["queued"] != nil ||
			!conflicts[h.ConflictID] {
			return fault("Its held entry %d cannot be read.", i+1)
		}
		if h.After == g.ID {
			h.After = log.Game.ID
		}
		log.Held = append(log.Held, store.HeldEntry{
			GameID: log.Game.ID, Seq: i + 1, ID: h.ID, ConflictID: v.ids[h.ConflictID], After: h.After, Reason: h.Reason,
			Kind: string(h.Kind), TurnNumber: h.Turn, Format: h.Format, Raw: h.Body, ActorRole: string(h.By), CreatedAt: h.At,
		})
	}
	return nil
}
