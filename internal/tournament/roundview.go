package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/wording"
	"contig/internal/tournament/seating"
)

// Round is one round's seating, and its games as they stand.
type Round struct {
	Number      int          `json:"number" example:"1"`
	Started     bool         `json:"started" example:"false" doc:"Its seating is fixed."`
	Games       []play.Game  `json:"games" doc:"In table order, without void ones."`
	Byes        []uuid.UUID  `json:"byes"`
	Waiting     []uuid.UUID  `json:"waiting" doc:"Children who came after the round started, and have no place in it."`
	Compromises []Compromise `json:"compromises"`
	TableNotes  []string     `json:"table_notes" example:"[]" doc:"A sentence for each child who is not at their fixed table, and each division whose tables are apart."`
}

// ChangedRound is a round after a change by hand, with what that did to the seating.
type ChangedRound struct {
	Round
	Reseating
}

// Compromise is a wish that the seating could not meet.
type Compromise struct {
	Kind      string      `json:"kind" enum:"rematch,odd_again,other_division,same_family,same_school,uneven_starts,alone" example:"same_school"`
	PlayerIDs []uuid.UUID `json:"player_ids"`
	Message   string      `json:"message" example:"Ada Lindqvist and Ben Okafor are from the same school."`
}

var compromiseWords = map[string]string{
	seating.Rematch:       "%s have played each other before.",
	seating.OddAgain:      "%s has been the odd one out before.",
	seating.OtherDivision: "%s are in different divisions.",
	seating.SameFamily:    "%s are from the same family.",
	seating.SameSchool:    "%s are from the same school.",
	seating.UnevenStarts:  "%s has an uneven share of first turns so far.",
	seating.Alone:         "%s has nobody else in the division, and plays a stand-in. A pool would seat the division with another.",
}

// Round shows one round. A scorekeeper sees only the games at the pass's tables.
func (s *Service) Round(ctx context.Context, caller access.Caller, id uuid.UUID, number int) (view Round, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if err := caller.See(ctx, q, id, "tournament"); err != nil {
			return err
		}
		d, err := load(ctx, q, id)
		if err != nil {
			return err
		}
		d.caller = caller
		r, err := d.round(number)
		if err != nil {
			return err
		}
		view, err = d.viewRound(ctx, r)
		return err
	})
	return view, err
}

func (d *day) viewRound(ctx context.Context, r *round) (Round, error) {
	view := Round{Number: r.number, Started: r.number <= d.lastStarted(), Byes: []uuid.UUID{}, Waiting: []uuid.UUID{}, Compromises: []Compromise{}, TableNotes: []string{}}
	var err error
	view.Games, err = viewGames(ctx, d.q, store.GamesParams{TournamentID: d.row.ID, Round: r.number, Tables: d.caller.Tables})
	if err != nil || d.caller.Role == access.Scorekeeper {
		return view, err
	}
	spots := r.spots()
	for _, p := range d.players {
		if spots[p.ID].bye {
			view.Byes = append(view.Byes, p.ID)
		} else if attends(p, r.number) && !spots[p.ID].seated() {
			view.Waiting = append(view.Waiting, p.ID)
		}
	}
	pools, err := d.pools()
	if err != nil {
		return view, err
	}
	view.Compromises, view.TableNotes = d.compromises(pools, r), d.floorFor(pools).notes(r.tables)
	return view, nil
}

func (d *day) compromises(pools []*pool, r *round) []Compromise {
	list := []Compromise{}
	for _, p := range pools {
		var earlier []seating.Round
		for _, before := range d.rounds[:r.number-1] {
			earlier = append(earlier, p.partOf(before))
		}
		for _, c := range seating.Compromises(p.children, earlier, p.partOf(r), p.balanceStarts) {
			// A table that spans two pools is seen from both.
			if !p.members[c.PlayerIDs[0]] {
				continue
			}
			list = append(list, Compromise{Kind: c.Kind, PlayerIDs: c.PlayerIDs, Message: fmt.Sprintf(compromiseWords[c.Kind], d.names(c.PlayerIDs))})
		}
	}
	return list
}

// names lists children for a sentence.
func (d *day) names(ids []uuid.UUID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = d.byID[id].Name
	}
	return inWords(names)
}

// inWords joins a list for a sentence, and cuts a long one short.
func inWords(items []string) string {
	const most = 10
	if len(items) > most {
		items = append(slices.Clone(items[:most]), fmt.Sprint(len(items)-most, " more"))
	}
	return wording.List(items)
}

// GameFilter narrows a list of games. Zero means any.
type GameFilter struct {
	Round, Table int
	WithVoid     bool
}

// Games lists a tournament's games by round and table: for a scorekeeper, those at the pass's tables.
func (s *Service) Games(ctx context.Context, caller access.Caller, id uuid.UUID, filter GameFilter) (games []play.Game, err error) {
	read := s.db.Read
	if filter.Table != 0 {
		read = s.db.ReadFew
	}
	err = read(ctx, func(q *store.Queries) error {
		if err := caller.See(ctx, q, id, "tournament"); err != nil {
			return err
		}
		params := store.GamesParams{TournamentID: id, Round: filter.Round, Tables: caller.Tables, WithVoid: filter.WithVoid}
		if filter.Table != 0 {
			if !caller.AtTable(filter.Table) {
				return access.NotFound("table")
			}
			params.Tables = []int{filter.Table}
		}
		games, err = viewGames(ctx, q, params)
		return err
	})
	return games, err
}

func viewGames(ctx context.Context, q *store.Queries, params store.GamesParams) ([]play.Game, error) {
	var rows []store.Game
	var err error
	if len(params.Tables) == 0 {
		rows, err = q.Games(ctx, params)
	} else {
		rows, err = q.GamesAtTables(ctx, store.GamesAtTablesParams{TournamentID: params.TournamentID, Tables: params.Tables, Round: params.Round, WithVoid: params.WithVoid})
	}
	if err != nil {
		return nil, fmt.Errorf("listing games: %w", err)
	}
	return play.Views(ctx, q, rows...)
}
