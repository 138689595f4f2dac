package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"

	"contig/internal/testkit/load"
)

const (
	// lastUpdate is how long screens stay open after play, so that the last turn can reach them.
	lastUpdate = 4 * time.Second
)

// room is a tournament in play, with its desk, its projector, a tablet at each table, and an audience.
type room struct {
	*load.Gym
	audience *load.Audience

	mu     sync.Mutex
	played []load.Played
}

// newRoom seats three rounds, and takes the tables some way into their games.
func newRoom(ctx context.Context, s *server, tables int) (r *room, err error) {
	r = &room{}
	if r.Gym, err = load.NewGym(ctx, s.desk, tables, 3); err != nil {
		return nil, err
	}
	for i, table := range r.Tables {
		for range i % 10 {
			if _, err := table.Turn(ctx); err != nil {
				return nil, err
			}
		}
	}
	r.audience, err = r.Publish(ctx)
	return r, err
}

// session is a stretch of play. Screens open at random moments, and measuring begins a little after the last.
type session struct {
	*errgroup.Group
	begin, end time.Time
	turnEvery  time.Duration
	join       func(screen func(context.Context) error)
	close      context.CancelFunc
	playing    sync.WaitGroup
}

func newSession(ctx context.Context, turnEvery, opening, measured time.Duration) *session {
	begin := time.Now().Add(opening + opening/6)
	s := &session{turnEvery: turnEvery, begin: begin, end: begin.Add(measured)}
	ctx, s.close = context.WithCancel(ctx)
	s.Group, ctx = errgroup.WithContext(ctx)
	s.join = func(screen func(context.Context) error) {
		s.Go(func() error {
			load.Pause(ctx, rand.N(opening))
			return screen(ctx)
		})
	}
	return s
}

// open starts the room's screens, with so many followers of one kind.
func (s *session) open(r *room, followers int, follow func(context.Context) error) {
	r.played = nil
	s.join(r.Organize)
	s.join(r.Project)
	for range followers {
		s.join(follow)
	}
	for _, table := range r.Tables {
		s.playing.Add(1)
		s.join(func(ctx context.Context) error {
			defer s.playing.Done()
			played, err := table.Score(ctx, r.Gym, s.turnEvery, s.end)
			r.mu.Lock()
			defer r.mu.Unlock()
			r.played = append(r.played, slices.DeleteFunc(played, func(p load.Played) bool { return p.Due.Before(s.begin) })...)
			return err
		})
	}
}

// usage is what a session cost: the server's peak memory in bytes, and the cores that it and this tool kept busy.
type usage struct{ memory, server, tool float64 }

// run waits for the session to end.
func (s *session) run(ctx context.Context, server *server) (used usage, err error) {
	defer func() {
		s.playing.Wait()
		load.Pause(ctx, lastUpdate)
		s.close()
		err = errors.Join(err, s.Wait())
	}()
	load.Pause(ctx, time.Until(s.begin))
	before, err := server.usage(ctx)
	last := before
	for err == nil && time.Now().Before(s.end) {
		load.Pause(ctx, min(time.Second, time.Until(s.end)))
		last, err = server.usage(ctx)
		used.memory = max(used.memory, last.memory)
	}
	seconds := time.Since(s.begin).Seconds()
	used.server, used.tool = (last.server-before.server)/seconds, (last.tool-before.tool)/seconds
	return used, err
}

// usage reads the server's memory now, and its and this tool's seconds of processor time so far.
func (s *server) usage(ctx context.Context) (now usage, err error) {
	const seconds = "process_cpu_seconds_total"
	if now.memory, err = s.metric(ctx, "process_resident_memory_bytes"); err != nil {
		return now, err
	}
	if now.server, err = s.metric(ctx, seconds); err != nil {
		return now, err
	}
	own := prometheus.NewRegistry()
	own.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	families, err := own.Gather()
	for _, family := range families {
		if family.GetName() == seconds {
			now.tool = family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	return now, err
}
