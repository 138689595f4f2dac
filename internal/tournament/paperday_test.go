package tournament_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

const (
	paperRounds    = 3
	eventsInARound = 14
)

// paperDay is a day on which every table plays on paper. It keeps the true state
// of the room, which the server never sees: who is there, which sheets lie on the
// tables, and which games have been played. The server hears only what the desk
// would send, and the room hears only what the to-do list says. Choices go by
// position and never by id, so a seed repeats a day.
type paperDay struct {
	*gym
	random *rand.Rand
	round  int // being played; 0 before the first

	children   []uuid.UUID
	grade      map[uuid.UUID]int
	here       map[uuid.UUID]bool
	wentHome   map[uuid.UUID]bool
	lastPlayed map[uuid.UUID]int

	onTables map[uuid.UUID]play.Game // each sheet as it was printed
	told     map[childInRound]place  // without the game
	played   map[uuid.UUID]playedSheet
	pile     []uuid.UUID // played, and not typed in
}

type childInRound struct {
	child uuid.UUID
	round int
}

type playedSheet struct {
	totals     []int
	didNotPlay []int
}

// roomOfGrade has each grade's room, with tables to spare.
var roomOfGrade = map[int]M{
	4: {"name": "Gym", "first_table": 1, "last_table": 12},
	5: {"name": "Library", "first_table": 13, "last_table": 24},
}

func TestPaperDays(t *testing.T) {
	s := newSite(t)
	for seed := range *seeds {
		settings := M{
			"odd_player": oddModes[seed%3], "round_count": paperRounds, "seed": seed, "rooms": []M{roomOfGrade[4], roomOfGrade[5]},
			"divisions": []M{{"name": "Four", "grades": []int{4}, "room": "Gym"}, {"name": "Five", "grades": []int{5}, "room": "Library"}},
		}
		s.run(t, fmt.Sprint("seed ", seed), settings, []int{9, 6}, func(t *testing.T, g *gym) {
			d := newPaperDay(g, seed)
			d.checkIn()
			for d.round < paperRounds {
				d.playRound()
			}
			for len(d.pile) > 0 {
				d.typeSheet()
			}
			d.checkEveryGameCounts()
		})
	}
}

// newPaperDay prints every sheet and card the night before.
func newPaperDay(g *gym, seed int) *paperDay {
	d := &paperDay{
		gym: g, random: rand.New(rand.NewPCG(uint64(seed), 2)),
		grade: map[uuid.UUID]int{}, here: map[uuid.UUID]bool{}, wentHome: map[uuid.UUID]bool{}, lastPlayed: map[uuid.UUID]int{},
		onTables: map[uuid.UUID]play.Game{}, told: map[childInRound]place{}, played: map[uuid.UUID]playedSheet{},
	}
	night := g.seat(paperRounds).look()
	for _, game := range night.games() {
		d.onTables[game.ID] = game
	}
	for _, p := range night.players {
		d.children, d.grade[p.ID] = append(d.children, p.ID), *p.Grade
		for round := 1; round <= paperRounds; round++ {
			at := night.placeOf(p.ID, round)
			d.told[childInRound{p.ID, round}] = place{table: at.table, bye: at.bye}
		}
	}
	return d
}

func (d *paperDay) oneIn(n int) bool { return d.random.IntN(n) == 0 }

func (d *paperDay) anyChild(match func(uuid.UUID) bool) (child uuid.UUID, found bool) {
	matching := slices.DeleteFunc(slices.Clone(d.children), func(id uuid.UUID) bool { return !match(id) })
	if len(matching) == 0 {
		return child, false
	}
	return matching[d.random.IntN(len(matching))], true
}

func (d *paperDay) checkIn() {
	var early []uuid.UUID
	for i, child := range d.children {
		if d.here[child] = i == 0 || !d.oneIn(3); d.here[child] {
			early = append(early, child)
		}
	}
	d.desk(post(d.At("players/check-in"), M{"player_ids": early}))
	if !d.oneIn(4) {
		d.markTheRestAbsent()
	}
	d.comeLate()
	d.comeLate()
}

// playRound starts a round whatever sheets are still out, and ends when every table that can play has.
func (d *paperDay) playRound() {
	d.followTodo()
	d.round++
	d.start(d.round)
	events := []func(){
		d.playGame, d.playGame, d.playGame, d.typeSheet, d.goHome, d.goHome, d.comeLate, d.walkIn,
		d.seatWaiting, d.markTheRestAbsent, d.typeWrongSheet, d.followTodo,
	}
	for range eventsInARound {
		events[d.random.IntN(len(events))]()
	}
	d.followTodo()
	for _, game := range d.readyTables() {
		d.play(game)
	}
	for _, child := range d.children {
		if d.here[child] && d.told[childInRound{child, d.round}].bye {
			d.lastPlayed[child] = d.round
		}
	}
	// Someone often goes home between rounds, when the whole round is played and little of it is typed in.
	d.goHome()
}

// desk makes a change as the desk does: a dry run, the questions, and then the change itself.
// It also takes the change back, which must restore the same sheets, and makes it again.
func (d *paperDay) desk(req *request) {
	d.T.Helper()
	d.T.Logf("round %d: %s %s %v", d.round, req.method, req.at, req.body)
	dryRun := func(notBegun ...uuid.UUID) tournament.Reseating {
		return reseating(d.Do(req.method, withQuery(carefully(req.at, notBegun...), "dry_run=true"), req.body))
	}
	preview := dryRun()
	notBegun := d.notBegun(asked(preview))
	if len(notBegun) > 0 {
		preview = dryRun(notBegun...)
	}
	sheets, todo := d.liveSheets(), d.todo()
	change := func() tournament.Reseating {
		said := reseating(d.Do(req.method, carefully(req.at, notBegun...), req.body))
		equal(d.T, "the dry run's moves and void games", []any{preview.Moved, preview.VoidedGameIDs}, []any{said.Moved, said.VoidedGameIDs})
		return said
	}
	said := change()
	if said.ChangeID != nil {
		d.Post(carefully(d.At("undo"), d.notBegun(said.NewGameIDs)...), M{"change_id": said.ChangeID}).Expect(ok)
		equal(d.T, "the sheets after undo", d.liveSheets(), sheets)
		undone := d.todo()
		undone.Waiting, todo.Waiting = nil, nil // a wait that was ticked off shows again
		equal(d.T, "the to-do list after undo", undone, todo)
		change()
	}
	equal(d.T, "played games that were voided", d.notBegun(said.VoidedGameIDs), said.VoidedGameIDs)
	for _, move := range said.Moved {
		if room := roomOfGrade[d.grade[move.PlayerID]]; move.ToTable != nil && (*move.ToTable < room["first_table"].(int) || *move.ToTable > room["last_table"].(int)) {
			d.T.Fatalf("%s is sent out of the %s, to table %d", move.Name, room["name"], *move.ToTable)
		}
	}
}

// notBegun is the organizer's look at some tables.
func (d *paperDay) notBegun(games []uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc(slices.Clone(games), func(id uuid.UUID) bool { return d.played[id].totals != nil })
}

func (d *paperDay) markTheRestAbsent() { d.desk(post(d.At("players/mark-absent"), M{})) }

func (d *paperDay) comeLate() {
	if child, found := d.anyChild(func(id uuid.UUID) bool { return !d.here[id] && (!d.wentHome[id] || d.oneIn(3)) }); found {
		d.here[child] = true
		d.desk(post(d.At("players/check-in"), M{"player_ids": ids(child)}))
	}
}

func (d *paperDay) walkIn() {
	child := uuid.New()
	d.children, d.grade[child], d.here[child] = append(d.children, child), 4+d.random.IntN(2), true
	d.desk(post(d.At("players"), M{"id": child, "name": d.nextName(), "grade": d.grade[child], "status": "checked_in"}))
}

func (d *paperDay) goHome() {
	// The first child stays, since marking the rest absent needs one who is here.
	if child, found := d.anyChild(func(id uuid.UUID) bool { return d.here[id] && id != d.children[0] }); found {
		d.here[child], d.wentHome[child] = false, true
		d.desk(&request{method: http.MethodPatch, at: fmt.Sprint(path("/players", child), "?last_round=", d.lastPlayed[child]), body: M{"status": "absent"}})
	}
}

func (d *paperDay) seatWaiting() {
	if waiting := d.todo().Waiting; len(waiting) > 0 {
		d.desk(post(d.At("rounds", waiting[0].Round, "seat-waiting"), M{}))
	}
}

// followTodo does what the list says and nothing more, which must bring the room into line with the server.
func (d *paperDay) followTodo() {
	todo, now := d.todo(), d.look()
	for _, item := range todo.Discard {
		equal(d.T, "a played sheet is to be thrown away", d.played[item.GameID].totals, nil)
		delete(d.onTables, item.GameID)
	}
	for _, item := range todo.Print {
		d.onTables[item.GameID] = d.game(item.GameID)
	}
	for _, item := range todo.Tell {
		d.told[childInRound{item.PlayerID, item.Round}] = place{table: orZero(item.ToTable), bye: item.Bye}
	}
	todo.Waiting = nil
	left := d.tick(itemIDs(todo))
	left.Waiting = nil
	equal(d.T, "left to do", itemIDs(left), []string{})

	sameSet(d.T, "the sheets in the room", slices.Collect(maps.Keys(d.onTables)), gameIDs(now.games()))
	nextRound := func(seat play.Seat) string { return fmt.Sprint(seat.NextTable, seat.NextBye) }
	for _, game := range now.games() {
		if *game.Round > d.round {
			equal(d.T, "a sheet's Next round lines", each(d.onTables[game.ID].Seats, nextRound), each(game.Seats, nextRound))
		}
	}
	for round := max(d.round, 1); round <= paperRounds; round++ {
		for _, child := range d.children {
			at := now.placeOf(child, round)
			if d.here[child] && (at.bye || at.table != 0 && d.played[at.game].totals == nil) {
				equal(d.T, "where a child was told to go", d.told[childInRound{child, round}], place{table: at.table, bye: at.bye})
			}
		}
	}
}

// readyTables lists this round's sheets that have a child, and have not been played.
func (d *paperDay) readyTables() []play.Game {
	games := slices.DeleteFunc(slices.Collect(maps.Values(d.onTables)), func(game play.Game) bool {
		return *game.Round != d.round || d.played[game.ID].totals != nil || !slices.ContainsFunc(seatsOf(game), func(id uuid.UUID) bool { return d.here[id] })
	})
	slices.SortFunc(games, func(a, b play.Game) int { return *a.Table - *b.Table })
	return games
}

// playGame has one table play, once the organizer has been round with the list.
func (d *paperDay) playGame() {
	d.followTodo()
	if games := d.readyTables(); len(games) > 0 {
		d.play(games[d.random.IntN(len(games))])
	}
}

// play fills in a sheet. An adult takes the seat of a child who is not there.
func (d *paperDay) play(game play.Game) {
	sheet := playedSheet{totals: make([]int, len(game.Seats)), didNotPlay: []int{}}
	for i, child := range seatsOf(game) {
		if d.here[child] {
			sheet.totals[i], d.lastPlayed[child] = 1+d.random.IntN(40), d.round
		} else if child != uuid.Nil {
			sheet.didNotPlay = append(sheet.didNotPlay, i+1)
		}
	}
	d.played[game.ID], d.pile = sheet, append(d.pile, game.ID)
}

// typeSheet types in any sheet of the pile, of whatever round.
func (d *paperDay) typeSheet() {
	if len(d.pile) == 0 {
		return
	}
	i := d.random.IntN(len(d.pile))
	game := d.pile[i]
	d.pile = slices.Delete(d.pile, i, i+1)
	body := M{"totals": d.played[game].totals, "did_not_play": d.played[game].didNotPlay, "version": d.game(game).Version}
	d.Put(path("/games", game, "result"), body).Expect(ok)
}

// typeWrongSheet puts totals on a sheet of the last round, and takes them away again.
func (d *paperDay) typeWrongSheet() {
	if d.round == paperRounds {
		return
	}
	game := d.Round(paperRounds).Games[0]
	equal(d.T, "the desk would take the totals with no query", d.sheetOf(game.ID).RoundStarted, false)
	typed := apitest.As[play.Outcome](d.Put(path("/games", game.ID, "result"), M{"totals": make([]int, len(game.Seats))}), ok)
	d.Post(path("/games", game.ID, "result/clear"), M{"version": typed.Version}).Expect(created)
}

func (d *paperDay) checkEveryGameCounts() {
	now, standings := d.look(), map[uuid.UUID]float64{}
	points := map[uuid.UUID]int{}
	for id, sheet := range d.played {
		game := d.game(id)
		equal(d.T, "a game that was played", []any{game.Status, game.Totals}, []any{"complete", sheet.totals})
		for i, child := range seatsOf(game) {
			points[child] += sheet.totals[i]
		}
	}
	for _, division := range d.Standings().Divisions {
		for _, row := range division.Rows {
			standings[row.PlayerID] = row.Total
		}
	}
	// A bye, or a round whose partner never came, may add to the points that a child made.
	for _, child := range d.children {
		if standings[child] < float64(points[child]) {
			d.T.Fatalf("%s made %d points, and has %v", now.player(child).Name, points[child], standings[child])
		}
	}
	equal(d.T, "conflicts", len(d.Conflicts()), 0)
	if len(d.played) < 3*paperRounds {
		d.T.Fatalf("only %d games were played, which shows too little", len(d.played))
	}
}
