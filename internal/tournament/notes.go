package tournament

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

const (
	maxTickBytes     = 1 << 20 // all of a tournament's ticks together
	maxAddressLength = 300
)

// A tick has a fixed word, and then only ids and numbers, so that erasing a child needs no change to it.
var tickForm = regexp.MustCompile(`^[a-z_]{1,20}:[0-9a-f:,./-]+$`)

// Notes are what the desk remembers for all of a tournament's organizers. No
// score or seat depends on them, so they have no version and no audit line. They
// are about one day's paper and codes, so a copy or an archive has none.
type Notes struct {
	PrintedAddress string   `json:"printed_address" example:"http://192.168.1.20:8080" doc:"The address in the table cards that were printed last. Empty if none were."`
	Ticks          []string `json:"ticks" example:"shared:3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3:59" doc:"What has been ticked off, each as a word, a colon, and ids or numbers."`
}

// NotesPatch changes some notes. Ticks come and go singly, so two organizers never undo each other's.
type NotesPatch struct {
	PrintedAddress *string  `json:"printed_address,omitempty"`
	Tick           []string `json:"tick,omitempty" doc:"Ticks to add."`
	Untick         []string `json:"untick,omitempty" doc:"Ticks to take away."`
}

func readNotes(ctx context.Context, q *store.Queries, id uuid.UUID) (Notes, error) {
	row, err := q.Notes(ctx, id)
	if err != nil && !store.IsMissing(err) {
		return Notes{}, fmt.Errorf("reading the notes: %w", err)
	}
	return Notes{PrintedAddress: row.PrintedAddress, Ticks: append([]string{}, row.Ticks...)}, nil
}

// Notes shows the desk's notes.
func (s *Service) Notes(ctx context.Context, caller access.Caller, id uuid.UUID) (Notes, error) {
	if _, err := byID(id).authorize(ctx, s.db.Queries(), caller); err != nil {
		return Notes{}, err
	}
	return readNotes(ctx, s.db.Queries(), id)
}

// UpdateNotes changes the desk's notes, in a finished tournament too.
func (s *Service) UpdateNotes(ctx context.Context, caller access.Caller, id uuid.UUID, in NotesPatch) (Notes, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (Notes, error) {
		notes, err := readNotes(ctx, d.q, id)
		if err != nil {
			return notes, err
		}
		if err := in.applyTo(&notes); err != nil {
			return notes, err
		}
		if err := d.q.SaveNotes(ctx, id, notes.PrintedAddress, notes.Ticks); err != nil {
			return notes, fmt.Errorf("saving the notes: %w", err)
		}
		return notes, nil
	})
}

func (in NotesPatch) applyTo(notes *Notes) error {
	set(&notes.PrintedAddress, in.PrintedAddress)
	if text := notes.PrintedAddress; text != "" {
		if address, err := url.Parse(text); err != nil || address.Host == "" || len(text) > maxAddressLength || strings.ContainsRune(text, 0) {
			return problem.InvalidInput.Errorf("The printed address must be like http://192.168.1.20:8080, in at most %d characters.", maxAddressLength)
		}
	}
	if slices.ContainsFunc(slices.Concat(in.Tick, in.Untick), func(tick string) bool { return !tickForm.MatchString(tick) }) {
		return problem.InvalidInput.Errorf("A tick is a word, a colon, and then only ids and numbers.")
	}
	gone, ticks := slices.Sorted(slices.Values(in.Untick)), slices.Concat(notes.Ticks, in.Tick)
	slices.Sort(ticks)
	notes.Ticks = slices.DeleteFunc(append([]string{}, slices.Compact(ticks)...), func(tick string) bool {
		_, found := slices.BinarySearch(gone, tick)
		return found
	})
	if len(strings.Join(notes.Ticks, "")) > maxTickBytes {
		return problem.LimitReached.Errorf("A tournament keeps at most 1 MB of ticks.")
	}
	return nil
}
