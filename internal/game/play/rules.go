package play

import (
	"encoding/json"
	"fmt"
	"sync"

	"contig/internal/game/engine"
	"contig/internal/store"
)

const ruleSetsKept = 64

// parsed remembers rule sets by their JSON. Nearly all games share a few, and
// reading a grid costs more than replaying a game on it. Nothing changes a Rules.
var parsed = struct {
	sync.Mutex
	rules map[string]engine.Rules
}{rules: map[string]engine.Rules{}}

// RulesOf reads a game's rules.
func RulesOf(game store.Game) (engine.Rules, error) {
	parsed.Lock()
	defer parsed.Unlock()
	rules, known := parsed.rules[string(game.Rules)]
	if known {
		return rules, nil
	}
	if err := json.Unmarshal(game.Rules, &rules); err != nil {
		return rules, fmt.Errorf("reading the rules of game %s: %w", game.ID, err)
	}
	if len(parsed.rules) == ruleSetsKept {
		clear(parsed.rules)
	}
	parsed.rules[string(game.Rules)] = rules
	return rules, nil
}
