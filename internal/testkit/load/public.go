package load

import (
	"bufio"
	"bytes"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"contig/internal/tournament"
)

// Audience is the phones that follow one gym's public link.
type Audience struct {
	gym  *Gym
	path string
	// places has each game's round and position in an update.
	places map[uuid.UUID][2]int

	mu      sync.Mutex
	updates map[string]*update // by the bytes that were sent, so that each is read once and not by every phone
	phones  [][]receipt
}

type update struct {
	Version string
	Scores  struct {
		Rounds []tournament.PublicRoundScores
	}
}

type receipt struct {
	at time.Time
	*update
}

// Publish switches the gym's public link on.
func (g *Gym) Publish(ctx context.Context) (*Audience, error) {
	link, err := Call[tournament.PublicLink](ctx, g.Desk, "POST", g.Path("/public-link"), struct{}{})
	if err != nil {
		return nil, err
	}
	a := &Audience{gym: g, path: "/public/" + link.Slug, places: map[uuid.UUID][2]int{}, updates: map[string]*update{}}
	first, err := Get[tournament.PublicUpdate](ctx, g.Desk, a.path+"/update")
	if err != nil {
		return nil, err
	}
	for r, round := range first.Seating.Rounds {
		for i, game := range round.Games {
			a.places[game.ID] = [2]int{r, i}
		}
	}
	return a, nil
}

// Page is the public page's address on its server.
func (a *Audience) Page() string { return a.path }

// Phone follows the link as public/useDay.ts does, until ctx ends.
func (a *Audience) Phone(ctx context.Context) error {
	phone := (&Client{Target: a.gym.Desk.Target}).device(ctx)
	var received []receipt
	defer func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.phones = append(a.phones, received)
	}()
	first, err := phone.Send(ctx, "GET", "/api/v1"+a.path+"/update", nil)
	if err != nil {
		return unlessEnded(ctx, err)
	}
	have, err := a.read(first)
	if err != nil {
		return err
	}
	received = append(received, receipt{time.Now(), have})
	stream, err := phone.Open(ctx, "GET", "/api/v1"+a.path+"/update/events?have="+have.Version, nil)
	if err != nil {
		return unlessEnded(ctx, err)
	}
	defer stream.Body.Close()
	pieces := bufio.NewScanner(stream.Body)
	pieces.Buffer(nil, math.MaxInt)
	pieces.Split(func(data []byte, _ bool) (int, []byte, error) {
		if bytes.HasSuffix(data, []byte(pieceEnd)) {
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	for pieces.Scan() {
		if u, err := a.read(pieces.Bytes()); err != nil {
			return err
		} else if u.Version != "" {
			received = append(received, receipt{time.Now(), u})
		}
	}
	return unlessEnded(ctx, errors.Join(fmt.Errorf("a phone's updates ended, with the status %s", stream.Status), pieces.Err()))
}

// pieceEnd is the empty block with which deflate flushes.
const pieceEnd = "\x00\x00\xff\xff"

// read finds the last update in a reply, or in some pieces of a stream. With none, its version is empty.
func (a *Audience) read(sent []byte) (*update, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if u := a.updates[string(sent)]; u != nil {
		return u, nil
	}
	u, plain := new(update), sent
	if !bytes.HasPrefix(sent, []byte("{")) {
		const gzipHeader = 10
		blocks := sent
		if bytes.HasPrefix(sent, []byte("\x1f\x8b")) {
			blocks = sent[gzipHeader:]
		}
		var err error
		if plain, err = io.ReadAll(flate.NewReader(bytes.NewReader(blocks))); err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, err
		}
	}
	a.updates[string(sent)] = u
	if start := bytes.LastIndex(plain, []byte(`{"version"`)); start >= 0 {
		return u, json.NewDecoder(bytes.NewReader(plain[start:])).Decode(u)
	}
	return u, nil
}

// Delays says, for each phone that has ended and each turn that scored, how long after the turn
// was due the phone had its points. It fails if one never did.
func (a *Audience) Delays(played []Played) (delays []time.Duration, err error) {
	for _, turn := range played {
		totals, place := turn.game.script.totals[turn.number], a.places[turn.game.id]
		if turn.number == 0 || slices.Equal(totals, turn.game.script.totals[turn.number-1]) {
			continue
		}
		for _, received := range a.phones {
			i := slices.IndexFunc(received, func(r receipt) bool {
				shown := r.Scores.Rounds[place[0]].Totals[place[1]]
				return r.at.After(turn.Due) && shown[0] != nil && *shown[0] >= totals[0] && *shown[1] >= totals[1]
			})
			if i < 0 {
				return nil, fmt.Errorf("turn %d of game %s never reached a phone", turn.number+1, turn.game.id)
			}
			delays = append(delays, received[i].at.Sub(turn.Due))
		}
	}
	return delays, nil
}

// Program follows the link the costly way, until ctx ends: it listens for events, and
// every two seconds fetches the whole standings and each changed round, with no ETag.
func (a *Audience) Program(ctx context.Context) error {
	program := (&Client{Target: a.gym.Desk.Target}).device(ctx)
	return program.follow(ctx, a.path+"/events", 2*time.Second, func(anything bool, games map[uuid.UUID]bool) error {
		paths := []string{a.path + "/standings"}
		if anything {
			paths = append(paths, a.path)
		}
		changed := map[int]bool{}
		for id := range games {
			changed[a.places[id][0]] = true
		}
		for r := range a.gym.Tables[0].games {
			if anything || changed[r] {
				paths = append(paths, fmt.Sprint(a.path, "/rounds/", r+1))
			}
		}
		return program.fetch(ctx, paths...)
	})
}
