package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tournament/standings"
)

// Ranking is every division's places, with ids and no names. Finishing stores it as JSON.
type Ranking struct {
	Format    int              `json:"format"`
	Divisions []RankedDivision `json:"divisions"`
	Schools   []RankedSchool   `json:"schools,omitempty" doc:"Best first, where there are school awards."`
}

// RankingFormat numbers the JSON of a stored Ranking.
const RankingFormat = 1

// RankedDivision is one division's children, best first.
type RankedDivision struct {
	ID   uuid.UUID `json:"id"`
	Rows []Rank    `json:"rows"`
}

// Rank is one child's result.
type Rank struct {
	PlayerID    uuid.UUID  `json:"player_id"`
	RoundScores []*float64 `json:"round_scores" doc:"Null for a round that has not begun. A missed round is 0, and a bye is shown to one decimal."`
	Total       float64    `json:"total" example:"59"`
	Place       *int       `json:"place" example:"1" doc:"Null for a child who played no game, withdrew, or is a guest."`
	Ribbon      *string    `json:"ribbon" example:"first" doc:"first, second, third and so on, participant, or null."`
	DecidedBy   *string    `json:"decided_by" example:"wins" doc:"What split this child from others on the same total: wins, best_round, fewest_zeros or playoff."`
	TiedWith    int        `json:"tied_with" example:"0" doc:"How many others share the place."`
	Wins        int        `json:"wins" example:"2"`
	Notes       []string   `json:"notes" example:"[]" doc:"Why the total or the place is what it is, in words."`

	// tieNotes is no part of the stored JSON, which archives carry too: see restoreTieNotes.
	tieNotes []string
	// playoff is the play-off that decided the place, if one did. It is not stored either.
	playoff uuid.UUID
	// exact is the total before rounding, as a fraction. It is not stored either.
	exact string
}

func (d *day) ranking(ctx context.Context) (Ranking, error) {
	playoffs, err := d.recordedPlayoffs(ctx)
	if err != nil {
		return Ranking{}, err
	}
	return d.rankingWith(playoffs)
}

// rankingWith is the stored one for a finished tournament, so that a later release cannot change a ribbon.
func (d *day) rankingWith(playoffs []store.Playoff) (Ranking, error) {
	fresh, stored, err := d.recount(playoffs)
	if err != nil || stored == nil {
		return fresh, err
	}
	stored.restoreTieNotes(fresh)
	return *stored, nil
}

// recount works the places out from the games' cached totals.
func (d *day) recount(playoffs []store.Playoff) (fresh Ranking, stored *Ranking, err error) {
	if fresh = d.rankWith(d.scores(false), playoffs); d.row.FinalStandings == nil {
		return fresh, nil, nil
	}
	if err := json.Unmarshal(d.row.FinalStandings, &stored); err != nil {
		return fresh, nil, fmt.Errorf("reading the final standings: %w", err)
	}
	return fresh, stored, nil
}

// restoreTieNotes gives a stored ranking its notes about ties, since the stored
// JSON does not say which notes those are. A finished tournament's games are
// locked, so a recount meets the same ties. Should a recount ever place a child
// differently, the stored row gets no tie notes, which would contradict its ribbon.
func (r *Ranking) restoreTieNotes(fresh Ranking) {
	recounted := map[uuid.UUID]Rank{}
	for _, division := range fresh.Divisions {
		for _, row := range division.Rows {
			recounted[row.PlayerID] = row
		}
	}
	for _, division := range r.Divisions {
		for i, was := range division.Rows {
			now := recounted[was.PlayerID]
			if was.Total == now.Total && was.TiedWith == now.TiedWith && optional.Same(was.Place, now.Place) && optional.Same(was.DecidedBy, now.DecidedBy) {
				division.Rows[i].tieNotes, division.Rows[i].exact = now.tieNotes, now.exact
			}
		}
	}
}

// Rows are all the database rows that a tournament's places depend on, so that an
// archive can be ranked before it is stored.
type Rows struct {
	Tournament store.Tournament
	Divisions  []store.Division
	Players    []store.Player
	Rounds     int
	Tables     []store.TablesRow // of the games that are not void
	Byes       []store.Bye
	Playoffs   []store.Playoff
	// ByesAtOnce counts the byes of rounds that are not being played yet, too.
	ByesAtOnce bool
}

// Rank works the places out for a tournament that is not in the database.
func (rows Rows) Rank() Ranking {
	d := rows.day()
	return d.rankWith(d.scores(rows.ByesAtOnce), rows.Playoffs)
}

// Verified finds the children whose every turn the engine has scored.
func (rows Rows) Verified() map[uuid.UUID]bool {
	spots, found := rows.day().allSpots(), map[uuid.UUID]bool{}
	for _, p := range rows.Players {
		found[p.ID] = verified(p.ID, spots)
	}
	return found
}

func (rows Rows) day() *day {
	d := newDay(nil, rows.Tournament)
	d.divisions = rows.Divisions
	for i, p := range rows.Players {
		d.players, d.byID[p.ID] = append(d.players, &rows.Players[i]), &rows.Players[i]
	}
	for range rows.Rounds {
		d.rounds = append(d.rounds, &round{})
	}
	for _, table := range rows.Tables {
		d.rounds[table.Round-1].tables = append(d.rounds[table.Round-1].tables, table)
	}
	for _, bye := range rows.Byes {
		d.rounds[bye.Round-1].byes = append(d.rounds[bye.Round-1].byes, bye.PlayerID)
	}
	return d
}

func (d *day) rankWith(scores map[uuid.UUID][]standings.Child, recorded []store.Playoff) Ranking {
	playoffs := make([]standings.Playoff, len(recorded))
	for i, playoff := range recorded {
		playoffs[i] = standings.Playoff{Order: playoff.PlayerIDs, Total: playoff.Total}
	}
	ranking := Ranking{Format: RankingFormat, Divisions: []RankedDivision{}}
	for _, division := range d.divisions {
		ranked := RankedDivision{ID: division.ID, Rows: make([]Rank, 0, len(scores[division.ID]))}
		for _, row := range standings.Rank(scores[division.ID], d.rankSettings(&division), playoffs) {
			rank := Rank{
				PlayerID: row.PlayerID, RoundScores: row.RoundScores, Total: row.Total, Place: row.Place, Ribbon: row.Ribbon,
				DecidedBy: row.DecidedBy, TiedWith: row.TiedWith, Wins: row.Wins, Notes: append([]string{}, row.Notes...),
				tieNotes: row.TieNotes, exact: row.Exact,
			}
			if optional.Same(row.DecidedBy, new(standings.ByPlayoff)) {
				rank.playoff = recorded[row.Playoff].ID
			}
			ranked.Rows = append(ranked.Rows, rank)
		}
		ranking.Divisions = append(ranking.Divisions, ranked)
	}
	ranking.Schools = d.rankSchools(ranking.Divisions)
	return ranking
}

func (d *day) rankSettings(division *store.Division) standings.Settings {
	return standings.Settings{
		Places: *cmp.Or(division.Places, &d.row.Places), ParticipantRibbons: d.row.ParticipantRibbons, Ties: d.row.Ties, Tiebreaks: d.row.Tiebreaks,
	}
}

// Recount works a tournament's places out afresh, and also returns those that
// finishing stored, which are nil while it is open. It changes nothing.
func Recount(ctx context.Context, q *store.Queries, id uuid.UUID) (fresh Ranking, stored *Ranking, err error) {
	d, err := load(ctx, q, id)
	if err != nil {
		return fresh, nil, err
	}
	playoffs, err := d.recordedPlayoffs(ctx)
	if err != nil {
		return fresh, nil, err
	}
	fresh, stored, err = d.recount(playoffs)
	if stored != nil {
		for i, school := range stored.Schools {
			stored.Schools[i].Name = d.rankedSchoolName(school, stored.Schools)
		}
	}
	return fresh, stored, err
}
