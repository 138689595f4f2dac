package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// Verified is an archive whose parts agree, as the rows of a new tournament.
type Verified struct {
	archive *Archive
	ids     map[uuid.UUID]uuid.UUID // from the archive's to the new ones

	row       store.Tournament
	divisions []store.Division
	schools   []store.School
	players   []store.CreatePlayersParams
	byes      []store.CreateByesParams
	playoffs  []store.Playoff

	// The rows of games and of the audit trail are handed on whenever enough have gathered.
	pending
	handOn func() error

	// A regional's schools, and their results.
	entrantRows []store.Entrant
	notices     []store.SaveNoticeParams // one at most
	reported    []store.CreatePlayersParams
	resultRows  []store.CreateResultsParams

	tables    []store.TablesRow
	fromTurns map[uuid.UUID]bool          // by the child's new id
	rules     map[uuid.UUID]*engine.Rules // of each child's last game, by the archive's id

	children map[uuid.UUID]store.Player // by the archive's id
	placed   map[place]bool
	sheets   map[int]bool
}

// place is a child or a table in one round. Each may be used only once there.
type place struct {
	round int
	child uuid.UUID
	table int
}

// Verify checks every part of an archive against the others, and replays each
// game. That finds a damaged file, but not one that was altered consistently.
func Verify(ctx context.Context, a *Archive) (*Verified, error) {
	v, err := verifyRoster(a, uuid.New())
	if err != nil {
		return nil, err
	}
	return v, v.verifyPlay(ctx.Err)
}

// verifyRoster checks the parts that are in memory, for a new tournament with this id.
func verifyRoster(a *Archive, id uuid.UUID) (*Verified, error) {
	v := &Verified{
		archive: a, ids: map[uuid.UUID]uuid.UUID{}, children: map[uuid.UUID]store.Player{},
		placed: map[place]bool{}, sheets: map[int]bool{}, rules: map[uuid.UUID]*engine.Rules{},
	}
	v.row.ID = id
	for _, part := range []func() error{v.settings, v.roster, v.rounds, v.results, v.entrants, v.notice} {
		if err := part(); err != nil {
			return nil, err
		}
	}
	return v, nil
}

// verifyPlay checks the games, the standings and the audit trail, and calls handOn for each batch of pending rows.
func (v *Verified) verifyPlay(handOn func() error) error {
	v.handOn = handOn
	for _, part := range []func() error{v.allGames, v.checkStandings, v.trail, v.flush} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

// Rules are those of the last game of one of the archive's children, or nil.
func (v *Verified) Rules(id uuid.UUID) *engine.Rules { return v.rules[id] }

// OpenGames counts the games that have no result.
func (v *Verified) OpenGames() (open int) {
	for _, table := range v.tables {
		if table.Status != engine.StatusComplete {
			open++
		}
	}
	return open
}

// Player is one of the archive's children, by its id there, with tidied text.
func (v *Verified) Player(id uuid.UUID) store.Player { return v.children[id] }

// FromTurns reports whether turns vouch for the whole total of one of the archive's children.
func (v *Verified) FromTurns(id uuid.UUID) bool { return v.fromTurns[v.children[id].ID] }

// declare gives one of the archive's ids its new value.
func (v *Verified) declare(what string, id uuid.UUID) (uuid.UUID, error) {
	if _, seen := v.ids[id]; seen || id == uuid.Nil {
		return id, damaged("a %s has no id of its own (%s)", what, id)
	}
	v.ids[id] = uuid.New()
	return v.ids[id], nil
}

func readDate(text string) (*time.Time, error) {
	if text == "" {
		return nil, nil
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return nil, problem.InvalidInput.Errorf("%.20q is not a date.", text)
	}
	return &date, nil
}

func (v *Verified) settings() error {
	t := v.archive.Tournament
	name, nameErr := names.Required("name", t.Name)
	school, schoolErr := names.Clean("school", t.School)
	date, dateErr := readDate(t.Date)
	rules, rulesErr := json.Marshal(t.Rules)
	rooms := make([]store.Room, len(t.Rooms))
	for i, room := range t.Rooms {
		rooms[i] = store.Room(room)
	}
	rooms, roomsErr := tournament.ReadRooms(rooms)
	times, timesErr := tournament.ReadRoundTimes(t.RoundTimes, t.RoundCount)
	v.row = store.Tournament{
		ID: v.row.ID, Name: name, Date: date, School: school, RoundCount: t.RoundCount, Places: t.Places, ParticipantRibbons: t.ParticipantRibbons,
		Rules: rules, AutomaticDivisions: t.AutomaticDivisions, OddPlayer: t.OddPlayer, FirstTurn: t.FirstTurn, Ties: t.Ties,
		Tiebreaks: append([]string{}, t.Tiebreaks...), Seed: t.Seed, Salt: tournament.NewSalt(),
		QualifiersPerDivision: *cmp.Or(t.QualifiersPerDivision, new(2)), Version: 1, Rooms: rooms, RoundTimes: times, HoldResults: t.HoldResults,
		TableCount: t.TableCount, Scorekeepers: t.Scorekeepers, StandIns: t.StandIns, SchoolAwards: t.SchoolAwards,
	}
	if err := cmp.Or(nameErr, schoolErr, dateErr, rulesErr, t.Rules.Validate(), tournament.CheckSettings(v.row), roomsErr, timesErr); err != nil {
		return damagedIn("its settings", err)
	}
	if len(v.archive.Divisions) > tournament.MaxDivisions {
		return problem.LimitReached.Errorf("A tournament has at most %d divisions.", tournament.MaxDivisions)
	}
	for i, d := range v.archive.Divisions {
		row := store.Division{TournamentID: v.row.ID, Position: i + 1, Grades: append([]int{}, d.Grades...), Ages: append([]int{}, d.Ages...)}
		row.Room, row.Places = d.Room, d.Places
		var err, poolErr, rulesErr error
		if row.ID, err = v.declare("division", d.ID); err != nil {
			return err
		}
		row.Name, err = names.Required("name", d.Name)
		row.Pool, poolErr = names.Clean("pool", d.Pool)
		if d.Rules != nil {
			row.Rules, rulesErr = json.Marshal(d.Rules)
		}
		if err := cmp.Or(err, poolErr, rulesErr); err != nil {
			return damagedIn(fmt.Sprint("division ", i+1), err)
		}
		v.divisions = append(v.divisions, row)
	}
	return damagedIn("its divisions", tournament.CheckDivisions(v.row, v.divisions))
}

// highestNumber is far above any that a child on a roster has had.
const highestNumber = 100_000_000

func (v *Verified) roster() error {
	if len(v.archive.Players) > tournament.MaxPlayers {
		return problem.LimitReached.Errorf("A tournament has at most 10,000 children, and this archive has %d.", len(v.archive.Players))
	}
	origins, err := v.archive.origins()
	if err != nil {
		return err
	}
	schools, number := map[string]*uuid.UUID{}, 0
	for i, p := range v.archive.Players {
		id, err := v.declare("player", p.ID)
		if err != nil {
			return err
		}
		if p.ChildID == uuid.Nil || !slices.ContainsFunc(v.archive.Divisions, func(d Division) bool { return d.ID == p.DivisionID }) {
			return damaged("player %d has no id, or is in no division of the tournament", i+1)
		}
		if number += p.Skipped + 1; p.Skipped < 0 || p.Skipped > highestNumber || number > highestNumber || p.RowKey != "" && !tournament.IsRowKey(p.RowKey) {
			return damaged("player %d cannot be read", i+1)
		}
		name, nameErr := names.Required("name", p.Name)
		school, schoolErr := names.Clean("school", p.School)
		family, familyErr := names.Clean("family", p.Family)
		externalID, idErr := names.Clean("student id", p.ExternalID)
		ageOn, dateErr := readDate(p.AgeOn)
		if key := names.Key(school); school != "" && schools[key] == nil {
			schools[key] = new(uuid.New())
			v.schools = append(v.schools, store.School{ID: *schools[key], TournamentID: v.row.ID, Name: school, Key: key})
		}
		row := store.Player{
			ID: id, TournamentID: &v.row.ID, Position: number, ChildID: p.ChildID, DivisionID: new(v.ids[p.DivisionID]), PlacedByHand: p.PlacedByHand,
			SchoolID: schools[names.Key(school)], Name: name, Grade: p.Grade, Age: p.Age, AgeOn: ageOn, Family: family, Status: p.Status,
			ExtraSeconds: p.ExtraSeconds, MissedRounds: append([]int{}, p.MissedRounds...), Hidden: p.Hidden, ErasedAt: p.ErasedAt,
			FixedTable: p.Table, Guest: p.Guest, ExternalID: externalID,
		}
		if err := cmp.Or(nameErr, schoolErr, familyErr, idErr, dateErr, tournament.CheckPlayer(row)); err != nil {
			return damagedIn(fmt.Sprint("player ", i+1), err)
		}
		row.ImportKey = cmp.Or(p.RowKey, origins[p.ID].rowKey(row, school))
		v.players, v.children[p.ID] = append(v.players, store.CreatePlayersParams(row)), row
	}
	return nil
}

// child returns a player's new id.
func (v *Verified) child(id uuid.UUID) (uuid.UUID, error) {
	if _, ok := v.children[id]; !ok {
		return id, problem.InvalidInput.Errorf("The player %s is not on the roster.", id)
	}
	return v.ids[id], nil
}

// claim notes that a child or a table is used in a round, which it can be once.
func (v *Verified) claim(p place) error {
	switch {
	case !v.placed[p]:
		v.placed[p] = true
		return nil
	case p.table != 0:
		return problem.InvalidInput.Errorf("Table %d has two games in round %d.", p.table, p.round)
	}
	return problem.InvalidInput.Errorf("%s has two places in round %d.", v.children[p.child].Name, p.round)
}

func (v *Verified) rounds() error {
	for i, r := range v.archive.Rounds {
		if r.Number != i+1 || r.Number > v.row.RoundCount {
			return damaged("round %d is out of its place", r.Number)
		}
		for _, bye := range r.Byes {
			id, err := v.child(bye)
			if err := cmp.Or(err, v.claim(place{round: r.Number, child: bye})); err != nil {
				return damagedIn(fmt.Sprintf("the byes of round %d", r.Number), err)
			}
			v.byes = append(v.byes, store.CreateByesParams{TournamentID: v.row.ID, Round: r.Number, PlayerID: id})
		}
	}
	return nil
}

var (
	exactTotal = regexp.MustCompile(`^\d{1,18}(/\d{1,4})?$`)
	fixedWord  = regexp.MustCompile(`^[a-z_]{1,40}$`)
	// plainValue is all that an audit line's values are made of, none being typed text.
	plainValue = regexp.MustCompile(`^[a-z0-9_ \[\]-]*$`)
)

// renamed is the new id for one that may name something no longer in the tournament.
func (v *Verified) renamed(id uuid.UUID) uuid.UUID {
	if _, ok := v.ids[id]; !ok {
		v.ids[id] = uuid.New()
	}
	return v.ids[id]
}

func knownRole(role access.Role) bool {
	return slices.Contains([]access.Role{access.Admin, access.Organizer, access.Scorekeeper, access.CheckIn, access.School}, role)
}

func (v *Verified) trail() error {
	number := 0
	return eachIn(v.archive.file, func(line AuditLine) error {
		number++
		row := store.CopyAuditParams{
			TournamentID: v.row.ID, Action: line.Action, PlayerIDs: []uuid.UUID{}, Round: line.Round, ActorRole: string(line.By), CreatedAt: line.At,
		}
		sound := fixedWord.MatchString(line.Action) && knownRole(line.By) && (line.Round == nil || *line.Round > 0 && *line.Round <= tournament.MaxRounds)
		changes := append([]access.Change{}, line.Changes...)
		for n, c := range changes {
			sound = sound && fixedWord.MatchString(c.Field) && plainValue.MatchString(c.From+c.To)
			changes[n].From, changes[n].To = v.renamedValue(c.From), v.renamedValue(c.To)
		}
		if !sound {
			return damaged("line %d of its audit trail cannot be read", number)
		}
		for _, id := range line.PlayerIDs {
			row.PlayerIDs = append(row.PlayerIDs, v.renamed(id))
		}
		if line.GameID != nil {
			row.GameID = new(v.renamed(*line.GameID))
		}
		var err error
		if row.Changes, err = json.Marshal(changes); err != nil {
			return fmt.Errorf("encoding an audit line: %w", err)
		}
		v.audit = append(v.audit, row)
		return v.gathered(1 + len(row.PlayerIDs)/10)
	})
}

// renamedValue follows an audit line's value to its new id, if it is one of the archive's.
func (v *Verified) renamedValue(value string) string {
	if id, err := uuid.Parse(value); err == nil && v.ids[id] != uuid.Nil {
		return v.ids[id].String()
	}
	return value
}
