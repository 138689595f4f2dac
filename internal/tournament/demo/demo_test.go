package demo_test

import (
	"log/slog"
	"os"
	"slices"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/store"
	"contig/internal/store/live"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
	"contig/internal/tournament/demo"
	"contig/internal/tournament/verify"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func servicesOf(all httpapi.Services) demo.Services {
	return demo.Services{Access: all.Access, Play: all.Play, Tournaments: all.Tournaments, Regions: all.Regions}
}

func TestTheDemoIsAHalfPlayedTournament(t *testing.T) {
	ctx := t.Context()
	db, err := store.Open(ctx, pgtest.URL(t))
	must(t, err)
	defer db.Close()
	hub := live.Start(ctx, db.Pool(), slog.New(slog.DiscardHandler))
	defer hub.Close()
	s, err := httpapi.NewServices(ctx, db, hub, time.Now, nil)
	must(t, err)

	day, err := demo.Fill(ctx, servicesOf(s))
	must(t, err)
	desk, err := s.Access.Authenticate(ctx, day.Token)
	must(t, err)
	games, err := s.Tournaments.Games(ctx, desk, day.TournamentID, tournament.GameFilter{})
	must(t, err)

	stages := map[int][]string{}
	verdicts := map[engine.Verdict]bool{}
	standIns := 0
	for _, game := range games {
		stage := game.Status
		if game.Paper {
			stage = "paper"
		}
		stages[*game.Round] = append(stages[*game.Round], stage)
		for _, turn := range game.Turns {
			verdicts[turn.Verdict] = true
		}
		if slices.ContainsFunc(game.Seats, func(seat play.Seat) bool { return seat.StandIn }) {
			standIns++
		}
		if game.Status == engine.StatusComplete && (slices.Min(game.Totals) < 5 || slices.Max(game.Totals) > 60) {
			t.Errorf("table %d has the unlikely totals %v", *game.Table, game.Totals)
		}
	}
	for round, want := range map[int][]string{1: {"complete", "paper"}, 2: {"complete", "playing", "ready"}, 3: {"ready"}} {
		got := slices.Compact(slices.Sorted(slices.Values(stages[round])))
		if len(stages[round]) != 18 || !slices.Equal(got, want) {
			t.Errorf("round %d has the games %v, want 18 that are %v", round, stages[round], want)
		}
	}
	if len(verdicts) != 4 || standIns != 3 {
		t.Errorf("the verdicts are %v and %d games have a stand-in, want every verdict and one stand-in a round", verdicts, standIns)
	}

	conflicts, err := s.Tournaments.Conflicts(ctx, desk, day.TournamentID, false)
	must(t, err)
	if len(conflicts) != 1 || len(conflicts[0].Problems) > 0 || len(conflicts[0].Held.Turns) <= len(conflicts[0].Recorded.Turns) {
		t.Errorf("want one conflict between two sound versions, the held one longer, got %+v", conflicts)
	}
	_, err = s.Access.SignIn(ctx, access.Credentials{Code: day.PassCode})
	must(t, err)
	report, err := verify.Run(ctx, db)
	if err != nil || len(report.Differences) > 0 {
		t.Errorf("a recount gives %+v, %v", report, err)
	}
}

func TestTheDemoRefusesADatabaseThatIsInUse(t *testing.T) {
	s := apitest.Start(t)
	if _, err := demo.Fill(t.Context(), servicesOf(s.Services)); err == nil {
		t.Error("the demo filled a database that has an account")
	}
	if accounts := apitest.Items[access.Account](s.Admin().Get("/accounts")); len(accounts) != 1 {
		t.Errorf("the accounts are now %v", accounts)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
