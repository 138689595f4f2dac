package engine

import (
	"slices"

	"contig/internal/tools/problem"
)

// Mending changes a turn that is already in the game. Nothing is judged here:
// the next question judges every turn afresh.

// Mends reports whether this kind of event names an earlier turn, and changes the game there.
func (k Kind) Mends() bool {
	return k == KindCorrection || k == KindChallengeCorrection || k == KindChallengeRemoval || k.Renumbers()
}

// Renumbers reports whether this kind of event gives later turns other numbers and other players.
func (k Kind) Renumbers() bool { return k == KindInsertion || k == KindRemoval }

// ReadCorrection reads a replacement for a turn, against the board as it was
// then. Dice and time that are left out stay as they were, as does the cell of
// a number that is on the board twice. The turn keeps its id, seat and challenge.
func (g *Game) ReadCorrection(number int, in TurnInput) (Event, error) {
	if err := g.checkMendable(number); err != nil {
		return Event{}, err
	}
	old := g.records[number-1].turn
	_, cell, _ := old.Move.asEntered()
	e := Event{Kind: KindCorrection, Number: number, Dice: old.Dice, ElapsedMS: old.ElapsedMS, Clock: old.Clock}
	return g.scoreFirst(number-1).readPlay(e, in, cell)
}

// ReadChallengeCorrection reads the challenge that a turn should have had, in
// place of the one that it has, if any.
func (g *Game) ReadChallengeCorrection(number int, in ChallengeInput) (Event, error) {
	if err := g.checkMendable(number); err != nil {
		return Event{}, err
	}
	if err := checkSeat(in.Seat, g.seats); err != nil {
		return Event{}, err
	}
	r, s := g.records[number-1], g.scoreFirst(number-1)
	var usual *Cell
	if r.challenge != nil {
		_, usual, _ = r.challenge.Move.asEntered()
	}
	turn := s.judge(record{turn: r.turn})
	if s.over() || !s.canPlay(turn.Seat) {
		return Event{}, problem.NotChallengeable.Errorf("Turn %d does not count, so there is nothing to challenge.", number)
	}
	if err := s.checkRival(turn, in.Seat); err != nil {
		return Event{}, err
	}
	return s.readChallenge(Event{Kind: KindChallengeCorrection, Number: number}, turn, r.turn.Move, in, usual)
}

// ReadChallengeRemoval reads the taking away of a turn's challenge.
func (g *Game) ReadChallengeRemoval(number int) (Event, error) {
	if err := g.checkMendable(number); err != nil {
		return Event{}, err
	}
	if g.records[number-1].challenge == nil {
		return Event{}, problem.NothingToUndo.Errorf("Turn %d has no challenge to take away.", number)
	}
	return Event{Kind: KindChallengeRemoval, Number: number}, nil
}

// ReadInsertion reads a forgotten turn, which goes before the turn that now has
// the number. extraSeconds is as for [Game.ReadTurn].
func (g *Game) ReadInsertion(number int, in TurnInput, extraSeconds []int) (Event, error) {
	if err := g.checkMendable(number); err != nil {
		return Event{}, err
	}
	s := g.scoreFirst(number - 1)
	if s.over() {
		return Event{}, problem.GameOver.Errorf("The game was over before turn %d, so no turn can go there.", number)
	}
	e := Event{Kind: KindInsertion, Number: number, Seat: s.nextSeat(g.firstSeat)}
	e.ExtraSeconds = extraSecondsOf(e.Seat, extraSeconds)
	e, err := s.readPlay(e, in, nil)
	if err != nil {
		return Event{}, err
	}
	s.add(record{turn: e})
	e.Seats = s.deal(g.firstSeat, g.records[number-1:])
	return e, nil
}

// ReadRemoval reads the taking out of a turn that was entered twice, with its challenge.
func (g *Game) ReadRemoval(number int) (Event, error) {
	if err := g.checkMendable(number); err != nil {
		return Event{}, err
	}
	return Event{Kind: KindRemoval, Number: number, Seats: g.scoreFirst(number-1).deal(g.firstSeat, g.records[number:])}, nil
}

func (g *Game) checkMendable(number int) error {
	if number < 1 || number > len(g.records) {
		return problem.NoSuchTurn.Errorf("This game has no turn %d. Look up the turn's number on the score sheet.", number)
	}
	if g.paper != nil {
		return scoredOnPaper()
	}
	return nil
}

// deal plays on with turns that were entered out of step, and returns whose each really was.
func (s *scorer) deal(firstSeat int, later []record) []int {
	var seats []int
	for _, r := range later {
		seat := s.nextSeat(firstSeat)
		s.add(r.givenTo(seat))
		seats = append(seats, seat)
	}
	return seats
}

// givenTo is the turn as another seat's. If that seat was entered as its
// challenger, the two were mistaken for each other, and so change places. The
// turn keeps its time limit, which is the one that the table's clock showed.
func (r record) givenTo(seat int) record {
	if r.challenge != nil && r.challenge.Seat == seat {
		r.challenge = new(*r.challenge)
		r.challenge.Seat = r.turn.Seat
	}
	r.turn.Seat = seat
	return r
}

// mend applies an event whose kind [Kind.Mends].
func (g *Game) mend(e Event) {
	at := e.Number - 1
	if at < 0 || at >= len(g.records) {
		return
	}
	switch r := &g.records[at]; e.Kind {
	case KindCorrection:
		e.ID, e.Seat, e.ExtraSeconds = r.turn.ID, r.turn.Seat, r.turn.ExtraSeconds
		r.turn, r.corrected = e, true
	case KindChallengeCorrection:
		r.challenge, r.corrected = new(e), true
		r.takeAnswer(e.Answer)
	case KindChallengeRemoval:
		r.challenge, r.corrected = nil, true
	case KindInsertion:
		g.records = slices.Insert(g.records, at, record{turn: e, corrected: true, settled: true})
		g.reseat(g.records[at+1:], e.Seats)
	case KindRemoval:
		g.records = slices.Delete(g.records, at, at+1)
		g.reseat(g.records[at:], e.Seats)
	}
}

// reseat drops a pending roll too, since it may now be someone else's turn.
func (g *Game) reseat(later []record, seats []int) {
	g.roll = nil
	for i := range min(len(later), len(seats)) {
		later[i] = later[i].givenTo(seats[i])
	}
}
