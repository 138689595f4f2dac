package tournament

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"contig/internal/store"
)

// namesakes has a number for each child whose whole name another shares, for the
// screens and papers that show whole names. It is the number that a public name
// may have, so a child has only one to know. The queries for seats find the same.
func (d *day) namesakes() map[uuid.UUID]int {
	first, numbers := make(map[string]*store.Player, len(d.players)), map[uuid.UUID]int{}
	for _, p := range d.players {
		key := strings.ToLower(p.Name)
		if other := first[key]; other != nil {
			numbers[other.ID], numbers[p.ID] = other.Position, p.Position
		} else if p.ErasedAt == nil {
			first[key] = p
		}
	}
	return numbers
}

// withNumber is a whole name as a spreadsheet shows it: "Jo Garza #12" for a namesake.
func withNumber(name string, namesake int) string {
	if namesake == 0 {
		return name
	}
	return fmt.Sprintf("%s #%d", name, namesake)
}

// giveNumbers gives new players their numbers on the roster. A season's child keeps the season's number
// where it is free, or else "Jo Garza #2" would be one child this week and her namesake the next.
func (d *day) giveNumbers(ctx context.Context, players []*store.Player) error {
	season, err := d.season(ctx)
	if err != nil {
		return err
	}
	last := d.lastNumber()
	var inSeason map[uuid.UUID]*store.Player
	taken := map[int]bool{}
	if season != nil {
		last, inSeason = max(last, season.lastNumber()), season.byChild()
		for _, p := range d.players {
			taken[p.Position] = true
		}
	}
	for _, p := range players {
		if own := inSeason[p.ChildID]; own != nil && !taken[own.Position] {
			p.Position, taken[own.Position] = own.Position, true
		} else {
			last++
			p.Position = last
		}
	}
	return nil
}

func (d *day) lastNumber() int {
	if len(d.players) == 0 {
		return 0
	}
	return d.players[len(d.players)-1].Position
}
