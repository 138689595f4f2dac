package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
)

const (
	// maxGames is the most games that a hint names before it becomes "anything".
	// One tournament's hint therefore always fits in a notice.
	maxGames = 100
	// maxPayload is Postgres's limit on a NOTIFY payload, in bytes.
	maxPayload = 7999
)

// hint is what changed in one tournament. When anything is set, games is nil.
type hint struct {
	anything bool
	games    []uuid.UUID
}

// add merges in more games. No games means "anything", which wins.
func (h *hint) add(games []uuid.UUID) {
	if h.anything || len(games) == 0 {
		*h = hint{anything: true}
		return
	}
	for _, game := range games {
		if slices.Contains(h.games, game) {
			continue
		}
		if len(h.games) == maxGames {
			*h = hint{anything: true}
			return
		}
		h.games = append(h.games, game)
	}
}

// changes holds a hint for each tournament that changed.
type changes map[uuid.UUID]hint

func (c changes) add(tournament uuid.UUID, games []uuid.UUID) {
	merged := c[tournament]
	merged.add(games)
	c[tournament] = merged
}

// authors says who alone changed each game, or has uuid.Nil. Other servers are not told.
type authors map[uuid.UUID]uuid.UUID

func (a authors) add(author uuid.UUID, games []uuid.UUID) {
	for _, game := range games {
		if earlier, changed := a[game]; changed && earlier != author {
			a[game] = uuid.Nil
		} else {
			a[game] = author
		}
	}
}

// encode packs the changes into payloads of at most maxPayload bytes. A payload's
// first line is the sender; each further line is a tournament and its games.
func (c changes) encode(origin uuid.UUID) []string {
	var payloads []string
	var payload strings.Builder
	for tournament, hint := range c {
		line := "\n" + tournament.String()
		for _, game := range hint.games {
			line += " " + game.String()
		}
		if payload.Len()+len(line) > maxPayload {
			payloads = append(payloads, payload.String())
			payload.Reset()
		}
		if payload.Len() == 0 {
			payload.WriteString(origin.String())
		}
		payload.WriteString(line)
	}
	if payload.Len() > 0 {
		payloads = append(payloads, payload.String())
	}
	return payloads
}

func decode(payload string) (origin uuid.UUID, news changes, err error) {
	sender, lines, _ := strings.Cut(payload, "\n")
	if origin, err = uuid.Parse(sender); err != nil {
		return uuid.Nil, nil, fmt.Errorf("read a notice's sender: %w", err)
	}
	news = changes{}
	for line := range strings.SplitSeq(lines, "\n") {
		var ids []uuid.UUID
		for word := range strings.SplitSeq(line, " ") {
			id, err := uuid.Parse(word)
			if err != nil {
				return uuid.Nil, nil, fmt.Errorf("read a notice: %w", err)
			}
			ids = append(ids, id)
		}
		news.add(ids[0], ids[1:])
	}
	return origin, news, nil
}
