package tournament

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"

	"contig/internal/tools/encoded"
)

// PublicUpdate is the other public replies in one, split by how often they change.
// Names and ids are most of the bytes, and a phone that has them is sent only numbers.
type PublicUpdate struct {
	Version string         `json:"version" example:"5d41402abc4b2a76b9719d91.7d793037a0760186574b0282" doc:"Send it as have with the next request."`
	Seating *PublicSeating `json:"seating,omitempty" doc:"Left out if it is the same as in the version that you have."`
	Scores  PublicScores   `json:"scores"`
}

// PublicSeating is what a turn leaves as it was.
type PublicSeating struct {
	Tournament PublicTournament    `json:"tournament"`
	Children   []PublicChild       `json:"children" doc:"Those in the standings, in no meaningful order."`
	Rounds     []PublicSeatedRound `json:"rounds"`
}

// PublicChild is who a line of the standings is about.
type PublicChild struct {
	PlayerID uuid.UUID `json:"player_id"`
	Name     string    `json:"name" example:"Ada L."`
	Guest    bool      `json:"guest,omitempty"`
}

// PublicSeatedRound is a round without its play.
type PublicSeatedRound struct {
	Number   int           `json:"number" example:"1"`
	Games    []PublicTable `json:"games"`
	Byes     []uuid.UUID   `json:"byes"`
	ByeNames []string      `json:"bye_names" example:"[\"Cy M.\"]"`
}

// PublicTable is a game without its play.
type PublicTable struct {
	ID    uuid.UUID    `json:"id"`
	Table int          `json:"table" example:"4"`
	Room  string       `json:"room,omitempty" example:"Library"`
	Seats []PublicSeat `json:"seats"`
}

// PublicScores is what a turn can change. Its fields mean what they do in the public standings and rounds.
type PublicScores struct {
	Final       bool                   `json:"final" example:"false"`
	HoldResults bool                   `json:"hold_results" example:"false"`
	Divisions   []PublicDivisionScores `json:"divisions"`
	Rounds      []PublicRoundScores    `json:"rounds" doc:"In the order of the seating's rounds."`
}

// PublicDivisionScores is one division, best first.
type PublicDivisionScores struct {
	ID   uuid.UUID     `json:"id"`
	Name string        `json:"name" example:"Grade 4"`
	Rows []PublicScore `json:"rows"`
}

// PublicScore is one child's line. What would be null is left out.
type PublicScore struct {
	Child       int        `json:"child" example:"0" doc:"An index into the seating's children, from 0."`
	RoundScores []*float64 `json:"round_scores"`
	Total       float64    `json:"total" example:"59"`
	Place       *int       `json:"place,omitempty" example:"1"`
	Ribbon      *string    `json:"ribbon,omitempty" example:"first"`
	DecidedBy   *string    `json:"decided_by,omitempty" example:"wins"`
}

// PublicRoundScores is the play of one round's games, in the seating's order.
type PublicRoundScores struct {
	Started  bool     `json:"started" example:"true"`
	Statuses []string `json:"statuses" enum:"ready,playing,complete"`
	Totals   [][]*int `json:"totals"`
}

// EncodedUpdate is a PublicUpdate, ready for any number of callers.
type EncodedUpdate struct {
	Version string
	JSON    *encoded.JSON[PublicUpdate]
	// Event gives it as a server-sent event.
	Event func() *encoded.Piece
}

// Update gives what a caller who has some version lacks.
func (v *PublicView) Update(have string) (*EncodedUpdate, error) {
	updates, err := v.updates()
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(have, updates.seatingTag) {
		return updates.scores()
	}
	return updates.whole()
}

// publicUpdates are a view's two updates: with the seating, and without.
type publicUpdates struct {
	seatingTag    string
	whole, scores func() (*EncodedUpdate, error)
}

func (v *PublicView) encodeUpdates() (*publicUpdates, error) {
	seating, err := v.seating.get()
	if err != nil {
		return nil, err
	}
	scores := v.scores(seating.index)
	scoresTag, err := encoded.Tag(scores)
	version := seating.tag + "." + scoresTag
	with := func(seating *PublicSeating) func() (*EncodedUpdate, error) {
		return sync.OnceValues(func() (*EncodedUpdate, error) {
			reply, err := encoded.New(PublicUpdate{Version: version, Seating: seating, Scores: scores})
			// The JSON is one line, with its end.
			event := func() *encoded.Piece {
				return encoded.NewPiece([]byte("event: update\ndata: "), reply.Plain, []byte("\n"))
			}
			return &EncodedUpdate{Version: version, JSON: reply, Event: sync.OnceValue(event)}, err
		})
	}
	return &publicUpdates{seatingTag: seating.tag, whole: with(&seating.reply), scores: with(nil)}, err
}

func (v *PublicView) scores(index map[uuid.UUID]int) PublicScores {
	scores := PublicScores{Final: v.standings.Final, HoldResults: v.standings.HoldResults, Divisions: []PublicDivisionScores{}, Rounds: []PublicRoundScores{}}
	for _, division := range v.standings.Divisions {
		rows := make([]PublicScore, len(division.Rows))
		for i, row := range division.Rows {
			rows[i] = PublicScore{
				Child: index[row.PlayerID], RoundScores: row.RoundScores, Total: row.Total, Place: row.Place, Ribbon: row.Ribbon, DecidedBy: row.DecidedBy,
			}
		}
		scores.Divisions = append(scores.Divisions, PublicDivisionScores{ID: division.ID, Name: division.Name, Rows: rows})
	}
	for _, r := range v.day.rounds {
		play := PublicRoundScores{Started: r.number <= v.day.lastStarted(), Statuses: make([]string, len(r.tables)), Totals: make([][]*int, len(r.tables))}
		for i, table := range r.tables {
			play.Statuses[i], play.Totals[i] = table.Status, v.day.publicTotals(table)
		}
		scores.Rounds = append(scores.Rounds, play)
	}
	return scores
}

// seatingOnce makes a PublicSeating when it is first needed, for every view that has the same.
type seatingOnce struct {
	shown []uuid.UUID
	get   func() (*taggedSeating, error)
}

type taggedSeating struct {
	reply PublicSeating
	tag   string
	index map[uuid.UUID]int // into reply.Children
}

// shownChildren lists those in the standings by id, an order that tells nothing. Even
// with the same roster they can change: a child who has left appears with a first point.
func shownChildren(standings PublicStandings) (ids []uuid.UUID) {
	for _, division := range standings.Divisions {
		for _, row := range division.Rows {
			ids = append(ids, row.PlayerID)
		}
	}
	slices.SortFunc(ids, func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) })
	return ids
}

func (s *seatingOnce) lists(shown []uuid.UUID) bool { return slices.Equal(s.shown, shown) }

func (d *day) seatingOnce(shown []uuid.UUID, names publicNames) *seatingOnce {
	return &seatingOnce{shown: shown, get: sync.OnceValues(func() (_ *taggedSeating, err error) {
		s := &taggedSeating{
			reply: PublicSeating{Tournament: d.publicTournament(), Children: make([]PublicChild, len(shown)), Rounds: []PublicSeatedRound{}},
			index: make(map[uuid.UUID]int, len(shown)),
		}
		for i, id := range shown {
			s.reply.Children[i], s.index[id] = PublicChild{PlayerID: id, Name: names[id], Guest: d.byID[id].Guest}, i
		}
		for _, r := range d.rounds {
			full := d.publicRound(r, names)
			games := make([]PublicTable, len(full.Games))
			for i, game := range full.Games {
				games[i] = PublicTable{ID: game.ID, Table: game.Table, Room: game.Room, Seats: game.Seats}
			}
			s.reply.Rounds = append(s.reply.Rounds, PublicSeatedRound{Number: full.Number, Games: games, Byes: full.Byes, ByeNames: full.ByeNames})
		}
		s.tag, err = encoded.Tag(s.reply)
		return s, err
	})}
}
