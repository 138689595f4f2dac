package tournament

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
	"contig/internal/tournament/standings"
)

const firstTurnBalanced = "balanced"

// Settings are a tournament's choices. One left out stays as it is, or takes its default.
type Settings struct {
	Date                  optional.Field[string] `json:"date,omitzero" doc:"A plain date, such as 2027-03-13. Ages are counted on it."`
	School                optional.Field[string] `json:"school,omitzero" doc:"The school that holds the tournament."`
	RoundCount            *int                   `json:"round_count,omitempty" doc:"From 1 to 30; 3 by default."`
	Places                *int                   `json:"places,omitempty" doc:"How many places get a ribbon, up to 20; 3 by default."`
	ParticipantRibbons    *bool                  `json:"participant_ribbons,omitempty" doc:"Everyone else who played gets a ribbon too."`
	Rules                 *engine.Overrides      `json:"rules,omitempty" doc:"Changes to the present rules, or a preset to start afresh from. Games in rounds that have started keep theirs."`
	Divisions             []DivisionSettings     `json:"divisions,omitzero" doc:"The whole list. With none, each grade on the roster becomes one."`
	OddPlayer             *string                `json:"odd_player,omitempty" enum:"stand_in,trio,bye" doc:"What happens to the child left over in a round; stand_in by default."`
	FirstTurn             *string                `json:"first_turn,omitempty" enum:"balanced,roll" doc:"Whether the seating (the default) or the dice choose who starts."`
	Ties                  *string                `json:"ties,omitempty" enum:"skip,dense" doc:"Whether shared places run 1, 1, 3 (the default) or 1, 1, 2."`
	Tiebreaks             []string               `json:"tiebreaks,omitzero" enum:"wins,best_round,fewest_zeros" doc:"Applied in order to equal totals."`
	QualifiersPerDivision *int                   `json:"qualifiers_per_division,omitempty" doc:"At a regional, how many children of each school qualify in each division; 2 by default."`
	Seed                  *int64                 `json:"seed,omitempty" doc:"The same roster and seed give the same draw."`
	Rooms                 []store.Room           `json:"rooms,omitzero" doc:"The whole list. No table is in two rooms."`
	RoundTimes            []string               `json:"round_times,omitzero" doc:"When each round starts, as 09:25 on the venue's clock. The last rounds may have no time."`
	HoldResults           *bool                  `json:"hold_results,omitempty" doc:"While true, public replies have the seating and no score, place or ribbon."`
	TableCount            optional.Field[int]    `json:"table_count,omitzero" doc:"How many tables there are. The desk plans by it, and the seating does not."`
	Scorekeepers          optional.Field[int]    `json:"scorekeepers,omitzero" doc:"How many adults can keep score. The desk plans by it."`
	StandIns              optional.Field[int]    `json:"stand_ins,omitzero" doc:"The most stand-ins that a round may have. Further odd children join trios. With null, there is no limit."`

	SeasonID optional.Field[uuid.UUID] `json:"season_id,omitzero" doc:"A season of yours. The tournament's children become the season's, and its games count in the season table."`

	SchoolAwards *store.SchoolAwardRule `json:"school_awards,omitempty" doc:"The whole rule; none by default. A finished tournament that has none can be given them."`
}

// onlyLabels reports whether the settings leave alone all that a score or a place depends on.
func (in Settings) onlyLabels() bool {
	return in.RoundCount == nil && in.Places == nil && in.ParticipantRibbons == nil && in.Rules == nil && in.Divisions == nil &&
		in.OddPlayer == nil && in.FirstTurn == nil && in.Ties == nil && in.Tiebreaks == nil && in.Seed == nil && in.QualifiersPerDivision == nil &&
		in.Rooms == nil && !in.StandIns.Given
}

func set[T any](field *T, given *T) {
	if given != nil {
		*field = *given
	}
}

// applyTo changes a tournament's row. The divisions are applied apart.
func (in Settings) applyTo(row *store.Tournament) (err error) {
	if in.Date.Given {
		if row.Date, err = readDate("date", in.Date.Value); err != nil {
			return err
		}
	}
	if in.School.Given {
		if row.School, err = cleanField("school", in.School); err != nil {
			return err
		}
	}
	set(&row.RoundCount, in.RoundCount)
	set(&row.Places, in.Places)
	set(&row.ParticipantRibbons, in.ParticipantRibbons)
	set(&row.OddPlayer, in.OddPlayer)
	set(&row.FirstTurn, in.FirstTurn)
	set(&row.Ties, in.Ties)
	row.TableCount, row.Scorekeepers, row.StandIns = in.TableCount.Or(row.TableCount), in.Scorekeepers.Or(row.Scorekeepers), in.StandIns.Or(row.StandIns)
	set(&row.HoldResults, in.HoldResults)
	set(&row.Seed, in.Seed)
	set(&row.QualifiersPerDivision, in.QualifiersPerDivision)
	if in.Tiebreaks != nil {
		row.Tiebreaks = in.Tiebreaks
	}
	if in.SchoolAwards != nil {
		row.SchoolAwards = readSchoolAwardRule(*in.SchoolAwards)
	}
	var overrides []byte
	if in.Rules != nil {
		if overrides, err = json.Marshal(in.Rules); err != nil {
			return fmt.Errorf("encoding rules: %w", err)
		}
	}
	if _, row.Rules, err = resolveRules(row.Rules, overrides); err != nil {
		return err
	}
	if err := CheckSettings(*row); err != nil {
		return err
	}
	return in.applyVenue(row)
}

// CheckSettings refuses a tournament's row whose choices are out of range.
func CheckSettings(row store.Tournament) error {
	if row.RoundCount < 1 || row.RoundCount > MaxRounds {
		return problem.InvalidInput.Errorf("A tournament has 1 to %d rounds, not %d.", MaxRounds, row.RoundCount).About("round_count")
	}
	if row.Places < 0 || row.Places > standings.MaxPlaces {
		return problem.InvalidInput.Errorf("From 0 to %d places can get a ribbon, not %d.", standings.MaxPlaces, row.Places).About("places")
	}
	if err := CheckQuota("qualifiers_per_division", row.QualifiersPerDivision); err != nil {
		return err
	}
	if err := checkHeadcounts(row); err != nil {
		return err
	}
	if err := checkSchoolAwardRule(row.SchoolAwards); err != nil {
		return err
	}
	for i, tiebreak := range row.Tiebreaks {
		if err := oneOf("tiebreaks", tiebreak, standings.ByWins, standings.ByBestRound, standings.ByFewestZeros); err != nil {
			return err
		}
		if slices.Contains(row.Tiebreaks[:i], tiebreak) {
			return problem.InvalidInput.Errorf("The tiebreaks list %s twice.", tiebreak).About("tiebreaks").ForProgrammers()
		}
	}
	if err := oneOf("odd_player", row.OddPlayer, string(seating.StandIn), string(seating.Trio), string(seating.Bye)); err != nil {
		return err
	}
	if err := oneOf("first_turn", row.FirstTurn, firstTurnBalanced, "roll"); err != nil {
		return err
	}
	return oneOf("ties", row.Ties, standings.Skip, standings.Dense)
}

// CheckQuota refuses a number of qualifiers that is out of range.
func CheckQuota(field string, quota int) error {
	const most = 1000
	if quota < 0 || quota > most {
		return problem.InvalidInput.Errorf("A school can have 0 to %d qualifiers in a division, not %d.", most, quota).About(field)
	}
	return nil
}

func oneOf(field, value string, allowed ...string) error {
	if !slices.Contains(allowed, value) {
		return problem.InvalidInput.Errorf("The field %s takes one of: %s.", field, strings.Join(allowed, ", ")).About(field).ForProgrammers()
	}
	return nil
}

// resolveRules lays stored overrides on one another, skipping those that are nil.
func resolveRules(stored ...[]byte) (engine.Rules, []byte, error) {
	var layers []engine.Overrides
	for _, data := range stored {
		if data == nil {
			continue
		}
		var layer engine.Overrides
		if err := json.Unmarshal(data, &layer); err != nil {
			return engine.Rules{}, nil, fmt.Errorf("reading stored rules: %w", err)
		}
		layers = append(layers, layer)
	}
	rules, err := engine.Resolve(layers...)
	if err != nil {
		return rules, nil, err
	}
	data, err := json.Marshal(rules)
	return rules, data, err
}

// readDate reads a plain date as midnight UTC, so that no time zone can move it.
func readDate(field string, text *string) (*time.Time, error) {
	if text == nil || *text == "" {
		return nil, nil
	}
	date, err := time.Parse(time.DateOnly, *text)
	if err != nil || date.Year() < 1900 {
		return nil, problem.InvalidInput.Errorf("The date must be a day written as year, month and day, such as 2027-03-13.").About(field)
	}
	return &date, nil
}

func showDate(date *time.Time) *string {
	if date == nil {
		return nil
	}
	return new(date.Format(time.DateOnly))
}

// cleanField reads a label for which null means none.
func cleanField(what string, field optional.Field[string]) (string, error) {
	if field.Value == nil {
		return "", nil
	}
	return names.Clean(what, *field.Value)
}
