// Package practice is what practising needs besides a game's log: lists of
// games and children, saved boards, the computer's seat, and the explorer. It
// knows nothing of seating or standings.
package practice

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/paging"
	"contig/internal/tournament"
)

// Service runs practices.
type Service struct {
	db          *store.DB
	games       *play.Service
	tournaments *tournament.Service
	now         func() time.Time
}

// New makes the service.
func New(db *store.DB, games *play.Service, tournaments *tournament.Service, now func() time.Time) *Service {
	return &Service{db: db, games: games, tournaments: tournaments, now: now}
}

// ListedGame is a practice game in a few words.
type ListedGame struct {
	ID        uuid.UUID `json:"id"`
	CreatedAt time.Time `json:"created_at"`
	Preset    string    `json:"preset" example:"classic"`
	Status    string    `json:"status" enum:"ready,playing,complete" example:"complete"`
	Names     []string  `json:"names" example:"[\"Ada\",\"Ben\"]" doc:"In seat order."`
	Totals    []int     `json:"totals" example:"[31,28]"`
	Winners   []int     `json:"winners" example:"[1]"`
}

// Games lists the caller's practice games, newest first, and the next page's cursor if there is one.
func (s *Service) Games(ctx context.Context, caller access.Caller, page paging.Request, unfinished bool) (games []ListedGame, next string, err error) {
	which := store.PracticeGamesParams{PageSize: page.Size + 1, Unfinished: unfinished}
	if which.OwnerID, which.LinkID, err = caller.Practises(); err != nil {
		return nil, "", err
	}
	if which.BeforeTime, which.BeforeID, err = page.Before(); err != nil {
		return nil, "", err
	}
	games = []ListedGame{}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		rows, err := q.PracticeGames(ctx, which)
		if err != nil {
			return fmt.Errorf("listing practice games: %w", err)
		}
		rows, next = paging.Cut(rows, page.Size, func(last store.Game) string { return paging.TimeCursor(last.CreatedAt, last.ID) })
		logs, err := play.Load(ctx, q, rows...)
		for _, l := range logs {
			g := l.Game
			games = append(games, ListedGame{
				ID: g.ID, CreatedAt: g.CreatedAt, Preset: l.Rules.Preset, Status: g.Status, Names: l.Names(), Totals: g.Totals, Winners: g.Winners,
			})
		}
		return err
	})
	return games, next, err
}
