package engine

import (
	"cmp"
	"slices"
	"strings"

	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
)

// Overrides is a preset and changes to it. A field left out changes nothing.
type Overrides struct {
	Preset        string              `json:"preset,omitempty" example:"tournament" doc:"The rules to begin from: tournament (the default), classic, neighbors, hybrid, extended, tic_tac_toe or junior."`
	Turns         *int                `json:"turns,omitempty" example:"10" doc:"Turns for each player, from 1 to 500."`
	Seconds       optional.Field[int] `json:"seconds,omitzero" doc:"The time for a turn, up to 3600. Null or 0 is no limit."`
	Scoring       string              `json:"scoring,omitempty" example:"standard" doc:"standard, neighbors or hybrid."`
	Steal         *bool               `json:"steal,omitempty" example:"false" doc:"Whether a challenger may take a turn that was passed or timed out."`
	Mistakes      string              `json:"mistakes,omitempty" example:"zero" doc:"zero: a mistake scores nothing. stand: it scores unless it is challenged."`
	Line          *int                `json:"line,omitempty" doc:"For tic_tac_toe, the marks in a line that win: 3, 4 or 5."`
	Board         *BoardChoice        `json:"board,omitempty" doc:"standard, spiral, junior, tic_tac_toe_math, grade3 to grade6, d10 or large; or rows of numbers, up to 32 by 32, with null for a hole."`
	Grid          Grid                `json:"grid,omitzero" doc:"The rows of a custom board. Ignored when board names a built-in board or is itself a grid."`
	Dice          []int               `json:"dice,omitzero" example:"[6,6,6]" doc:"The number of faces on each of the three dice, from 2 to 30. The d10 and large boards bring their own dice if this is left out."`
	Operations    []string            `json:"operations,omitzero" doc:"The operations allowed: + - * and /, or their names."`
	NegativeSteps *bool               `json:"negative_steps,omitempty" example:"true" doc:"Whether the first step may be below zero."`
	FractionSteps *bool               `json:"fraction_steps,omitempty" example:"true" doc:"Whether the first step may be a fraction."`

	AlwaysCalculate *bool `json:"always_calculate,omitempty" example:"false" doc:"Whether children who score their own table build the calculation on every turn."`

	// The preset decides these. They are accepted so that a client can send back the rules that it was given.
	MinPlayers int    `json:"min_players,omitempty" doc:"Ignored: the preset decides."`
	MaxPlayers int    `json:"max_players,omitempty" doc:"Ignored: the preset decides."`
	Ends       string `json:"ends,omitempty" doc:"Ignored: the preset decides."`
}

// Resolve makes a whole rule set from layers of overrides, such as a
// tournament's and then a division's. Later layers win, and a layer that names
// a preset starts afresh. It refuses with bad_rules or bad_board.
func Resolve(layers ...Overrides) (Rules, error) {
	var all Overrides
	for _, layer := range layers {
		all = all.under(layer)
	}
	rules, err := findPreset(cmp.Or(all.Preset, DefaultPreset))
	if err != nil {
		return Rules{}, err
	}
	if err := rules.setBoard(all.Board, all.Grid); err != nil {
		return Rules{}, err
	}
	if all.Operations != nil {
		if rules.Operations, err = readOperations(all.Operations); err != nil {
			return Rules{}, err
		}
	}
	if all.Dice != nil {
		rules.Dice = slices.Clone(all.Dice)
	}
	if rules.Seconds = copyOf(all.Seconds.Or(rules.Seconds)); rules.Seconds != nil && *rules.Seconds == 0 {
		rules.Seconds = nil
	}
	rules.Scoring = cmp.Or(all.Scoring, rules.Scoring)
	rules.Mistakes = cmp.Or(all.Mistakes, rules.Mistakes)
	rules.Turns = *cmp.Or(all.Turns, &rules.Turns)
	rules.Line = *cmp.Or(all.Line, &rules.Line)
	rules.Steal = *cmp.Or(all.Steal, &rules.Steal)
	rules.NegativeSteps = *cmp.Or(all.NegativeSteps, &rules.NegativeSteps)
	rules.FractionSteps = *cmp.Or(all.FractionSteps, &rules.FractionSteps)
	rules.AlwaysCalculate = *cmp.Or(all.AlwaysCalculate, &rules.AlwaysCalculate)
	if err := rules.Validate(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}

// under returns o with a later layer on top of it.
func (o Overrides) under(top Overrides) Overrides {
	if top.Preset != "" {
		return top
	}
	o.Turns = cmp.Or(top.Turns, o.Turns)
	o.Scoring = cmp.Or(top.Scoring, o.Scoring)
	o.Steal = cmp.Or(top.Steal, o.Steal)
	o.Mistakes = cmp.Or(top.Mistakes, o.Mistakes)
	o.Line = cmp.Or(top.Line, o.Line)
	o.NegativeSteps = cmp.Or(top.NegativeSteps, o.NegativeSteps)
	o.FractionSteps = cmp.Or(top.FractionSteps, o.FractionSteps)
	o.AlwaysCalculate = cmp.Or(top.AlwaysCalculate, o.AlwaysCalculate)
	if top.Seconds.Given {
		o.Seconds = top.Seconds
	}
	if top.Board != nil || top.Grid != nil {
		o.Board, o.Grid = top.Board, top.Grid
	}
	if top.Dice != nil {
		o.Dice = top.Dice
	}
	if top.Operations != nil {
		o.Operations = top.Operations
	}
	return o
}

// setBoard draws the chosen board, or the preset's if none is chosen.
func (r *Rules) setBoard(choice *BoardChoice, grid Grid) error {
	switch {
	case choice != nil && choice.Name != "":
		r.Board = choice.Name
	case choice != nil && choice.Grid != nil:
		r.Board, grid = CustomBoard, choice.Grid
	case grid != nil:
		r.Board = CustomBoard
	}
	if r.Board == CustomBoard {
		r.Grid = grid.clone()
		return nil
	}
	board, ok := findBoard(r.Board)
	if !ok {
		return unknownBoard(r.Board)
	}
	r.Grid = board.grid()
	if board.dice != nil {
		r.Dice = slices.Clone(board.dice)
	}
	if board.operations != nil {
		r.Operations = slices.Clone(board.operations)
	}
	return nil
}

// operationNames are what a rule set may call an operation, besides the signs
// and words of an equation.
var operationNames = map[string]Operation{
	"add": Add, "addition": Add,
	"subtract": Subtract, "subtraction": Subtract,
	"multiply": Multiply, "multiplication": Multiply,
	"divide": Divide, "division": Divide,
}

// readOperations returns the named operations, each once and in the usual order.
func readOperations(names []string) ([]Operation, error) {
	named := map[Operation]bool{}
	for _, name := range names {
		operation, ok := operationNames[strings.ToLower(strings.TrimSpace(name))]
		if !ok {
			tokens, err := tokenize(name)
			if err != nil || len(tokens) != 1 || tokens[0].kind != operationToken {
				return nil, problem.BadRules.Errorf("There is no operation called %.40q. Choose from + - * and /.", name)
			}
			operation = tokens[0].operation
		}
		named[operation] = true
	}
	return slices.DeleteFunc(slices.Clone(allOperations), func(o Operation) bool { return !named[o] }), nil
}
