package archive

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tournament"
)

// School is one that reports to a regional, without its entry link.
type School struct {
	ID         uuid.UUID  `json:"id"`
	Name       string     `json:"name"`
	Keys       []string   `json:"keys"`
	Quota      *int       `json:"quota,omitempty"`
	Contact    string     `json:"contact,omitempty"`
	Email      string     `json:"email,omitempty"`
	Phone      string     `json:"phone,omitempty"`
	Source     *string    `json:"source,omitempty"`
	ReportedAt *time.Time `json:"reported_at,omitempty"`
	Results    []Result   `json:"results,omitempty"`
}

// Result is how one child did at school, in the school's own order.
type Result struct {
	ID           uuid.UUID  `json:"id"`
	ChildID      uuid.UUID  `json:"child_id"`
	Name         string     `json:"name"`
	ExternalID   string     `json:"external_id,omitempty"`
	Grade        *int       `json:"grade,omitempty"`
	Age          *int       `json:"age,omitempty"`
	AgeOn        string     `json:"age_on,omitempty"`
	ExtraSeconds int        `json:"extra_seconds,omitempty"`
	Hidden       bool       `json:"hidden,omitempty"`
	Alternate    bool       `json:"alternate,omitempty"` // named as one by the school
	Position     int        `json:"position,omitempty"`  // in the file that brought it
	Contest      int        `json:"contest"`
	Place        *int       `json:"place,omitempty"`
	Total        *float64   `json:"total,omitempty"`
	RoundCount   int        `json:"round_count,omitempty"`
	Rules        string     `json:"rules,omitempty"`
	Verified     bool       `json:"verified,omitempty"`
	Choice       *string    `json:"choice,omitempty"`
	Dropped      bool       `json:"dropped,omitempty"`
	PlayerID     *uuid.UUID `json:"player_id,omitempty"`
	OffRoster    bool       `json:"benched,omitempty"`
	Corrected    bool       `json:"corrected,omitempty"`
	WithdrawnAt  *time.Time `json:"withdrawn_at,omitempty"`
	SubstituteID *uuid.UUID `json:"substitute_id,omitempty"`
	Unlisted     bool       `json:"unlisted,omitempty"`
}

func (a *Archive) takeSchools(ctx context.Context, q *store.Queries, t store.Tournament) error {
	entrants, err := q.Entrants(ctx, t.ID)
	if err != nil {
		return err
	}
	ids, index := make([]uuid.UUID, len(entrants)), map[uuid.UUID]int{}
	for i, e := range entrants {
		ids[i], index[e.ID] = e.ID, i
		a.Schools = append(a.Schools, School{
			ID: e.ID, Name: e.Name, Keys: e.Keys, Quota: e.Quota, Contact: e.Contact, Email: e.Email, Phone: e.Phone, Source: e.Source, ReportedAt: e.ReportedAt,
		})
	}
	rows, err := q.Results(ctx, ids)
	for _, row := range rows {
		r, p, school := row.Result, row.Player, &a.Schools[index[row.Result.EntrantID]]
		school.Results = append(school.Results, Result{
			ID: r.ID, ChildID: p.ChildID, Name: p.Name, Grade: p.Grade, Age: p.Age, AgeOn: showDate(p.AgeOn), ExtraSeconds: p.ExtraSeconds, Hidden: p.Hidden, ExternalID: p.ExternalID,
			Position: r.Position, Contest: r.Contest, Place: r.Place, Total: r.Total, RoundCount: r.RoundCount, Rules: r.Rules, Verified: r.Verified,
			Choice: r.Choice, Dropped: r.Dropped, PlayerID: r.EnrolledID, OffRoster: r.OffRoster, Corrected: r.Corrected, Alternate: p.Status == tournament.Reserve,
			WithdrawnAt: r.WithdrawnAt, SubstituteID: r.SubstituteID, Unlisted: r.Unlisted,
		})
	}
	return err
}

var rulesInWords = regexp.MustCompile(`^[a-z0-9_, ]{0,400}$`)

func noneOr(value *string, allowed ...string) bool {
	return value == nil || slices.Contains(allowed, *value)
}

func (v *Verified) entrants() error {
	keys, enrolled := map[string]bool{}, map[uuid.UUID]bool{}
	for i, s := range v.archive.Schools {
		id, idErr := v.declare("school", s.ID)
		name, err := names.Required("name", s.Name)
		if s.Quota != nil {
			err = cmp.Or(err, tournament.CheckQuota("quota", *s.Quota))
		}
		sound := idErr == nil && len(s.Keys) > 0 && (s.Source == nil) == (s.ReportedAt == nil) && noneOr(s.Source, "archive", "tournament", "spreadsheet", "typed")
		for _, key := range s.Keys {
			sound, keys[key] = sound && !keys[key] && !hasNUL(key), true
		}
		if !sound {
			err = fault("It cannot be read.")
		}
		for n := 0; err == nil && n < len(s.Results); n++ {
			err = v.result(s.Results[n], id, n+1, enrolled)
		}
		row := store.Entrant{
			ID: id, TournamentID: v.row.ID, Name: name, Keys: s.Keys, Quota: s.Quota, EntryCode: access.NewLinkCode(), Source: s.Source, ReportedAt: s.ReportedAt,
			Contact: s.Contact, Email: s.Email, Phone: s.Phone,
		}
		if err = cmp.Or(err, tournament.CleanContact(&row)); err != nil {
			return damagedIn(fmt.Sprint("school ", i+1), err)
		}
		v.entrantRows = append(v.entrantRows, row)
	}
	// A substitute may be listed after the child whose place they took, or have been erased since.
	for i, row := range v.resultRows {
		if v.resultRows[i].SubstituteID = nil; row.SubstituteID != nil && v.ids[*row.SubstituteID] != uuid.Nil {
			v.resultRows[i].SubstituteID = new(v.ids[*row.SubstituteID])
		}
	}
	return nil
}

func (v *Verified) result(r Result, school uuid.UUID, position int, enrolled map[uuid.UUID]bool) error {
	id, idErr := v.declare("result", r.ID)
	name, nameErr := names.Required("name", r.Name)
	externalID, externalErr := names.Clean("student id", r.ExternalID)
	ageOn, dateErr := readDate(r.AgeOn)
	child := store.Player{
		ID: uuid.New(), ChildID: r.ChildID, Name: name, Grade: r.Grade, Age: r.Age, AgeOn: ageOn, ExtraSeconds: r.ExtraSeconds, Hidden: r.Hidden,
		Status: tournament.Registered, MissedRounds: []int{}, ExternalID: externalID,
	}
	if r.Alternate {
		child.Status = tournament.Reserve
	}
	if err := cmp.Or(nameErr, externalErr, dateErr, tournament.CheckPlayer(child)); err != nil {
		return err
	}
	small := func(n int) bool { return n >= 0 && n <= 1_000_000 }
	if idErr != nil || r.ChildID == uuid.Nil || !small(r.Position) || !small(r.Contest) || !small(r.RoundCount) || r.Place != nil && !small(*r.Place) ||
		!rulesInWords.MatchString(r.Rules) || !noneOr(r.Choice, "qualified", "alternate", "declined") || r.PlayerID != nil && enrolled[*r.PlayerID] {
		return fault("The result of %s cannot be read.", name)
	}
	row := store.Result{
		ID: id, EntrantID: school, PlayerID: child.ID, Position: cmp.Or(r.Position, position), Contest: r.Contest, Place: r.Place, Total: r.Total, RoundCount: r.RoundCount,
		Rules: r.Rules, Verified: r.Verified, Choice: r.Choice, Dropped: r.Dropped, OffRoster: r.OffRoster, Corrected: r.Corrected,
		WithdrawnAt: r.WithdrawnAt, SubstituteID: r.SubstituteID, Unlisted: r.Unlisted,
	}
	if r.PlayerID != nil {
		player, err := v.child(*r.PlayerID)
		if err != nil {
			return err
		}
		row.EnrolledID, enrolled[*r.PlayerID] = &player, true
	}
	v.reported, v.resultRows = append(v.reported, store.CreatePlayersParams(child)), append(v.resultRows, store.CreateResultsParams(row))
	return nil
}
