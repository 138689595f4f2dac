package play

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tools/wording"
)

// WrittenSheet is a whole game as its paper score sheet has it.
type WrittenSheet struct {
	Turns      []WrittenTurn `json:"turns" maxItems:"2000" doc:"In the order played."`
	FirstSeat  *int          `json:"first_seat,omitempty" doc:"Who started. Left out, it stays as the game has it, which is seat 1 unless the dice chose another."`
	EndedEarly bool          `json:"ended_early,omitempty" doc:"The game stopped before its rules ended it. Without this, a sheet that is short of turns is refused."`
	LeftEarly  []int         `json:"left_early,omitzero" doc:"With ended_early, the seats whose players left. Left out, it stays as the game has it."`
	Guard
}

// WrittenTurn is one line of a score sheet.
type WrittenTurn struct {
	engine.TurnInput
	Points    *int                   `json:"points,omitempty" minimum:"0" maximum:"1000000" doc:"What the player wrote for the mark, without any points from a challenge. It is compared, and not stored."`
	Challenge *engine.ChallengeInput `json:"challenge,omitempty"`
}

// ScoredSheet is what the engine makes of a sheet.
type ScoredSheet struct {
	Totals      []int        `json:"totals" example:"[31,28]"`
	Differences []Difference `json:"differences" doc:"The turns whose written points are not the engine's."`
	Version     int          `json:"version" example:"2"`
}

// Difference is one miscounted turn.
type Difference struct {
	Number  int `json:"number" example:"7" doc:"The turn's place in the game, from 1."`
	Written int `json:"written" example:"3"`
	Points  int `json:"points" example:"2"`
}

// EnterSheet replaces whatever a game has with a sheet's turns. They become a new
// branch of its log, from the root, so what they replace stays readable. Unlike a
// tablet's entry, a sheet that does not fit is refused: the paper is still at hand.
func (s *Service) EnterSheet(ctx context.Context, caller access.Caller, gameID uuid.UUID, sheet WrittenSheet, dryRun bool) (ScoredSheet, error) {
	var scored ScoredSheet
	_, err := s.writeGame(ctx, caller, gameID, dryRun, func(w *write) (err error) {
		scored, err = w.enterSheet(ctx, sheet)
		return err
	})
	return scored, err
}

func (w *write) enterSheet(ctx context.Context, sheet WrittenSheet) (ScoredSheet, error) {
	l := w.log
	if why := w.reasonToHold(); why != nil && *why != problem.PaperScored {
		return ScoredSheet{}, why.Errorf("%s", holdReasons[*why])
	}
	recorded, err := l.Replay(l.Game.Tip)
	if err != nil {
		return ScoredSheet{}, err
	}
	before := recorded.State()
	if sheet.FirstSeat == nil {
		sheet.FirstSeat = &before.FirstSeat
	}
	if sheet.LeftEarly == nil {
		sheet.LeftEarly = before.LeftEarly
	}
	steps, after, err := l.readSheet(sheet)
	if err != nil {
		return ScoredSheet{}, err
	}
	scored := ScoredSheet{Totals: after.Totals, Differences: []Difference{}, Version: l.Game.Version}
	for i, turn := range sheet.Turns {
		if judged := after.Turns[i]; turn.Points != nil && miscounted(judged, *turn.Points) {
			scored.Differences = append(scored.Differences, Difference{Number: i + 1, Written: *turn.Points, Points: judged.Points})
		}
	}

	line, err := l.line(l.Game.Tip)
	if err != nil {
		return ScoredSheet{}, err
	}
	seen := sheet.Version == nil || *sheet.Version >= 0 && *sheet.Version <= l.Game.Version
	if seen && slices.EqualFunc(line, steps, func(e store.Entry, s step) bool { return e.Kind == string(s.in.kind) && bytes.Equal(e.Raw, s.in.raw) }) {
		return scored, nil // the same sheet again, as after a lost reply
	}
	switch current := l.Game.Version; {
	case sheet.Version != nil && *sheet.Version != current:
		return ScoredSheet{}, problem.StaleVersion.Errorf("The game has changed since this sheet was opened, and now stands at %s. Look at it again before replacing it.", wording.List(before.Totals))
	case sheet.Version == nil && (before.Paper || len(before.Turns) > 0):
		return ScoredSheet{}, problem.VersionRequired.Errorf("This game already stands at %s. Look at it before you replace that.", wording.List(before.Totals)).About("version")
	case len(l.Entries)+len(l.Held)+len(steps) > MaxEntries:
		return ScoredSheet{}, problem.LimitReached.Errorf("A game's log holds at most %d entries, and this sheet does not fit in it.", MaxEntries)
	case w.dryRun:
		return scored, nil
	}
	if err := w.storeSheet(ctx, steps, before, after); err != nil {
		return ScoredSheet{}, err
	}
	scored.Version = l.Game.Version
	return scored, nil
}

// miscounted forgives the points that a child wrote for a mark before a challenge took it away.
func miscounted(turn engine.Turn, written int) bool {
	caught := turn.Verdict == engine.VerdictMistake && turn.Challenge != nil && turn.Challenge.Points == written
	return written != turn.Points && !caught
}

// readSheet plays a sheet on an empty board, as the entries that a tablet would have sent.
func (l *Log) readSheet(sheet WrittenSheet) ([]step, engine.State, error) {
	at := situation{game: engine.Replay(l.Rules, len(l.Seats), nil), rules: l.Rules, extraSeconds: l.extraSeconds()}
	var steps []step
	take := func(kind engine.Kind, body any) error {
		raw, err := json.Marshal(body)
		if err != nil {
			return fmt.Errorf("encoding an entry: %w", err)
		}
		in, err := readInput(kind, 0, raw)
		if err != nil {
			return err
		}
		event, err := in.read(at)
		if err == nil {
			at.game.Apply(event)
			steps = append(steps, step{in: in, event: &event})
		}
		return err
	}

	if *sheet.FirstSeat != 1 {
		if err := take(engine.KindStart, StartBody{FirstSeat: *sheet.FirstSeat}); err != nil {
			return nil, engine.State{}, err
		}
	}
	for i, turn := range sheet.Turns {
		err := take(engine.KindTurn, turn.TurnInput)
		if err == nil && turn.Challenge != nil {
			err = take(engine.KindChallenge, turn.Challenge)
		}
		if err != nil {
			return nil, engine.State{}, refuseTurn(i+1, err)
		}
	}
	if at.game.State().Next != nil {
		if !sheet.EndedEarly || len(sheet.Turns) == 0 {
			missing := len(sheet.Turns) + 1
			return nil, engine.State{}, problem.BadMove.Errorf("The sheet has no turn %d, though the game is not over. Add the rest, or say that the game stopped early.", missing).
				With(problem.Facts{Turn: missing})
		}
		if err := take(engine.KindEnd, EndBody{LeftEarly: sheet.LeftEarly}); err != nil {
			return nil, engine.State{}, err
		}
	}
	return steps, at.game.State(), nil
}

// refuseTurn says which turn of a sheet a refusal is about.
func refuseTurn(number int, err error) error {
	refusal, ok := problem.From(err)
	if !ok {
		return err
	}
	code, why := refusal.Code, refusal.Detail
	// On a sheet these are faults of what was sent, and no conflict with what is stored.
	switch code {
	case problem.GameOver:
		code, why = problem.BadMove, "The game was already over."
	case problem.NotChallengeable:
		code = problem.BadMove
	}
	return code.Errorf("The sheet was not stored, because of turn %d. %s", number, why).With(problem.Facts{Turn: number, Fields: refusal.Fields, Technical: refusal.Technical})
}

func (w *write) storeSheet(ctx context.Context, steps []step, before, after engine.State) error {
	l := w.log
	l.Game.Tip = 0
	for _, s := range steps {
		id := uuid.New()
		entry := store.Entry{ID: id, Head: id, Kind: string(s.in.kind), Raw: s.in.raw, ActorRole: string(w.caller.Role), ActorID: &w.caller.ID, CreatedAt: w.now}
		if err := l.add(ctx, w.q, entry, s.event); err != nil {
			return err
		}
	}
	if err := l.saveScore(ctx, w.q, after); err != nil {
		return err
	}
	w.stored = true
	if l.Game.TournamentID == nil {
		return nil
	}
	return w.caller.Audit(ctx, w.q, *l.Game.TournamentID, w.now, access.Act{
		Action: "sheet_entered", Players: l.Players(), Game: &l.Game.ID, Round: l.Game.Round,
		Changes: []access.Change{{Field: "totals", From: fmt.Sprint(before.Totals), To: fmt.Sprint(after.Totals)}},
	})
}
