package engine

import "slices"

// Game is a log with its undos and corrections worked in. It keeps no verdicts:
// each question judges the turns afresh, so none can be left over from before a
// correction. Only Apply changes a Game. One that is played on for long can be
// told to [Game.KeepVerdicts].
type Game struct {
	rules     Rules
	seats     int
	firstSeat int
	begun     bool
	records   []record
	roll      []int // rolled and not yet played
	paper     []int // totals that override the turns
	ended     bool

	paperAbsences, endAbsences Absences

	judged *scorer // every turn as it is now judged, where verdicts are kept
}

// record is a turn as it now stands in the log.
type record struct {
	turn      Event
	challenge *Event
	corrected bool
	settled   bool // the next roll has been made, which no undo takes back
	trusted   bool // judged as right whatever it is; see Trusting
}

// Replay plays a log from the start. The rules must be valid, and each event
// must come from a Read method or have passed [Event.Validate]. There may be
// more seats than the preset has, as for a trio.
func Replay(rules Rules, seats int, events []Event) *Game {
	g := &Game{rules: rules, seats: seats, firstSeat: 1}
	for _, e := range events {
		g.Apply(e)
	}
	return g
}

// Apply adds an event to the game. An event with nothing to act on, such as an
// undo before the first turn, does nothing.
func (g *Game) Apply(e Event) {
	switch e.Kind {
	case KindStart:
		if len(g.records) == 0 {
			g.begun, g.firstSeat = true, e.Seat
		}
	case KindRoll:
		g.beginTurn()
		g.roll = e.Dice
	case KindTurn:
		if !g.ended {
			g.beginTurn()
			g.records, g.roll = append(g.records, record{turn: e}), nil
		}
	case KindChallenge:
		if last := g.lastRecord(); last != nil && last.challenge == nil && !last.settled && !g.ended {
			last.challenge = new(e)
			last.takeAnswer(e.Answer)
		}
	case KindUndo:
		g.undo()
	case KindCorrection, KindChallengeCorrection, KindChallengeRemoval, KindInsertion, KindRemoval:
		g.mend(e)
	case KindResult:
		g.paper, g.paperAbsences, g.roll = e.Totals, e.Absences, nil
	case KindClearResult:
		g.paper = nil
	case KindEnd:
		g.ended, g.endAbsences, g.roll = true, e.Absences, nil
	}
	if g.judged != nil {
		g.judgeAfter(e.Kind)
	}
}

// KeepVerdicts makes the game judge a new turn once, and not every turn for each
// question. Its states then share their turns and marks, and must not be changed.
func (g *Game) KeepVerdicts() { g.judged = g.score() }

// judgeAfter brings the kept verdicts up to date. It never changes one in place, since a state may hold it.
func (g *Game) judgeAfter(kind Kind) {
	switch kind {
	case KindStart, KindRoll, KindResult, KindClearResult, KindEnd:
	case KindTurn:
		for _, r := range g.records[len(g.judged.turns):] {
			g.judged.add(r)
		}
	default:
		g.judged = g.scoreFirst(len(g.records))
	}
}

// Clone returns a game that can be played on without changing this one. It keeps no verdicts.
func (g *Game) Clone() *Game {
	twin := *g
	twin.records, twin.judged = slices.Clone(g.records), nil
	return &twin
}

// takeAnswer gives a bare square its calculation, which stays even if the challenge is undone: the player did give it.
func (r *record) takeAnswer(answer *Move) {
	if claimed := r.turn.Move; answer != nil && claimed != nil && claimed.Calculation == nil && claimed.Cell == answer.Cell {
		r.turn.Move = answer
	}
}

func (g *Game) beginTurn() {
	g.begun = true
	if last := g.lastRecord(); last != nil {
		last.settled = true
	}
}

// undo drops a pending roll too, since it may now be someone else's turn.
func (g *Game) undo() {
	g.roll = nil
	switch last := g.lastRecord(); {
	case g.ended:
		g.ended = false
	case last == nil:
	case last.challenge != nil:
		last.challenge = nil
	default:
		g.records = g.records[:len(g.records)-1]
	}
}

func (g *Game) lastRecord() *record {
	if len(g.records) == 0 {
		return nil
	}
	return &g.records[len(g.records)-1]
}

// PendingRoll returns the dice that are rolled and not yet played, or nil.
func (g *Game) PendingRoll() []int {
	if g.roll == nil || g.complete(g.score()) {
		return nil
	}
	return slices.Clone(g.roll)
}

// score judges every turn. The result is only for reading.
func (g *Game) score() *scorer {
	if g.judged != nil {
		return g.judged
	}
	return g.scoreFirst(len(g.records))
}

// scoreFirst judges the first so many turns.
func (g *Game) scoreFirst(turns int) *scorer {
	s := newScorer(g.rules, g.seats, turns)
	for _, r := range g.records[:turns] {
		s.add(r)
	}
	return s
}

func (g *Game) complete(s *scorer) bool { return g.paper != nil || g.ended || s.over() }
