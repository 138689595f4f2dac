package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/samechild"
)

// mostDoubles is more than anyone would go through at once. Merging some makes room for the rest.
const mostDoubles = 200

// Double is two rows of a roster that may be one child.
type Double struct {
	PlayerIDs []uuid.UUID `json:"player_ids" minItems:"2" maxItems:"2" doc:"The one who was added first comes first."`
}

// Doubles lists the children who may be on a roster twice, likeliest first.
func (s *Service) Doubles(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Double, error) {
	return query(ctx, s, caller, byID(id), func(d *day) ([]Double, error) {
		players := slices.DeleteFunc(slices.Clone(d.players), func(p *store.Player) bool { return p.ErasedAt != nil })
		described := make([]samechild.Child, len(players))
		for i, p := range players {
			described[i] = toCompare(*p, d.schoolName(p))
		}
		doubles := []Double{}
		for _, pair := range samechild.Doubles(described) {
			// In a finished tournament, sharing an identity is all that a merge can do.
			if len(doubles) < mostDoubles && (d.row.FinishedAt == nil || pair.Reason != samechild.ByChildID) {
				doubles = append(doubles, Double{[]uuid.UUID{players[pair.First].ID, players[pair.Second].ID}})
			}
		}
		return doubles, nil
	})
}

func toCompare(p store.Player, school string) samechild.Child {
	return samechild.Child{Name: p.Name, School: school, Grade: p.Grade, Age: p.Age, ExternalID: p.ExternalID, ChildID: p.ChildID}
}

// ChildDouble is two known children who may be one.
type ChildDouble struct {
	Children []play.KnownChild `json:"children" minItems:"2" maxItems:"2" doc:"One who is on a roster comes first."`
}

// ChildDoubles lists the children whom the caller may know twice, likeliest first.
func (s *Service) ChildDoubles(ctx context.Context, caller access.Caller) ([]ChildDouble, error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, err
	}
	doubles := []ChildDouble{}
	err := s.db.Read(ctx, func(q *store.Queries) error {
		known, described, err := play.AllChildren(ctx, q, caller)
		if err != nil {
			return err
		}
		// Names alone narrow the search, so that only these children's rows need be read.
		pairs := samechild.Doubles(described)
		var ids []uuid.UUID
		for _, pair := range pairs {
			ids = append(ids, known[pair.First].ChildID, known[pair.Second].ChildID)
		}
		rows, err := rowsOfChildren(ctx, q, caller, ids...)
		rowsOf := map[uuid.UUID][]store.WhereChildrenAreRow{}
		for _, row := range rows {
			rowsOf[row.Player.ChildID] = append(rowsOf[row.Player.ChildID], row)
		}
		for _, pair := range pairs {
			a, b := known[pair.First], known[pair.Second]
			if b.OnRoster && !a.OnRoster {
				a, b = b, a
			}
			if len(doubles) < mostDoubles && mayBeOne([]play.KnownChild{a, b}, rowsOf) {
				doubles = append(doubles, ChildDouble{[]play.KnownChild{a, b}})
			}
		}
		return err
	})
	return doubles, err
}

// mayBeOne is false for two children who have met, or whose latest rosters tell them apart. Two on one seated roster are offered there.
func mayBeOne(pair []play.KnownChild, rowsOf map[uuid.UUID][]store.WhereChildrenAreRow) bool {
	var described []samechild.Child
	var places [2][]uuid.UUID // tournaments and games
	for i, child := range pair {
		described = append(described, samechild.Child{Name: child.Name})
		for _, row := range slices.Backward(rowsOf[child.ChildID]) {
			if places[i] = append(places[i], row.GameIDs...); row.Kind == onRoster {
				described[i] = toCompare(row.Player, row.School)
			}
			if row.Kind == onRoster && row.Seated {
				places[i] = append(places[i], *row.TournamentID)
			}
		}
	}
	return len(onlyIn(places[0], places[1])) == len(places[0]) && len(samechild.Doubles(described)) > 0
}
