package region_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"contig/internal/files/spreadsheet"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/filetest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func TestTwentyOneSchoolsGiveTheRightRosterAndTheRegionalIsPlayedToItsRibbons(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	t.Parallel()
	server := apitest.Start(t)
	teacher, laptop, anyone := server.Organizer("teacher@example.org"), apitest.Start(t).Admin(), server.Anonymous()
	regional := create(server.Organizer("regional@example.org"), M{
		"name": "Valley Regional", "participant_ribbons": true, "rules": M{"turns": 2}, "divisions": []M{
			{"name": "Grade 4", "grades": []int{4}}, {"name": "Grade 5", "grades": []int{5}},
			{"name": "Grade 6", "grades": []int{6}, "rules": M{"dice": []int{6, 6, 10}}},
		},
	})

	var want []string
	qualifies := func(name, school string, grade int) {
		want = append(want, fmt.Sprintf("%s, %s, Grade %d", name, school, grade))
	}
	own := map[event]string{} // each school's standings, as it finished them
	for n := range 21 {
		school, quota, perGrade := fmt.Sprint("School ", n+1), 2, 4
		settings := M{"name": school}
		if n == 20 {
			quota, perGrade, settings["quota"] = 8, 12, 8
		}
		link := "/school-entries/" + regional.addSchool(settings).EntryCode

		if way := n % 7; way < 2 { // on this program
			played := playSchool([]*apitest.Client{teacher, laptop}[way], school, perGrade, M{"rules": M{"turns": 3}, "round_count": 2})
			for i, division := range played.finish().Divisions {
				for _, row := range division.Rows[:quota] {
					qualifies(row.Name, school, 4+i)
				}
			}
			own[played] = string(played.Get(played.at + "/standings").Body)
			if way == 0 {
				teacher.Post(link+"/tournament", M{"tournament_id": played.id}).Expect(200)
			} else {
				regional.receive("", played.archive())
			}
			continue
		}

		// On paper, where the children did best in the order of their letters.
		totals, rounds, ranked := "Name,Grade,School,Total\n", "Student;Gr.;Round 1;Round 2;Round 3\r\n", "Name,Grade\n"
		workbook, typed := spreadsheet.Table{Name: "Results", Rows: [][]spreadsheet.Cell{{spreadsheet.Text("Name"), spreadsheet.Text("Grade"), spreadsheet.Text("Points")}}}, []M{}
		for grade := 4; grade <= 6; grade++ {
			for i := range perGrade {
				best, worst := childName(school, grade, i), childName(school, grade, perGrade-1-i)
				totals += fmt.Sprintf("%s,%d,%s ,%d\n", worst, grade, strings.ToUpper(school), 60+i)
				rounds += fmt.Sprintf("%s;%dth;%d;20;%d\r\n", worst, grade, 30-i, 10+2*i)
				ranked += fmt.Sprintf("%s,%d\n", best, grade)
				workbook.Rows = append(workbook.Rows, []spreadsheet.Cell{spreadsheet.Text(worst), spreadsheet.Number(float64(grade)), spreadsheet.Number(float64(60 + i))})
				typed = append(typed, M{"name": best, "grade": grade})
				if i < quota {
					qualifies(best, school, grade)
				}
			}
		}
		switch n % 7 {
		case 2:
			regional.receive("", totals)
		case 3:
			regional.receive(school, rounds)
		case 4:
			anyone.Post(link+"/file", ranked).Expect(200)
		case 5:
			anyone.Put(link+"/winners", M{"children": typed}).Expect(200)
		default:
			file, err := filetest.XLSX(workbook)
			if err != nil {
				t.Fatal(err)
			}
			anyone.Post(link+"/file", file).Expect(200)
		}
	}

	overview := regional.overview()
	verified := slices.DeleteFunc(slices.Clone(overview.Items), func(s region.SchoolResults) bool { return s.Verification != "verified" })
	same(t, "schools reported, waiting, verified and alike", fmt.Sprint(len(overview.Items), len(overview.Waiting), len(verified), len(overview.Lookalikes)), "21 0 6 0")
	same(t, "the roster before enrolling", regional.roster(), "")
	same(t, "children enrolled", len(regional.enrol().Added), 20*6+24)
	var got []string
	for _, p := range apitest.Items[tournament.Player](regional.Get(regional.at + "/players")) {
		got = append(got, fmt.Sprintf("%s, %s, %s", p.Name, p.School, p.Division))
	}
	same(t, "the roster", strings.Join(slices.Sorted(slices.Values(got)), "\n"), strings.Join(slices.Sorted(slices.Values(want)), "\n"))
	again := regional.enrol()
	same(t, "changes on enrolling again", len(again.Added)+len(again.Removed)+len(again.Updated), 0)

	regional.playAll()
	final := regional.finish()
	recount, schoolTotals := map[string]float64{}, map[string]float64{}
	for _, game := range apitest.Items[play.Game](regional.Get(regional.at + "/games")) {
		for _, turn := range game.Turns {
			recount[game.Seats[turn.Seat-1].Name] += float64(turn.Points)
		}
		same(t, "the largest die", slices.Max(game.Rules.Dice) == 10, strings.Contains(game.Seats[0].Name, "aaaaaa"))
	}
	for round := 1; round <= 3; round++ {
		same(t, "compromises", len(apitest.As[tournament.Round](regional.Get(path(regional.at, "rounds", round)), 200).Compromises), 0)
	}
	for _, division := range final.Divisions {
		for i, row := range division.Rows {
			same(t, row.Name+"'s total", row.Total, recount[row.Name])
			same(t, row.Name+"'s ribbon", *row.Ribbon, []string{"first", "second", "third", "participant"}[min(i, 3)])
			same(t, "totals in order", i == 0 || row.Total <= division.Rows[i-1].Total, true)
			schoolTotals[row.School] += row.Total
		}
	}
	bySchool := apitest.As[region.SchoolStandings](regional.Get(regional.at+"/school-standings"), 200).Schools
	same(t, "schools ranked", len(bySchool), 21)
	for i, school := range bySchool {
		same(t, school.Name+"'s total", school.Total, schoolTotals[school.Name])
		same(t, "means in order", i == 0 || school.Mean <= bySchool[i-1].Mean, true)
	}
	for school, standings := range own {
		same(t, "a school's own standings", string(school.Get(school.at+"/standings").Body), standings)
	}

	// The regional feeds a higher tournament, as its archive or as its own spreadsheet.
	state := create(laptop, M{"name": "State", "qualifiers_per_division": 1})
	state.receive("", regional.archive())
	same(t, "the state's roster", names(state.enrol().Added), join(final.Divisions, func(d tournament.DivisionStandings) string { return d.Rows[0].Name }))
	same(t, "its school", state.qualifiers()[0].School, "Valley Regional")
	national := create(laptop, M{"name": "National", "qualifiers_per_division": 1})
	laptop.Post("/school-entries/"+national.addSchool(M{"name": "Valley"}).EntryCode+"/file", regional.Get(regional.at+"/standings?format=csv").Body).Expect(200)
	same(t, "the national's roster", names(national.enrol().Added), state.roster())
}
