package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"contig/internal/machine/postgres"
	"contig/internal/testkit/load"
)

// flatOut has each client repeat its step until the time is up or one runs out of work, and returns steps a second.
func flatOut(ctx context.Context, clients int, duration time.Duration, step func(ctx context.Context, client int) (more bool, err error)) (float64, error) {
	var steps atomic.Int64
	var ranOut atomic.Bool
	all, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for client := range clients {
		all.Go(func() error {
			for time.Since(began) < duration && !ranOut.Load() {
				if more, err := step(ctx, client); err != nil || !more {
					ranOut.Store(true)
					return err
				}
				steps.Add(1)
			}
			return nil
		})
	}
	err := all.Wait()
	return float64(steps.Load()) / time.Since(began).Seconds(), err
}

// measureFloor runs the bare transaction that any turn needs, a statement at a time, as pgbench would.
func measureFloor(ctx context.Context, s *server, opts options) (rate float64, err error) {
	cluster, err := postgres.Attach(ctx, postgres.Options{Dir: s.data()})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, cluster.Stop()) }()
	conns := make([]*pgx.Conn, opts.Clients)
	for i := range conns {
		if conns[i], err = pgx.Connect(ctx, cluster.URL()); err != nil {
			return 0, err
		}
		defer func() { err = errors.Join(err, conns[i].Close(ctx)) }()
	}
	const games = 10_000
	_, err = conns[0].Exec(ctx, `CREATE SCHEMA floor;
		CREATE TABLE floor.games AS SELECT id, 0 AS turns FROM generate_series(0, 9999) id;
		ALTER TABLE floor.games ADD PRIMARY KEY (id);
		CREATE TABLE floor.turns (game integer, number integer, move text, PRIMARY KEY (game, number))`)
	if err != nil {
		return 0, err
	}
	return flatOut(ctx, opts.Clients, opts.Duration, func(ctx context.Context, client int) (bool, error) {
		return true, pgx.BeginFunc(ctx, conns[client], func(tx pgx.Tx) error {
			game, turns := rand.IntN(games), 0
			if err := tx.QueryRow(ctx, "SELECT turns FROM floor.games WHERE id = $1 FOR UPDATE", game).Scan(&turns); err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, "INSERT INTO floor.turns VALUES ($1, $2, $3)", game, turns+1, `{"dice":[3,4,2],"square":14}`); err != nil {
				return err
			}
			_, err := tx.Exec(ctx, "UPDATE floor.games SET turns = $2 WHERE id = $1", game, turns+1)
			return err
		})
	})
}

func measureTurns(ctx context.Context, s *server, opts options) error {
	floor, err := measureFloor(ctx, s, opts)
	if err != nil {
		return err
	}
	// Enough games to keep up with the floor.
	const rounds, turnsPerGame = 10, 20
	perClient := 1 + int(floor*opts.Duration.Seconds())/(opts.Clients*rounds*turnsPerGame)
	gym, err := load.NewGym(ctx, s.desk, perClient*opts.Clients, rounds)
	if err != nil {
		return err
	}
	played := make([]int, opts.Clients)
	rate, err := flatOut(ctx, opts.Clients, opts.Duration, func(ctx context.Context, client int) (bool, error) {
		played[client]++
		return gym.Tables[client*perClient+played[client]%perClient].Turn(ctx)
	})
	if err != nil {
		return err
	}
	checked, err := gym.Check(ctx)
	if err == nil {
		report("floor", "%.0f transactions a second, %d clients", floor, opts.Clients)
		report("turns", "%.0f a second, %.2f × the floor; all %d checked", rate, rate/floor, checked)
	}
	return err
}
