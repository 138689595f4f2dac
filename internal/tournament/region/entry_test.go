package region_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

// link is a school's entry link, used with no account.
type link struct {
	*apitest.Client
	at string
}

func (e event) link(server *apitest.Server, school string) link {
	e.T.Helper()
	for _, s := range apitest.Items[region.LinkedSchool](e.Get(e.at + "/schools")) {
		if s.Name == school {
			return link{server.Anonymous(), "/school-entries/" + s.EntryCode}
		}
	}
	e.T.Fatal("no school is called ", school)
	return link{}
}

func (l link) entry() region.SchoolEntry {
	l.T.Helper()
	return apitest.As[region.SchoolEntry](l.Get(l.at), 200)
}

func (l link) substitute(body M) region.SchoolSubstituted {
	l.T.Helper()
	return apitest.As[region.SchoolSubstituted](l.Post(l.at+"/substitute", body), 200)
}

func (e event) news() region.SchoolNews {
	e.T.Helper()
	return apitest.As[region.SchoolNews](e.Get(e.at+"/school-news"), 200)
}

func (e event) moved() event {
	e.T.Helper()
	id := apitest.As[archive.Restored](e.Post("/archives", e.archive()), 201).ID
	return event{e.Client, id, path("/tournaments", id)}
}

// reported has the results of Maple and Oak, and nobody on the roster.
func reported(t *testing.T) (*apitest.Server, event, link) {
	server := apitest.Start(t)
	regional := create(server.Admin(), M{"name": "Valley Regional"})
	regional.receive("Maple", maple)
	regional.receive("Oak", oak)
	return server, regional, regional.link(server, "Maple")
}

func TestTheClosingDateStopsALinksResultsAndNothingElse(t *testing.T) {
	t.Parallel()
	server, regional, school := reported(t)
	// The closing date is chosen to end in about an hour, on a clock that is set to suit.
	now := server.Now().UTC()
	offset := 23*60 - now.Hour()*60 - now.Minute()
	if offset > 12*60 {
		offset -= 24 * 60
	}
	day := now.Add(time.Duration(offset) * time.Minute).Format(time.DateOnly)
	regional.Patch(regional.at+"/notice", M{"text": " Bring <b>lunch</b>.\r\nPark behind. ", "venue": "Valley Hall", "closes_on": day, "utc_offset": offset}).Expect(200)
	regional.Patch(regional.at+"/notice", M{"times": "From 9"}).Expect(200)
	regional.Patch(regional.at+"/notice", M{"text": strings.Repeat("x", 4001)}).Problem(422, "invalid_input")
	regional.Patch(regional.at+"/notice", M{"closes_on": "soon"}).Problem(422, "invalid_input")
	notice := school.entry().Notice
	same(t, "the notice", fmt.Sprint(notice.Text, "|", notice.Venue, "|", notice.Times, "|", *notice.ClosesOn, "|", notice.Closed),
		"Bring <b>lunch</b>.\nPark behind.|Valley Hall|From 9|"+day+"|false")
	school.Post(school.at+"/file", maple).Expect(200)

	server.Advance(62 * time.Minute)
	same(t, "closed", school.entry().Notice.Closed, true)
	school.Post(school.at+"/file", corrected).Problem(409, "entries_closed")
	school.Put(school.at+"/winners?dry_run=true", M{"children": []M{{"name": "Zed", "grade": 4}}}).Problem(409, "entries_closed")
	same(t, "who comes instead", school.substitute(M{"qualifier_id": regional.qualifier("Ada").ID}).Alternate.Name, "Cy")
	regional.receive("Maple", corrected)

	moved := regional.moved()
	same(t, "the notice after an archive", string(moved.Get(moved.at+"/notice").Body), string(regional.Get(regional.at+"/notice").Body))
	same(t, "the substitute after an archive", moved.news().Withdrawals[0].Substitute.ID, moved.qualifier("Cy").ID)
	regional.Patch(regional.at+"/notice", M{"closes_on": nil}).Expect(200)
	school.Post(school.at+"/file", maple).Expect(200)
}

func TestALinkRehearsesEveryWayOfSendingAndGivesBackWhatWasSent(t *testing.T) {
	t.Parallel()
	_, regional, school := reported(t)
	own := playSchool(regional.Client, "Maple", 2, M{"round_count": 1})
	own.finish()
	winners := M{"round_count": 2, "children": []M{
		{"name": "Jo Garza", "grade": 4, "total": 50, "external_id": "1001"}, {"name": "Jo Garza", "grade": 4, "total": 70, "external_id": "1002", "hidden": true},
		{"name": "Al", "grade": 4, "alternate": true, "extra_seconds": 15},
	}}
	before := string(school.Get(school.at).Body)
	for _, reply := range []apitest.Reply{
		school.Put(school.at+"/winners?dry_run=true", winners),
		school.Post(school.at+"/file?dry_run=true", corrected),
		regional.Post(school.at+"/tournament?dry_run=true", M{"tournament_id": own.id}),
		regional.Put(path("/schools", school.entry().School.ID, "winners")+"?dry_run=true", winners),
	} {
		same(t, "the rehearsal has changes", len(apitest.As[region.Received](reply, 200).Changes) > 0, true)
	}
	school.Post(school.at+"/substitute?dry_run=true", M{"qualifier_id": regional.qualifier("Ada").ID}).Expect(200)
	same(t, "the entry", string(school.Get(school.at).Body), before)

	school.Put(school.at+"/winners", winners).Expect(200)
	sent := school.entry().Sent
	same(t, "what was sent", fmt.Sprint(sent.RoundCount, " ", join(sent.Children, func(w region.SentWinner) string {
		return fmt.Sprint(w.Name, " ", w.ExternalID, " ", w.Hidden, w.Alternate, w.ExtraSeconds)
	})), "2 Jo Garza 1001 false false 0, Jo Garza 1002 true false 0, Al  false true 15")
	again := apitest.As[region.Received](school.Put(school.at+"/winners", sent), 200)
	same(t, "changes from sending it again", len(again.Changes)+len(again.Respelled), 0)
}

func TestALinkShowsItsOwnChildrensTablesAndNoOtherChild(t *testing.T) {
	t.Parallel()
	_, regional, school := reported(t)
	regional.Patch(regional.at, M{"rooms": []M{{"name": "Gym", "first_table": 1, "last_table": 9}}, "round_times": []string{"09:00"}}).Expect(200)
	regional.enrol()
	regional.seatAll()
	seats := school.entry().Seats
	same(t, "the children", join(seats, func(s region.SchoolSeats) string { return fmt.Sprint(s.Name, " ", len(s.Rounds)) }), "Ada 3, Ben 3")
	for _, game := range apitest.Items[play.Game](regional.Get(regional.at + "/games")) {
		if game.Seats[0].Name == "Ada" || game.Seats[1].Name == "Ada" {
			place := seats[0].Rounds[*game.Round-1]
			same(t, "Ada's place", fmt.Sprint(place.Room, *place.Table), fmt.Sprint("Gym", *game.Table))
		}
	}
	same(t, "the first time", seats[0].Rounds[0].Time, "09:00")
	replies := string(school.Get(school.at).Body) + string(school.Post(school.at+"/substitute", M{"qualifier_id": regional.qualifier("Ada").ID}).Expect(200).Body)
	for _, other := range []string{"Ola", "Pia", "Oak"} {
		same(t, "a reply names "+other, strings.Contains(replies, other), false)
	}
	school.Post(school.at+"/substitute", M{"qualifier_id": regional.qualifier("Ola").ID}).Problem(422, "invalid_input")
}

func TestASchoolsSubstituteBeforeEnrolling(t *testing.T) {
	t.Parallel()
	server, regional, school := reported(t)
	ask := M{"qualifier_id": regional.qualifier("Ada").ID, "child": M{"name": "Zed Young", "hidden": true}}
	for range 2 {
		same(t, "who comes", school.substitute(ask).Alternate.Name, "Zed Young")
	}
	same(t, "the place at school of one who was not listed", regional.qualifier("Zed Young").SchoolPlace, 0)
	same(t, "the first alternate's place", regional.qualifier("Cy").SchoolPlace, 3)
	school.Post(school.at+"/substitute", M{"qualifier_id": ask["qualifier_id"], "alternate_id": regional.qualifier("Di").ID}).Problem(409, "quota_full")
	school.Post(school.at+"/substitute", M{"qualifier_id": regional.qualifier("Ben").ID, "child": M{"name": "Old", "grade": 7}}).Problem(422, "invalid_input")
	school.Post(school.at+"/substitute", M{"qualifier_id": regional.qualifier("Di").ID, "child": M{"name": "Extra"}}).Problem(422, "invalid_input")
	same(t, "a typed name that is listed", school.substitute(M{"qualifier_id": regional.qualifier("Ben").ID, "child": M{"name": "ed"}}).Alternate.ID, regional.qualifier("Ed").ID)
	other := regional.link(server, "Oak")
	same(t, "with no alternate", other.substitute(M{"qualifier_id": regional.qualifier("Pia").ID}).Alternate, nil)

	school.Post(school.at+"/file", corrected).Expect(200)
	regional.enrol()
	same(t, "the roster", join(apitest.Items[tournament.Player](regional.Get(regional.at+"/players")), func(p tournament.Player) string {
		return fmt.Sprint(p.Name, " ", p.Hidden)
	}), "Ed false, Zed Young true, Ola false")
	same(t, "the news", join(regional.news().Withdrawals, func(w region.Withdrawal) string { return w.Child.Name }), "Ada, Ben, Pia")

	school.substitute(M{"qualifier_id": regional.qualifier("Zed Young").ID, "alternate_id": ask["qualifier_id"]})
	same(t, "when she can come after all", regional.roster(), "Ed, Ola, Ada")
}

func TestASchoolsSubstituteTakesSeatsButMovesNoTableThatMayHaveBegun(t *testing.T) {
	t.Parallel()
	_, regional, school := reported(t)
	regional.enrol()
	regional.seatAll()
	before := regional.seating()
	same(t, "must see the desk", school.substitute(M{"qualifier_id": regional.qualifier("Ada").ID}).SeeDesk, false)
	same(t, "the seating", regional.seating(), strings.ReplaceAll(before, "Ada", "Cy"))
	same(t, "the roster", regional.roster(), "Ada absent, Ben, Ola, Pia, Cy")
	todo := func() tournament.Todo { return apitest.As[tournament.Todo](regional.Get(regional.at+"/todo"), 200) }
	same(t, "sheets to print", len(todo().Print), 3)

	regional.Post(regional.at+"/rounds/1/start", nil).Expect(200)
	round1 := func() string {
		return join(apitest.Items[play.Game](regional.Get(regional.at+"/games?round=1")), func(g play.Game) string { return g.ID.String() })
	}
	before, first := regional.seating(), round1()
	reply := school.substitute(M{"qualifier_id": regional.qualifier("Ben").ID, "alternate_id": regional.qualifier("Fay").ID})
	same(t, "must see the desk", reply.SeeDesk, true)
	same(t, "round 1", round1(), first)
	same(t, "the seating", regional.seating(), strings.Replace(strings.ReplaceAll(before, "Ben", "Fay"), "Fay", "Ben", 1))
	same(t, "who waits", todo().Waiting[0].PlayerID, *reply.Alternate.PlayerID)
	news := regional.news()
	same(t, "the news", join(news.Withdrawals, func(w region.Withdrawal) string { return w.Child.Name + ">" + w.Substitute.Name }), "Ada>Cy, Ben>Fay")
	same(t, "over quota", len(news.OverQuota), 0)
}

func TestASubstituteKeepsThePlaceWhenResultsComeAgain(t *testing.T) {
	t.Parallel()
	_, regional, school := reported(t)
	school.substitute(M{"qualifier_id": regional.qualifier("Ada").ID, "child": M{"name": "Zed"}})
	school.substitute(M{"qualifier_id": regional.qualifier("Ben").ID, "alternate_id": regional.qualifier("Ed").ID})
	school.Post(school.at+"/file", "Name,Grade,Total\nBen,4,95\nCy,4,90\nDi,4,85\nEd,4,10\n").Expect(200)
	regional.enrol()
	same(t, "the roster", regional.roster(), "Ed, Zed, Ola, Pia")
}
