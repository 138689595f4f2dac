package engine

import (
	"math"
	"slices"
	"strings"

	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
)

// The ways to score a square.
const (
	ScoringStandard  = "standard"  // 1, plus 1 for each marked square that touches it
	ScoringNeighbors = "neighbors" // the touching squares only
	ScoringHybrid    = "hybrid"    // the square's number, plus the touching squares
)

// What becomes of a mistake that nobody challenges.
const (
	MistakesZero  = "zero"  // it scores nothing and marks nothing
	MistakesStand = "stand" // it scores and marks like a valid turn
)

// The ways for a game to end, besides a full board.
const (
	EndsAfterTurns = "turns"   // when everyone has had their turns
	EndsAllOut     = "all_out" // when every player has had three strikes in a row
	EndsAtLine     = "line"    // at a line of one player's marks
)

const (
	maxSeats    = 8
	maxTurns    = 500
	maxSeconds  = 3600
	minLine     = 3
	maxLine     = 5
	strikeLimit = 3
	maxTouching = 8
	bonusPoints = 1 // for a valid turn that is challenged
)

// Rules is a whole rule set, as a game stores it. Its JSON can be read as
// [Overrides], and resolves to the same rules.
type Rules struct {
	Preset        string      `json:"preset" enum:"tournament,classic,neighbors,hybrid,extended,tic_tac_toe,junior" example:"tournament" doc:"The preset that these rules began from."`
	MinPlayers    int         `json:"min_players" example:"2" doc:"The fewest players that the preset seats."`
	MaxPlayers    int         `json:"max_players" example:"2" doc:"The most players that the preset seats. A tournament's trio seats three regardless."`
	Ends          string      `json:"ends" enum:"turns,all_out,line" example:"turns" doc:"What ends the game: the last turn, every player being out, or a line of marks. A full board ends any game."`
	Turns         int         `json:"turns,omitempty" example:"10" doc:"Turns for each player. Left out where there is no limit."`
	Line          int         `json:"line,omitempty" example:"3" doc:"The marks in a line that win tic_tac_toe. Left out in other games."`
	Seconds       *int        `json:"seconds" example:"30" doc:"The time for a turn, or null for no limit."`
	Scoring       string      `json:"scoring" enum:"standard,neighbors,hybrid" example:"standard" doc:"A square scores its touching marks, plus 1 (standard), nothing (neighbors) or its own number (hybrid)."`
	Steal         bool        `json:"steal" example:"false" doc:"Whether a challenger may take a turn that was passed or timed out."`
	Mistakes      string      `json:"mistakes" enum:"zero,stand" example:"zero" doc:"Whether a mistake scores zero, or stands unless it is challenged."`
	Dice          []int       `json:"dice" example:"[6,6,6]" doc:"The number of faces on each of the three dice."`
	Operations    []Operation `json:"operations" enum:"+,-,*,/" doc:"The operations allowed."`
	NegativeSteps bool        `json:"negative_steps" example:"true" doc:"Whether the first step may be below zero."`
	FractionSteps bool        `json:"fraction_steps" example:"true" doc:"Whether the first step may be a fraction."`
	Board         string      `json:"board" example:"standard" doc:"A built-in board's name, or custom."`
	Grid          Grid        `json:"grid" doc:"The board's numbers, row by row. A null is a hole."`

	AlwaysCalculate bool `json:"always_calculate,omitempty" doc:"Children who score their own table build the calculation on every turn, and not only when challenged. A turn with just a square is still taken, since an adult may have heard the rest."`
}

// Validate refuses rules that cannot be played, with bad_rules or bad_board.
func (r Rules) Validate() error {
	preset, err := findPreset(r.Preset)
	if err != nil {
		return err
	}
	if r.Ends != preset.Ends || r.MinPlayers != preset.MinPlayers || r.MaxPlayers != preset.MaxPlayers {
		return problem.BadRules.Errorf("The preset decides ends, min_players and max_players. Leave them as %s has them.", r.Preset).About("ends", "min_players", "max_players").ForProgrammers()
	}
	if _, ok := findBoard(r.Board); !ok && r.Board != CustomBoard {
		return unknownBoard(r.Board)
	}
	if err := r.Grid.validate(); err != nil {
		return err
	}
	if err := r.validateEnding(); err != nil {
		return err
	}
	if err := r.validateArithmetic(); err != nil {
		return err
	}
	switch {
	case r.Seconds != nil && (*r.Seconds < 1 || *r.Seconds > maxSeconds):
		return problem.BadRules.Errorf("A turn has from 1 to %d seconds, or no time limit.", maxSeconds).About("seconds")
	case r.Scoring != ScoringStandard && r.Scoring != ScoringNeighbors && r.Scoring != ScoringHybrid:
		return problem.BadRules.Errorf("There is no scoring called %.40q. Choose standard, neighbors or hybrid.", r.Scoring)
	case r.Mistakes != MistakesZero && r.Mistakes != MistakesStand:
		return problem.BadRules.Errorf("Set mistakes to zero or stand, not %.40q.", r.Mistakes).About("mistakes").ForProgrammers()
	}
	return nil
}

func (r Rules) validateEnding() error {
	switch {
	case r.Turns < 0 || r.Turns > maxTurns || (r.Turns == 0 && r.Ends == EndsAfterTurns):
		return problem.BadRules.Errorf("Each player has from 1 to %d turns.", maxTurns).About("turns")
	case r.Ends != EndsAtLine && r.Line != 0:
		return problem.BadRules.Errorf("Only tic-tac-toe is won by a line. Choose that game, or give no length of line.").About("line")
	case r.Ends == EndsAtLine && (r.Line < minLine || r.Line > maxLine):
		return problem.BadRules.Errorf("A winning line has 3, 4 or 5 marks.").About("line")
	case r.Ends == EndsAtLine && !r.Grid.hasLine(r.Line):
		return problem.BadRules.Errorf("This board has no %d squares in a line, so nobody could win. Choose a shorter line or a larger board.", r.Line)
	}
	return nil
}

func (r Rules) validateArithmetic() error {
	if len(r.Dice) != diceCount || slices.Min(r.Dice) < minFaces || slices.Max(r.Dice) > maxFaces {
		return problem.BadRules.Errorf("The game needs three dice, each with %d to %d faces.", minFaces, maxFaces).About("dice")
	}
	if len(r.Operations) == 0 {
		return problem.BadRules.Errorf("Allow at least one operation out of + - * and /.")
	}
	for i, operation := range r.Operations {
		if !operation.known() || slices.Contains(r.Operations[:i], operation) {
			return problem.BadRules.Errorf("List each operation once, as + - * or /.")
		}
	}
	return nil
}

func unknownBoard(name string) error {
	return problem.BadBoard.Errorf("There is no board called %.40q. Choose one of %s, or give a grid of your own.", name, strings.Join(BoardNames(), ", ")).About("board").ForProgrammers()
}

// Equal reports whether two rule sets are the same. The order of the dice and
// of the operations does not matter.
func (r Rules) Equal(o Rules) bool {
	return r.Preset == o.Preset && r.MinPlayers == o.MinPlayers && r.MaxPlayers == o.MaxPlayers &&
		r.Ends == o.Ends && r.Turns == o.Turns && r.Line == o.Line && optional.Same(r.Seconds, o.Seconds) &&
		r.Scoring == o.Scoring && r.Steal == o.Steal && r.Mistakes == o.Mistakes &&
		sameInAnyOrder(r.Dice, o.Dice) && sameInAnyOrder(r.Operations, o.Operations) &&
		r.NegativeSteps == o.NegativeSteps && r.FractionSteps == o.FractionSteps && r.AlwaysCalculate == o.AlwaysCalculate &&
		r.Board == o.Board && r.Grid.equal(o.Grid)
}

// MaxTotal is a ceiling on one player's total at a full table: the best square
// and a bonus on every turn, and the best square from a challenge of every
// other turn. It fits in 32 bits.
func (r Rules) MaxTotal() int { return r.maxTotal(r.MaxPlayers) }

func (r Rules) maxTotal(seats int) int {
	turns := r.Turns
	if turns == 0 {
		// Between two marks a player has only a few strikes to use up, which bounds the turns.
		turns = strikeLimit * (r.Grid.size() + 1)
	}
	best := 0
	for _, number := range r.Grid.squares() {
		best = max(best, r.points(number, maxTouching))
	}
	return int(min(int64(turns)*int64(best*seats+bonusPoints), math.MaxInt32))
}

// points scores a square that touches so many marks.
func (r Rules) points(square, touching int) int {
	switch r.Scoring {
	case ScoringNeighbors:
		return touching
	case ScoringHybrid:
		return square + touching
	default:
		return 1 + touching
	}
}
