package engine

import "slices"

// The statuses of a game.
const (
	StatusReady    = "ready" // nobody has been chosen to start, has rolled or has played
	StatusPlaying  = "playing"
	StatusComplete = "complete"
)

// State is a game as it stands. It shares no memory with the game, unless that keeps its verdicts.
type State struct {
	Status        string `json:"status" enum:"ready,playing,complete" example:"playing" doc:"How far the game has got."`
	FirstSeat     int    `json:"first_seat" example:"1" doc:"Who starts."`
	Totals        []int  `json:"totals" example:"[6,5]" doc:"Each seat's points."`
	Winners       []int  `json:"winners" doc:"The seats that won. Empty until the game is complete, and after a drawn tic_tac_toe."`
	Next          *Next  `json:"next,omitempty" doc:"The turn to be played. Left out once the game is complete."`
	Marks         []Mark `json:"marks" doc:"The marked squares, in the order that they were marked."`
	Turns         []Turn `json:"turns" doc:"Every turn that has not been undone."`
	Zeros         []int  `json:"zeros" example:"[0,1]" doc:"How many of each seat's own turns scored nothing."`
	Out           []int  `json:"out" doc:"The seats that three strikes have put out."`
	Paper         bool   `json:"paper" doc:"The totals come from a paper sheet, and override the turns."`
	EndedEarly    bool   `json:"ended_early" doc:"The game was ended with the points so far."`
	Challengeable bool   `json:"challengeable" doc:"Somebody may challenge the latest turn."`
	Roll          []int  `json:"roll,omitempty" doc:"The dice that are rolled and not yet played."`
	Absences
}

// Next is the turn to be played.
type Next struct {
	Number int `json:"number" example:"8" doc:"The turn's place in the game, from 1."`
	Seat   int `json:"seat" example:"2" doc:"Who plays it."`
}

// Mark is a marked square.
type Mark struct {
	Square int  `json:"square" example:"14" doc:"The square's number."`
	Cell   Cell `json:"cell" doc:"Its row and column, from 1."`
	Seat   int  `json:"seat" example:"1" doc:"Who marked it."`
}

// State judges the game.
func (g *Game) State() State {
	s := g.score()
	state := State{
		Status: StatusReady, FirstSeat: g.firstSeat, Totals: s.totals(), Winners: []int{}, Marks: s.marks,
		Turns: s.turns, Zeros: make([]int, g.seats), Out: []int{}, Paper: g.paper != nil, EndedEarly: g.ended,
	}
	for i, p := range s.players {
		state.Zeros[i] = p.zeros
		if s.isOut(i + 1) {
			state.Out = append(state.Out, i+1)
		}
		state.Challengeable = state.Challengeable || g.checkChallenger(s, i+1) == nil
	}
	state.Absences = g.absences()
	if state.Paper {
		state.Totals = slices.Clone(g.paper)
	}
	if !g.complete(s) {
		if g.begun {
			state.Status = StatusPlaying
		}
		state.Next = &Next{Number: len(s.turns) + 1, Seat: s.nextSeat(g.firstSeat)}
		state.Roll = slices.Clone(g.roll)
		return state
	}
	state.Status = StatusComplete
	if g.rules.Ends != EndsAtLine {
		state.Winners = slices.DeleteFunc(highest(state.Totals), func(seat int) bool { return slices.Contains(state.DidNotPlay, seat) })
	} else if s.lineSeat != 0 && !state.Paper {
		state.Winners = []int{s.lineSeat}
	}
	return state
}
