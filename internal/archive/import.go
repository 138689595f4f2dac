package archive

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament"
)

// Restored is the tournament that an archive made.
type Restored struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name" example:"Spring Contig Day"`
}

// Import makes a new tournament of the caller's from an archive: all of it, or
// none. With an id, a retry makes no second one, and created is false.
func (s *Service) Import(ctx context.Context, caller access.Caller, id *uuid.UUID, file []byte) (restored Restored, created bool, err error) {
	if err := caller.NeedAccount(); err != nil {
		return restored, false, err
	}
	a, err := Read(file)
	if err != nil {
		return restored, false, err
	}
	if id == nil {
		id = new(uuid.New())
	}
	v, err := Verify(a, *id)
	if err != nil {
		return restored, false, err
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := access.ClaimID(ctx, q, id); err != nil {
			return err
		}
		earlier, err := q.Tournament(ctx, *id)
		if created = store.IsMissing(err); created {
			return v.insert(ctx, q, caller, s.now())
		}
		if err == nil && (earlier.OwnerID != caller.ID || earlier.Name != v.row.Name) {
			return access.IDReused("tournament")
		}
		return err
	})
	return Restored{ID: *id, Name: v.row.Name}, created, err
}

func (v *Verified) insert(ctx context.Context, q *store.Queries, caller access.Caller, now time.Time) error {
	v.row.OwnerID, v.row.CreatedAt = caller.ID, now
	if err := v.insertRows(ctx, q); err != nil {
		return fmt.Errorf("storing an archive: %w", err)
	}
	if err := v.checkStandings(ctx, q); err != nil {
		return err
	}
	return caller.Audit(ctx, q, v.row.ID, now, access.Act{Action: "archive_imported"})
}

func (v *Verified) insertRows(ctx context.Context, q *store.Queries) error {
	steps := []func() error{
		func() error { return q.SaveTournament(ctx, store.SaveTournamentParams(v.row)) },
		each(v.divisions, func(row store.Division) error {
			_, err := q.SaveDivision(ctx, store.SaveDivisionParams(row))
			return err
		}),
		each(v.schools, func(row store.School) error { return q.CreateSchool(ctx, store.CreateSchoolParams(row)) }),
		all(ctx, v.players, q.CreatePlayers),
		each(v.archive.Rounds, func(r Round) error { return q.SaveRound(ctx, v.row.ID, r.Number, r.StartedAt) }),
		all(ctx, v.byes, q.CreateByes),
		all(ctx, v.games, q.CopyGames),
		all(ctx, v.seats, q.CreateSeats),
		all(ctx, v.entries, q.CopyEntries),
		each(v.conflicts, func(row store.Conflict) error { return q.SaveConflict(ctx, store.SaveConflictParams(row)) }),
		each(v.held, func(row store.HeldEntry) error { return q.AddHeldEntry(ctx, store.AddHeldEntryParams(row)) }),
		each(v.playoffs, func(row store.Playoff) error { return q.CreatePlayoff(ctx, store.CreatePlayoffParams(row)) }),
		all(ctx, v.audit, q.CopyAudit),
	}
	return each(steps, func(step func() error) error { return step() })()
}

func each[Row any](rows []Row, insert func(Row) error) func() error {
	return func() error {
		for _, row := range rows {
			if err := insert(row); err != nil {
				return err
			}
		}
		return nil
	}
}

func all[Row any](ctx context.Context, rows []Row, copyIn func(context.Context, []Row) (int64, error)) func() error {
	return func() error {
		_, err := copyIn(ctx, rows)
		return err
	}
}

// checkStandings compares the archive's standings with what its games give, which
// finds a game, a bye, a play-off or a child that has gone missing whole.
func (v *Verified) checkStandings(ctx context.Context, q *store.Queries) error {
	fresh, _, err := tournament.Recount(ctx, q, v.row.ID)
	if err != nil {
		return err
	}
	type line struct {
		division uuid.UUID
		tournament.Rank
	}
	given := map[uuid.UUID]line{}
	count := 0
	for _, division := range v.archive.Standings.Divisions {
		for _, row := range division.Rows {
			given[v.ids[row.PlayerID]] = line{v.ids[division.ID], row}
			count++
		}
	}
	if count != len(v.players) || len(v.archive.Standings.Divisions) != len(v.divisions) {
		return damaged("its standings list %d children in %d divisions, and its roster %d in %d",
			count, len(v.archive.Standings.Divisions), len(v.players), len(v.divisions))
	}
	for _, division := range fresh.Divisions {
		for _, row := range division.Rows {
			was, ok := given[row.PlayerID]
			if !ok || was.division != division.ID || was.Total != row.Total || !slices.EqualFunc(was.RoundScores, row.RoundScores, same) ||
				!same(was.Place, row.Place) || !same(was.Ribbon, row.Ribbon) {
				i := slices.IndexFunc(v.players, func(p store.CreatePlayersParams) bool { return p.ID == row.PlayerID })
				return damaged("the standing of %s is not what its games give", v.players[i].Name)
			}
		}
	}
	return nil
}

func same[T comparable](a, b *T) bool {
	return a == nil && b == nil || a != nil && b != nil && *a == *b
}
