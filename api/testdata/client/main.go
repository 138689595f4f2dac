// This program runs a tournament through a client that oapi-codegen has made with its defaults.
// It is a module of its own, so that the generator is no dependency of Contig's.
//
//	go tool oapi-codegen -generate types,client -package contig -o contig/client.gen.go ../../openapi.yaml
//	go run . URL API_KEY
//
// It prints what it reads back, which api/client_test.go checks.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"strings"

	"client/contig"
)

// ok stops the program at a refusal.
func ok[Reply interface{ StatusCode() int }](reply Reply, err error) Reply {
	if err != nil {
		log.Fatal(err)
	}
	if reply.StatusCode() >= 300 {
		log.Fatalf("%T: %s", reply, any(reply))
	}
	return reply
}

func main() {
	ctx := context.Background()
	api, err := contig.NewClientWithResponses(os.Args[1], contig.WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+os.Args[2])
		return nil
	}))
	if err != nil {
		log.Fatal(err)
	}

	id := ok(api.CreateTournamentWithResponse(ctx, contig.NewTournament{
		Name: "Spring", Date: new("2027-03-13"), RoundCount: new(int64(1)), Rules: &contig.Overrides{Turns: new(int64(1))},
	})).JSON201.Id
	day := ok(api.UpdateTournamentWithResponse(ctx, id, nil, contig.TournamentPatch{Name: new("Spring Contig Day")})).JSON200
	fmt.Println(day.Name, day.Date, *day.Rules.Turns, *day.Rules.Seconds)

	roster := "Name,Grade,School,Family\nAda Lindqvist,3,Maple,Lindqvist\nBen Okafor,4,Oak,Okafor\n"
	children := ok(api.ImportPlayersWithBodyWithResponse(ctx, id, nil, "text/csv", strings.NewReader(roster))).JSON200.Players
	ada := ok(api.UpdatePlayerWithResponse(ctx, children[0].Id, nil, contig.PlayerPatch{Grade: new(int64(4))})).JSON200
	fmt.Println(ada.Name, *ada.Grade, ada.School, ada.Family != "" && ada.Family == children[0].Family)

	game := ok(api.SeatRoundWithResponse(ctx, id, nil, contig.NewRound{})).JSON201.Games[0]
	ok(api.StartRoundWithResponse(ctx, id, 1, nil, contig.StartRoundJSONRequestBody{}))
	for _, seat := range game.Seats {
		turn := contig.TurnBody{Dice: &[]int64{3, 4, 2}, Pass: new(true)}
		if seat.Name == ada.Name {
			turn = contig.TurnBody{Dice: turn.Dice, Equation: new("(3+4)×2=14"), ElapsedMs: new(int64(9100))}
		}
		ok(api.PlayTurnWithResponse(ctx, game.Id, turn))
	}
	ok(api.FinishTournamentWithResponse(ctx, id, contig.FinishTournamentJSONRequestBody{}))

	for _, row := range ok(api.GetStandingsWithResponse(ctx, id, nil)).JSON200.Divisions[0].Rows {
		fmt.Println(*row.Place, row.Name, row.Total)
	}
	file := ok(api.GetStandingsWithResponse(ctx, id, &contig.GetStandingsParams{Format: new(contig.GetStandingsParamsFormat("csv"))}))
	fmt.Println(file.HTTPResponse.Header.Get("Content-Type"), strings.Count(string(file.Body), "\n"))

	archive := ok(api.ExportArchiveWithResponse(ctx, id)).Body
	fmt.Println(ok(api.ImportArchiveWithBodyWithResponse(ctx, nil, "application/json", bytes.NewReader(archive))).Status())
}
