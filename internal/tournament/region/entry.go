package region

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tournament"
)

// SchoolEntry is all that a school's link shows: nothing of any other school.
type SchoolEntry struct {
	Tournament  string        `json:"tournament" example:"Valley Regional"`
	Date        *string       `json:"date" format:"date" example:"2027-04-17"`
	Final       bool          `json:"final" example:"false" doc:"The regional is finished, and takes no more results."`
	Notice      Notice        `json:"notice"`
	RoundTimes  []string      `json:"round_times" example:"[\"09:00\",\"09:25\"]" doc:"On the venue's clock. The last rounds may have none."`
	School      SchoolResults `json:"school"`
	Sent        *SentWinners  `json:"sent,omitempty" doc:"The school's last results, however they came, as a body that sends them again. Left out until it has reported."`
	Seats       []SchoolSeats `json:"seats" doc:"The school's children who are on the roster and coming."`
	Regional    []SchoolChild `json:"regional" doc:"How the school's children did at the regional, once it is finished and its results are not held back."`
	HoldResults bool          `json:"hold_results" example:"false" doc:"The regional's results are held back until its ceremony."`

	Award *tournament.SchoolAward `json:"award,omitempty" doc:"The school's own line of the school awards, shown when its children's results are."`
}

// SchoolSeats is where one of a school's own children sits. It names no partner.
type SchoolSeats struct {
	PlayerID uuid.UUID               `json:"player_id"`
	Name     string                  `json:"name" example:"Ada Lindqvist"`
	Division string                  `json:"division" example:"Grade 4"`
	Rounds   []tournament.RoundPlace `json:"rounds" doc:"One for each round that is seated."`
}

// Entry shows a school the notice, and its own results, qualifiers and tables.
func (s *Service) Entry(ctx context.Context, code string) (SchoolEntry, error) {
	var found store.Entrant
	return query(ctx, s, asSchool(code, &found), func(r *regional) (SchoolEntry, error) {
		own, row := r.school(found.ID), r.Row()
		if err := r.load(ctx, own); err != nil {
			return SchoolEntry{}, err
		}
		notice, err := r.readNotice(ctx)
		if err != nil {
			return SchoolEntry{}, err
		}
		entry := SchoolEntry{
			Tournament: row.Name, Final: row.FinishedAt != nil, HoldResults: row.HoldResults, Notice: r.viewNotice(notice),
			RoundTimes: append([]string{}, row.RoundTimes...), School: r.viewResults(own), Sent: own.sent(), Regional: []SchoolChild{},
		}
		if row.Date != nil {
			entry.Date = new(row.Date.Format(time.DateOnly))
		}
		if entry.Seats, err = r.seatsOf(ctx, own); err != nil || !entry.Final || entry.HoldResults {
			return entry, err
		}
		standings, err := r.bySchool(ctx)
		for _, standing := range standings.Schools {
			if slices.Contains(own.Keys, names.Key(standing.Name)) {
				entry.Regional = append(entry.Regional, standing.Children...)
				entry.Award = cmp.Or(entry.Award, standing.Award)
			}
		}
		return entry, err
	})
}

func (r *regional) seatsOf(ctx context.Context, own *school) ([]SchoolSeats, error) {
	bySchool, err := r.attendees(ctx)
	children := slices.DeleteFunc(bySchool[own], func(child tournament.RosterChild) bool { return child.ErasedAt != nil })
	seats := make([]SchoolSeats, len(children))
	for i, places := range r.Places(children) {
		seats[i] = SchoolSeats{children[i].ID, children[i].Name, children[i].Division, append([]tournament.RoundPlace{}, places...)}
	}
	return seats, err
}

// SentWinners has the shape of Winners. It is a type apart because a reply is not held to a request's limits.
type SentWinners struct {
	Children   []SentWinner `json:"children" doc:"In the order sent."`
	RoundCount int          `json:"round_count,omitempty" example:"3"`
}

// SentWinner has the shape of Winner.
type SentWinner struct {
	Name         string   `json:"name" example:"Ada Lindqvist"`
	Grade        *int     `json:"grade,omitempty" example:"4"`
	Age          *int     `json:"age,omitempty" example:"9"`
	Total        *float64 `json:"total,omitempty" example:"98"`
	Place        *int     `json:"place,omitempty" example:"1"`
	ExternalID   string   `json:"external_id,omitempty" example:"1002"`
	Alternate    bool     `json:"alternate,omitempty" example:"false"`
	Hidden       bool     `json:"hidden,omitempty" example:"false"`
	ExtraSeconds int      `json:"extra_seconds,omitempty" example:"15"`
}

func (s *school) sent() *SentWinners {
	if s.ReportedAt == nil {
		return nil
	}
	sent := &SentWinners{Children: []SentWinner{}}
	for _, x := range slices.SortedFunc(slices.Values(s.results), func(a, b *result) int { return cmp.Compare(a.Position, b.Position) }) {
		if c := x.child; !x.Dropped && !x.Unlisted {
			sent.RoundCount = max(sent.RoundCount, x.RoundCount)
			sent.Children = append(sent.Children, SentWinner{
				Name: c.Name, Grade: c.Grade, Age: c.Age, Total: x.Total, Place: x.Place,
				ExternalID: c.ExternalID, Alternate: x.isNamedAlternate(), Hidden: c.Hidden, ExtraSeconds: c.ExtraSeconds,
			})
		}
	}
	return sent
}
