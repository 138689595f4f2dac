package engine

import (
	"fmt"
	"slices"
)

// scorer works out a game's board and totals by taking its turns in order. A
// Game makes a new one for each question, so a correction needs no undoing: the
// turns after it are simply judged again.
type scorer struct {
	rules    Rules
	players  []player                          // by seat, from 0
	markedBy [maxBoardSide][maxBoardSide]uint8 // a seat, or 0
	free     int
	marks    []Mark
	turns    []Turn
	lineSeat int // who has completed a line, if that wins
}

type player struct {
	total, turns, zeros int
	strikes             int // in a row
}

func newScorer(rules Rules, seats, turns int) *scorer {
	return &scorer{
		rules:   rules,
		players: make([]player, seats),
		free:    rules.Grid.size(),
		marks:   make([]Mark, 0, turns),
		turns:   make([]Turn, 0, turns),
	}
}

// owner returns the seat that marked a cell, or 0.
func (s *scorer) owner(cell Cell) int {
	if cell[0] < 1 || cell[0] > maxBoardSide || cell[1] < 1 || cell[1] > maxBoardSide {
		return 0
	}
	return int(s.markedBy[cell[0]-1][cell[1]-1])
}

func (s *scorer) marked(cell Cell) bool { return s.owner(cell) != 0 }

// worth is what a square scores now, or would score were it free.
func (s *scorer) worth(square int, cell Cell) int {
	touching := 0
	for _, direction := range lineDirections {
		for _, way := range [2][2]int{direction, opposite(direction)} {
			if s.marked(cell.step(way)) {
				touching++
			}
		}
	}
	return s.rules.points(square, touching)
}

func (s *scorer) mark(move *Move, seat int) {
	s.markedBy[move.Cell[0]-1][move.Cell[1]-1] = uint8(seat)
	s.free--
	s.marks = append(s.marks, Mark{Square: move.Square, Cell: move.Cell, Seat: seat})
	if s.rules.Ends == EndsAtLine && longestLine(move.Cell, func(c Cell) bool { return s.owner(c) == seat }) >= s.rules.Line {
		s.lineSeat = seat
	}
}

func (s *scorer) isOut(seat int) bool {
	return s.rules.Ends == EndsAllOut && s.players[seat-1].strikes >= strikeLimit
}

func (s *scorer) canPlay(seat int) bool {
	return !s.isOut(seat) && (s.rules.Turns == 0 || s.players[seat-1].turns < s.rules.Turns)
}

// nextSeat returns who plays next. Once the game is over, the seats simply go round.
func (s *scorer) nextSeat(firstSeat int) int {
	seat := firstSeat
	if len(s.turns) > 0 {
		seat = s.turns[len(s.turns)-1].Seat%len(s.players) + 1
	}
	for !s.canPlay(seat) && !s.over() {
		seat = seat%len(s.players) + 1
	}
	return seat
}

// over reports whether the rules have ended the game. If not, somebody can play.
func (s *scorer) over() bool {
	someoneCanPlay, allStruck := false, true
	for i, p := range s.players {
		someoneCanPlay = someoneCanPlay || s.canPlay(i+1)
		allStruck = allStruck && p.strikes >= strikeLimit
	}
	return s.free == 0 || s.lineSeat != 0 || !someoneCanPlay || (s.rules.Ends == EndsAtLine && allStruck)
}

// add judges a turn together with its challenge, so that a mark which the
// challenge takes away never reaches the board or ends the game.
func (s *scorer) add(r record) {
	turn := s.judge(r)
	switch {
	case s.over():
		turn.ignore("the game was already over")
	case !s.canPlay(turn.Seat):
		turn.ignore("the player was out or had no turns left")
	default:
		s.count(&turn, r)
	}
	s.turns = append(s.turns, turn)
}

// judge gives a turn its verdict, and no points yet.
func (s *scorer) judge(r record) Turn {
	e := r.turn
	turn := newTurn(len(s.turns)+1, r)
	switch {
	case s.rules.timedOut(e):
		turn.Verdict, turn.Explanation = VerdictTimeout, "Time ran out."
	case e.Pass || (e.Move == nil && !e.Wrong):
		turn.Verdict, turn.Explanation = VerdictPass, "The player passed."
	default:
		turn.Verdict = VerdictValid
		if f := s.checkMove(e.Move, e.Wrong || s.calledOnChallenge(r), e.Dice); f.reason != "" && !r.trusted {
			turn.Verdict, turn.Reason = VerdictMistake, f.reason
			turn.Mistake, turn.Explanation = f.explanation, f.explanation
		}
	}
	return turn
}

func (r Rules) timedOut(e Event) bool {
	if e.Clock != "" {
		return e.Clock == ClockExpired
	}
	return r.Seconds != nil && e.ElapsedMS != nil && *e.ElapsedMS > (*r.Seconds+e.ExtraSeconds)*1000
}

// count scores a turn that fits the game.
func (s *scorer) count(turn *Turn, r record) {
	move, p := r.turn.Move, &s.players[turn.Seat-1]
	worth := 0
	if move != nil {
		worth = s.worth(move.Square, move.Cell)
	}
	if s.challengeFits(r, turn.Verdict) {
		s.settleChallenge(turn, *r.challenge, worth)
	}
	upheld := turn.Challenge != nil && turn.Challenge.Outcome == OutcomeUpheld
	stands := turn.Verdict == VerdictMistake && s.rules.Mistakes == MistakesStand && !upheld &&
		turn.Reason != ReasonCalled && turn.Reason != ReasonSquareTaken

	p.turns++
	p.strikes++
	if turn.Verdict == VerdictValid || stands {
		s.mark(move, turn.Seat)
		turn.Points, turn.Marked = worth, true
		p.total += worth
		p.strikes = 0
	}
	if turn.Points == 0 && (turn.Challenge == nil || turn.Challenge.AwardedTo != turn.Seat) {
		p.zeros++
	}
	if turn.Verdict == VerdictValid {
		turn.Explanation = fmt.Sprintf("%d is right, and scores %s.", move.Square, pointsInWords(worth))
	}
	if stands {
		turn.Explanation = extend(turn.Explanation, "the mark stands unless it is challenged")
	}
}

func (s *scorer) totals() []int {
	totals := make([]int, len(s.players))
	for i, p := range s.players {
		totals[i] = p.total
	}
	return totals
}

// highest returns the seats that share the highest total.
func highest(totals []int) []int {
	seats := []int{}
	for i, total := range totals {
		if total == slices.Max(totals) {
			seats = append(seats, i+1)
		}
	}
	return seats
}
