package archive

import (
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tournament"
)

// results takes the play-offs, and a finished tournament's standings.
func (v *Verified) results() error {
	for i, p := range v.archive.Playoffs {
		row := store.Playoff{ID: uuid.New(), TournamentID: v.row.ID, Position: i + 1, Total: p.Total, CreatedAt: p.CreatedAt}
		for _, id := range p.PlayerIDs {
			// A play-off may name a child who has since left the roster. It is kept, and no longer applies.
			row.PlayerIDs = append(row.PlayerIDs, v.renamed(id))
		}
		if len(row.PlayerIDs) < 2 || !exactTotal.MatchString(p.Total) {
			return damaged("play-off %d has no children or no total", i+1)
		}
		v.playoffs = append(v.playoffs, row)
	}
	if v.archive.Standings.Format != tournament.RankingFormat {
		return damaged("its standings are missing")
	}
	if v.archive.Tournament.FinishedAt == nil {
		return nil
	}
	final := tournament.Ranking{Format: tournament.RankingFormat}
	for _, division := range v.archive.Standings.Divisions {
		rows := slices.Clone(division.Rows)
		for i, row := range rows {
			rows[i].PlayerID, rows[i].Notes = v.renamed(row.PlayerID), append([]string{}, row.Notes...)
			if slices.ContainsFunc(row.Notes, hasNUL) || row.Ribbon != nil && !fixedWord.MatchString(*row.Ribbon) ||
				row.DecidedBy != nil && !fixedWord.MatchString(*row.DecidedBy) {
				return damaged("a row of its standings cannot be read")
			}
		}
		final.Divisions = append(final.Divisions, tournament.RankedDivision{ID: v.renamed(division.ID), Rows: rows})
	}
	var err error
	if final.Schools, err = v.schoolAwards(); err != nil {
		return err
	}
	v.row.FinishedAt = v.archive.Tournament.FinishedAt
	v.row.FinalStandings, err = json.Marshal(final)
	return err
}

// checkStandings compares the archive's standings with what its games give, which
// finds a game, a bye, a play-off or a child that has gone missing whole.
func (v *Verified) checkStandings() error {
	rows := tournament.Rows{Tournament: v.row, Divisions: v.divisions, Rounds: len(v.archive.Rounds), Tables: v.tables, Playoffs: v.playoffs}
	for _, player := range v.players {
		rows.Players = append(rows.Players, store.Player(player))
	}
	for _, bye := range v.byes {
		rows.Byes = append(rows.Byes, store.Bye(bye))
	}
	v.fromTurns = rows.Verified()
	err := v.compareStandings(rows.Rank())
	if err != nil && v.row.FinishedAt == nil {
		// Earlier releases counted a bye as soon as it was seated. Nothing of an open tournament's standings is kept.
		rows.ByesAtOnce = true
		if v.compareStandings(rows.Rank()) == nil {
			return nil
		}
	}
	return err
}

func (v *Verified) compareStandings(fresh tournament.Ranking) error {
	type line struct {
		division uuid.UUID
		tournament.Rank
	}
	given := map[uuid.UUID]line{}
	count := 0
	for _, division := range v.archive.Standings.Divisions {
		for _, row := range division.Rows {
			given[v.ids[row.PlayerID]] = line{v.ids[division.ID], row}
			count++
		}
	}
	if count != len(v.players) || len(v.archive.Standings.Divisions) != len(v.divisions) {
		return damaged("its standings list %d children in %d divisions, and its roster %d in %d",
			count, len(v.archive.Standings.Divisions), len(v.players), len(v.divisions))
	}
	for _, division := range fresh.Divisions {
		for _, row := range division.Rows {
			was, ok := given[row.PlayerID]
			if !ok || was.division != division.ID || was.Total != row.Total || !slices.EqualFunc(was.RoundScores, row.RoundScores, optional.Same) ||
				!optional.Same(was.Place, row.Place) || !optional.Same(was.Ribbon, row.Ribbon) {
				i := slices.IndexFunc(v.players, func(p store.CreatePlayersParams) bool { return p.ID == row.PlayerID })
				return damaged("the standing of %s is not what its games give", v.players[i].Name)
			}
		}
	}
	return nil
}
