package play

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Request is one write to a game.
type Request struct {
	Kind engine.Kind
	Turn int // the turn that a correction names
	// Body is the JSON as it was sent, since an entry that cannot be read may still have to be held.
	Body   []byte
	DryRun bool
	// Decide, where it is set, gives the kind and the body once the game is locked.
	Decide func(*Log) (engine.Kind, []byte, error)
}

// Enter applies an entry, repeats its earlier outcome, holds it, or refuses it.
// A held entry is committed, and comes back as the error *[Held].
func (s *Service) Enter(ctx context.Context, caller access.Caller, gameID uuid.UUID, req Request) (Outcome, error) {
	var outcome Outcome
	w, err := s.writeGame(ctx, caller, gameID, req.DryRun, func(w *write) (err error) {
		if req.Decide != nil {
			if req.Kind, req.Body, err = req.Decide(w.log); err != nil {
				return err
			}
		}
		if w.in, err = readInput(req.Kind, req.Turn, req.Body); err != nil {
			return err
		}
		if w.in.flaw != nil && !w.in.Queued {
			return w.in.flaw
		}
		outcome, err = w.enter(ctx)
		return err
	})
	if err != nil {
		return Outcome{}, err
	}
	if w.held != nil {
		game := w.log.Game
		return Outcome{}, &Held{Problem: w.held, Totals: game.Totals, Head: game.Head, Version: game.Version}
	}
	return outcome, nil
}

// writeGame locks a game that the caller may score, does the work, and tells open screens once anything stored is committed.
func (s *Service) writeGame(ctx context.Context, caller access.Caller, gameID uuid.UUID, dryRun bool, work func(*write) error) (*write, error) {
	var w write
	allow := func(q *store.Queries) error {
		_, err := GameFor(ctx, q, caller, gameID)
		return err
	}
	err := s.db.WriteGame(ctx, gameID, allow, func(q *store.Queries, locked store.WholeGame) (err error) {
		// During the wait for the lock, the game may have been restored at another table.
		if err := caller.Score(ctx, q, locked.Game, "game"); err != nil {
			return err
		}
		w = write{q: q, caller: caller, now: s.now(), dryRun: dryRun, finished: locked.Finished}
		if w.log, err = lockedLog(ctx, q, locked); err != nil {
			return err
		}
		return work(&w)
	})
	if store.IsMissing(err) {
		return nil, access.NotFound("game")
	}
	if err != nil {
		return nil, err
	}
	if w.stored {
		s.memory.take(gameID)
	}
	if tournament := w.log.Game.TournamentID; tournament != nil && w.stored {
		s.hub.PublishAs(caller.SessionID, *tournament, gameID)
	}
	return &w, nil
}

// End ends a game with the points so far. The caller holds its tournament's exclusive lock.
func (l *Log) End(ctx context.Context, q *store.Queries, caller access.Caller, now time.Time) error {
	w := write{q: q, caller: caller, now: now, log: l, in: input{kind: engine.KindEnd, raw: []byte("{}")}}
	_, err := w.apply(ctx, uuid.New())
	return err
}

// write is one entry on its way into a locked game.
type write struct {
	q        *store.Queries
	caller   access.Caller
	tablet   string // the sender's name, where the entry no longer comes with its session
	now      time.Time
	log      *Log
	in       input
	dryRun   bool
	finished bool // the game's tournament is finished

	stored bool
	held   *problem.Error // why the entry was held; returning it as an error would roll the holding back
}

func (w *write) enter(ctx context.Context) (Outcome, error) {
	id := w.in.id()
	if entry, ok := w.log.entry(id); ok && w.in.same(entry.Kind, entry.TurnNumber, entry.Raw) {
		return w.log.repeat(entry)
	} else if held, isHeld := w.log.held(id); isHeld && w.in.same(held.Kind, held.TurnNumber, held.Raw) {
		w.held = w.log.heldProblem(held)
		return Outcome{}, nil
	} else if ok || isHeld || id == w.log.Game.ID {
		return Outcome{}, access.IDReused("entry")
	}
	if len(w.log.Entries)+len(w.log.Held) >= MaxEntries {
		return Outcome{}, problem.LimitReached.Errorf("A game's log holds at most %d entries, and this one is full.", MaxEntries)
	}

	if why := w.reasonToHold(); why != nil {
		return Outcome{}, w.hold(ctx, id, *why)
	}
	outcome, err := w.apply(ctx, id)
	if _, refused := problem.From(err); refused && w.in.Queued && !w.dryRun {
		return Outcome{}, w.hold(ctx, id, problem.UnusableEntry)
	}
	return outcome, err
}

// reasonToHold says why the entry cannot join the game whatever its content, or nil.
func (w *write) reasonToHold() *problem.Code {
	switch game := w.log.Game; {
	case w.finished:
		return &problem.TournamentFinished
	case game.VoidedAt != nil:
		return &problem.GameVoid
	case game.Paper && !replacesResult(w.in.kind):
		return &problem.PaperScored
	case w.in.After != nil && *w.in.After != game.Head:
		return &problem.NotAfterHead
	}
	return nil
}

// apply appends the entry to the log. It returns a problem only before it has
// written anything, so the caller can still hold the entry instead.
func (w *write) apply(ctx context.Context, id uuid.UUID) (Outcome, error) {
	l := w.log
	game, err := l.Replay(l.Game.Tip)
	if err != nil {
		return Outcome{}, err
	}
	at := w.situation(game)
	if w.in.kind == engine.KindEnd {
		if at.goneSeats, err = w.q.GoneSeats(ctx, l.Game.ID); err != nil {
			return Outcome{}, fmt.Errorf("reading who has left: %w", err)
		}
	}
	event, err := w.in.read(at)
	if err != nil {
		return Outcome{}, err
	}
	event.ID = id.String()
	before := game.State()
	game.Apply(event)
	after := game.State()

	sameResult := w.in.kind == engine.KindResult && before.Paper && slices.Equal(before.Totals, after.Totals) && before.SameSeats(after.Absences)
	if !sameResult {
		if err := w.checkVersion(before); err != nil {
			return Outcome{}, err
		}
	}
	if w.dryRun || sameResult && w.in.ID == nil {
		return l.outcome(w.in.kind, id, w.in.turn, before, after, after), nil
	}

	if err := l.add(ctx, w.q, w.entry(id), &event); err != nil {
		return Outcome{}, err
	}
	if err := l.saveScore(ctx, w.q, after); err != nil {
		return Outcome{}, err
	}
	w.stored = true
	return l.outcome(w.in.kind, id, w.in.turn, before, after, after), w.audit(ctx, before, after)
}

func (w *write) situation(game *engine.Game) situation {
	return situation{game: game, rules: w.log.Rules, extraSeconds: w.log.extraSeconds(), measuredMS: w.measure(game), live: true}
}

func (w *write) entry(id uuid.UUID) store.Entry {
	return store.Entry{
		ID: id, Head: w.in.headAfter(id, w.log.Game.Head), Kind: string(w.in.kind), TurnNumber: w.in.turn, Raw: w.in.raw,
		ActorRole: string(w.caller.Role), ActorID: new(w.caller.ID), Tablet: cmp.Or(w.tablet, w.caller.TabletName()), CreatedAt: w.now,
	}
}

// measure times a turn on the server's clock, from the roll that opened it.
func (w *write) measure(game *engine.Game) *int {
	if w.in.Queued || game.PendingRoll() == nil {
		return nil
	}
	for seq := w.log.Game.Tip; seq > 0; seq = w.log.Entries[seq-1].Parent {
		if entry := w.log.Entries[seq-1]; entry.Kind == string(engine.KindRoll) && entry.Move != nil {
			return new(int(min(max(w.now.Sub(entry.CreatedAt).Milliseconds(), 0), math.MaxInt32)))
		}
	}
	return nil
}

func (w *write) checkVersion(before engine.State) error {
	current, score := w.log.Game.Version, strings.ReplaceAll(strings.Trim(fmt.Sprint(before.Totals), "[]"), " ", "–")
	switch given := w.in.version(); {
	case given != nil && *given != current:
		return problem.StaleVersion.Errorf("Someone else has changed this game, and it now stands at %s. Look at it again first.", score).About("version")
	case given == nil && replacesResult(w.in.kind) && before.Paper:
		return problem.VersionRequired.Errorf("This game already has the paper result %s. Look at it before you change that.", score).About("version")
	case given == nil && replacesResult(w.in.kind) && len(before.Turns) > 0:
		return problem.VersionRequired.Errorf("This game has recorded turns that come to %s. Look at them before you put paper totals over them.", score).About("version")
	}
	return nil
}

// auditedKinds are the entries that override play, and so show in the
// tournament's audit trail as well as in the game's own log.
var auditedKinds = map[engine.Kind]string{
	engine.KindCorrection:  "turn_corrected",
	engine.KindResult:      "result_entered",
	engine.KindClearResult: "result_cleared",
	engine.KindEnd:         "game_ended",

	engine.KindChallengeCorrection: "challenge_corrected",
	engine.KindChallengeRemoval:    "challenge_removed",
	engine.KindInsertion:           "turn_inserted",
	engine.KindRemoval:             "turn_removed",
}

func (w *write) audit(ctx context.Context, before, after engine.State) error {
	game := w.log.Game
	action, audited := auditedKinds[w.in.kind]
	if !audited || game.TournamentID == nil {
		return nil
	}
	act := access.Act{Action: action, Players: w.log.Players(), Game: &game.ID, Round: game.Round}
	if w.in.turn > 0 {
		act.Changes = append(act.Changes, access.Change{Field: "turn", To: strconv.Itoa(w.in.turn)})
	}
	act.Changes = append(act.Changes, access.Change{Field: "totals", From: fmt.Sprint(before.Totals), To: fmt.Sprint(after.Totals)})
	for _, seats := range []access.Change{
		{Field: "did_not_play", From: fmt.Sprint(before.DidNotPlay), To: fmt.Sprint(after.DidNotPlay)},
		{Field: "left_early", From: fmt.Sprint(before.LeftEarly), To: fmt.Sprint(after.LeftEarly)},
	} {
		if seats.From != seats.To {
			act.Changes = append(act.Changes, seats)
		}
	}
	return w.caller.Audit(ctx, w.q, *game.TournamentID, w.now, act)
}
