package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// mostTogether keeps a call of append_entries short, and within Postgres's room for locks.
const mostTogether = 50

// Append is an entry that was judged in memory, with all that the judgment rests on.
type Append struct {
	Entry Entry
	Game  Game // as the entry leaves it

	Stamp   Stamp     // of the game's row before
	Head    uuid.UUID // before
	Session uuid.UUID
	// Seat is the one that plays a turn, or 0, and ExtraSeconds its child's.
	Seat, ExtraSeconds int
	// SeenBefore is the time before which a pass's last contact is written again.
	SeenBefore time.Time
}

// appends are the entries that wait to be stored. One call runs at a time, and whoever makes the next takes along
// all that wait, since most of a call's cost is the same for one or many. Two at once stored a fifth fewer.
type appends struct {
	calling chan struct{} // full during a call

	mu      sync.Mutex
	waiting []*waitingAppend
}

type waitingAppend struct {
	Append
	done  chan struct{} // closed once the rest is set
	after Stamp         // NoStamp unless it was stored
	err   error
}

// AppendEntry checks, locks, stores and commits in one round trip. If a check fails, or the tournament
// or the game is locked, it stores nothing. The checks are in the SQL function append_entries.
func (db *DB) AppendEntry(ctx context.Context, a Append) (stamp Stamp, stored bool, err error) {
	own := &waitingAppend{Append: a, done: make(chan struct{})}
	db.appends.mu.Lock()
	db.appends.waiting = append(db.appends.waiting, own)
	db.appends.mu.Unlock()
	select {
	case <-own.done:
	case db.appends.calling <- struct{}{}:
		db.callWith(ctx, db.appends.takeWith(own))
		<-own.done
	}
	return own.after, own.after != NoStamp, own.err
}

// WaitingEntries counts those that no call has taken yet.
func (db *DB) WaitingEntries() int {
	db.appends.mu.Lock()
	defer db.appends.mu.Unlock()
	return len(db.appends.waiting)
}

// takeWith takes an entry and the oldest of the others, or nothing if another caller has taken that entry.
func (a *appends) takeWith(own *waitingAppend) []*waitingAppend {
	a.mu.Lock()
	defer a.mu.Unlock()
	i := slices.Index(a.waiting, own)
	if i < 0 {
		return nil
	}
	a.waiting[0], a.waiting[i] = own, a.waiting[0]
	batch := slices.Clone(a.waiting[:min(len(a.waiting), mostTogether)])
	a.waiting = slices.Delete(a.waiting, 0, len(batch))
	return batch
}

// callWith lets the next call begin and answers every caller, even after a panic.
func (db *DB) callWith(ctx context.Context, batch []*waitingAppend) {
	err := errors.New("it was cut short")
	defer func() {
		<-db.appends.calling
		for _, a := range batch {
			if err != nil {
				a.after, a.err = NoStamp, fmt.Errorf("appending an entry: %w", err)
			}
			close(a.done)
		}
	}()
	if len(batch) > 0 {
		err = db.appendTogether(ctx, batch)
	}
}

func (db *DB) appendTogether(ctx context.Context, batch []*waitingAppend) error {
	// The entries are others' too, and as in transact, a commit outlives a cancelled request.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), endTimeout)
	defer cancel()
	callers, sent := make([]appendCaller, len(batch)), make([]appendRow, len(batch))
	for place, a := range batch {
		callers[place], sent[place] = a.rows(place)
	}
	rows, _ := db.turns.Query(ctx, "SELECT * FROM append_entries($1, $2, $3, $4)", callers, sent, batch[0].Entry.CreatedAt, batch[0].SeenBefore)
	var place int
	var stamp uint32
	_, err := pgx.ForEachRow(rows, []any{&place, &stamp}, func() error {
		batch[place].after = Stamp(stamp)
		return nil
	})
	// One entry's bad value must not fail the others. Nothing was stored, so each can be tried alone, the whole way.
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && (strings.HasPrefix(refusal.Code, "22") || strings.HasPrefix(refusal.Code, "23")) {
		for _, a := range batch {
			a.after = NoStamp
		}
		return nil
	}
	return err
}
