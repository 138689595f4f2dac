package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

const playersMerged = "players_merged"

// PlayerMerge names the row that remains of two that are one child.
type PlayerMerge struct {
	Into   uuid.UUID     `json:"into" doc:"The player who remains, whose name, grade, school and division stand."`
	Counts []RoundChoice `json:"counts,omitempty" doc:"Overrules which place counts, in started rounds where both have one."`
}

// RoundChoice says whose place counts in one round.
type RoundChoice struct {
	Round    int       `json:"round" minimum:"1" maximum:"30"`
	PlayerID uuid.UUID `json:"player_id" doc:"One of the two."`
}

// MergedPlayer is the child who remains, with what became of the seats.
type MergedPlayer struct {
	Player
	MergeID uuid.UUID     `json:"merge_id" doc:"Names the merge, to take it back."`
	Rounds  []MergedRound `json:"rounds" doc:"The started rounds in which either had a place. Later ones are reseated."`
	Reseating
}

// MergePlayers makes the child with this id and another of the same roster one.
func (s *Service) MergePlayers(ctx context.Context, caller access.Caller, id uuid.UUID, in PlayerMerge) (MergedPlayer, error) {
	return command(ctx, s, caller, ofPlayer(id).acrossTournaments(caller), func(d *day) (none MergedPlayer, err error) {
		double := d.byID[id]
		if double == nil {
			return none, access.NotFound("player")
		}
		kept, err := d.child(in.Into)
		switch {
		case err != nil:
			return none, err
		case kept == double:
			return none, sameChildTwice()
		case kept.ErasedAt != nil || double.ErasedAt != nil:
			return none, problem.PlayerErased.Errorf("An erased child cannot be merged with another.")
		case d.row.FinishedAt != nil && kept.ChildID == double.ChildID:
			return none, problem.TournamentFinished.Errorf("These two are one child already. Both rows stay while the tournament is finished, so that no ribbon moves.")
		}
		return d.mergePlayers(ctx, kept, double, in.Counts)
	})
}

func (d *day) mergePlayers(ctx context.Context, kept, double *store.Player, choices []RoundChoice) (none MergedPlayer, err error) {
	row := store.AddMergeParams{
		ID: d.changeID, OwnerID: d.caller.ID, TournamentID: &d.row.ID, KeptChildID: kept.ChildID, MergedChildID: double.ChildID, CreatedAt: d.now,
	}
	rows, tournaments, err := lockRowsOfChildren(ctx, d.q, d.caller, kept.ChildID, double.ChildID)
	if err != nil {
		return none, err
	}
	keptWas, doubleWas := identityOf(*kept), identityOf(*double)
	reply := MergedPlayer{MergeID: row.ID, Rounds: []MergedRound{}, Reseating: noReseating()}
	var here *mergedRows
	var inHand uuid.UUID
	if d.row.FinishedAt != nil {
		if err := d.audit(ctx, access.Act{Action: playersMerged, Players: []uuid.UUID{kept.ID}}); err != nil {
			return none, err
		}
	} else {
		if here, reply.Rounds, err = d.mergeRows(ctx, kept, double, choices); err != nil {
			return none, err
		}
		d.merge, inHand = &row.ID, kept.ID
		if reply.Reseating, err = d.report(ctx); err != nil {
			return none, err
		}
	}
	d.alsoChanged, d.inSeason = onlyIn(tournaments, []uuid.UUID{d.row.ID}), nil
	record, err := merger{d.q, d.caller, d.now}.mergeEverywhere(ctx, rows, d.alsoChanged, keptWas, doubleWas, inHand)
	if err != nil {
		return none, err
	}
	if err := d.noteIdentities(ctx, record.Identities); err != nil {
		return none, err
	}
	record.Rows, reply.Player = here, d.viewPlayer(kept)
	return reply, record.store(ctx, d.q, row)
}

// mergeRows leaves one row of two. The kept child takes the better place in each round, and the
// double then leaves as any child would, so the seating follows by the usual rules.
func (d *day) mergeRows(ctx context.Context, kept, double *store.Player, choices []RoundChoice) (_ *mergedRows, _ []MergedRound, err error) {
	was := &mergedRows{Kept: *kept, Double: *double, KeptSchool: d.schoolName(kept), DoubleSchool: d.schoolName(double)}
	if err := d.audit(ctx, access.Act{Action: playersMerged, Players: []uuid.UUID{kept.ID}}); err != nil {
		return nil, nil, err
	}
	if err := d.notePlaces(ctx, was); err != nil {
		return nil, nil, err
	}
	d.combine(kept, double)
	rounds, err := d.takeBetterPlaces(ctx, kept, double, choices)
	if err != nil {
		return nil, nil, err
	}
	double.Status, double.FixedTable = Absent, nil
	if err := d.followRoster(ctx, reseatOptions{}); err != nil {
		return nil, nil, err
	}
	if was.Voided, err = d.vacate(ctx, double.ID, kept.ID); err != nil {
		return nil, nil, err
	}
	if err := d.handOverResults(ctx, was); err != nil {
		return nil, nil, err
	}
	if err := d.handOverPlayoffs(ctx, was); err != nil {
		return nil, nil, err
	}
	if err := d.deletePlayers(ctx, double.ID); err != nil {
		return nil, nil, err
	}
	if err := d.savePlayer(ctx, kept); err != nil {
		return nil, nil, err
	}
	was.Merged = *kept
	// A family's label is often a surname, which erasing a brother or sister must leave nowhere.
	for _, p := range []*store.Player{&was.Kept, &was.Double, &was.Merged} {
		p.Family = FamilyKey(d.row.Salt, p.Family)
	}
	return was, rounds, d.dropUnused(ctx)
}

// presence orders the statuses by how surely the child is to be seated. A double has
// often been marked absent to be rid of it, which must not leave the child with no table.
var presence = []string{Withdrawn, Absent, Reserve, Registered, CheckedIn}

// combine gives the kept row the stricter privacy, the more time, and whatever only the double says.
func (d *day) combine(kept, double *store.Player) {
	provide(kept, double.Hidden, double.ExtraSeconds)
	if kept.Age == nil {
		kept.Age, kept.AgeOn = double.Age, double.AgeOn
	}
	kept.Grade, kept.SchoolID, kept.Family = cmp.Or(kept.Grade, double.Grade), cmp.Or(kept.SchoolID, double.SchoolID), cmp.Or(kept.Family, double.Family)
	kept.ExternalID, kept.ImportKey = cmp.Or(kept.ExternalID, double.ExternalID), cmp.Or(kept.ImportKey, double.ImportKey)
	// A row is also found by how it now reads, so its own key can make way for the double's.
	if double.ImportKey != "" && kept.ImportKey == RowKey(kept.Name, d.schoolName(kept), kept.Grade, kept.Age) {
		kept.ImportKey = double.ImportKey
	}
	if keepsTable(double) && kept.FixedTable == nil {
		kept.FixedTable, double.FixedTable = double.FixedTable, nil
	}
	if slices.Index(presence, double.Status) > slices.Index(presence, kept.Status) {
		kept.Status = double.Status
	}
	kept.MissedRounds = slices.DeleteFunc(sortedSet(slices.Concat([]int{}, kept.MissedRounds, double.MissedRounds)), func(number int) bool {
		spots := d.roundOrNone(number).spots()
		return number <= d.lastStarted() && (spots[kept.ID].seated() || spots[double.ID].seated())
	})
	if kept.MissedRounds == nil {
		kept.MissedRounds = []int{}
	}
}

// handOverResults leaves one of the schools' results on the kept child. Any other
// counts as declined, or enrolling the qualifiers would add the double again.
func (d *day) handOverResults(ctx context.Context, was *mergedRows) error {
	results, err := d.q.ResultsOfPlayers(ctx, []uuid.UUID{was.Kept.ID, was.Double.ID})
	if err != nil {
		return fmt.Errorf("reading the children's results: %w", err)
	}
	for i, result := range results {
		was.Results = append(was.Results, enrolment(result))
		choice, player := result.Choice, &was.Kept.ID
		if i > 0 {
			choice, player = new("declined"), nil
		}
		if err := d.q.SaveEnrolment(ctx, result.ID, choice, player); err != nil {
			return fmt.Errorf("handing over a school's result: %w", err)
		}
	}
	return nil
}

// handOverPlayoffs keeps a tie that the double settled.
func (d *day) handOverPlayoffs(ctx context.Context, was *mergedRows) error {
	playoffs, err := d.recordedPlayoffs(ctx)
	if err != nil {
		return err
	}
	for _, playoff := range playoffs {
		if !slices.Contains(playoff.PlayerIDs, was.Double.ID) || slices.Contains(playoff.PlayerIDs, was.Kept.ID) {
			continue
		}
		was.Playoffs = append(was.Playoffs, playoffOrder{playoff.ID, slices.Clone(playoff.PlayerIDs)})
		exchange(playoff.PlayerIDs, was.Double.ID, was.Kept.ID)
		if err := d.q.SavePlayoffOrder(ctx, playoff.ID, playoff.PlayerIDs); err != nil {
			return fmt.Errorf("handing over a play-off: %w", err)
		}
	}
	return nil
}
