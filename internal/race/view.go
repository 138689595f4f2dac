package race

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/race/rules"
	"contig/internal/store"
)

// Race is a race as it stands. It never shows the order of a pack.
type Race struct {
	ID              uuid.UUID      `json:"id"`
	Version         int            `json:"version" doc:"Counts the answers, rolls and undos, so it only rises."`
	DeckName        string         `json:"deck_name" example:"Easy times tables"`
	Seconds         int            `json:"seconds" example:"10" doc:"For each answer."`
	StartIsQuestion bool           `json:"start_is_question"`
	Signs           bool           `json:"signs" doc:"Some answer in the deck needs a minus or a decimal point on the keypad."`
	DoubledDigits   string         `json:"doubled_digits,omitempty" example:"46789" doc:"The digits that some answer in the deck has twice running. A double tap on any other key is a slip."`
	Seats           []RaceSeat     `json:"seats"`
	Track           []rules.Square `json:"track" enum:"start,plain,question,special,win"`
	Positions       []int          `json:"positions" doc:"In seat order, each an index into track."`
	Oracles         []int          `json:"oracles" doc:"How many each seat holds."`
	Next            *RaceNext      `json:"next,omitempty" doc:"Left out once the race is won."`
	Winner          *int           `json:"winner" doc:"A seat, or null."`
	Last            *RaceRolled    `json:"last,omitempty" doc:"The latest move that stands, if it was a roll."`
	LastAnswer      *RaceAnswered  `json:"last_answer,omitempty" doc:"The latest move that stands, if it was an answer."`
}

// RaceSeat is one player.
type RaceSeat struct {
	Seat       int                  `json:"seat"`
	Name       string               `json:"name" example:"Ada"`
	MissesTurn bool                 `json:"misses_turn" doc:"A special took away the player's next turn."`
	Asked      int                  `json:"asked"`
	Right      int                  `json:"right" doc:"An Oracle counts as right."`
	Missed     []rules.QuestionCard `json:"missed" doc:"Answered wrongly or late, each once."`
}

// RaceNext is what the race is waiting for.
type RaceNext struct {
	Seat     int           `json:"seat"`
	Awaits   rules.Step    `json:"awaits" enum:"answer,roll"`
	Question *RaceQuestion `json:"question,omitempty"`
	Skipped  []int         `json:"skipped,omitempty" doc:"The seats that have just missed a turn."`
}

// RaceQuestion is the question being asked.
type RaceQuestion struct {
	Text     string `json:"text" example:"6 × 7"`
	Answer   string `json:"answer,omitempty" doc:"Only where it is no number, so that an opponent must judge."`
	Spelling bool   `json:"spelling,omitempty" doc:"The text gives the answer away, so an opponent reads it out and the player must not see it."`
}

// RaceRolled is what came of a roll.
type RaceRolled struct {
	Seat    int       `json:"seat"`
	Die     int       `json:"die"`
	Before  []int     `json:"before" doc:"The positions before the roll."`
	Landed  int       `json:"landed" doc:"The position before any special."`
	Bounced bool      `json:"bounced"`
	Special *RaceCard `json:"special,omitempty" doc:"The card drawn, which has been obeyed."`
}

// RaceAnswered is what came of an answer.
type RaceAnswered struct {
	Seat     int                `json:"seat"`
	Question rules.QuestionCard `json:"question"`
	Verdict  rules.Verdict      `json:"verdict" enum:"right,wrong,late,oracle"`
	Spelling bool               `json:"spelling,omitempty" doc:"An opponent read the question out."`
}

// RaceCard is a special, with its instruction in words.
type RaceCard struct {
	Text        string       `json:"text" example:"Rocket boots!"`
	Effect      rules.Effect `json:"effect" enum:"forward,back,roll_again,miss_turn,swap_ahead,swap_behind,catch_up,leader_back,oracle"`
	Squares     int          `json:"squares,omitempty"`
	Instruction string       `json:"instruction" example:"Go forward 5 squares."`
}

func viewCard(card rules.SpecialCard) RaceCard {
	return RaceCard{Text: card.Text, Effect: card.Effect, Squares: card.Squares, Instruction: card.Instruction()}
}

func viewRace(ctx context.Context, q *store.Queries, row store.Race, log *raceLog) (Race, error) {
	state := log.state
	names, err := q.RaceNames(ctx, row.ID)
	if err != nil {
		return Race{}, fmt.Errorf("reading a race's names: %w", err)
	}
	view := Race{
		ID: row.ID, Version: log.version, DeckName: row.DeckName, Seconds: state.Setup.Seconds, StartIsQuestion: state.Setup.StartIsQuestion,
		Signs: rules.NeedsSigns(state.Setup.Questions), DoubledDigits: rules.DoubledDigits(state.Setup.Questions),
		Track: state.Setup.Track, Positions: state.Positions(),
	}
	for i, racer := range state.Racers {
		view.Oracles = append(view.Oracles, racer.Oracles())
		view.Seats = append(view.Seats, RaceSeat{
			Seat: i + 1, Name: names[i], MissesTurn: racer.MissesTurn, Asked: racer.Asked, Right: racer.Right,
			Missed: append([]rules.QuestionCard{}, racer.Missed...),
		})
	}
	if state.Winner != 0 {
		view.Winner = &state.Winner
	} else {
		view.Next = viewNext(state)
	}
	if a := state.Answered; a != nil {
		view.LastAnswer = &RaceAnswered{Seat: a.Seat, Question: a.Card, Verdict: a.Verdict, Spelling: a.Card.Spelling()}
	}
	if r := state.Rolled; r != nil {
		view.Last = &RaceRolled{Seat: r.Seat, Die: r.Die, Before: r.Before, Landed: r.Landed, Bounced: r.Bounced}
		if r.SpecialDrawn != nil {
			view.Last.Special = new(viewCard(*r.SpecialDrawn))
		}
	}
	return view, nil
}

func viewNext(state *rules.Race) *RaceNext {
	next := &RaceNext{Seat: state.Seat, Awaits: state.Awaits, Skipped: state.Skipped}
	if state.Awaits == rules.AnswerStep {
		card := state.Card()
		if next.Question = (&RaceQuestion{Text: card.Text, Spelling: card.Spelling()}); card.Judged() {
			next.Question.Answer = card.Answer
		}
	}
	return next
}
