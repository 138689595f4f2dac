// Package verify recounts every game from its log, and every finished
// tournament from its games, and reports where what is stored differs. It
// reads in read-only transactions, so it can never rewrite anything.
package verify

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tournament"
)

// pageSize bounds how many logs are in memory at once.
const pageSize = 200

// Report is what was recounted, and what differed.
type Report struct {
	Games       int
	Tournaments int
	// Finished counts the tournaments that have stored standings to compare.
	Finished int
	// Differences are one line each. They hold ids, and never names.
	Differences []string
}

// Run recounts everything. Damage is a difference, and the error is only for a
// database that cannot be read. It is safe during play: a game is read in one
// snapshot with its log, and a tournament with its games.
func Run(ctx context.Context, db *store.DB) (Report, error) {
	var report Report
	if err := report.recountGames(ctx, db); err != nil {
		return report, fmt.Errorf("recounting games: %w", err)
	}
	if err := report.recountTournaments(ctx, db); err != nil {
		return report, fmt.Errorf("recounting tournaments: %w", err)
	}
	return report, nil
}

func (r *Report) recountGames(ctx context.Context, db *store.DB) error {
	for after, more := uuid.Nil, true; more; {
		err := db.Read(ctx, func(q *store.Queries) error {
			games, err := q.GamesAfter(ctx, after, pageSize)
			if err != nil {
				return err
			}
			if more = len(games) == pageSize; more {
				after = games[pageSize-1].ID
			}
			r.recountPage(ctx, q, games)
			return ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// recountPage takes every error for damage. One from the database also fails
// the transaction's commit, and so the whole run.
func (r *Report) recountPage(ctx context.Context, q *store.Queries, games []store.Game) {
	logs, pageErr := play.Load(ctx, q, games...)
	for i, game := range games {
		r.Games++
		r.check(describe(game), func() ([]string, error) {
			if pageErr == nil {
				return logs[i].Recount()
			}
			// One unreadable game must not hide the rest of its page.
			log, err := play.LoadOne(ctx, q, game)
			if err != nil {
				return nil, err
			}
			return log.Recount()
		})
	}
}

func (r *Report) recountTournaments(ctx context.Context, db *store.DB) error {
	ids, err := db.Queries().TournamentIDs(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		err := db.Read(ctx, func(q *store.Queries) error {
			if _, err := q.TournamentIsFinished(ctx, id); store.IsMissing(err) {
				return nil // deleted since it was listed
			}
			r.Tournaments++
			r.check("tournament "+id.String(), func() ([]string, error) {
				fresh, stored, err := tournament.Recount(ctx, q, id)
				if err != nil || stored == nil {
					return nil, err
				}
				r.Finished++
				return compare(*stored, fresh), nil
			})
			return ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// check records what one recount finds. The engine and the standings trust
// their rows, so damaged ones may make them panic.
func (r *Report) check(what string, recount func() ([]string, error)) {
	note := func(format string, args ...any) {
		r.Differences = append(r.Differences, what+": "+fmt.Sprintf(format, args...))
	}
	defer func() {
		if cause := recover(); cause != nil {
			note("cannot be recounted: %v", cause)
		}
	}()
	differences, err := recount()
	if err != nil {
		note("cannot be recounted: %v", err)
	}
	for _, difference := range differences {
		note("%s", difference)
	}
}

func describe(game store.Game) string {
	if game.TournamentID == nil {
		return "practice game " + game.ID.String()
	}
	kind := "game"
	if game.VoidedAt != nil {
		kind = "void game"
	}
	return fmt.Sprintf("%s %s (tournament %s, round %d, table %d)", kind, game.ID, game.TournamentID, *game.Round, *game.TableNumber)
}
