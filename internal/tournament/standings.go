package tournament

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tools/wording"
)

// Standings are the totals, places and ribbons.
type Standings struct {
	Final         bool                `json:"final" example:"false" doc:"The tournament is finished."`
	Provisional   bool                `json:"provisional" example:"true" doc:"True until it is."`
	Note          string              `json:"note" example:"Provisional: 1 game is not finished (round 2 table 4)." doc:"Why the standings are provisional, in words."`
	OpenGames     []OpenGame          `json:"open_games"`
	OpenConflicts int                 `json:"open_conflicts" example:"0"`
	Divisions     []DivisionStandings `json:"divisions"`
	Schools       []SchoolAward       `json:"schools" doc:"Best first. Empty unless the tournament has school awards."`
}

// OpenGame is a table that has not reported a result.
type OpenGame struct {
	ID    uuid.UUID `json:"id"`
	Round int       `json:"round" example:"2"`
	Table int       `json:"table" example:"4"`
}

// DivisionStandings is one division, best first.
type DivisionStandings struct {
	ID     uuid.UUID  `json:"id"`
	Name   string     `json:"name" example:"Grade 4"`
	Places int        `json:"places" example:"3" doc:"How many of its places get a ribbon."`
	Rows   []Standing `json:"rows"`
}

// Standing is one child's line.
type Standing struct {
	Rank
	Name     string       `json:"name" example:"Ada Lindqvist"`
	Namesake int          `json:"namesake,omitempty" example:"12" doc:"The child's number on the roster, to show after a name that another there shares. Left out for any other."`
	School   string       `json:"school" example:"Maple Co-op"`
	Status   string       `json:"status" enum:"registered,checked_in,reserve,absent,withdrawn" example:"checked_in"`
	Guest    bool         `json:"guest" example:"false" doc:"The child has a total, and no place or ribbon."`
	Verified bool         `json:"verified" example:"true" doc:"The child has played, and the engine scored every turn. It is false while any of their games has totals alone."`
	GameIDs  []*uuid.UUID `json:"game_ids" doc:"The game behind each round's score, or null."`
	TieNotes []string     `json:"tie_notes" example:"[\"Shares 2nd place with 1 other child.\"]" doc:"Those of the notes that say how a tie stands or was settled."`
}

// Standings shows the standings as they are now, to an organizer.
func (s *Service) Standings(ctx context.Context, caller access.Caller, id uuid.UUID) (Standings, error) {
	return query(ctx, s, caller, byID(id), func(d *day) (Standings, error) { return d.standings(ctx) })
}

// rulings are what the standings need besides the day.
type rulings struct {
	playoffs      []store.Playoff
	openConflicts []uuid.UUID
}

func (d *day) rulings(ctx context.Context) (r rulings, err error) {
	if r.playoffs, err = d.recordedPlayoffs(ctx); err != nil {
		return r, err
	}
	conflicts, err := d.q.ConflictsOfTournament(ctx, d.row.ID, false)
	if err != nil {
		return r, fmt.Errorf("listing conflicts: %w", err)
	}
	for _, conflict := range conflicts {
		r.openConflicts = append(r.openConflicts, conflict.ID)
	}
	return r, nil
}

func (d *day) standings(ctx context.Context) (Standings, error) {
	r, err := d.rulings(ctx)
	if err != nil {
		return Standings{}, err
	}
	return d.standingsWith(r)
}

func (d *day) standingsWith(r rulings) (Standings, error) {
	ranking, err := d.rankingWith(r.playoffs)
	if err != nil {
		return Standings{}, err
	}
	open := d.stillOpen(r)
	final := d.row.FinishedAt != nil
	view := Standings{
		Final: final, Provisional: !final, Note: d.standingsNote(open),
		OpenGames: open.games, OpenConflicts: len(open.conflicts), Divisions: []DivisionStandings{}, Schools: d.schoolAwards(ranking),
	}
	spots, namesakes := d.allSpots(), d.namesakes()
	for _, ranked := range ranking.Divisions {
		division := d.division(ranked.ID)
		if division == nil {
			continue
		}
		rows := make([]Standing, len(ranked.Rows))
		for i, rank := range ranked.Rows {
			p := d.byID[rank.PlayerID]
			rows[i] = Standing{
				Rank: rank, Name: p.Name, Namesake: namesakes[p.ID], School: d.schoolName(p), Status: p.Status, Guest: p.Guest, Verified: verified(p.ID, spots),
				GameIDs: make([]*uuid.UUID, d.row.RoundCount), TieNotes: append([]string{}, rank.tieNotes...),
			}
			for n := range spots {
				if table := spots[n][p.ID].table; table != nil {
					rows[i].GameIDs[n] = &table.ID
				}
			}
		}
		view.Divisions = append(view.Divisions, DivisionStandings{ID: division.ID, Name: division.Name, Places: d.rankSettings(division).Places, Rows: rows})
	}
	return view, nil
}

// unfinished is what stands between a tournament and its finish.
type unfinished struct {
	games     []OpenGame
	conflicts []uuid.UUID
}

func (d *day) stillOpen(rulings rulings) unfinished {
	open := unfinished{games: []OpenGame{}, conflicts: rulings.openConflicts}
	for _, r := range d.rounds {
		for _, table := range r.tables {
			if table.Status != engine.StatusComplete {
				open.games = append(open.games, OpenGame{ID: table.ID, Round: r.number, Table: table.Number})
			}
		}
	}
	return open
}

// inWords says what is open, or nothing if nothing is. Past a few games, it counts them by round.
func (u unfinished) inWords(few int) string {
	var parts []string
	if len(u.games) > 0 {
		var where []string
		inRound := 0
		for i, game := range u.games {
			if inRound++; len(u.games) <= few {
				where = append(where, fmt.Sprintf("round %d table %d", game.Round, game.Table))
			} else if i+1 == len(u.games) || u.games[i+1].Round != game.Round {
				where, inRound = append(where, fmt.Sprintf("%d in round %d", inRound, game.Round)), 0
			}
		}
		parts = append(parts, fmt.Sprintf("%s not finished (%s)", wording.Count(len(u.games), "game is", "games are"), inWords(where)))
	}
	if len(u.conflicts) > 0 {
		parts = append(parts, wording.Count(len(u.conflicts), "conflict is", "conflicts are")+" not settled")
	}
	return inWords(parts)
}

func (d *day) standingsNote(open unfinished) string {
	switch words := open.inWords(3); {
	case d.row.FinishedAt != nil:
		return "Final."
	case words != "":
		return "Provisional: " + words + "."
	case len(d.rounds) < d.row.RoundCount:
		return fmt.Sprintf("Provisional: round %d is not seated yet.", len(d.rounds)+1)
	}
	return "Provisional: every game is in, and the organizer has yet to finish the tournament."
}

// Finish locks the scores, and stores the standings.
func (s *Service) Finish(ctx context.Context, caller access.Caller, id uuid.UUID) (Standings, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (Standings, error) {
		if d.row.FinishedAt == nil {
			if err := d.finish(ctx); err != nil {
				return Standings{}, err
			}
		}
		return d.standings(ctx)
	})
}

func (d *day) finish(ctx context.Context) error {
	r, err := d.rulings(ctx)
	if err != nil {
		return err
	}
	open := d.stillOpen(r)
	if words := open.inWords(len(open.games)); words != "" {
		facts := problem.Facts{ConflictIDs: idStrings(open.conflicts)}
		for _, game := range open.games {
			facts.GameIDs = append(facts.GameIDs, game.ID.String())
		}
		return problem.NotReadyToFinish.Errorf("The tournament cannot finish yet: %s.", words).With(facts)
	}
	if d.row.FinalStandings, err = json.Marshal(d.rankWith(d.scores(false), r.playoffs)); err != nil {
		return fmt.Errorf("encoding the final standings: %w", err)
	}
	d.row.FinishedAt = &d.now
	if err := d.save(ctx); err != nil {
		return err
	}
	return d.audit(ctx, access.Act{Action: "tournament_finished"})
}

// Reopen lets scores change again, and makes the standings provisional.
func (s *Service) Reopen(ctx context.Context, caller access.Caller, id uuid.UUID) (Standings, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (Standings, error) {
		if d.row.FinishedAt != nil {
			d.row.FinishedAt, d.row.FinalStandings = nil, nil
			if err := d.save(ctx); err != nil {
				return Standings{}, err
			}
			if err := d.audit(ctx, access.Act{Action: "tournament_reopened"}); err != nil {
				return Standings{}, err
			}
		}
		return d.standings(ctx)
	})
}
