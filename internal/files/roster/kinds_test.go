package roster_test

import (
	"slices"
	"testing"

	"contig/internal/files/roster"
)

func choosing(columns map[string]int) roster.Options {
	opts := options
	opts.Columns = columns
	return opts
}

// checkBoth reads a file as a sign-up spreadsheet and as results.
func (want outcome) checkBoth(t *testing.T, file string) {
	t.Run(file, func(t *testing.T) {
		want.check(t, read(t, file, options))
		want.checkResults(t, readResults(t, file, options))
	})
}

func TestClasses(t *testing.T) {
	gives("Ada Lind 4; Ben Oakes 4; Cy Ray 5").checkBoth(t, fixture(t, "../cases/class-letters.csv"))
	gives("Ada 4 age9; Ben 5 age10").checkBoth(t, "Name,Age,Class\nAda,9,4B\nBen,10,5C")
	gives("Ada 4; Ben 5", "1 no headings").checkBoth(t, "Ada,4B\nBen,5C")
	gives("Ada 4", "2 name of a class").checkBoth(t, "Name,Class\nAda,4 Blue")
}

func TestSurnameFirst(t *testing.T) {
	gives("Ada Lind 4; Ben Oakes 4").checkBoth(t, fixture(t, "../cases/surname-first.csv"))
	for _, heading := range []string{"Last First", "Name (Last, First)", "Student name (last name first)", "Name (surname first)", "Surname Firstname",
		"Last name / First name", "LastFirst", "Surname & given name", "Last, First Middle", "Pupil (family name, given name)", "Nom Prénom",
		"Name, Vorname", "Apellidos y nombre", "Child's name - last then first"} {
		gives("Ada Lind 4; Ben Oakes 4").checkBoth(t, heading+"\tGrade\nLind Ada\t4\nOakes, Ben\t4")
	}
	for _, heading := range []string{"Name", "Name (First Last)", "First and last name"} {
		gives("Ada Lind 4").checkBoth(t, heading+"\tGrade\nAda Lind\t4")
	}
	gives("Ana García López 4; Lind 4", "2 where the last name ends", "3 where the last name ends").checkBoth(t, "Last First,Grade\nGarcía López Ana,4\nLind,4")

	said := read(t, "Name,Grade\nLind Ada,4", choosing(map[string]int{"surname_first": 1}))
	gives("Ada Lind 4").check(t, said)
	denied := read(t, "Last First,Grade\nAda Lind,4", choosing(map[string]int{"surname_first": 0}))
	gives("Ada Lind 4").check(t, denied)
	if !said.Columns[0].SurnameFirst || said.Columns[1].SurnameFirst || denied.Columns[0].SurnameFirst {
		t.Errorf("the columns are %v and %v", said.Columns, denied.Columns)
	}
}

func TestAColumnInDoubtIsAskedAbout(t *testing.T) {
	const optOut = "Name,Grade,Photo consent (tick to opt out)\nAda,4,yes\nBen,4,no"
	ages, level := fixture(t, "../cases/ages-without-a-heading.csv"), []string{"grade", "age"}
	for _, c := range []struct {
		file    string
		columns map[string]int
		want    outcome
		asks    []string
	}{
		{ages, nil, gives("Ada Lind 6; Ben Oakes 7; Cy Ray 8; Di Sunde 7", "1 could be ages"), level},
		{ages, map[string]int{"name": 1}, gives("Ada Lind 6; Ben Oakes 7; Cy Ray 8; Di Sunde 7", "1 could be ages"), level},
		{ages, map[string]int{"grade": 2}, gives("Ada Lind 6; Ben Oakes 7; Cy Ray 8; Di Sunde 7"), nil},
		{ages, map[string]int{"age": 2}, gives("Ada Lind age6; Ben Oakes age7; Cy Ray age8; Di Sunde age7"), nil},
		{"Ada,9\nBen,10", nil, fails("", "1 grades or ages"), level},
		{"Ada,9\nBen,10", map[string]int{"age": 2}, gives("Ada age9; Ben age10"), nil},
		{"Ada,2\nBen,7", nil, gives("Ada 2; Ben 7", "1 no headings"), nil},
		{"Ada,6th\nBen,7", nil, gives("Ada 6; Ben 7", "1 no headings"), nil},
		{optOut, nil, gives("Ada 4 hidden; Ben 4 hidden", "1 every child is hidden"), []string{"consent", "hidden"}},
		{optOut, map[string]int{"hidden": 3}, gives("Ada 4 hidden; Ben 4"), nil},
		{optOut, map[string]int{"consent": 3}, gives("Ada 4; Ben 4 hidden"), nil},
		{"Name,Grade,Consent,Photo consent opt-out\nAda,4,no,no\nBen,4,yes,yes\nCy,4,yes,no", map[string]int{"hidden": 4}, gives("Ada 4 hidden; Ben 4 hidden; Cy 4"), nil},
		{optOut, map[string]int{"consent": 0}, gives("Ada 4; Ben 4"), nil},
	} {
		r := read(t, c.file, choosing(c.columns))
		c.want.check(t, r)
		if asks := r.Columns[len(r.Columns)-1].CouldBe; !slices.Equal(asks, c.asks) {
			t.Errorf("%q with %v could be %v; want %v", c.file, c.columns, asks, c.asks)
		}
	}
	gives("Ada 6 =90; Ben 7 =80", "1 could be ages").checkResults(t, readResults(t, "Ada,6,90\nBen,7,80", options))
}

func TestConsent(t *testing.T) {
	for want, headings := range map[string][]string{
		"Ada 4; Ben 4 hidden": {"Photo permission", "Consent", "Parent consent", "Media release", "OK to publish?", "Public?", "Show on public page",
			"Photo consent yes/no", "Photo consent (Yes/No)", "May we post your child's name and results on our website?"},
		"Ada 4 hidden; Ben 4": {"Hidden", "Hide from the public page", "Do not publish", "Don't publish name", "Photo opt-out", "Opt out", "No photos", "Keep private"},
		"Ada 4; Ben 4":        {"Medical consent", "Permission to walk home", "Public school?", "Paid", "Waiver signed", "Restrictions", "Online", "Photo consent date"},
	} {
		for _, heading := range headings {
			gives(want).checkBoth(t, "Name\tGrade\t"+heading+"\nAda\t4\tyes\nBen\t4\tno")
		}
	}
	gives("A 4; B 4; C 4; D 4 hidden; E 4 hidden; F 4 hidden; G 4 hidden; H 4 hidden", "8 no clear yes", "9 no clear yes").checkBoth(t,
		"Name;Grade;Consent\nA;4;I agree\nB;4;Yes, I give permission\nC;4;TRUE\nD;4;I don't consent\nE;4;Opted out\nF;4;Yes, but no name\nG;4;\nH;4;pending")
	gives("Ada 4 hidden; Ben 4").checkBoth(t, "Name,Grade,Opt out\nAda,4,No photos\nBen,4,")
	gives("Ada 4").checkBoth(t, "Child's name as it may appear online,Grade\nAda,4")
	gives("Ada 4").checkBoth(t, "Name,Grade,Photo\nAda,4,ada.jpg")
	gives("Ada 4 hidden; Ben 4 hidden; Cy 4").checkBoth(t, "Name,Grade,Photo consent,Website consent\nAda,4,yes,no\nBen,4,no,yes\nCy,4,yes,yes")
	gives("Ada 4 hidden", "3 repeats").checkBoth(t, "Name,Grade,Consent\nAda,4,yes\nAda,4,no")
	gives("Ada 4 f1; Bo 2 f1 hidden; Cy 3").check(t, read(t,
		"Child 1,Child 1 grade,Child 1 photo consent,Child 2,Child 2 grade,Child 2 photo consent\nAda,4,yes,Bo,2,no\nCy,3,yes,,,", options))
	gives("Ada 4 f1 hidden; Bo 2 f1 hidden").check(t, read(t, "Child 1,Grade,Child 2,Grade,Photo consent\nAda,4,Bo,2,no", options))
}

func TestExtraSeconds(t *testing.T) {
	for _, heading := range []string{"Extra seconds", "extra_seconds", "Extra time (sec)", "Accommodation (extra seconds)"} {
		gives("Ada 4 +30s; Ben 4").checkBoth(t, "Name,Grade,"+heading+"\nAda,4,30\nBen,4,")
	}
	gives("Ada 4 +60s; Ben 4 +30s").checkBoth(t, "Name,Grade,Extra time (minutes)\nAda,4,1\nBen,4,30 sec")
}

func TestAlternates(t *testing.T) {
	const placed, below = "Al 4 #1; Bo 4 #2; Cy 4 reserve", " taken for alternates"
	for file, want := range map[string]outcome{
		fixture(t, "../cases/alternate-column.csv"):     gives("Cy Ray 4 reserve; Al Finch 4; Bo Marsh 4"),
		fixture(t, "../cases/alternate-as-a-place.csv"): gives("Al Finch 4 #1; Bo Marsh 4 #2; Cy Ray 4 reserve"),

		"Name,Grade,Place\nAl,4,1\nBo,4,2\nCy,4,Alt.":                        gives(placed),
		"Name,Grade,Place,Notes\nAl,4,1,\nBo,4,2,\nCy,4,,alternate":          gives(placed),
		"Name,Grade,Place,Alt Y/N\nAl,4,1,\nBo,4,2,\nCy,4,,x":                gives(placed),
		"Name,Grade,Place\nAl,4,1\nBo,4,2\nCy (alternate),4,":                gives(placed),
		"Grade,1st place,2nd place,Alternate\n4,Al,Bo,Cy":                    gives(placed),
		"4th grade winners\n1. Al\n2. Bo\nAlternate: Cy":                     gives(placed),
		"1st,Al,4\n2nd,Bo,4\nAlternate,Cy,4":                                 gives(placed, "1 no headings"),
		"Name,Grade,Place\nAl,4,1\nBo,4,2\nAlternates\nCy,4,":                gives(placed, "4"+below),
		"Name,Grade,Place\nAl,4,1\nBo,4,2\n\nALTERNATES:\nName,Grade\nCy,4":  gives(placed, "5"+below),
		"Name,Grade,Status\nCy,4,Alternate\nAl,4,Qualifier":                  gives("Cy 4 reserve; Al 4"),
		"Name,Grade,Place\nCy,4,Reserve\nAl,4,":                              gives("Cy 4 reserve; Al 4"),
		"Place,Name,Grade\n2nd alternate,Di,4\n1,Al,4\n1st alternate,Cy,4":   gives("Cy 4 reserve; Al 4 #1; Di 4 reserve"),
		"Name,Grade,Total\nAl,4,9\nCy,4,7\nAlternates\nCy,4,":                gives("Al 4 =9; Cy 4 reserve =7", "4"+below),
		"Name,Grade\nAlternates\nCy,4\nQualifiers\nAl,4":                     gives("Cy 4 reserve; Al 4", "2"+below),
		"Grade 4\nAl\nAlternates\nCy\nGrade 5\nDi\nGrade 5 alternates\nEd":   gives("Al 4; Cy 4 reserve; Di 5; Ed 5 reserve", "3"+below, "7"+below),
		"Grade 4\nAl\nGrade 5\nDi\nAlternates\nGrade 4\nCy\nGrade 5\nEd":     gives("Al 4; Di 5; Cy 4 reserve; Ed 5 reserve", "5"+below),
		"Name,Grade\nSchool: Oak\nAl,4\nAlternates\nCy,4\nSchool: Elm\nDi,4": gives("Al 4 @Oak; Cy 4 @Oak reserve; Di 4 @Elm", "4"+below),
		"Name,Grade,School\nAl,4,Oak\nAlternates\nCy,4,Oak\nDi,4,Elm":        gives("Al 4 @Oak; Cy 4 @Oak reserve; Di 4 @Elm", "3"+below),
		"First,Last,Grade,School\nAl,Alt,4,Reserve":                          gives("Al Alt 4 @Reserve"),
		"Name,Grade,Alternate\nAl,4,maybe":                                   fails("", "2 yes or no"),
	} {
		t.Run(file, func(t *testing.T) { want.checkResults(t, readResults(t, file, options)) })
	}
}
