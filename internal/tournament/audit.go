package tournament

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/paging"
)

// AuditLine is one thing that someone changed. A game's turns are in its own log.
type AuditLine struct {
	At      time.Time       `json:"at"`
	Actor   access.Actor    `json:"actor"`
	Action  string          `json:"action" example:"player_changed"`
	Players []Named         `json:"players" doc:"With their names as they are now."`
	GameID  *uuid.UUID      `json:"game_id,omitempty"`
	Round   *int            `json:"round,omitempty" example:"1"`
	Changes []access.Change `json:"changes"`
}

// Audit lists who changed what, newest first, and the next page's cursor if there is one.
func (s *Service) Audit(ctx context.Context, caller access.Caller, id uuid.UUID, page paging.Request) (lines []AuditLine, next string, err error) {
	lines, err = glance(ctx, s, caller, byID(id), func(d *day) (_ []AuditLine, err error) {
		before := int64(math.MaxInt64)
		if page.Cursor != "" {
			if before, err = strconv.ParseInt(page.Cursor, 10, 64); err != nil {
				return nil, paging.BadCursor()
			}
		}
		rows, err := d.q.AuditPage(ctx, id, before, page.Size+1)
		if err != nil {
			return nil, fmt.Errorf("reading the audit trail: %w", err)
		}
		rows, next = paging.Cut(rows, page.Size, func(last store.Audit) string { return strconv.FormatInt(last.Seq, 10) })
		return d.auditLines(ctx, rows)
	})
	return lines, next, err
}

func (d *day) auditLines(ctx context.Context, rows []store.Audit) ([]AuditLine, error) {
	actorIDs := make([]*uuid.UUID, len(rows))
	var players []uuid.UUID
	for i, row := range rows {
		actorIDs[i], players = row.ActorID, append(players, row.PlayerIDs...)
	}
	if err := d.needPlayers(ctx, players); err != nil {
		return nil, err
	}
	actors, err := access.LoadActors(ctx, d.q, actorIDs)
	if err != nil {
		return nil, err
	}
	lines := make([]AuditLine, len(rows))
	for i, row := range rows {
		line := AuditLine{
			At: row.CreatedAt, Actor: actors.Actor(row.ActorRole, row.ActorID), Action: row.Action,
			Players: make([]Named, len(row.PlayerIDs)), GameID: row.GameID, Round: row.Round,
		}
		if err := json.Unmarshal(row.Changes, &line.Changes); err != nil {
			return nil, fmt.Errorf("reading audit line %d: %w", row.Seq, err)
		}
		for n, id := range row.PlayerIDs {
			line.Players[n] = Named{PlayerID: id, Name: "Removed child"}
			if p, ok := d.byID[id]; ok {
				line.Players[n].Name = p.Name
			}
		}
		lines[i] = line
	}
	return lines, nil
}

// differences collects the fields that a command changed.
type differences []access.Change

// note records a field's old and new values.
func note[T any](list *differences, field string, from, to T) {
	if a, b := fmt.Sprint(from), fmt.Sprint(to); a != b {
		*list = append(*list, access.Change{Field: field, From: a, To: b})
	}
}

// notePrivately records only that a field changed. It is for whatever erasing a child must remove.
func notePrivately[T comparable](list *differences, field string, from, to T) {
	if from != to {
		*list = append(*list, access.Change{Field: field})
	}
}

func shown[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

func playerChanges(from, to store.Player) []access.Change {
	var list differences
	notePrivately(&list, "name", from.Name, to.Name)
	notePrivately(&list, "external_id", from.ExternalID, to.ExternalID)
	notePrivately(&list, "grade", shown(from.Grade), shown(to.Grade))
	notePrivately(&list, "age", shown(from.Age), shown(to.Age))
	notePrivately(&list, "school", shown(from.SchoolID), shown(to.SchoolID))
	notePrivately(&list, "family", from.Family, to.Family)
	notePrivately(&list, "extra_seconds", from.ExtraSeconds, to.ExtraSeconds)
	notePrivately(&list, "table", shown(from.FixedTable), shown(to.FixedTable))
	note(&list, "guest", from.Guest, to.Guest)
	note(&list, "division_id", shown(from.DivisionID), shown(to.DivisionID))
	note(&list, "status", from.Status, to.Status)
	note(&list, "missed_rounds", from.MissedRounds, to.MissedRounds)
	note(&list, "hidden", from.Hidden, to.Hidden)
	return list
}

func changesOnly(changes []access.Change, fields ...string) bool {
	return !slices.ContainsFunc(changes, func(c access.Change) bool { return !slices.Contains(fields, c.Field) })
}

func settingsChanges(from, to store.Tournament) ([]access.Change, error) {
	var list differences
	notePrivately(&list, "name", from.Name, to.Name)
	notePrivately(&list, "school", from.School, to.School)
	note(&list, "date", shown(showDate(from.Date)), shown(showDate(to.Date)))
	notePrivately(&list, "season", shown(from.SeasonID), shown(to.SeasonID))
	note(&list, "round_count", from.RoundCount, to.RoundCount)
	note(&list, "places", from.Places, to.Places)
	note(&list, "participant_ribbons", from.ParticipantRibbons, to.ParticipantRibbons)
	note(&list, "odd_player", from.OddPlayer, to.OddPlayer)
	note(&list, "first_turn", from.FirstTurn, to.FirstTurn)
	note(&list, "ties", from.Ties, to.Ties)
	note(&list, "tiebreaks", from.Tiebreaks, to.Tiebreaks)
	note(&list, "qualifiers_per_division", from.QualifiersPerDivision, to.QualifiersPerDivision)
	note(&list, "seed", from.Seed, to.Seed)
	note(&list, "table_count", shown(from.TableCount), shown(to.TableCount))
	note(&list, "scorekeepers", shown(from.Scorekeepers), shown(to.Scorekeepers))
	note(&list, "stand_ins", shown(from.StandIns), shown(to.StandIns))
	note(&list, "hold_results", from.HoldResults, to.HoldResults)
	note(&list, "school_awards", describeSchoolAwardRule(from.SchoolAwards), describeSchoolAwardRule(to.SchoolAwards))
	notePrivately(&list, "rooms", fmt.Sprint(from.Rooms), fmt.Sprint(to.Rooms))
	notePrivately(&list, "round_times", fmt.Sprint(from.RoundTimes), fmt.Sprint(to.RoundTimes))
	_, oldRules, err := resolveRules(from.Rules)
	notePrivately(&list, "rules", string(oldRules), string(to.Rules))
	return list, err
}
