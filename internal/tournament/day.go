package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// day is one tournament in memory, for the length of one transaction: its
// settings, roster and seating, with each game's totals and not its log.
//
// Every command loads one under the tournament's lock, changes it, and ends with
// reseat, which compares the pools with poolsBefore to see whose seating must
// follow. So no command has to work out which tables it affects. Whatever writes
// to the database through q makes the same change here, and the reply is then
// built from memory.
type day struct {
	q      *store.Queries
	caller access.Caller
	now    time.Time
	care   Care

	row       store.Tournament
	divisions []store.Division
	schools   map[uuid.UUID]store.School
	players   []*store.Player // in roster order
	byID      map[uuid.UUID]*store.Player
	rounds    []*round // rounds[i] is round i+1

	partial       bool // it has only some children, and no seating: see few
	neededStarted int  // for a partial day, what needsStarted last gave
	keysCurrent   bool // name_keys was right for the roster as it was found

	found       found
	poolsBefore []*pool // as the command found them
	changeID    uuid.UUID
	act         access.Act     // the first that the command audited, which names its change
	unrecorded  bool           // Undo is not to take this change back
	merge       *uuid.UUID     // the record of the merge that this change is
	recovered   []*play.Log    // unknown games whose ids the command has given to real ones
	questions   []TableInRound // the games that were left alone only because they may have begun

	inSeason    *day            // its season's roster, once read
	seasonSoFar []seating.Round // for a command on a practice day: the season's other rounds, by child_id
	alsoChanged []uuid.UUID     // other tournaments that the command reached

	earlier      map[string][]*earlierSeating // by the pool's key, once read
	grouped      grouping
	schoolIDs    map[string]uuid.UUID // by the school's key
	divisionKeys map[string]string    // by the division's name
}

// round is one seated round, without its void games.
type round struct {
	number     int
	startedAt  *time.Time
	hasEntries bool
	tables     []store.TablesRow // in table order
	byes       []uuid.UUID
}

func loadSettings(ctx context.Context, q *store.Queries, id uuid.UUID) (*day, error) {
	row, err := q.Tournament(ctx, id)
	if err != nil {
		return nil, access.Found("tournament", err)
	}
	d := newDay(q, row)
	if d.divisions, err = q.Divisions(ctx, id); err != nil {
		return nil, fmt.Errorf("reading divisions: %w", err)
	}
	return d, nil
}

func load(ctx context.Context, q *store.Queries, id uuid.UUID) (*day, error) {
	d, err := loadSettings(ctx, q, id)
	if err != nil {
		return nil, err
	}
	schools, err := q.Schools(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("reading schools: %w", err)
	}
	for _, school := range schools {
		d.schools[school.ID], d.schoolIDs[school.Key] = school, school.ID
	}
	players, err := q.Players(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("reading players: %w", err)
	}
	for i := range players {
		d.players, d.byID[players[i].ID] = append(d.players, &players[i]), &players[i]
	}
	return d, d.loadRounds(ctx)
}

func newDay(q *store.Queries, row store.Tournament) *day {
	return &day{
		q: q, row: row, divisionKeys: map[string]string{},
		schools: map[uuid.UUID]store.School{}, schoolIDs: map[string]uuid.UUID{}, byID: map[uuid.UUID]*store.Player{},
	}
}

// loadRounds reads the seating, or reads it again after play has changed a game.
func (d *day) loadRounds(ctx context.Context) error {
	rows, err := d.q.Rounds(ctx, d.row.ID)
	if err != nil {
		return fmt.Errorf("reading rounds: %w", err)
	}
	for i, row := range rows {
		if i == len(d.rounds) {
			d.rounds = append(d.rounds, &round{})
		}
		*d.rounds[i] = round{number: row.Number, startedAt: row.StartedAt, hasEntries: row.HasEntries}
	}
	if len(rows) == 0 {
		return nil
	}
	tables, err := d.q.Tables(ctx, d.row.ID)
	if err != nil {
		return fmt.Errorf("reading tables: %w", err)
	}
	for _, table := range tables {
		d.rounds[table.Round-1].tables = append(d.rounds[table.Round-1].tables, table)
	}
	byes, err := d.q.Byes(ctx, d.row.ID)
	if err != nil {
		return fmt.Errorf("reading byes: %w", err)
	}
	for _, bye := range byes {
		d.rounds[bye.Round-1].byes = append(d.rounds[bye.Round-1].byes, bye.PlayerID)
	}
	return nil
}

// lastStarted is the number of the latest round that has started, or 0. Neither
// it nor any round before it is seated afresh.
func (d *day) lastStarted() int {
	for _, r := range slices.Backward(d.rounds) {
		if r.startedAt != nil || r.hasEntries {
			return r.number
		}
	}
	return 0
}

func (d *day) round(number int) (*round, error) {
	if number < 1 || number > len(d.rounds) {
		return nil, problem.NotFound.Errorf("Round %d is not seated.", number)
	}
	return d.rounds[number-1], nil
}

// roundOrNone is empty for a round that is not seated.
func (d *day) roundOrNone(number int) *round {
	if number > len(d.rounds) {
		return &round{number: number}
	}
	return d.rounds[number-1]
}

// child finds a player that a request's body names.
func (d *day) child(id uuid.UUID) (*store.Player, error) {
	if player, ok := d.byID[id]; ok {
		return player, nil
	}
	return nil, problem.InvalidInput.Errorf("That child is not in this tournament, or has just been taken off the roster.").
		With(problem.Facts{PlayerIDs: []string{id.String()}})
}

func (d *day) needOpen() error {
	if d.row.FinishedAt != nil {
		return problem.TournamentFinished.Errorf("The tournament is finished. Reopen it to make this change.")
	}
	return nil
}

func (d *day) save(ctx context.Context) error {
	if err := d.q.SaveTournament(ctx, store.SaveTournamentParams(d.row)); err != nil {
		return fmt.Errorf("saving the tournament: %w", err)
	}
	return nil
}

func (d *day) audit(ctx context.Context, act access.Act) error {
	if d.act.Action == "" {
		d.act = act
	}
	return d.caller.Audit(ctx, d.q, d.row.ID, d.now, act)
}

// spot is where a child is in one round. The zero spot is nowhere.
type spot struct {
	table *store.TablesRow
	seat  int // from 0
	bye   bool
}

func (r *round) spots() map[uuid.UUID]spot {
	spots := make(map[uuid.UUID]spot, 2*len(r.tables))
	for i := range r.tables {
		for seat, id := range r.tables[i].Seats {
			if id != uuid.Nil {
				spots[id] = spot{table: &r.tables[i], seat: seat}
			}
		}
	}
	for _, id := range r.byes {
		spots[id] = spot{bye: true}
	}
	return spots
}

func (s spot) seated() bool { return s.table != nil || s.bye }

func (r *round) games() map[uuid.UUID]*store.TablesRow {
	games := make(map[uuid.UUID]*store.TablesRow, len(r.tables))
	for i := range r.tables {
		games[r.tables[i].ID] = &r.tables[i]
	}
	return games
}

// hasEntries reports whether a game has play or totals. Totals that were taken away again leave
// it with none. Replacing a game that has none loses nothing that the server knows of.
func hasEntries(table *store.TablesRow) bool { return table.Status != engine.StatusReady }

func idStrings(ids []uuid.UUID) []string { return uuid.UUIDs(ids).Strings() }
