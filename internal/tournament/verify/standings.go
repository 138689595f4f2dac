package verify

import (
	"fmt"

	"github.com/google/uuid"

	"contig/internal/tournament"
)

// placing is one child's result, with the division that it is in.
type placing struct {
	division uuid.UUID
	tournament.Rank
}

func placings(ranking tournament.Ranking) (inOrder []placing, byPlayer map[uuid.UUID]placing) {
	byPlayer = map[uuid.UUID]placing{}
	for _, division := range ranking.Divisions {
		for _, rank := range division.Rows {
			p := placing{division.ID, rank}
			inOrder, byPlayer[rank.PlayerID] = append(inOrder, p), p
		}
	}
	return inOrder, byPlayer
}

// compare leaves out the notes, whose wording may change from release to release.
func compare(stored, fresh tournament.Ranking) (differences []string) {
	storedRows, wasRanked := placings(stored)
	freshRows, isRanked := placings(fresh)
	for _, was := range storedRows {
		now, ok := isRanked[was.PlayerID]
		if !ok {
			differences = append(differences, fmt.Sprintf("player %s is in the final standings, but not on the roster", was.PlayerID))
			continue
		}
		for _, field := range [][3]string{
			{"division", was.division.String(), now.division.String()},
			{"round scores", showAll(was.RoundScores), showAll(now.RoundScores)},
			{"total", fmt.Sprint(was.Total), fmt.Sprint(now.Total)},
			{"wins", fmt.Sprint(was.Wins), fmt.Sprint(now.Wins)},
			{"place", show(was.Place), show(now.Place)},
			{"ribbon", show(was.Ribbon), show(now.Ribbon)},
			{"tiebreak", show(was.DecidedBy), show(now.DecidedBy)},
		} {
			if field[1] != field[2] {
				differences = append(differences, fmt.Sprintf("player %s: %s stored as %s, but the games give %s", was.PlayerID, field[0], field[1], field[2]))
			}
		}
	}
	for _, now := range freshRows {
		if _, ok := wasRanked[now.PlayerID]; !ok {
			differences = append(differences, fmt.Sprintf("player %s is on the roster, but not in the final standings", now.PlayerID))
		}
	}
	return differences
}

func show[T any](value *T) string {
	if value == nil {
		return "none"
	}
	return fmt.Sprint(*value)
}

func showAll(scores []*float64) string {
	shown := make([]string, len(scores))
	for i, score := range scores {
		shown[i] = show(score)
	}
	return fmt.Sprint(shown)
}
