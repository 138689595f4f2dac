package tournament_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func setHand(b apitest.Board, id uuid.UUID, raised bool) tournament.Hand {
	return apitest.As[tournament.Hand](b.Put(b.At("hand"), apitest.M{"id": id, "raised": raised}), 200)
}

func tablesCalling(d apitest.Desk) []int {
	tables := []int{}
	for _, hand := range apitest.Items[tournament.Hand](d.Get(d.At("hands"))) {
		tables = append(tables, hand.Table)
	}
	return tables
}

func TestAHandGoesUpOnceAndStaysDown(t *testing.T) {
	server, admin := apitest.Serve(t)
	desk := admin.Organize(nil, 4)
	games := desk.Seat(1).Games
	table1, _ := server.Scorekeeper(admin, desk.ID, 1)
	judge, _ := server.Scorekeeper(admin, desk.ID)
	first, second := table1.BoardOf(games[0].ID), judge.BoardOf(games[1].ID)
	call, overtaken := uuid.New(), uuid.New()

	setHand(second, uuid.New(), true)
	for range 2 {
		apitest.Want(t, "raised", setHand(first, call, true).Raised, true)
	}
	apitest.Want(t, "the judge's list", tablesCalling(judge.DeskOf(desk.ID)), []int{2, 1})
	apitest.Want(t, "the table's list", tablesCalling(table1.DeskOf(desk.ID)), []int{1})
	apitest.Want(t, "the game", first.Game().Status, "ready")

	mended := judge.BoardOf(first.ID)
	mended.Enter("turns", apitest.Claim(14))
	setHand(mended, call, false)
	hand := setHand(first, call, true)
	apitest.Want(t, "raised after the judge has been", hand.Raised, false)
	apitest.Want(t, "the version to play on from", hand.GameVersion, 1)

	setHand(first, overtaken, false)
	apitest.Want(t, "a call that arrives after its lowering", setHand(first, overtaken, true).Raised, false)
	apitest.Want(t, "the desk's list", tablesCalling(desk), []int{2})
}

func TestHandsHaveALimitAndNoPlaceInPractice(t *testing.T) {
	_, admin := apitest.Serve(t)
	_, board := admin.OnlyTable(nil)
	var last uuid.UUID
	for range tournament.MaxHands {
		last = setHand(board, uuid.New(), true).ID
	}
	apitest.WantWords(t, apitest.Refused(t, "one too many", board.Put(board.At("hand"), apitest.M{"id": uuid.New(), "raised": true})), "at most")
	apitest.Want(t, "a full game's hand after lowering", setHand(board, last, false).Raised, false)

	practice := admin.Practice(nil)
	apitest.WantWords(t, apitest.Refused(t, "practice", practice.Put(practice.At("hand"), apitest.M{"id": last, "raised": true})), "no judge")
}

func TestHandsAndThePinStayOutOfArchivesAndGoWithTheirTournament(t *testing.T) {
	server, admin := apitest.Serve(t)
	desk, board := admin.OnlyTable(apitest.M{"rules": apitest.M{"always_calculate": true}})
	board.Enter("turns", apitest.Claim(14))
	board.Enter("challenges", apitest.M{"seat": 2, "answer": "3+(4×2)"})
	call := setHand(board, uuid.New(), true)

	pins := map[string]bool{}
	for _, reply := range apitest.AtOnce(4, func(int) apitest.Reply { return desk.Get(desk.At("judge-pin")) }) {
		pins[apitest.As[tournament.JudgePin](reply, 200).Pin] = true
	}
	apitest.Want(t, "PINs that four tablets got at once", len(pins), 1)
	for range 3 {
		drawn := apitest.As[tournament.JudgePin](desk.Post(desk.At("judge-pin"), nil), 200)
		apitest.Want(t, "the PIN", apitest.As[tournament.JudgePin](desk.Get(desk.At("judge-pin")), 200), drawn)
		pins[drawn.Pin] = true
	}
	apitest.Want(t, "the PIN changed", len(pins) > 1, true)

	file := string(desk.Get(desk.At("archive")).Expect(200).Body)
	apitest.Want(t, "the archive has the hand or the PIN", strings.Contains(file, call.ID.String()) || strings.Contains(file, `pin"`), false)
	opened := admin.DeskOf(apitest.As[struct{ ID uuid.UUID }](admin.Post("/archives", file), 201).ID)
	game := opened.Round(1).Games[0]
	apitest.Want(t, "the opened game", []any{game.Rules.AlwaysCalculate, game.Turns[0].Equation, game.Totals}, []any{true, "3+(4×2)", []int{0, 1}})
	apitest.Want(t, "its hands", tablesCalling(opened), []int{})

	erased := desk.Players()[0]
	desk.Post(apitest.Path("/players", erased.ID, "erase"), nil).Expect(200)
	hands := string(desk.Get(desk.At("hands")).Expect(200).Body)
	apitest.Want(t, "the hand is up, and has no trace of a child", []bool{
		strings.Contains(hands, call.ID.String()), strings.Contains(hands, erased.ID.String()), strings.Contains(hands, "Child"),
	}, []bool{true, false, false})

	desk.Delete(desk.At()).Expect(204)
	var left int
	err := server.DB.Pool().QueryRow(t.Context(), "SELECT (SELECT count(*) FROM hands) + (SELECT count(*) FROM judge_pins)").Scan(&left)
	apitest.NoError(t, err)
	apitest.Want(t, "rows left", left, 0)
}
