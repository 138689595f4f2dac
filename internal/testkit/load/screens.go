package load

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
)

// These clients ask for what the real screens do, and as often. A browser test compares their routes with the screens'.

// Played is a turn that a tablet sent.
type Played struct {
	Due  time.Time
	Took time.Duration // from when it was due, so that a stall counts against every turn that it delays

	game   *game
	number int // from 0
}

// everythingEvery is that of score/state/reconcile.ts.
const everythingEvery = 160 * time.Second

// Score is the table's tablet, open until the end of play. It sends a turn every so often, and
// does all that score/state/sync.ts does besides. It has been open for a random time already.
func (t *Table) Score(ctx context.Context, g *Gym, every time.Duration, end time.Time) (played []Played, err error) {
	shared := t.tablet
	t.tablet = shared.device(ctx)
	defer func() { t.tablet = shared }()
	number := 1 + slices.Index(g.Tables, t)
	sayWhere := func() error {
		_, err := t.tablet.Send(ctx, "PUT", "/api/v1/sessions/current/table", fmt.Appendf(nil, `{"table":%d,"game_id":"%s"}`, number, t.current().id))
		return err
	}
	everything := func() error {
		return errors.Join(t.tablet.fetch(ctx, "/sessions/current"), sayWhere(), t.tablet.fetch(ctx, g.Path(fmt.Sprintf("/games?table=%d&void=true", number))))
	}
	everythingDue := time.Now().Add(rand.N(jitter(everythingEvery)))
	if err := everything(); err != nil {
		return nil, err
	}
	heard := shared.listen(ctx, g.Path("/events?quiet=true"))
	release, due := time.After(0), time.Now().Add(rand.N(every))
	for turn := time.NewTimer(time.Until(due)); err == nil && ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-release:
			release, err = time.After(time.Minute), t.tablet.drop(ctx, "HEAD", "/score")
		case <-turn.C:
			if due.After(end) {
				return played, nil
			}
			sent, more := Played{Due: due, game: t.current(), number: len(t.current().acknowledged)}, false
			if more, err = t.Turn(ctx); err != nil {
				return played, err
			} else if more {
				sent.Took = time.Since(due)
				played = append(played, sent)
			}
			if more && sent.number+1 == len(sent.game.script.turns) {
				// A finished game is fetched, and moving on to the next fetches everything.
				err = errors.Join(t.tablet.fetch(ctx, "/games/"+sent.game.id.String()), everything())
			}
			due = due.Add(every)
			turn.Reset(min(time.Until(due), time.Until(end)))
		case <-heard.ready:
			anything, heartbeat, games, ended := heard.take()
			if heartbeat && time.Now().After(everythingDue) {
				anything, everythingDue = true, time.Now().Add(jitter(everythingEvery))
			}
			if err = ended; err == nil && anything {
				err = everything()
			} else if err == nil && heartbeat {
				err = sayWhere()
			}
			for _, own := range t.games {
				if err == nil && !anything && games[own.id] {
					err = t.tablet.fetch(ctx, "/games/"+own.id.String())
				}
			}
		}
	}
	return played, unlessEnded(ctx, err)
}

// current is the game being played, or the last once all are over.
func (t *Table) current() *game {
	for _, g := range t.games {
		if len(g.acknowledged) < len(g.script.turns) {
			return g
		}
	}
	return t.games[len(t.games)-1]
}

// Project is the gym's projector, until ctx ends. The public link must be on.
func (g *Gym) Project(ctx context.Context) error {
	screen, standings := g.projector.device(ctx), g.Path("/standings?live=true")
	return screen.follow(ctx, g.Path("/events"), 200*time.Millisecond, func(anything bool, _ map[uuid.UUID]bool) error {
		if anything {
			return screen.fetch(ctx, g.Path(""), standings, g.Path("/sheets"), g.Path("/public-link"))
		}
		return screen.fetch(ctx, standings)
	})
}

// Organize is the gym's desk, open at the tables in play, until ctx ends.
func (g *Gym) Organize(ctx context.Context) error {
	screen := g.Desk.device(ctx)
	var statusDue time.Time
	return screen.follow(ctx, g.Path("/events"), 400*time.Millisecond, func(anything bool, games map[uuid.UUID]bool) error {
		paths := []string{g.Path("/sheets"), g.Path("/conflicts"), g.Path("/hands")}
		if anything {
			paths = append(paths, g.Path(""), g.Path("/players"), g.Path("/passes"), g.Path("/notes"), "/address", g.Path("/todo"), g.Path("/undo"), g.Path("/school-news"))
		} else if len(games) <= 100 {
			paths = []string{g.Path("/progress?game_ids=" + strings.Join(uuid.UUIDs(slices.Collect(maps.Keys(games))).Strings(), ","))}
		}
		if time.Now().After(statusDue) {
			paths, statusDue = append(paths, "/status"), time.Now().Add(5*time.Second)
		}
		return screen.fetch(ctx, paths...)
	})
}
