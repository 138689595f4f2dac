package engine

import (
	"strings"

	"contig/internal/tools/problem"
)

// DefaultPreset is the preset of a rule set that names none.
const DefaultPreset = "tournament"

// presets are the variants, each as its differences from the classic game.
var presets = []struct {
	name   string
	differ func(*Rules)
}{
	{"tournament", func(r *Rules) { r.MaxPlayers, r.Seconds, r.Steal, r.Mistakes = 2, new(30), false, MistakesZero }},
	{"classic", func(*Rules) {}},
	{"neighbors", func(r *Rules) { r.Scoring = ScoringNeighbors }},
	{"hybrid", func(r *Rules) { r.Scoring = ScoringHybrid }},
	{"extended", func(r *Rules) { r.MaxPlayers, r.Ends, r.Turns = maxSeats, EndsAllOut, 0 }},
	{"tic_tac_toe", func(r *Rules) { r.MaxPlayers, r.Ends, r.Turns, r.Line = 2, EndsAtLine, 0, 3 }},
	{"junior", func(r *Rules) { r.Board, r.Operations, r.Mistakes = "junior", []Operation{Add, Subtract}, MistakesZero }},
}

func classicRules() Rules {
	return Rules{
		MinPlayers:    2,
		MaxPlayers:    4,
		Ends:          EndsAfterTurns,
		Turns:         10,
		Scoring:       ScoringStandard,
		Steal:         true,
		Mistakes:      MistakesStand,
		Dice:          []int{6, 6, 6},
		Operations:    []Operation{Add, Subtract, Multiply, Divide},
		NegativeSteps: true,
		FractionSteps: true,
		Board:         "standard",
	}
}

// PresetNames lists the presets.
func PresetNames() []string {
	names := make([]string, len(presets))
	for i, preset := range presets {
		names[i] = preset.name
	}
	return names
}

// findPreset returns a preset's rules, with its board named but not yet drawn.
func findPreset(name string) (Rules, error) {
	for _, preset := range presets {
		if preset.name == name {
			rules := classicRules()
			rules.Preset = name
			preset.differ(&rules)
			return rules, nil
		}
	}
	return Rules{}, problem.BadRules.Errorf("There is no preset called %.40q. Choose one of %s.", name, strings.Join(PresetNames(), ", ")).About("preset").ForProgrammers()
}
