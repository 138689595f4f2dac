package play

import (
	"encoding/json"
	"fmt"
	"time"

	"contig/internal/game/engine"
	"contig/internal/store"
)

// lastTurnSecret is how long the verdict on a game's last turn stays off the
// room's screens. No roll follows that turn to end the time for a challenge.
const lastTurnSecret = time.Minute

// LiveScore is what the room's screens show in place of a game's real score
// while its latest move is a mistake that can still be challenged: the score as
// it would be were the move right. A game's row keeps it only for that time, so
// a right move and a wrong one look alike without any log being replayed.
type LiveScore struct {
	Status  string     `json:"status"`
	Totals  []int      `json:"totals"`
	Winners []int      `json:"winners"`
	Zeros   []int      `json:"zeros"`
	Until   *time.Time `json:"until,omitempty"` // set once the game is over
}

// ReadLiveScore returns the score to show for a game's stored live score, or nil where the real one may be shown.
func ReadLiveScore(stored []byte, now time.Time) (*LiveScore, error) {
	if stored == nil {
		return nil, nil
	}
	var live LiveScore
	if err := json.Unmarshal(stored, &live); err != nil {
		return nil, fmt.Errorf("reading a live score: %w", err)
	}
	if live.Until != nil && now.After(*live.Until) {
		return nil, nil
	}
	return &live, nil
}

// liveScore encodes the live score of the game in this state, if it has one.
func (l *Log) liveScore(state engine.State) ([]byte, error) {
	if !state.HasOpenMistake() {
		return nil, nil
	}
	game := l.atTip
	if game == nil {
		var err error
		if game, err = l.Replay(l.Game.Tip); err != nil {
			return nil, err
		}
	}
	seen := game.Trusting()
	live := LiveScore{Status: seen.Status, Totals: seen.Totals, Winners: seen.Winners, Zeros: seen.Zeros}
	if state.Status == engine.StatusComplete || seen.Status == engine.StatusComplete {
		turn := state.Turns[len(state.Turns)-1]
		entry, _ := find(l.Entries, func(e store.Entry) bool { return e.ID.String() == turn.ID })
		live.Until = new(entry.CreatedAt.Add(lastTurnSecret))
	}
	return json.Marshal(live)
}

// Cache writes into the game's row all that is kept there of its state at the tip.
func (l *Log) Cache(state engine.State) (err error) {
	g := &l.Game
	g.Status, g.Totals, g.Winners, g.Zeros, g.Paper = state.Status, state.Totals, state.Winners, state.Zeros, state.Paper
	g.DidNotPlay, g.LeftEarly = state.DidNotPlay, state.LeftEarly
	if g.NextTurn = nil; state.Status == engine.StatusPlaying {
		g.NextTurn = new(state.Next.Number)
	}
	g.LiveScore, err = l.liveScore(state)
	return err
}
