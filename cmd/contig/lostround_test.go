//go:build unix

package main

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

// lostRound is a tournament whose round 2, and the pass that scored it, came after its backup.
type lostRound struct {
	backup    string
	desk      apitest.Desk
	pass      access.Pass
	token     string // the tablet's
	round     tournament.Round
	sent      map[uuid.UUID][]apitest.M
	sheets    []tournament.Sheet
	standings tournament.Standings
}

func playLostRound(t *testing.T) *lostRound {
	settings := append(env{"DATABASE_URL=" + pgtest.URL(t)}, adminEnv...)
	server := serve(t, settings)
	l := &lostRound{backup: filepath.Join(t.TempDir(), "before.zip"), sent: map[uuid.UUID][]apitest.M{}}
	l.desk = server.admin().Organize(apitest.M{"round_count": 2, "rules": apitest.M{"turns": 2}}, 6)
	l.desk.ScoreOnPaper(l.desk.Seat(1), map[string]int{"Child 1": 1})
	run(t, settings, "", "backup", l.backup).expect(t, 0)

	l.round = l.desk.Seat(2)
	l.pass = apitest.As[access.Pass](l.desk.Post(l.desk.At("passes"), apitest.M{}), 201)
	l.token = apitest.As[access.Session](server.as("").Post("/sessions", apitest.M{"code": l.pass.Code}), 201).Token
	for i, game := range l.round.Games {
		board := server.as(l.token).BoardOf(game.ID)
		outbox := board.Tablet()
		for _, turn := range []apitest.M{apitest.Claim(14), apitest.Claim([]int{9, 10, 24}[i]), apitest.PassTurn(), apitest.Claim(5)} {
			entry := outbox.Next(turn, apitest.M{"queued": true})
			board.Enter("turns", entry)
			l.sent[game.ID] = append(l.sent[game.ID], entry)
		}
	}
	l.sheets, l.standings = apitest.Items[tournament.Sheet](l.desk.Get(l.desk.At("sheets"))), l.desk.Standings()
	return l
}

func (l *lostRound) restore(t *testing.T) (desk apitest.Desk, tablet *apitest.Client) {
	settings := env{"DATABASE_URL=" + pgtest.EmptyURL(t)}
	run(t, settings, "", "restore", l.backup).expect(t, 0)
	t.Cleanup(func() { run(t, settings, "", "verify").expect(t, 0, "no differences") })
	server := serve(t, settings)
	return server.as(l.desk.Token).DeskOf(l.desk.ID), server.as(l.token)
}

func (l *lostRound) resendToBeHeld(tablet *apitest.Client) {
	for _, game := range l.round.Games {
		for _, entry := range l.sent[game.ID] {
			tablet.BoardOf(game.ID).Hold("turns", entry, "game_void")
		}
	}
}

func (l *lostRound) wantNothingLost(t *testing.T, desk apitest.Desk) {
	t.Helper()
	ranks := func(standings tournament.Standings) (text string) {
		for _, row := range standings.Divisions[0].Rows {
			text += apitest.Encode(t, row.Rank) + "\n"
		}
		return text
	}
	if got, want := ranks(desk.Standings()), ranks(l.standings); got != want {
		t.Errorf("the standings are\n%s\nand were\n%s", got, want)
	}
	if open := desk.Conflicts(); len(open) > 0 {
		t.Errorf("%d conflicts are left", len(open))
	}
	desk.Post("/archives", desk.Get(desk.At("archive")).Expect(200).Body).Expect(201)
}

func TestARestoreLosesNoTurnThatATabletHas(t *testing.T) {
	t.Parallel()
	l := playLostRound(t)

	t.Run("seated again, and then sent", func(t *testing.T) {
		desk, tablet := l.restore(t)
		desk.Seat(2)
		for id, entries := range l.sent {
			for _, entry := range entries {
				tablet.BoardOf(id).Enter("turns", entry)
			}
		}
		l.wantNothingLost(t, desk)

		// The printed card works again, and a pass that is then ended stays ended.
		tablet.Post("/sessions", apitest.M{"code": l.pass.Code}).Expect(201)
		desk.Delete(apitest.Path("/passes", l.pass.ID))
		tablet.Get("/sessions/current").Problem(401, "unauthenticated")
		desk.Delete(desk.At())
		desk.Post("/tournaments", apitest.M{"id": desk.ID, "name": "Another, with the same id"}).Expect(201)
		tablet.Get("/sessions/current").Problem(401, "unauthenticated")
	})

	t.Run("sent, and then seated again", func(t *testing.T) {
		desk, tablet := l.restore(t)
		l.resendToBeHeld(tablet)
		l.resendToBeHeld(tablet)
		moved := desk.DeskOf(apitest.As[archive.Restored](desk.Post("/archives", desk.Get(desk.At("archive")).Body), 201).ID)
		for _, held := range [][]int{heldEntries(desk), heldEntries(moved)} {
			if !slices.Equal(held, []int{4, 4, 4}) {
				t.Errorf("the conflicts hold %v entries", held)
			}
		}
		desk.Post(desk.At("rounds?dry_run=true"), apitest.M{}).Expect(200)
		desk.Seat(2)
		l.wantNothingLost(t, desk)
		if got := apitest.Items[tournament.Sheet](desk.Get(desk.At("sheets"))); !reflect.DeepEqual(got, l.sheets) {
			t.Errorf("the sheets are\n%+v\nand were\n%+v", got, l.sheets)
		}
	})

	t.Run("seated otherwise", func(t *testing.T) {
		desk, tablet := l.restore(t)
		// The tablet says who played two of the games. With other rules, no game gets its id back.
		for _, game := range l.round.Games[:2] {
			seats := []apitest.M{{"player_id": game.Seats[0].PlayerID}, {"player_id": game.Seats[1].PlayerID}}
			tablet.Post(desk.At("unknown-games"), apitest.M{"id": game.ID, "round": 2, "table": game.Table, "seats": seats}).Expect(200)
			if seen := tablet.BoardOf(game.ID).Game(); !seen.Unknown || seen.Seats[0].Name != "Seat 1" {
				t.Errorf("the tablet is shown %+v", seen.Seats)
			}
		}
		l.resendToBeHeld(tablet)
		conflicts := desk.Conflicts()
		resolve := func(i int, more apitest.M) apitest.Reply {
			return desk.Post(apitest.Path("/conflicts", conflicts[i].ID, "resolve"), apitest.Merge(apitest.M{"keep": "held"}, more))
		}
		resolve(0, nil).Problem(409, "round_unseated")
		desk.Patch(desk.At(), apitest.M{"rules": apitest.M{"turns": 2, "seconds": 45}}).Expect(200)
		again := desk.Seat(2)
		desk.Post(desk.At("finish"), apitest.M{}).Expect(409)

		resolve(0, nil).Expect(200)
		resolve(1, nil).Expect(200)
		apitest.WantWords(t, resolve(2, nil).Problem(422, "invalid_input"), "Choose the game")
		resolve(2, apitest.M{"game_id": l.round.Games[2].ID}).Problem(422, "invalid_input")
		for range 2 {
			resolve(2, apitest.M{"game_id": again.Games[2].ID}).Expect(200)
		}
		l.wantNothingLost(t, desk)
		if sheets := apitest.Items[tournament.Sheet](desk.Get(desk.At("sheets"))); len(sheets) != 8 {
			t.Errorf("there are %d sheets, and the two games that count again should each have one", len(sheets))
		}
	})
}

func heldEntries(desk apitest.Desk) (counts []int) {
	for _, conflict := range desk.Conflicts() {
		counts = append(counts, conflict.HeldEntries)
	}
	return counts
}
