package archive

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// Restored is the tournament that an archive made.
type Restored struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name" example:"Spring Contig Day"`
}

// Import makes a new tournament of the caller's from an archive: all of it, or
// none. With an id, a retry makes no second one, and created is false.
func (s *Service) Import(ctx context.Context, caller access.Caller, id *uuid.UUID, file *io.SectionReader) (restored Restored, created bool, err error) {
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
	v, err := verifyRoster(a, *id)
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
	if err := v.insertRoster(ctx, q); err != nil {
		return err
	}
	if err := v.verifyPlay(func() error { return v.pending.insert(ctx, q) }); err != nil {
		return err
	}
	return caller.Audit(ctx, q, v.row.ID, now, access.Act{Action: "archive_imported"})
}

func (v *Verified) insertRoster(ctx context.Context, q *store.Queries) error {
	return inOrder(
		func() error { return q.SaveTournament(ctx, store.SaveTournamentParams(v.row)) },
		each(v.divisions, func(row store.Division) error {
			_, err := q.SaveDivision(ctx, store.SaveDivisionParams(row))
			return err
		}),
		each(v.schools, func(row store.School) error { return q.CreateSchool(ctx, store.CreateSchoolParams(row)) }),
		all(ctx, v.players, q.CreatePlayers),
		each(v.archive.Rounds, func(r Round) error { return q.SaveRound(ctx, v.row.ID, r.Number, r.StartedAt) }),
		all(ctx, v.byes, q.CreateByes),
		each(v.playoffs, func(row store.Playoff) error { return q.CreatePlayoff(ctx, store.CreatePlayoffParams(row)) }),
		each(v.entrantRows, func(row store.Entrant) error { return q.SaveEntrant(ctx, store.SaveEntrantParams(row)) }),
		each(v.notices, func(row store.SaveNoticeParams) error { return q.SaveNotice(ctx, row) }),
		all(ctx, v.reported, q.CreatePlayers),
		all(ctx, v.resultRows, q.CreateResults),
	)
}

func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return fmt.Errorf("storing an archive: %w", err)
		}
	}
	return nil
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
		if len(rows) == 0 {
			return nil
		}
		_, err := copyIn(ctx, rows)
		return err
	}
}
