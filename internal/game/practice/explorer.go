package practice

import (
	"slices"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
)

// Catalog is everything that a rule set can begin from.
type Catalog struct {
	Presets []engine.Rules `json:"presets"`
	Boards  []engine.Rules `json:"boards" doc:"Each built-in board in the classic game, with the dice and operations that it brings."`
}

// Explored is the rule set that a question is about.
type Explored struct {
	Rules engine.Overrides `json:"rules,omitzero" doc:"By default, three six-sided dice on the standard board."`
}

// resolve keeps the explorer from scorekeepers, whose screens never hint at a move.
func (e Explored) resolve(caller access.Caller) (engine.Rules, error) {
	if _, _, err := caller.Practises(); err != nil {
		return engine.Rules{}, err
	}
	return engine.Resolve(e.Rules)
}

// Variants lists the presets and the built-in boards.
func Variants(caller access.Caller) (Catalog, error) {
	var all []engine.Overrides
	for _, name := range engine.PresetNames() {
		all = append(all, engine.Overrides{Preset: name})
	}
	presets := len(all)
	for _, name := range engine.BoardNames() {
		all = append(all, engine.Overrides{Preset: "classic", Board: &engine.BoardChoice{Name: name}})
	}
	resolved := make([]engine.Rules, len(all))
	for i, overrides := range all {
		var err error
		if resolved[i], err = (Explored{overrides}).resolve(caller); err != nil {
			return Catalog{}, err
		}
	}
	return Catalog{Presets: resolved[:presets], Boards: resolved[presets:]}, nil
}

// CheckedRules is a rule set that can be played.
type CheckedRules struct {
	Rules       engine.Rules `json:"rules"`
	Unreachable []int        `json:"unreachable" example:"[]" doc:"The board's numbers that no roll makes."`
	Warnings    []string     `json:"warnings" example:"[]"`
}

// Check works out a whole rule set, and warns of squares that nobody could mark.
func Check(caller access.Caller, in Explored) (CheckedRules, error) {
	rules, err := in.resolve(caller)
	if err != nil {
		return CheckedRules{}, err
	}
	unreachable := engine.Unreachable(rules)
	return CheckedRules{Rules: rules, Unreachable: unreachable, Warnings: play.BoardWarnings(unreachable)}, nil
}

// Odds counts the rolls that make each square.
func Odds(caller access.Caller, in Explored) (engine.BoardOdds, error) {
	rules, err := in.resolve(caller)
	if err != nil {
		return engine.BoardOdds{}, err
	}
	return engine.Odds(rules), nil
}

// ExploredRoll asks what a roll can make.
type ExploredRoll struct {
	Explored
	Dice []int `json:"dice"`
}

// Solve gives every way to make each square from a roll.
func Solve(caller access.Caller, in ExploredRoll) ([]engine.Solution, error) {
	rules, err := in.resolve(caller)
	if err != nil {
		return nil, err
	}
	return engine.Solve(rules, in.Dice)
}

// ExploredNumber asks what can make a number.
type ExploredNumber struct {
	Explored
	Number *int `json:"number,omitempty" minimum:"0" maximum:"99999" doc:"It need not be on the board. By default, the largest that the dice can make."`
}

// NumberFacts is all that there is to say about one number.
type NumberFacts struct {
	Number  int          `json:"number" example:"216"`
	OnBoard bool         `json:"on_board" example:"true"`
	Ways    int          `json:"ways" example:"1" doc:"How many of the equally likely rolls make it."`
	Of      int          `json:"of" example:"216" doc:"How many equally likely rolls there are."`
	Rolls   []MakingRoll `json:"rolls"`
	Why     []string     `json:"why" example:"[]" doc:"For the largest number, and for one that no roll makes: the reason, a sentence a step."`
}

// MakingRoll is a roll that makes a number, and how.
type MakingRoll struct {
	engine.Roll
	Equations []string `json:"equations" example:"[\"6×6×6\"]"`
}

// Number gives every roll that makes a number, or the reason that none does.
func Number(caller access.Caller, in ExploredNumber) (NumberFacts, error) {
	rules, err := in.resolve(caller)
	if err != nil {
		return NumberFacts{}, err
	}
	reach := engine.Reach(rules)
	facts := NumberFacts{Of: rules.Dice[0] * rules.Dice[1] * rules.Dice[2], Rolls: []MakingRoll{}}
	if facts.Number = reach[len(reach)-1]; in.Number != nil {
		facts.Number = *in.Number
	}
	facts.OnBoard = slices.ContainsFunc(slices.Concat(rules.Grid...), func(n *int) bool { return n != nil && *n == facts.Number })
	rules.Grid = engine.Grid{{&facts.Number}}
	for _, roll := range engine.RollsFor(rules, facts.Number) {
		solutions, err := engine.Solve(rules, roll.Dice[:])
		if err != nil {
			return facts, err
		}
		facts.Ways += roll.Ways
		facts.Rolls = append(facts.Rolls, MakingRoll{roll, solutions[0].Equations})
	}
	facts.Why = why(rules, facts, reach)
	return facts, nil
}
