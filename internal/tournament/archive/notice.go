package archive

import (
	"cmp"
	"context"

	"contig/internal/store"
	"contig/internal/tournament"
)

// Notice is what a regional tells its schools.
type Notice struct {
	Text      string `json:"text,omitempty"`
	Venue     string `json:"venue,omitempty"`
	Times     string `json:"times,omitempty"`
	ClosesOn  string `json:"closes_on,omitempty"`
	UTCOffset int    `json:"utc_offset,omitempty"`
}

func (a *Archive) takeNotice(ctx context.Context, q *store.Queries, t store.Tournament) error {
	row, err := q.Notice(ctx, t.ID)
	if store.IsMissing(err) {
		return nil
	}
	a.Notice = Notice{Text: row.Text, Venue: row.Venue, Times: row.Times, ClosesOn: showDate(row.ClosesOn), UTCOffset: row.UTCOffset}
	return err
}

func (v *Verified) notice() error {
	n := v.archive.Notice
	if n == (Notice{}) {
		return nil
	}
	closesOn, err := readDate(n.ClosesOn)
	row := store.Notice{TournamentID: v.row.ID, Text: n.Text, Venue: n.Venue, Times: n.Times, ClosesOn: closesOn, UTCOffset: n.UTCOffset}
	if err := cmp.Or(err, tournament.CleanNotice(&row)); err != nil {
		return damagedIn("the notice to schools", err)
	}
	v.notices = append(v.notices, store.SaveNoticeParams(row))
	return nil
}
