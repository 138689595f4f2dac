package play_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/testkit/apitest"
)

// remembering is a table whose game and token the server has in memory, after one turn by seat 1.
type remembering struct {
	apitest.Board // as whoever scores
	server        *apitest.Server
	desk          apitest.Desk
	pass          access.Pass
	tablet        *apitest.Tablet
}

func remember(t *testing.T, server *apitest.Server, admin *apitest.Client) *remembering {
	desk, board := admin.Within(t).OnlyTable(nil)
	scorer, pass := server.Scorekeeper(desk.Client, desk.ID, 1)
	r := &remembering{Board: scorer.Within(t).BoardOf(board.ID), server: server, desk: desk, pass: pass, tablet: board.Tablet()}
	r.Enter("turns", r.tablet.Next(apitest.Claim(1)))
	return r
}

// quickly sends a turn the quick way alone, and says whether that stored it.
func (r *remembering) quickly(turn M) bool {
	caller, known := r.server.Access.Recall(r.Token)
	apitest.Want(r.T, "the token is remembered", known, true)
	_, done, err := r.server.Play.EnterQuickly(r.T.Context(), caller, r.ID, play.Request{Kind: engine.KindTurn, Body: []byte(apitest.Encode(r.T, turn))})
	apitest.NoError(r.T, err)
	return done
}

func (r *remembering) sql(statement string) {
	_, err := r.server.DB.Pool().Exec(r.T.Context(), strings.ReplaceAll(statement, "GAME", "'"+r.ID.String()+"'"))
	apitest.NoError(r.T, err)
}

func (r *remembering) nextChild() string {
	return apitest.Path("/players", *r.desk.BoardOf(r.ID).Game().Seats[1].PlayerID)
}

func TestATurnFromMemoryIsCheckedAgainstEveryChange(t *testing.T) {
	server, admin := apitest.Serve(t)
	other := apitest.StartOn(t, server.DatabaseURL)
	elsewhere := func(r *remembering) apitest.Board { return other.As(admin.Token).Within(r.T).BoardOf(r.ID) }
	sharer := func(r *remembering) string {
		email := uuid.NewString() + "@example.org"
		r.Client = server.Organizer(email).Within(r.T)
		shared := apitest.As[struct{ ID string }](r.desk.Post(r.desk.At("organizers"), M{"email": email}), 201)
		return r.desk.At("organizers", shared.ID)
	}
	for name, c := range map[string]struct {
		change func(*remembering)
		quick  bool
		code   string // of the refusal
	}{
		"nothing":         {change: func(*remembering) {}, quick: true},
		"a renamed child": {change: func(r *remembering) { r.desk.Patch(r.nextChild(), M{"name": "Ada Lind"}).Expect(200) }, quick: true},
		"an erased child": {change: func(r *remembering) { r.desk.Post(r.nextChild()+"/erase", nil).Expect(200) }, quick: true},
		"extra seconds":   {change: func(r *remembering) { r.desk.Patch(r.nextChild(), M{"extra_seconds": 15}).Expect(200) }},
		"a revoked pass":  {change: func(r *remembering) { r.desk.Delete(apitest.Path("/passes", r.pass.ID)).Expect(204) }, code: "unauthenticated"},
		"signed out":      {change: func(r *remembering) { r.Delete("/sessions/current").Expect(204) }, code: "unauthenticated"},
		"other tables": {change: func(r *remembering) {
			r.sql("UPDATE passes SET tables = '{2}' WHERE id = '" + r.pass.ID.String() + "'")
		}, code: "not_found"},
		"shared": {change: func(r *remembering) { sharer(r); r.Game() }, quick: true},
		"no longer shared": {change: func(r *remembering) {
			share := sharer(r)
			r.Game()
			r.desk.Delete(share).Expect(204)
		}, code: "not_found"},
		"a void game": {change: func(r *remembering) { r.desk.Post(r.At("void"), M{}).Expect(200) }, code: "game_void"},
		"finished": {change: func(r *remembering) {
			r.sql("UPDATE tournaments SET finished_at = now(), final_standings = '{}' WHERE id = (SELECT tournament_id FROM games WHERE id = GAME)")
		}, code: "tournament_finished"},
		"deleted":               {change: func(r *remembering) { r.sql("DELETE FROM games WHERE id = GAME") }, code: "not_found"},
		"another server's turn": {change: func(r *remembering) { elsewhere(r).Enter("turns", apitest.PassTurn()) }, code: "not_after_head"},
		"another server's correction": {change: func(r *remembering) {
			elsewhere(r).Put(r.At("turns", 1), apitest.Claim(14)).Expect(200)
		}},
		"another server's held entry": {change: func(r *remembering) {
			elsewhere(r).Hold("turns", r.Tablet().Next(apitest.PassTurn()), "not_after_head")
		}},
		"restored to before the turn": {change: func(r *remembering) {
			r.sql("DELETE FROM entries WHERE game_id = GAME; UPDATE games SET tip = 0, head = id, version = 0, status = 'ready', totals = '{0,0}' WHERE id = GAME")
		}, code: "not_after_head"},
		"restored with the same version": {change: func(r *remembering) { r.sql("UPDATE games SET totals = totals WHERE id = GAME") }},
	} {
		t.Run(name, func(t *testing.T) {
			r := remember(t, server, admin)
			c.change(r)
			apitest.Want(t, "stored the quick way", r.quickly(r.tablet.Next(apitest.Claim(9))), c.quick)
		})
		t.Run(name+" over HTTP", func(t *testing.T) {
			r := remember(t, server, admin)
			c.change(r)
			reply := r.Post(r.At("turns"), r.tablet.Next(apitest.Claim(9)))
			if c.code != "" {
				reply.Problem(reply.Status, c.code)
				return
			}
			game := r.Game()
			apitest.Want(t, "the turn", apitest.As[play.Outcome](reply, 201).Turn, &game.Turns[1])
			apitest.Want(t, "its extra seconds", game.Turns[1].ExtraSeconds, game.Seats[1].ExtraSeconds)
		})
	}
}

func TestARememberedTokenExpiresAndCountsAsContact(t *testing.T) {
	server, admin := apitest.Serve(t)
	r := remember(t, server, admin)
	lastSeen := func() time.Time { return *apitest.Items[access.Pass](r.desk.Get(r.desk.At("passes")))[0].LastSeenAt }
	before := lastSeen()
	server.Advance(time.Minute)
	apitest.Want(t, "stored the quick way", r.quickly(r.tablet.Next(apitest.Claim(9))), true)
	apitest.Want(t, "the pass was seen again", lastSeen().Sub(before) >= time.Minute, true)
	server.Advance(366 * 24 * time.Hour)
	r.Post(r.At("turns"), r.tablet.Next(apitest.Claim(10))).Problem(401, "unauthenticated")
}

func TestAPracticeLinkIsCheckedForEachTurn(t *testing.T) {
	server, admin := apitest.Serve(t)
	child, link := server.Practiser(admin)
	r := &remembering{Board: child.Practice(nil), server: server}
	apitest.Want(t, "stored the quick way", r.quickly(apitest.Claim(1)), true)
	admin.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	r.Post(r.At("turns"), apitest.Claim(9)).Problem(401, "unauthenticated")
}

func TestFinishingAndAQuickTurnNeverPassEachOther(t *testing.T) {
	server, admin := apitest.Serve(t)
	r := remember(t, server, admin)
	turn, ctx := r.tablet.Next(apitest.Claim(9)), t.Context()
	apitest.NoError(t, server.DB.Write(ctx, func(q *store.Queries) error {
		err := q.LockAlone(ctx, r.desk.ID)
		apitest.Want(t, "stored while the tournament is locked", r.quickly(turn), false)
		return err
	}))

	// The turn is stopped as it stores its entry, by when it must hold the tournament's lock.
	stored, release := make(chan bool, 1), lock(t, server, "LOCK entries IN SHARE MODE")
	go func() { stored <- r.quickly(turn) }()
	waitForStuck(t, server, 1)
	var free bool
	apitest.NoError(t, server.DB.Pool().QueryRow(ctx, "SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))", r.desk.ID.String()).Scan(&free))
	apitest.Want(t, "the tournament's lock is free during a turn", free, false)
	release()
	apitest.Want(t, "stored", <-stored, true)
}

// randomEntry draws good entries and bad ones alike.
func randomEntry(random *rand.Rand) (req play.Request, body M) {
	dice := []int{1 + random.IntN(6), 1 + random.IntN(6), 1 + random.IntN(6)}
	square := []int{dice[0] + dice[1] + dice[2], dice[0]*dice[1] + dice[2], 1 + random.IntN(45)}[random.IntN(3)]
	switch n := random.IntN(40); {
	case n < 16:
		return play.Request{Kind: engine.KindTurn}, M{"dice": dice, "square": square, "elapsed_ms": random.IntN(45_000)}
	case n < 19:
		return play.Request{Kind: engine.KindTurn}, M{"dice": dice, "equation": fmt.Sprintf("%d+%d+%d", dice[0], dice[1], dice[2])}
	case n < 22:
		return play.Request{Kind: engine.KindTurn}, M{"pass": true}
	case n < 28:
		return play.Request{Kind: engine.KindRoll}, M{"dice": dice}
	case n < 33:
		return play.Request{Kind: engine.KindChallenge}, M{"seat": 1 + random.IntN(2), "square": square}
	case n < 36:
		return play.Request{Kind: engine.KindUndo}, M{}
	case n < 37:
		return play.Request{Kind: engine.KindStart}, M{"first_seat": 2}
	case n < 38:
		return play.Request{Kind: engine.KindEnd}, M{}
	}
	return play.Request{Kind: engine.KindCorrection, Turn: 1 + random.IntN(3)}, M{"dice": dice, "square": square}
}

func TestTheQuickWayAndTheWholeWayAgree(t *testing.T) {
	server, admin := apitest.Serve(t)
	ctx := t.Context()
	caller, err := server.Access.Authenticate(ctx, admin.Token)
	apitest.NoError(t, err)
	now := time.Now().UTC().Truncate(time.Second)
	clock := func() time.Time { return now }
	servers := []*play.Service{play.New(server.DB, server.Hub, clock), play.New(server.DB, server.Hub, clock)}
	quick := 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 1))
		settings := M{"rules": M{"turns": 2 + 2*seed, "seconds": 30, "steal": seed%2 == 0}}
		var twins [2]apitest.Board // the first is played the quick way where it can be
		for i := range twins {
			_, twins[i] = admin.OnlyTable(settings)
		}
		lastID := uuid.New()
		for step := range 50 {
			now = now.Add(time.Duration(random.IntN(40_000)) * time.Millisecond)
			req, body := randomEntry(random)
			if random.IntN(10) > 0 {
				lastID = uuid.New()
			}
			body["id"] = lastID
			service, chained := servers[random.IntN(6)/5], random.IntN(2) == 0
			seat, seconds := random.IntN(20), random.IntN(20)
			var results [2]string
			for i, b := range twins {
				if seat < 2 {
					b.Patch(apitest.Path("/players", *b.Game().Seats[seat].PlayerID), M{"extra_seconds": seconds}).Expect(200)
				}
				if row, err := server.DB.Queries().Game(ctx, b.ID); chained {
					apitest.NoError(t, err)
					body["after"] = row.Head
				}
				req.Body = []byte(apitest.Encode(t, body))
				var outcome play.Outcome
				var done bool
				if i == 0 {
					outcome, done, err = service.EnterQuickly(ctx, caller, b.ID, req)
					apitest.NoError(t, err)
				}
				if done {
					quick++
				} else {
					outcome, err = service.Enter(ctx, caller, b.ID, req)
				}
				var rows json.RawMessage
				apitest.NoError(t, server.DB.Pool().QueryRow(ctx, `SELECT jsonb_build_array(to_jsonb(g) - 'tournament_id' - 'created_at' - 'rules',
					(SELECT jsonb_agg(e ORDER BY seq) FROM entries e WHERE game_id = g.id)) FROM games g WHERE id = $1`, b.ID).Scan(&rows))
				results[i] = strings.ReplaceAll(fmt.Sprint(apitest.Encode(t, outcome), outcome.Repeated, err, string(rows)), b.ID.String(), "GAME")
			}
			if results[0] != results[1] {
				t.Fatalf("seed %d, step %d:\nquick %s\nwhole %s", seed, step, results[0], results[1])
			}
		}
	}
	if quick < 60 {
		t.Errorf("only %d of 300 entries took the quick way", quick)
	}
}
