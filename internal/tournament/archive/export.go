package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tournament"
)

// Export writes a whole tournament from one snapshot, so play need not stop for it, and returns its name.
func (s *Service) Export(ctx context.Context, caller access.Caller, id uuid.UUID, w io.Writer) (name string, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if err := caller.Organize(ctx, q, id, "tournament"); err != nil {
			return err
		}
		name, err = Write(ctx, q, id, s.now(), w)
		return err
	})
	return name, err
}

// Write makes a tournament's archive within a snapshot, whoever asks, and returns its name.
func Write(ctx context.Context, q *store.Queries, id uuid.UUID, now time.Time, w io.Writer) (string, error) {
	row, err := q.Tournament(ctx, id)
	if err != nil {
		return "", access.Found("tournament", err)
	}
	a := &Archive{
		Format: Format, Version: Version, ExportedAt: now.UTC(),
		Divisions: []Division{}, Players: []Player{}, Rounds: []Round{}, Playoffs: []Playoff{},
	}
	for _, part := range []func(context.Context, *store.Queries, store.Tournament) error{
		a.takeSettings, a.takePlayers, a.takeRounds, a.takeStandings, a.takeSchools, a.takeNotice,
	} {
		if err := part(ctx, q, row); err != nil {
			return "", fmt.Errorf("archiving tournament %s: %w", id, err)
		}
	}
	return row.Name, encode(w, a,
		func(add func(Game) error) error { return eachGame(ctx, q, id, add) },
		func(add func(AuditLine) error) error { return eachAuditLine(ctx, q, id, add) })
}

func showDate(date *time.Time) string {
	if date == nil {
		return ""
	}
	return date.Format(time.DateOnly)
}

func (a *Archive) takeSettings(ctx context.Context, q *store.Queries, t store.Tournament) error {
	a.Tournament = Settings{
		ID: t.ID, Name: t.Name, Date: showDate(t.Date), School: t.School, RoundCount: t.RoundCount, Places: t.Places,
		ParticipantRibbons: t.ParticipantRibbons, AutomaticDivisions: t.AutomaticDivisions, OddPlayer: t.OddPlayer,
		FirstTurn: t.FirstTurn, Ties: t.Ties, Tiebreaks: t.Tiebreaks, Seed: t.Seed, QualifiersPerDivision: &t.QualifiersPerDivision, FinishedAt: t.FinishedAt,
		RoundTimes: t.RoundTimes, HoldResults: t.HoldResults,
		TableCount: t.TableCount, Scorekeepers: t.Scorekeepers, StandIns: t.StandIns, SchoolAwards: t.SchoolAwards,
	}
	for _, room := range t.Rooms {
		a.Tournament.Rooms = append(a.Tournament.Rooms, Room(room))
	}
	if err := json.Unmarshal(t.Rules, &a.Tournament.Rules); err != nil {
		return err
	}
	rows, err := q.Divisions(ctx, t.ID)
	for _, row := range rows {
		division := Division{ID: row.ID, Name: row.Name, Grades: row.Grades, Ages: row.Ages, Pool: row.Pool, Room: row.Room, Places: row.Places}
		if row.Rules != nil {
			if err := json.Unmarshal(row.Rules, &division.Rules); err != nil {
				return err
			}
		}
		a.Divisions = append(a.Divisions, division)
	}
	return err
}

func (a *Archive) takePlayers(ctx context.Context, q *store.Queries, t store.Tournament) error {
	schools, err := q.Schools(ctx, t.ID)
	if err != nil {
		return err
	}
	schoolNames := map[uuid.UUID]string{}
	for _, school := range schools {
		schoolNames[school.ID] = school.Name
	}
	rows, err := q.Players(ctx, t.ID)
	if err != nil {
		return err
	}
	// The salt that ties a family's label to its key stays behind, so each family is written one way.
	families := map[string]string{}
	for _, p := range rows {
		if key := tournament.FamilyKey(t.Salt, p.Family); families[key] == "" || families[key] == key {
			families[key] = p.Family
		}
	}
	number := 0
	for _, p := range rows {
		player := Player{
			ID: p.ID, ChildID: p.ChildID, Name: p.Name, Grade: p.Grade, Age: p.Age, AgeOn: showDate(p.AgeOn),
			Family: families[tournament.FamilyKey(t.Salt, p.Family)], DivisionID: *p.DivisionID, PlacedByHand: p.PlacedByHand,
			Status: p.Status, ExtraSeconds: p.ExtraSeconds, MissedRounds: p.MissedRounds, Hidden: p.Hidden, ErasedAt: p.ErasedAt,
			Table: p.FixedTable, Guest: p.Guest, ExternalID: p.ExternalID,
		}
		player.Skipped, number = max(p.Position-number-1, 0), p.Position
		if tournament.IsRowKey(p.ImportKey) {
			player.RowKey = p.ImportKey
		}
		if p.SchoolID != nil {
			player.School = schoolNames[*p.SchoolID]
		}
		a.Players = append(a.Players, player)
	}
	return nil
}

func (a *Archive) takeRounds(ctx context.Context, q *store.Queries, t store.Tournament) error {
	rows, err := q.Rounds(ctx, t.ID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		a.Rounds = append(a.Rounds, Round{Number: row.Number, StartedAt: row.StartedAt})
	}
	byes, err := q.Byes(ctx, t.ID)
	for _, bye := range byes {
		a.Rounds[bye.Round-1].Byes = append(a.Rounds[bye.Round-1].Byes, bye.PlayerID)
	}
	return err
}

func eachGame(ctx context.Context, q *store.Queries, id uuid.UUID, add func(Game) error) error {
	return play.EachLog(ctx, q, id, true, func(log *play.Log) error {
		game, err := gameOf(log)
		if err != nil {
			return err
		}
		return add(game)
	})
}

func gameOf(log *play.Log) (Game, error) {
	row := log.Game
	game := Game{
		ID: row.ID, Round: *row.Round, Table: *row.TableNumber, Sheet: *cmp.Or(row.Sheet, new(0)), Rules: log.Rules, Pinned: row.Pinned, CreatedAt: row.CreatedAt,
		VoidedAt: row.VoidedAt, Version: row.Version, Status: row.Status, Totals: row.Totals, Tip: row.Tip, Entries: []Entry{},
	}
	for _, seat := range log.Seats {
		game.Seats = append(game.Seats, seat.PlayerID)
	}
	for _, e := range log.Entries {
		entry := Entry{
			Sent:      Sent{e.ID, engine.Kind(e.Kind), e.TurnNumber, e.Format, e.Raw, access.Role(e.ActorRole), e.CreatedAt},
			KeepsHead: e.Head != e.ID,
		}
		if e.Parent != e.Seq-1 {
			entry.Parent = &e.Parent
		}
		if e.Move != nil {
			if err := json.Unmarshal(e.Move, &entry.Move); err != nil {
				return game, err
			}
		}
		game.Entries = append(game.Entries, entry)
	}
	for _, h := range log.Held {
		game.Held = append(game.Held, HeldEntry{
			Sent:  Sent{h.ID, engine.Kind(h.Kind), h.TurnNumber, h.Format, h.Raw, access.Role(h.ActorRole), h.CreatedAt},
			After: h.After, ConflictID: h.ConflictID, Reason: h.Reason,
		})
	}
	for _, c := range log.Conflicts {
		game.Conflicts = append(game.Conflicts, Conflict{c.ID, c.Reason, c.Tip, c.CreatedAt, c.Kept, c.ResolvedAt})
	}
	return game, nil
}

func (a *Archive) takeStandings(ctx context.Context, q *store.Queries, t store.Tournament) error {
	playoffs, err := q.Playoffs(ctx, t.ID)
	if err != nil {
		return err
	}
	for _, row := range playoffs {
		a.Playoffs = append(a.Playoffs, Playoff{PlayerIDs: row.PlayerIDs, Total: row.Total, CreatedAt: row.CreatedAt})
	}
	fresh, stored, err := tournament.Recount(ctx, q, t.ID)
	if a.Standings = fresh; stored != nil {
		a.Standings = *stored
	}
	return err
}

func eachAuditLine(ctx context.Context, q *store.Queries, id uuid.UUID, add func(AuditLine) error) error {
	for after := int64(0); ; {
		rows, err := q.AuditAfter(ctx, id, after, rowsAtOnce)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, row := range rows {
			line := AuditLine{
				Action: row.Action, PlayerIDs: row.PlayerIDs, GameID: row.GameID, Round: row.Round, By: access.Role(row.ActorRole), At: row.CreatedAt,
			}
			if err := json.Unmarshal(row.Changes, &line.Changes); err != nil {
				return err
			}
			if err := add(line); err != nil {
				return err
			}
			after = row.Seq
		}
	}
}
