package tournament

import (
	"github.com/google/uuid"

	"contig/internal/game/engine"
)

// RoundsSeated is how many rounds the totals cover.
func (r *Roster) RoundsSeated() int { return len(r.d.rounds) }

// RulesOf gives the rules that a division plays by.
func (r *Roster) RulesOf(division uuid.UUID) (engine.Rules, error) {
	rules, _, err := resolveRules(r.d.row.Rules, r.d.division(division).Rules)
	return rules, err
}
