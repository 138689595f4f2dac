package tournament

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
)

// settle stores what a partial day cannot work out for itself: who shares a name, and
// whether reseating would move anybody. Taking the tournament's lock takes that away,
// so after a command that does not settle, the next one loads the whole day.
func (d *day) settle(ctx context.Context) error {
	if d.care.DryRun {
		return nil
	}
	if err := d.saveNameKeys(ctx); err != nil {
		return err
	}
	needsStarted := d.neededStarted
	if !d.partial {
		needsStarted = d.needsStarted()
	}
	if err := d.q.Settle(ctx, needsStarted, d.row.ID); err != nil {
		return fmt.Errorf("noting that the seating holds: %w", err)
	}
	return nil
}

// needsStarted is the last round that reseat would change if it had not started, or 0. Play can
// take a start away with no command, when totals that were typed for the wrong sheet are cleared.
func (d *day) needsStarted() int {
	const never = MaxRounds + 1
	f, err := d.floor()
	if err != nil {
		return never
	}
	used := map[uuid.UUID]bool{}
	for _, p := range d.players {
		used[*p.DivisionID] = true
	}
	if d.row.AutomaticDivisions && len(used) < len(d.divisions) {
		return never
	}
	for _, r := range slices.Backward(d.rounds) {
		if slices.ContainsFunc(f.pools, func(p *pool) bool { return p.outOfStep(r) }) || len(f.movingMisplaced(r, edit{}).void) > 0 {
			return r.number
		}
	}
	return 0
}

// nameKeys are the columns of name_keys. A release that changes how names are shortened or compared must empty settled_tournaments.
type nameKeys struct{ whole, short, longer []int64 }

func (k *nameKeys) add(tournament uuid.UUID, name string, hidden bool) {
	hash := func(key string) int64 {
		sum := sha256.Sum256(append(tournament[:], key...))
		return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
	}
	var short, longer int64
	if !hidden {
		shortKey, longerKey := names.ApartKeys(name)
		short, longer = hash(shortKey), hash(longerKey)
	}
	k.whole, k.short, k.longer = append(k.whole, hash(strings.ToLower(name))), append(k.short, short), append(k.longer, longer)
}

func (d *day) saveNameKeys(ctx context.Context) error {
	var keys nameKeys
	var saved, erased []uuid.UUID
	for _, p := range d.players {
		switch was := d.found.players[p.ID]; {
		case d.keysCurrent && was.Name == p.Name && was.Hidden == p.Hidden && (was.ErasedAt == nil) == (p.ErasedAt == nil):
		case p.ErasedAt != nil:
			erased = append(erased, p.ID)
		default:
			saved = append(saved, p.ID)
			keys.add(d.row.ID, p.Name, p.Hidden)
		}
	}
	var err error
	if len(erased) > 0 {
		err = d.q.DeleteNameKeys(ctx, erased)
	}
	if err == nil && len(saved) > 0 {
		err = d.q.SaveNameKeys(ctx, store.SaveNameKeysParams{TournamentID: d.row.ID, IDs: saved, Whole: keys.whole, Short: keys.short, Longer: keys.longer})
	}
	if err != nil {
		return fmt.Errorf("noting who shares a name: %w", err)
	}
	return nil
}

// loadNamesakes adds to a partial day enough other children that its own, and one who
// takes newName, are told apart from them just as they would be from the whole roster.
func (d *day) loadNamesakes(ctx context.Context, newName *string) error {
	var keys nameKeys
	ids := []uuid.UUID{}
	for _, p := range d.players {
		ids = append(ids, p.ID)
		keys.add(d.row.ID, p.Name, false)
	}
	if newName != nil {
		if name, err := names.Required("name", *newName); err == nil {
			keys.add(d.row.ID, name, false)
		}
	}
	others, err := d.q.Namesakes(ctx, store.NamesakesParams{IDs: ids, Whole: keys.whole, Short: keys.short, Longer: keys.longer})
	if err != nil {
		return fmt.Errorf("finding who shares a name: %w", err)
	}
	return d.needPlayers(ctx, others)
}
