package load

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/tournament"
)

const scriptsPerGym = 16

// Gym is a tournament with every round seated, and a tablet signed in at each table.
type Gym struct {
	ID     uuid.UUID
	Desk   *Client
	Tables []*Table

	projector *Client
}

// Table is one tablet, and its game in each round.
type Table struct {
	tablet *Client
	games  []*game
}

type game struct {
	id           uuid.UUID
	children     []uuid.UUID
	script       script
	acknowledged []uuid.UUID
}

// Path is the tournament's, with more added.
func (g *Gym) Path(more string) string { return "/tournaments/" + g.ID.String() + more }

// NewTournament makes an empty one.
func NewTournament(ctx context.Context, desk *Client, rounds int) (*Gym, error) {
	settings := tournament.NewTournament{Name: "Load", Settings: tournament.Settings{RoundCount: &rounds, Seed: new(int64(1))}}
	t, err := Call[tournament.Tournament](ctx, desk, "POST", "/tournaments", settings)
	return &Gym{ID: t.ID, Desk: desk}, err
}

// NewGym sets a tournament up through the API.
func NewGym(ctx context.Context, desk *Client, tables, rounds int) (*Gym, error) {
	g, err := NewTournament(ctx, desk, rounds)
	if err != nil {
		return nil, err
	}
	if _, err := Call[struct{}](ctx, desk, "POST", g.Path("/players/import"), Roster(2*tables, tables)); err != nil {
		return nil, err
	}
	if g.projector, err = g.signIn(ctx, access.NewPass{Role: access.Display}); err != nil {
		return nil, err
	}
	for number := 1; number <= tables; number++ {
		tablet, err := g.signIn(ctx, access.NewPass{Tables: []int{number}})
		if err != nil {
			return nil, err
		}
		g.Tables = append(g.Tables, &Table{tablet: tablet})
	}
	random := rand.New(rand.NewPCG(1, uint64(tables)))
	var scripts []script
	for range rounds {
		round, err := Call[tournament.Round](ctx, desk, "POST", g.Path("/rounds"), tournament.NewRound{})
		if err != nil {
			return nil, err
		}
		for len(scripts) < scriptsPerGym {
			s, err := newScript(round.Games[0].Rules, random)
			if err != nil {
				return nil, err
			}
			scripts = append(scripts, s)
		}
		for _, seated := range round.Games {
			table := g.Tables[*seated.Table-1]
			table.games = append(table.games, &game{
				id: seated.ID, children: []uuid.UUID{*seated.Seats[0].PlayerID, *seated.Seats[1].PlayerID}, script: scripts[random.IntN(len(scripts))],
			})
		}
	}
	return g, nil
}

// signIn makes a pass, and a client that holds it.
func (g *Gym) signIn(ctx context.Context, with access.NewPass) (*Client, error) {
	pass, err := Call[access.Pass](ctx, g.Desk, "POST", g.Path("/passes"), with)
	if err != nil {
		return nil, err
	}
	return g.Desk.SignIn(ctx, access.Credentials{Code: pass.Code})
}

// Turn sends the table's next turn until it is acknowledged. Played is false once all its games are over.
func (t *Table) Turn(ctx context.Context) (played bool, err error) {
	i := slices.IndexFunc(t.games, func(g *game) bool { return len(g.acknowledged) < len(g.script.turns) })
	if i < 0 {
		return false, nil
	}
	g, id := t.games[i], uuid.New()
	n, after := len(g.acknowledged), g.id
	if n > 0 {
		after = g.acknowledged[n-1]
	}
	body, err := json.Marshal(play.TurnBody{Envelope: play.Envelope{ID: &id, After: &after, Queued: true}, TurnInput: g.script.turns[n]})
	if err != nil {
		return false, err
	}
	if _, err := t.tablet.Send(ctx, "POST", "/api/v1/games/"+g.id.String()+"/turns", body); err != nil {
		return false, err
	}
	g.acknowledged = append(g.acknowledged, id)
	return true, nil
}

// Check compares the server with what it acknowledged: each turn once and in
// order, each game's totals, and each child's total in the standings.
func (g *Gym) Check(ctx context.Context) (turns int, err error) {
	listed, err := Get[struct{ Items []play.Game }](ctx, g.Desk, g.Path("/games"))
	if err != nil {
		return 0, err
	}
	stored := map[uuid.UUID]play.Game{}
	for _, game := range listed.Items {
		stored[game.ID] = game
	}
	totals := map[uuid.UUID]float64{}
	for _, table := range g.Tables {
		for _, game := range table.games {
			got, want := stored[game.id], []int{0, 0}
			if n := len(game.acknowledged); n > 0 {
				want = game.script.totals[n-1]
			}
			sameTurns := slices.EqualFunc(got.Turns, uuid.UUIDs(game.acknowledged).Strings(), func(turn engine.Turn, id string) bool { return turn.ID == id })
			if !sameTurns || !slices.Equal(got.Totals, want) || got.OpenConflicts > 0 {
				return 0, fmt.Errorf("game %s has %d turns, %d conflicts and the totals %v, but %d turns were acknowledged and come to %v",
					game.id, len(got.Turns), got.OpenConflicts, got.Totals, len(game.acknowledged), want)
			}
			for seat, child := range game.children {
				totals[child] += float64(want[seat])
			}
			turns += len(game.acknowledged)
		}
	}
	standings, err := Get[tournament.Standings](ctx, g.Desk, g.Path("/standings"))
	if err != nil {
		return 0, err
	}
	for _, row := range standings.Divisions[0].Rows {
		if row.Total != totals[row.PlayerID] {
			return 0, fmt.Errorf("child %s has %v in the standings, and %v in the games", row.PlayerID, row.Total, totals[row.PlayerID])
		}
		delete(totals, row.PlayerID)
	}
	if len(totals) > 0 {
		return 0, fmt.Errorf("%d children are missing from the standings", len(totals))
	}
	return turns, nil
}
