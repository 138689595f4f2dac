package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament/standings"
)

const (
	noSchoolAwards = "none"
	// erasedSchool stands for a school all of whose children were erased. Its name went with them, since it may be a family's.
	erasedSchool = "Erased school"
)

// RankedSchool is one school's result within a Ranking, so finishing stores it.
// Like the rest of a Ranking it is stored with ids and no names.
type RankedSchool struct {
	SchoolID uuid.UUID `json:"school_id"`
	// Name is set only for an archive, whose roster knows schools by name.
	Name      string      `json:"name,omitempty"`
	PlayerIDs []uuid.UUID `json:"player_ids" doc:"Its children who have a place, best first."`
	Counted   int         `json:"counted" example:"3" doc:"The score is of the first so many."`
	Score     float64     `json:"score" example:"281"`
	Place     *int        `json:"place" example:"1"`
	TiedWith  int         `json:"tied_with" example:"0"`
	Notes     []string    `json:"notes" example:"[]"`
}

// SchoolAward is one school's line in the standings. The public never gets
// one: a school may be named after a family, and its score would give away a hidden child's total.
type SchoolAward struct {
	Name     string      `json:"name" example:"Maple Co-op"`
	Score    float64     `json:"score" example:"281" doc:"To one decimal. Scores are compared exactly."`
	Place    *int        `json:"place" example:"1" doc:"Null for a school with too few children for a mean."`
	Award    bool        `json:"award" example:"true" doc:"The place is one of those that get an award."`
	TiedWith int         `json:"tied_with" example:"0" doc:"How many other schools share the place."`
	Counted  []uuid.UUID `json:"counted" doc:"The players whose totals make the score, best first."`
	Notes    []string    `json:"notes" example:"[]" doc:"Why the score or the place is what it is, in words."`
}

// readSchoolAwardRule fills in a rule's defaults. No awards are stored as nil.
func readSchoolAwardRule(rule store.SchoolAwardRule) *store.SchoolAwardRule {
	if rule.By == noSchoolAwards {
		return nil
	}
	rule.Places = cmp.Or(rule.Places, 3)
	if rule.By == standings.ByBest {
		rule.Children = cmp.Or(rule.Children, 3)
	}
	rule.Children = cmp.Or(rule.Children, 1)
	return &rule
}

func showSchoolAwardRule(rule *store.SchoolAwardRule) store.SchoolAwardRule {
	return *cmp.Or(rule, &store.SchoolAwardRule{By: noSchoolAwards})
}

func checkSchoolAwardRule(rule *store.SchoolAwardRule) error {
	const mostChildren = 100
	switch {
	case rule == nil:
		return nil
	case rule.Children < 1 || rule.Children > mostChildren:
		return problem.InvalidInput.Errorf("School awards go by 1 to %d children, not %d.", mostChildren, rule.Children).About("school_awards")
	case rule.Places < 1 || rule.Places > standings.MaxPlaces:
		return problem.InvalidInput.Errorf("From 1 to %d places can get a school award, not %d.", standings.MaxPlaces, rule.Places).About("school_awards")
	}
	return oneOf("school_awards", rule.By, standings.ByMean, standings.ByBest)
}

// describeSchoolAwardRule is for the history.
func describeSchoolAwardRule(rule *store.SchoolAwardRule) string {
	if rule == nil {
		return noSchoolAwards
	}
	return fmt.Sprintf("%s %d, places %d", rule.By, rule.Children, rule.Places)
}

// rankSchools counts the children who have a place, so no guest and nobody who withdrew.
func (d *day) rankSchools(divisions []RankedDivision) []RankedSchool {
	rule := d.row.SchoolAwards
	if rule == nil {
		return nil
	}
	var members []standings.Member
	for _, division := range divisions {
		for _, row := range division.Rows {
			if p := d.byID[row.PlayerID]; row.Place != nil && p != nil && p.SchoolID != nil {
				total, _ := new(big.Rat).SetString(cmp.Or(row.exact, strconv.FormatFloat(row.Total, 'f', 1, 64)))
				members = append(members, standings.Member{ID: p.ID, School: *p.SchoolID, Total: total})
			}
		}
	}
	var ranked []RankedSchool
	for _, row := range standings.RankSchools(members, standings.SchoolSettings{By: rule.By, Children: rule.Children, Ties: d.row.Ties}) {
		ranked = append(ranked, RankedSchool{
			SchoolID: row.School, PlayerIDs: row.Members, Counted: row.Counted, Score: row.Score, Place: row.Place, TiedWith: row.TiedWith, Notes: row.Notes,
		})
	}
	return ranked
}

// awardSchoolsLate adds school awards to a finished tournament that has none. They
// come from its stored totals, since reopening it would work every ribbon out afresh.
// Awards that it has are as fixed as its ribbons.
func (d *day) awardSchoolsLate(ctx context.Context, before *store.SchoolAwardRule) error {
	if d.row.FinishedAt == nil || optional.Same(before, d.row.SchoolAwards) {
		return nil
	}
	if before != nil {
		return d.needOpen()
	}
	ranking, err := d.ranking(ctx)
	if err != nil {
		return err
	}
	ranking.Schools = d.rankSchools(ranking.Divisions)
	if d.row.FinalStandings, err = json.Marshal(ranking); err != nil {
		return fmt.Errorf("encoding the final standings: %w", err)
	}
	return nil
}

// rankedSchoolName follows a correction of the name, which moves every child to a new school and drops the old.
func (d *day) rankedSchoolName(ranked RankedSchool, all []RankedSchool) string {
	if school, ok := d.schools[ranked.SchoolID]; ok {
		return school.Name
	}
	name := erasedSchool
	for _, id := range ranked.PlayerIDs {
		p := d.byID[id]
		if p == nil || p.SchoolID == nil {
			continue
		}
		// A child who has moved to a rival must not take the award along.
		if name = d.schoolName(p); !slices.ContainsFunc(all, func(rival RankedSchool) bool { return rival.SchoolID == *p.SchoolID }) {
			break
		}
	}
	return name
}

func (d *day) schoolAwards(ranking Ranking) []SchoolAward {
	awards, rule := []SchoolAward{}, showSchoolAwardRule(d.row.SchoolAwards)
	for _, ranked := range ranking.Schools {
		awards = append(awards, SchoolAward{
			Name: d.rankedSchoolName(ranked, ranking.Schools), Score: ranked.Score, Place: ranked.Place, Award: ranked.Place != nil && *ranked.Place <= rule.Places,
			TiedWith: ranked.TiedWith, Counted: ranked.PlayerIDs[:ranked.Counted], Notes: ranked.Notes,
		})
	}
	return awards
}
