// Package archive writes a whole tournament to one JSON file, and makes a new
// tournament from such a file. An archive holds no account, pass, link or key.
// The package knows nothing of HTTP, or of who qualifies for a regional.
//
// The types here are the file's format, and are kept apart from the API's and
// the database's so that neither can change it by accident. Every released
// version must open for ever: testdata has one of each.
package archive

import (
	"encoding/json"
	"io"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tournament"
)

const (
	// Format marks a file as an archive.
	Format = "contig-archive"
	// Version is the one that this release writes.
	Version = 1
	// MaxBytes is the largest archive that is written, or imported.
	MaxBytes = 2 << 30
)

// Service exports and imports archives.
type Service struct {
	db  *store.DB
	now func() time.Time
}

// New makes the service.
func New(db *store.DB, now func() time.Time) *Service { return &Service{db: db, now: now} }

// Archive is a whole tournament. Its ids only tie its parts together: importing makes new ones.
//
// Games and Audit are nearly all of a large file, and stay empty in memory. Their
// items are written and read one at a time, at those places in the JSON.
type Archive struct {
	Format     string             `json:"format"`
	Version    int                `json:"version"`
	ExportedAt time.Time          `json:"exported_at"`
	Tournament Settings           `json:"tournament"`
	Divisions  []Division         `json:"divisions"`
	Players    []Player           `json:"players"`
	Rounds     []Round            `json:"rounds"`
	Games      []Game             `json:"games"`
	Playoffs   []Playoff          `json:"playoffs"`
	Standings  tournament.Ranking `json:"standings"`
	Schools    []School           `json:"schools,omitempty"`
	Notice     Notice             `json:"notice,omitzero"`
	Audit      []AuditLine        `json:"audit"`

	file *io.SectionReader // that Read read
}

// Settings are the tournament's own row.
type Settings struct {
	ID                    uuid.UUID    `json:"id"`
	Name                  string       `json:"name"`
	Date                  string       `json:"date,omitempty"`
	School                string       `json:"school"`
	RoundCount            int          `json:"round_count"`
	Places                int          `json:"places"`
	ParticipantRibbons    bool         `json:"participant_ribbons"`
	Rules                 engine.Rules `json:"rules"`
	AutomaticDivisions    bool         `json:"automatic_divisions"`
	OddPlayer             string       `json:"odd_player"`
	FirstTurn             string       `json:"first_turn"`
	Ties                  string       `json:"ties"`
	Tiebreaks             []string     `json:"tiebreaks"`
	Seed                  int64        `json:"seed"`
	QualifiersPerDivision *int         `json:"qualifiers_per_division"`
	FinishedAt            *time.Time   `json:"finished_at"`
	Rooms                 []Room       `json:"rooms,omitempty"`
	RoundTimes            []string     `json:"round_times,omitempty"`
	HoldResults           bool         `json:"hold_results,omitempty"`
	TableCount            *int         `json:"table_count,omitempty"`
	Scorekeepers          *int         `json:"scorekeepers,omitempty"`
	StandIns              *int         `json:"stand_ins,omitempty"`

	SchoolAwards *store.SchoolAwardRule `json:"school_awards,omitempty"`
}

// Room is a name for a run of table numbers.
type Room struct {
	Name       string `json:"name"`
	FirstTable int    `json:"first_table"`
	LastTable  int    `json:"last_table"`
}

// Division is one division, in its order.
type Division struct {
	ID     uuid.UUID         `json:"id"`
	Name   string            `json:"name"`
	Grades []int             `json:"grades"`
	Ages   []int             `json:"ages"`
	Pool   string            `json:"pool,omitempty"`
	Room   string            `json:"room,omitempty"`
	Places *int              `json:"places,omitempty"`
	Rules  *engine.Overrides `json:"rules,omitempty"`
}

// Player is one child, in roster order.
type Player struct {
	ID           uuid.UUID  `json:"id"`
	ChildID      uuid.UUID  `json:"child_id"`
	Name         string     `json:"name"`
	Grade        *int       `json:"grade,omitempty"`
	Age          *int       `json:"age,omitempty"`
	AgeOn        string     `json:"age_on,omitempty"`
	School       string     `json:"school,omitempty"`
	ExternalID   string     `json:"external_id,omitempty"`
	Family       string     `json:"family,omitempty"`
	DivisionID   uuid.UUID  `json:"division_id"`
	PlacedByHand bool       `json:"placed_by_hand,omitempty"`
	Status       string     `json:"status"`
	ExtraSeconds int        `json:"extra_seconds,omitempty"`
	MissedRounds []int      `json:"missed_rounds,omitempty"`
	Hidden       bool       `json:"hidden,omitempty"`
	Table        *int       `json:"table,omitempty"`
	Guest        bool       `json:"guest,omitempty"`
	ErasedAt     *time.Time `json:"erased_at,omitempty"`
	RowKey       string     `json:"row_key,omitempty"` // see tournament.RowKey
	Skipped      int        `json:"skipped,omitempty"` // numbers on the roster before this child's that nobody has any longer
}

// Round is one seated round.
type Round struct {
	Number    int         `json:"number"`
	StartedAt *time.Time  `json:"started_at,omitempty"`
	Byes      []uuid.UUID `json:"byes,omitempty"`
}

// Game is one game, void or not, with its whole log.
type Game struct {
	ID        uuid.UUID    `json:"id"`
	Round     int          `json:"round"`
	Table     int          `json:"table"`
	Sheet     int          `json:"sheet"` // 0 for an unknown game
	Seats     []*uuid.UUID `json:"seats"` // nil for a stand-in
	Rules     engine.Rules `json:"rules"`
	Pinned    bool         `json:"pinned,omitempty"`
	CreatedAt time.Time    `json:"created_at"`
	VoidedAt  *time.Time   `json:"voided_at,omitempty"`
	Version   int          `json:"version"`
	Status    string       `json:"status"`
	Totals    []int        `json:"totals"`
	Tip       int          `json:"tip"` // the last entry that counts, from 1
	Entries   []Entry      `json:"entries"`
	Held      []HeldEntry  `json:"held,omitempty"`
	Conflicts []Conflict   `json:"conflicts,omitempty"`
}

// Sent is an entry as it arrived.
type Sent struct {
	ID     uuid.UUID       `json:"id"`
	Kind   engine.Kind     `json:"kind"`
	Turn   int             `json:"turn,omitempty"`
	Format int             `json:"format"`
	Body   json.RawMessage `json:"body"`
	By     access.Role     `json:"by"`
	At     time.Time       `json:"at"`
}

// Entry is one line of a game's log.
type Entry struct {
	Sent
	Move      *engine.Event `json:"move"`
	Parent    *int          `json:"parent,omitempty"`     // left out for the entry just before
	KeepsHead bool          `json:"keeps_head,omitempty"` // a correction from the desk
}

// HeldEntry is an entry that did not fit.
type HeldEntry struct {
	Sent
	After      uuid.UUID `json:"after"`
	ConflictID uuid.UUID `json:"conflict_id"`
	Reason     string    `json:"reason"`
}

// Conflict gathers held entries.
type Conflict struct {
	ID         uuid.UUID  `json:"id"`
	Reason     string     `json:"reason"`
	Tip        uuid.UUID  `json:"tip"`
	CreatedAt  time.Time  `json:"created_at"`
	Kept       *string    `json:"kept,omitempty"`
	ResolvedAt *time.Time `json:"resolved_at,omitempty"`
}

// Playoff is one recorded play-off.
type Playoff struct {
	PlayerIDs []uuid.UUID `json:"player_ids"`
	Total     string      `json:"total"`
	CreatedAt time.Time   `json:"created_at"`
}

// AuditLine is one line of the audit trail, with the role of whoever acted and not their account.
type AuditLine struct {
	Action    string          `json:"action"`
	PlayerIDs []uuid.UUID     `json:"player_ids,omitempty"`
	GameID    *uuid.UUID      `json:"game_id,omitempty"`
	Round     *int            `json:"round,omitempty"`
	Changes   []access.Change `json:"changes,omitempty"`
	By        access.Role     `json:"by"`
	At        time.Time       `json:"at"`
}
