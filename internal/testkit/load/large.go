package load

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"contig/internal/tournament/archive"
)

// TablesInACopy is how many tables LargeArchive really plays.
const TablesInACopy = 25

// LargeArchive plays every round at a few tables, and returns that archive with its
// division copied. Playing all of a large tournament's turns would take many minutes.
func LargeArchive(ctx context.Context, desk *Client, copies, rounds int) ([]byte, error) {
	gym, err := NewGym(ctx, desk, TablesInACopy, rounds)
	if err != nil {
		return nil, err
	}
	var tables errgroup.Group
	for _, table := range gym.Tables {
		tables.Go(func() (err error) {
			for played := true; played && err == nil; {
				played, err = table.Turn(ctx)
			}
			return err
		})
	}
	if err := tables.Wait(); err != nil {
		return nil, err
	}
	file, err := desk.Send(ctx, "GET", "/api/v1"+gym.Path("/archive"), nil)
	if err != nil {
		return nil, err
	}
	var whole archive.Archive
	if err := json.Unmarshal(file, &whole); err != nil {
		return nil, err
	}
	ids := anyID.FindAllIndex(file, -1)
	for n := 1; n < copies; n++ {
		for _, at := range ids {
			// Ids refer to each other as before, and are spread as random ones are.
			id := file[at[0]:at[1]]
			copy(id, uuid.NewSHA1(uuid.Nil, id).String())
		}
		var part archive.Archive
		if err := json.Unmarshal(file, &part); err != nil {
			return nil, err
		}
		addDivision(&whole, part, n)
	}
	return json.Marshal(whole)
}

var anyID = regexp.MustCompile(strings.ReplaceAll(uuid.Nil.String(), "0", "[0-9a-f]"))

func addDivision(whole *archive.Archive, part archive.Archive, n int) {
	whole.Divisions = append(whole.Divisions, archive.Division{ID: part.Divisions[0].ID, Name: fmt.Sprint("Copy ", n)})
	for _, player := range part.Players {
		player.PlacedByHand = true
		whole.Players = append(whole.Players, player)
	}
	for _, game := range part.Games {
		game.Table, game.Sheet = game.Table+n*TablesInACopy, game.Sheet+n*len(part.Games)
		whole.Games = append(whole.Games, game)
	}
	whole.Standings.Divisions = append(whole.Standings.Divisions, part.Standings.Divisions...)
}

// Padded is a body of about this size: item, repeated between a start and an end.
func Padded(start, item, end string, size int) []byte {
	return []byte(start + strings.Repeat(item+",", (size-len(start)-len(end))/(len(item)+1)-1) + item + end)
}

// EmptyGames is an archive that lists a game for every three bytes.
func EmptyGames(size int) []byte {
	return Padded(`{"format":"contig-archive","version":1,"games":[`, "{}", "]}", size)
}
