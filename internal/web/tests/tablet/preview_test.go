package tablet_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// bench plays each game twice: on the server, and in the outbox of a tablet that cannot reach it.
type bench struct {
	*day
	tab tablet
}

func newBench(t *testing.T) bench {
	t.Helper()
	d := newDay(t, M{"round_count": 1}, children[:2]...)
	d.network.Serve(withoutAPI(t, d))
	return bench{d, open(t, browsertest.Start(t), d.address())}
}

// trial is one game: as the tablet last saw it, the entries made since, and what the engine makes of them.
type trial struct {
	bench
	seen, now play.Game
	entries   []M
	through   int
}

func (b bench) begin(rules M, seats int) *trial {
	b.t.Helper()
	game := apitest.As[play.Game](b.organizer.Post("/games", M{"players": children[:seats], "rules": rules}), http.StatusCreated)
	return &trial{bench: b, seen: game, now: game}
}

// enter adds an entry unless the server refuses it. Like the tablet's, its body names the square and the cell.
func (tr *trial) enter(kind string, turn int, body M) bool {
	tr.t.Helper()
	id, game := uuid.New(), apitest.Path("/games", tr.now.ID)
	method, route := http.MethodPost, map[string]string{"turn": "/turns", "challenge": "/challenges", "undo": "/undo"}[kind]
	if engine.Kind(kind).Mends() {
		route = fmt.Sprint("/turns/", turn, map[string]string{
			"challenge_correction": "/challenge", "challenge_removal": "/challenge/remove", "insertion": "/insert", "removal": "/remove",
		}[kind])
	}
	if strings.HasSuffix(kind, "correction") {
		method = http.MethodPut
	}
	after := tr.now.Head
	body["id"], body["after"] = id, after
	reply := tr.organizer.Do(method, game+route, body)
	if reply.Status >= http.StatusBadRequest {
		return false
	}
	delete(body, "id")
	delete(body, "after")
	if played := apitest.As[play.Outcome](reply, reply.Status).Turn; (kind == "challenge" || kind == "challenge_correction") && played.Challenge.Cell != nil {
		body["square"], body["cell"] = played.Challenge.Square, played.Challenge.Cell
	} else if (kind == "turn" || kind == "correction" || kind == "insertion") && played.Cell != nil {
		body["square"], body["cell"] = played.Square, played.Cell
	}
	tr.now.Head = id
	tr.entries = append(tr.entries, M{
		"format": 1, "id": id, "after": after, "tournament_id": tr.id, "game_id": tr.now.ID, "order": len(tr.entries) + 1,
		"made_at": "2027-03-06T10:15:00.000Z", "state": "waiting", "kind": kind, "turn": turn, "body": body,
	})
	return true
}

func (tr *trial) refresh() {
	tr.t.Helper()
	tr.now = apitest.As[play.Game](tr.organizer.Get(apitest.Path("/games", tr.now.ID)), http.StatusOK)
}

// compare loads the trial into the tablet's storage, and reads the score sheet that it previews.
func (tr *trial) compare(name string) {
	tr.t.Helper()
	tr.refresh()
	tr.seen.Table, tr.seen.Round = new(1), new(1)
	saved := M{
		"format": 1, "games": M{tr.now.ID.String(): M{"game": tr.seen, "through": tr.through}},
		"session": M{"token": "none", "code": "none", "pass": M{"tournament_id": tr.id, "tables": []int{1}, "round_count": 1}},
		"place":   M{"table": 1, "round": 1, "gameId": tr.now.ID},
	}
	var want []string
	played := map[int]int{}
	for _, turn := range tr.now.Turns {
		played[turn.Seat]++
		want = append(want, tr.describe(turn, played[turn.Seat]))
		saved["revealed"] = turn.ID
	}
	tr.tab.Run(fmt.Sprintf(`localStorage.clear()
		for (const entry of %s) localStorage.setItem("contig.outbox." + entry.id, JSON.stringify(entry))`, browsertest.JS(tr.entries)))
	tr.tab.store("contig.score", saved)
	tr.tab.Reload()

	if next := tr.now.Next; next != nil {
		tr.tab.WaitText(tr.name(next.Seat) + " to play")
		tr.tab.Click("Sheet")
	} else if tr.tab.WaitText("Confirm the scores"); len(tr.now.Winners) == 1 {
		tr.tab.WaitText(tr.name(tr.now.Winners[0]) + " wins")
	}
	got := browsertest.Eval[[]string](tr.tab.Page, `[...document.querySelectorAll(".sheet-turn .visually-hidden")].map((turn) => turn.textContent)`)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		tr.t.Fatalf("%s: the tablet shows\n%s\nand the engine gives\n%s", name, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	tr.tab.waitTotals(tr.now.Totals...)
}

func (tr *trial) name(seat int) string { return strings.Fields(children[seat-1])[0] }

// describe is a turn as the score sheet reads it aloud.
func (tr *trial) describe(turn engine.Turn, row int) string {
	text := fmt.Sprintf("%s, turn %d: dice %d·%d·%d", tr.name(turn.Seat), row, turn.Dice[0], turn.Dice[1], turn.Dice[2])
	if turn.Square != nil {
		text += fmt.Sprint(", square ", *turn.Square)
	}
	switch {
	case turn.Ignored:
		text += ", not counted"
	case turn.Verdict == engine.VerdictMistake && turn.Marked:
		text += ", stands"
	default:
		text += map[engine.Verdict]string{engine.VerdictPass: ", no move", engine.VerdictTimeout: ", time", engine.VerdictMistake: ", wrong"}[turn.Verdict]
	}
	if text += fmt.Sprintf(", %d point", turn.Points); turn.Points != 1 {
		text += "s"
	}
	if c := turn.Challenge; c != nil && c.AwardedTo != 0 {
		text += fmt.Sprintf(", challenge gives %s %d", tr.name(c.AwardedTo), c.Points)
	}
	return text
}

func TestTheOfflinePreviewScoresTheEnginesCases(t *testing.T) {
	t.Parallel()
	type request struct {
		Request   M
		Challenge *request
	}
	type gameCase struct {
		Preset string
		Seats  int
		Turns  []request
		Totals []int
	}
	lines, err := os.ReadFile("../../../game/engine/testdata/games.jsonl")
	must(t, err)
	b := newBench(t)
	for i, line := range strings.Split(strings.TrimSpace(string(lines)), "\n") {
		c := decode[gameCase](t, line)
		tr := b.begin(M{"preset": c.Preset}, c.Seats)
		for _, turn := range c.Turns {
			if !tr.enter("turn", 0, turn.Request) || turn.Challenge != nil && !tr.enter("challenge", 0, turn.Challenge.Request) {
				t.Fatalf("game %d: the server refused %v", i+1, turn.Request)
			}
		}
		tr.compare(fmt.Sprintf("game %d, %s", i+1, c.Preset))
		tr.tab.waitTotals(c.Totals...)
	}
}

func TestTheOfflinePreviewAgreesWithTheEngineThroughUndosAndMends(t *testing.T) {
	t.Parallel()
	ruleSets := []M{
		{"preset": "tournament", "turns": 6},
		{"preset": "classic", "negative_steps": false, "fraction_steps": false},
		{"preset": "extended", "seconds": 30},
		{"preset": "tic_tac_toe"},
		{"preset": "junior"},
		{"preset": "hybrid", "board": "grade4"},
	}
	b := newBench(t)
	for seed := range 2 * len(ruleSets) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		tr := b.begin(ruleSets[seed%len(ruleSets)], 2)
		for step := range 70 {
			if step == 15 {
				tr.refresh()
				tr.seen, tr.through = tr.now, len(tr.entries)
			}
			challenge := M{"seat": 1 + random.IntN(2), "wrong": random.IntN(3) == 0, "square": 1 + random.IntN(12)}
			switch body := randomTurn(random); random.IntN(15) {
			case 0:
				tr.enter("undo", 0, M{})
			case 1, 2:
				tr.enter("correction", 1+random.IntN(8), body)
			case 3, 4:
				tr.enter("challenge", 0, challenge)
			case 5, 6:
				tr.enter("challenge_correction", 1+random.IntN(8), challenge)
			case 7:
				tr.enter("insertion", 1+random.IntN(8), body)
			case 8:
				tr.enter([]string{"removal", "challenge_removal"}[random.IntN(2)], 1+random.IntN(8), M{})
			default:
				tr.enter("turn", 0, body)
			}
		}
		tr.compare(fmt.Sprint("seed ", seed))
	}
}

func randomTurn(random *rand.Rand) M {
	a, b, c := 1+random.IntN(6), 1+random.IntN(6), 1+random.IntN(6)
	turn := M{"dice": []int{a, b, c}, "elapsed_ms": random.IntN(33_000), "square": 1 + random.IntN(18)}
	sign := func() string { return []string{"+", "−", "×", "÷"}[random.IntN(4)] }
	switch random.IntN(8) {
	case 0:
		turn["pass"] = true
		delete(turn, "square")
	case 1:
		turn["wrong"] = true
	case 2, 3, 4:
		turn["equation"] = fmt.Sprintf([]string{"(%d%s%d)%s%d", "%d%s(%d%s%d)", "%d%s%d%s%d"}[random.IntN(3)], a, sign(), b, sign(), c)
		if random.IntN(4) > 0 {
			delete(turn, "square")
		}
	}
	return turn
}
