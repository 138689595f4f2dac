package region

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// Notice is what a regional tells every school, on the page that the school's link opens.
//
// After the closing date a link takes no more results. It still shows all that
// it did and takes substitutes, and the organizer can still take results in.
type Notice struct {
	Text     string  `json:"text" example:"Bring a pencil and a packed lunch." doc:"Plain text, with its line breaks."`
	Venue    string  `json:"venue" example:"Valley Hall, 12 Mill Road"`
	Times    string  `json:"times" example:"Check-in 8:30, ribbons at noon"`
	ClosesOn *string `json:"closes_on" format:"date" example:"2027-04-03" doc:"The last day on which a school's link takes results. Null for none."`
	Closed   bool    `json:"closed" example:"false" doc:"That day is over. A link still takes substitutes, and an organizer can still take in results."`
}

// NoticePatch changes parts of the notice.
type NoticePatch struct {
	Text      *string                `json:"text,omitempty"`
	Venue     *string                `json:"venue,omitempty"`
	Times     *string                `json:"times,omitempty"`
	ClosesOn  optional.Field[string] `json:"closes_on,omitzero" doc:"A plain date. With null, the links take results until the regional is finished."`
	UTCOffset *int                   `json:"utc_offset,omitempty" doc:"Minutes east of UTC, of the clock by which the closing date ends. By default, the server's."`
}

func (r *regional) readNotice(ctx context.Context) (store.Notice, error) {
	row, err := r.q.Notice(ctx, r.Row().ID)
	if err != nil && !store.IsMissing(err) {
		return row, fmt.Errorf("reading the notice: %w", err)
	}
	row.TournamentID = r.Row().ID
	return row, nil
}

func (r *regional) closed(row store.Notice) bool {
	return row.ClosesOn != nil && !r.now.Add(time.Duration(row.UTCOffset)*time.Minute).Before(row.ClosesOn.AddDate(0, 0, 1))
}

func (r *regional) viewNotice(row store.Notice) Notice {
	view := Notice{Text: row.Text, Venue: row.Venue, Times: row.Times, Closed: r.closed(row)}
	if row.ClosesOn != nil {
		view.ClosesOn = new(row.ClosesOn.Format(time.DateOnly))
	}
	return view
}

// needEntriesOpen refuses results that come through a link after the closing date.
func (r *regional) needEntriesOpen(ctx context.Context) error {
	row, err := r.readNotice(ctx)
	if err == nil && r.closed(row) {
		return problem.EntriesClosed.Errorf("Entries closed on %s, so nothing was changed. Send your results to the regional's organizer, who can still take them in.",
			row.ClosesOn.Format("January 2, 2006"))
	}
	return err
}

// Notice shows what the regional tells its schools.
func (s *Service) Notice(ctx context.Context, caller access.Caller, id uuid.UUID) (Notice, error) {
	return query(ctx, s, asOrganizer(caller, id), func(r *regional) (Notice, error) {
		row, err := r.readNotice(ctx)
		return r.viewNotice(row), err
	})
}

// UpdateNotice changes what the regional tells its schools, in a finished regional too.
func (s *Service) UpdateNotice(ctx context.Context, caller access.Caller, id uuid.UUID, in NoticePatch) (Notice, error) {
	return command(ctx, s, asOrganizer(caller, id), func(r *regional) (none Notice, err error) {
		row, err := r.readNotice(ctx)
		if err != nil {
			return none, err
		}
		if err := in.applyTo(&row); err != nil {
			return none, err
		}
		if err := r.q.SaveNotice(ctx, store.SaveNoticeParams(row)); err != nil {
			return none, fmt.Errorf("saving the notice: %w", err)
		}
		return r.viewNotice(row), r.Audit(ctx, access.Act{Action: "notice_changed"})
	})
}

func (in NoticePatch) applyTo(row *store.Notice) error {
	set(&row.Text, in.Text)
	set(&row.Venue, in.Venue)
	set(&row.Times, in.Times)
	if in.ClosesOn.Given {
		row.ClosesOn, row.UTCOffset = nil, 0
	}
	if text := in.ClosesOn.Value; text != nil && *text != "" {
		day, err := time.Parse(time.DateOnly, *text)
		if err != nil || day.Year() < 1900 {
			return problem.InvalidInput.Errorf("The closing date must be a day written as year, month and day, such as 2027-04-03.").About("closes_on")
		}
		_, seconds := time.Date(day.Year(), day.Month(), day.Day()+1, 0, 0, 0, 0, time.Local).Zone()
		row.ClosesOn, row.UTCOffset = &day, seconds/60
	}
	set(&row.UTCOffset, in.UTCOffset)
	return tournament.CleanNotice(row)
}

func set[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
