package tournament_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

func listCase(t *testing.T, name string) []byte {
	return apitest.File(t, "../files/roster/testdata/cases/"+name+".csv")
}

// rosterLines gives each child as "name grade id", with a star for one who is hidden.
func rosterLines(d apitest.Desk) (lines []string) {
	for _, p := range d.Players() {
		line := strings.TrimSpace(fmt.Sprint(p.Name, " ", *p.Grade, " ", p.ExternalID))
		if p.Hidden {
			line += "*"
		}
		lines = append(lines, line)
	}
	return lines
}

func warnedRows(warnings []problem.Row) []int {
	rows := []int{}
	for _, warning := range warnings {
		rows = append(rows, warning.Row)
	}
	return rows
}

func TestAStudentIDSaysWhoAChildIs(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	first := d.Enroll(listCase(t, "student-ids-1"))
	apitest.Want(t, "children", rosterLines(d), []string{"Jo Garza 4 1001", "Jo Garza 4 1002*", "Mia Wu 4 1003"})
	second := d.Enroll(listCase(t, "student-ids-2"))
	apitest.Want(t, "children", rosterLines(d), []string{"Jo Garza 4 1001", "Jo Garza 4 1002*", "Mia Woo 5 1003"})
	apitest.Want(t, "counts", []int{second.Added, second.Unchanged, second.Updated, second.Corrected, len(first.Warnings), len(second.Warnings)}, []int{0, 3, 1, 1, 0, 0})
	mia := second.Players[2]
	apitest.Want(t, "Mia", []any{mia.ID, mia.Division}, []any{first.Players[2].ID, "Grade 5"})

	d.Post(d.At("undo"), apitest.M{}).Expect(200)
	apitest.Want(t, "after undo", d.Players(), first.Players)
	d.Enroll(listCase(t, "student-ids-2"))

	d.Patch(apitest.Path("/players", mia.ID), apitest.M{"name": "Mia Wood"}).Expect(200)
	unchanged := server.Unchanged(t)
	d.Enroll(listCase(t, "student-ids-2"))
	d.Patch(apitest.Path("/players", mia.ID), apitest.M{"external_id": "01001"}).Problem(422, "invalid_input")
	unchanged()

	other := d.Enroll("Student ID,Name,Grade,School\n1003,Eli Stone,4,Elm")
	apitest.Want(t, "the same id at another school adds", other.Added, 1)
	renamed := d.Enroll("Student ID,Name,Grade,School\n1003,Sam Ito,4,Elm")
	apitest.Want(t, "a wholly new name is corrected, with a warning", []int{renamed.Corrected, len(renamed.Warnings)}, []int{1, 1})
}

func TestThePreviewOffersCorrections(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	was := d.Enroll(listCase(t, "corrected-roster-1")).Players
	file := listCase(t, "corrected-roster-2")

	unchanged := server.Unchanged(t)
	preview := apitest.As[tournament.RosterPreview](d.Post(d.At("players/preview"), file), 200)
	var offers []string
	for _, child := range preview.Children {
		offer := fmt.Sprint(child.Name, " ", child.Known)
		if m := child.Match; m != nil {
			offer += fmt.Sprint(" ", m.Name, " ", m.Likely, " ", m.Corrections)
		}
		offers = append(offers, offer)
	}
	apitest.Want(t, "offers", offers, []string{"Ada Lind false Ada Lind true [grade]", "Ben Oakes true Ben Oakes false []", "Kara Ruiz false Cara Ruiz true [name]", "Eli Stone false"})
	apitest.Want(t, "no longer listed", preview.NoLongerListed, []tournament.ChildOnRoster{{PlayerID: was[3].ID, Name: "Dev Rao", Grade: new(4), School: "Oak"}})
	more := apitest.As[tournament.RosterPreview](d.Post(d.At("players/preview"), "Name,Grade,School\nZoe Quist,4,Oak"), 200)
	apitest.Want(t, "left out by a further list", len(more.NoLongerListed), 0)

	ada, cara := was[0].ID.String(), was[2].ID.String()
	for query, want := range map[string][]any{
		"":                            {3, 0, []int{2, 4}},
		"&same=" + ada:                {2, 1, []int{4}},
		"&likely=another":             {3, 0, []int{}},
		"&likely=same&another=" + ada: {2, 1, []int{}},
	} {
		got := apitest.As[tournament.Imported](d.Post(d.At("players/import?dry_run=true"+query), file), 200)
		apitest.Want(t, "added, corrected and warned with "+query, []any{got.Added, got.Corrected, warnedRows(got.Warnings)}, want)
	}
	for _, query := range []string{"same=" + ada + "&another=" + ada, "same=" + uuid.NewString()} {
		d.Post(d.At("players/import?"+query), file).Problem(422, "invalid_input")
	}
	unchanged()

	// A second desk, or a retry, sends the same answers again.
	for range 2 {
		d.Post(d.At("players/import?same="+ada+","+cara+"&not_coming="+was[3].ID.String()), file).Expect(200)
		apitest.Want(t, "children", rosterLines(d), []string{"Ada Lind 4", "Ben Oakes 3", "Kara Ruiz 4", "Dev Rao 4", "Eli Stone 4"})
		apitest.Want(t, "Dev", d.Players()[3].Status, tournament.Absent)
	}
	d.Post(d.At("undo"), apitest.M{}).Expect(200)
	apitest.Want(t, "after one undo", d.Players(), was)
}

func TestACorrectionKeepsSettingsSeatsAndScores(t *testing.T) {
	_, admin := apitest.Serve(t)
	for stage, when := range []string{"before seating", "after seating", "in round 2"} {
		for _, by := range []struct{ heading, id, query string }{{"Student ID", "A7", ""}, {"Notes", "", "?likely=same"}} {
			t.Run(when+" by "+by.heading, func(t *testing.T) {
				d := admin.Within(t).Organize(nil, 5)
				list := func(name string, grade int) string {
					return fmt.Sprintf("Name,Grade,%s\n%s,%d,%s", by.heading, name, grade, by.id)
				}
				id := d.Enroll(list("Isabel Marquez", 4)).Players[0].ID
				d.Patch(apitest.Path("/players", id), apitest.M{"hidden": true, "extra_seconds": 20, "status": "checked_in", "family": "van", "table": 1, "missed_rounds": []int{3}}).Expect(200)
				grade := 4
				if stage > 0 {
					d.Seat(1)
					d.Seat(2)
				}
				if stage > 1 {
					d.ScoreOnPaper(d.Round(1), map[string]int{"Isabel Marquez": 31})
					d.Post(d.At("rounds/2/start"), apitest.M{}).Expect(200)
					grade = 5
				}
				state := func() string {
					text, err := json.Marshal([]any{d.Standings(), apitest.Items[tournament.Sheet](d.Get(d.At("sheets")))})
					apitest.NoError(t, err)
					return string(text)
				}
				want, before := d.Players(), state()
				want[5].Name, want[5].Grade = "Isabelle Márquez", &grade

				got := apitest.As[tournament.Imported](d.Post(d.At("players/import"+by.query), list("Isabelle Márquez", grade)), 200)
				apitest.Want(t, "children", d.Players(), want)
				apitest.Want(t, "standings and sheets", state(), strings.ReplaceAll(before, "Isabel Marquez", "Isabelle Márquez"))
				apitest.Want(t, "warnings that she stays in her division", len(got.Warnings), stage/2)
			})
		}
	}
}

func TestTheSameListAfterAMoveDoublesNobodyAndSplitsNoFamily(t *testing.T) {
	_, admin := apitest.Serve(t)
	const list = "Name,Grade,Parent email\nGus Gone,4,g@example.org\nAda Lind,3,p@example.org\nBen Lind,4,p@example.org\nCara Ruiz,4,r@example.org\nDev Rao,4,\nEli Stone,4,\n"
	for name, edit := range map[string]apitest.M{"with row keys": {"name": "Kiki R.", "grade": 6}, "as the first release wrote it": {"name": "Kara Ruiz", "grade": 5}} {
		t.Run(name, func(t *testing.T) {
			d := admin.Within(t).Organize(nil, 0)
			players := d.Enroll(list).Players
			d.Patch(apitest.Path("/players", players[3].ID), edit).Expect(200)
			file := apitest.As[map[string]any](d.Get(d.At("archive")), 200)
			if name != "with row keys" {
				for _, p := range file["players"].([]any) {
					delete(p.(map[string]any), "row_key")
				}
			}
			moved := d.DeskOf(apitest.As[struct{ ID uuid.UUID }](d.Post("/archives", file), 201).ID)
			moved.Patch(apitest.Path("/players", moved.Players()[4].ID), apitest.M{"name": "Devendra R."}).Expect(200)
			before := moved.Players()

			got := moved.Enroll(list + "Cy Lind,5,P@example.org\n")
			apitest.Want(t, "added", got.Added, 1)
			apitest.Want(t, "the others", moved.Players()[:6], before)
			apitest.Want(t, "the new brother's family", got.Players[6].Family, before[1].Family)
		})
	}
}

func TestARowKeyOfTheFirstReleaseStillFindsItsChild(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	const list = "Name,Grade,School\nAda Lind,3,Oak"
	id := d.Enroll(list).Players[0].ID
	var salt []byte
	apitest.NoError(t, server.DB.Pool().QueryRow(t.Context(), `SELECT salt FROM tournaments WHERE id = $1`, d.ID).Scan(&salt))
	_, err := server.DB.Pool().Exec(t.Context(), `UPDATE players SET name = 'Zoe Quist', import_key = $2 WHERE id = $1`, id, tournament.FamilyKey(salt, "7 adalind 3 oak grade4"))
	apitest.NoError(t, err)
	d.Enroll(list)
	apitest.Want(t, "children", rosterLines(d), []string{"Zoe Quist 3"})
	apitest.Want(t, "warnings with both her old row and her new", warnedRows(d.Enroll(list+"\nZoe Quist,3,Oak").Warnings), []int{3})
}

func TestATypedNameThatIsOnTheRosterIsAskedAbout(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	lou := d.Enroll("Name,Grade\nLou Smith,4\nMia Wu,4").Players[0]
	unchanged := server.Unchanged(t)
	for _, name := range []string{"Lou Smith", "lou smyth", "Smith, Lou", "Lou", "Louis Smith"} {
		refusal := d.Post(d.At("players"), apitest.M{"name": name, "grade": 5, "if_new": true}).Problem(409, "like_child")
		apitest.Want(t, name, refusal.PlayerIDs, []string{lou.ID.String()})
	}
	unchanged()
	retried := apitest.M{"id": uuid.New(), "name": "Eli Stone", "grade": 4, "if_new": true}
	d.Post(d.At("players"), retried).Expect(201)
	d.Post(d.At("players"), retried).Expect(200)
	d.Post(d.At("players"), apitest.M{"name": "Lou Smith", "grade": 4}).Expect(201)

	statuses := apitest.AtOnce(4, func(int) apitest.Reply {
		return d.Post(d.At("players"), apitest.M{"name": "Zoe Quist", "grade": 4, "if_new": true})
	})
	apitest.Want(t, "four desks at once", apitest.CountStatuses(statuses), map[int]int{201: 1, 409: 3})
}

func TestNamesakesHaveOneNumberEverywhere(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 1)
	d.Enroll("Student ID,Name,Grade\n1001,Jo Garza,4\n1002,Jo Garza,4\n1003,Mia Wu,4\n1004,Mia Wong,4")
	d.Delete(apitest.Path("/players", d.Players()[0].ID)).Expect(204)
	d.Seat(1)
	moved := d.DeskOf(apitest.As[struct{ ID uuid.UUID }](d.Post("/archives", d.Get(d.At("archive")).Body), 201).ID)
	for _, d := range []apitest.Desk{d, moved} {
		players, want := d.Players(), map[uuid.UUID]int{}
		for i, p := range players {
			want[p.ID] = []int{2, 3, 0, 0}[i]
			apitest.Want(t, "on the roster", p.Namesake, want[p.ID])
		}
		apitest.Want(t, "in public", players[1].PublicName, "Jo G. #3")
		seats, sheets, rows := map[uuid.UUID]int{}, map[uuid.UUID]int{}, map[uuid.UUID]int{}
		for _, game := range d.Round(1).Games {
			for _, seat := range d.BoardOf(game.ID).Game().Seats {
				seats[*seat.PlayerID] = seat.Namesake
			}
		}
		for _, sheet := range apitest.Items[tournament.Sheet](d.Get(d.At("sheets"))) {
			for _, seat := range sheet.Seats {
				sheets[*seat.PlayerID] = seat.Namesake
			}
		}
		for _, row := range d.Standings().Divisions[0].Rows {
			rows[row.PlayerID] = row.Namesake
		}
		apitest.Want(t, "games, sheets and standings", []map[uuid.UUID]int{seats, sheets, rows}, []map[uuid.UUID]int{want, want, want})
	}
}

func TestAStudentIDAndASurnameStayPrivate(t *testing.T) {
	s := newSite(t)
	const id = "QX7719"
	g := s.gym(t, M{"round_count": 1})
	g.Enroll("Student ID\tLast First Middle\tGrade\n" + id + "A\tGarcía " + marker + " Ana\t4\n" + id + "B\t" + marker + " Ben\t4\n")
	ben := g.Players()[1].ID
	g.patch(ben, M{"external_id": id + "C"}).Expect(ok)
	public := g.seat(1).publish()
	g.score(1, nil)
	for _, page := range []string{"", "/standings", "/rounds/1"} {
		reply := s.Anonymous().Get(public + page)
		equal(t, "the public page "+page, []bool{mentions(reply, id), mentions(reply, marker), mentions(reply, "García")}, []bool{false, false, false})
	}
	scorekeeper, _ := s.Scorekeeper(g.Client, g.ID, 1)
	for caller, pages := range map[*apitest.Client][]string{
		s.PassHolder(g.Client, g.ID, "check_in"): {"players"},
		s.PassHolder(g.Client, g.ID, "display"):  {"standings", "sheets"},
		scorekeeper:                              {"games", "sheets", "rounds/1"},
		g.Client:                                 {"audit"},
	} {
		for _, page := range pages {
			equal(t, page+" shows the id", mentions(caller.Get(g.At(page)), id), false)
		}
	}
	equal(t, "the archive has the id", mentions(g.Get(g.At("archive")), id+"C"), true)
	g.Post(path("/players", ben, "erase"), M{}).Expect(ok)
	equal(t, "tables with his ids after erasing", append(s.tablesWith(t, id+"B"), s.tablesWith(t, id+"C")...), []string{})
}
