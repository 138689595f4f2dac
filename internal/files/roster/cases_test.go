package roster_test

import (
	"slices"
	"strings"
	"testing"
)

type rosterCase struct {
	name, text string
	want       outcome
}

const ada = "Ada Lind 3"

func gives(children string, warnings ...string) outcome {
	return outcome{children: children, warnings: warnings}
}

func fails(children string, problems ...string) outcome {
	return outcome{children: children, problems: problems}
}

var ordinaryRosters = []rosterCase{
	{"programmer's headings", "studentName,grade_level\nAda Lind,3", gives(ada)},
	{"last before first", "Last,First,Gr.\nLind,Ada,3", gives(ada)},
	{"name and surname", "Name,Surname,Year\nAda,Lind,Year 3", gives(ada)},
	{"whole name and its parts", "First name,Last name,Full name,Grade\nAda,Lind,Ada Lind,3", gives(ada)},
	{"family name as surname", "Given name,Family name,Class\nAda,Lind,3\n明,李,4", gives(ada + "; 李明 4")},
	{"German", "Name;Vorname;Klasse\nLind;Ada;3.", gives(ada)},
	{"Spanish", "Nombre,Apellido,Grado\nAda,Lind,3º", gives(ada)},
	{"hints in brackets", "Name (parent),Name (First),Name (Last),Grade (2026-27)\nPat Lind,Ada,Lind,3", gives(ada)},
	{"wordy form", "Your name,Child's name as it should appear on the ribbon,Grade for the 2026-27 school year,Is your child above grade level?\nPat Lind,Ada Lind,3,No", gives(ada)},
	{"other people's names", "Teacher name,Emergency contact name,Team name,Name of child's guardian,Name,Grade\nA B,C D,Owls,E F,Ada Lind,3", gives(ada)},
	{"SignUpGenius", "Sign Up,Qty,Item,First Name,Last Name,Email,Child's Name,Grade\nContig,1,Seat,Pat,Berg,p@example.org,Ada Lind,3", gives(ada + " f1")},
	{"Jotform", "Submission Date,Parent Name - First Name,Parent Name - Last Name,Student Name - First Name,Student Name - Last Name,Grade\n2027-01-05,Pat,Berg,Ada,Lind,3", gives(ada)},
	{"plain name beside the child's", "Name,Number of children,Student,Grade\nPat Berg,1,Ada Lind,3", gives(ada)},
	{"blank rows and columns", "\n,,\n,Student list\n,,\n,Name,,Grade\n\n,Ada Lind,,3,\n13,,,\n", gives(ada)},
	{"Markdown", "| Name | Grade |\n|---|:-:|\n| Ada Lind | 3 |", gives(ada)},
	{"repeated headings", "Name,Grade\nAda Lind,3\nName,Grade\nBen Oka,4\nStudent,Gr\nCleo Paz,5", gives(ada + "; Ben Oka 4; Cleo Paz 5")},
	{"totals and notes", "Name,Grade\nAda Lind,3\nCount Olaf,4\nTotal,2\n2 children\nPlease bring pencils, paper\n,7000",
		gives(ada+"; Count Olaf 4", "4 total", "5 total", "6 note", "7 total")},
	{"grade sections", "Grade 3\nName,School\nAda Lind,Oak\n4th grade\nBen Oka,Elm\nWaitlist\nCleo Paz,Elm",
		gives(ada+" @Oak; Ben Oka 4 @Elm; Cleo Paz 4 @Elm reserve", "6 reserves")},
	{"two tiers of headings", "Parent,,Child 1,,Child 2,\nName,Phone,Name,Grade,Name,Grade\nPat Lind,555,Ada Lind,3,Bo Lind,K", gives(ada + " f1; Bo Lind 0 f1")},
	{"second tier for the name", "Student,,Grade\nFirst,Last,\nAda,Lind,3", gives(ada)},
	{"shared surname and school", "Family name,School,Child 1,Grade 1,Child 2,Grade 2\nLind,Oak,Ada,3,Bo,1\nOka,Elm,Ben,4,n/a,-",
		gives(ada + " @Oak f1; Bo Lind 1 @Oak f1; Ben Oka 4 @Elm")},
	{"children in words", "First child's name,Age,Second child's name,Age\nAda Lind,9,Bo Lind,6", gives("Ada Lind age9 f1; Bo Lind age6 f1")},
	{"a form's repeated section", "Child's name,Grade,Another child?,Child's name,Grade\nAda Lind,3,Yes,Bo Lind,1", gives(ada + " f1; Bo Lind 1 f1")},
	{"sibling with a grade", "Name,Grade,Sibling name,Sibling grade\nAda Lind,3,Bo Lind,1", gives(ada + " f1; Bo Lind 1 f1")},
	{"sibling as a remark", "Name,Grade,Sibling\nAda Lind,3,Bo Lind", gives(ada, "1 “Sibling”) was not read")},
	{"an additional child", "Your child's name,Grade,Additional child's name,Additional child's grade\nAda Lind,3,Bo Lind,1", gives(ada + " f1; Bo Lind 1 f1")},
	{"numbered columns", "Child name,Grade,Name 2,Grade 2\nAda Lind,3,Bo Lind,1", gives(ada + " f1; Bo Lind 1 f1")},
	{"shuffled columns", "Child 2 Grade,Child 2 Name,Child 1 Grade,Child 1 Name\n1,Bo Lind,3,Ada Lind", gives(ada + " f1; Bo Lind 1 f1")},
	{"a yes is no school", "Name,Grade,Homeschool?\nAda Lind,3,Yes", gives(ada)},
	{"two schools", "Name,Grade,School,Co-op\nAda Lind,3,Oak,Elm", gives(ada+" @Oak", "1 first was read")},
	{"Markdown fence", "```csv\nName,Grade\nAda Lind,3\n```", gives(ada)},
	{"lists side by side", "Name,Grade,,Name,Grade\nAda Lind,3,,Ben Oka,4", gives(ada + "; Ben Oka 4")},
	{"children in one cell", "Children,Grades\nBen & Faith Oka,\"3, 4\"\n\"Ada Lind\nBo Lind\",\"3\nK\"",
		gives("Ben Oka 3 f1; Faith Oka 4 f1; Ada Lind 3 f2; Bo Lind 0 f2", "2 2 children", "3 2 children")},
	{"one e-mail, one family", "Name,Grade,Parent e-mail,Student e-mail\nAda,3,Pat@example.org,a@example.org\nBo,1, pat@example.org ,b@example.org\nCleo,2,none,\nDev,2,none,",
		gives("Ada 3 f1; Bo 1 f1; Cleo 2; Dev 2")},
	{"commas in names", "Name,Grade\n\"Oka, Ben, Jr.\",3\n\"Dev Rao, III\",3\n\"García López, Ana María\",4", gives("Ben Oka Jr. 3; Dev Rao, III 3; Ana María García López 4")},
	{"damage from earlier programs", "Name,Grade\nChloÃ© MÃ¼ller,3\nEli O&#39;Connor,4\n\"Ada\nLind\",3", gives("Chloé Müller 3; Eli O'Connor 4; " + ada)},
	{"every optional column", "Name,Division,Co-op,Family,Extra time,Reserve?\nAda,Owls,Oak,Lind,15 sec,yes\nBo,Owls,N/A,LIND,no,",
		gives("Ada @Oak /Owls f1 +15s reserve; Bo /Owls f1")},
	{"adults and cancellations", "Name,Grade,Role,Status\nPat Lind,3,Teacher,\nAda Lind,3,Student,Paid\nBen Oka,4,,Cancelled\nSam Oka,Parent,,\nCleo Paz,4,,Alternate",
		gives(ada+"; Cleo Paz 4 reserve", "2 adult", "4 not added", "5 adult")},
	{"no headings", "Ada Lind\t3\nBen Oka\t4th", gives(ada+"; Ben Oka 4", "1 column 2 as grades")},
	{"no headings, numbered", "1,Ada,Lind,9\n2,Ben,Oka,13\n3,Cleo,Paz,10", gives("Ada Lind age9; Ben Oka age13; Cleo Paz age10", "1 column 4 as ages")},
	{"a list from an e-mail", "1. Ada Lind - 3rd grade\n2. Ben Oka (K)", gives(ada+"; Ben Oka 0", "1 no headings")},
	{"birth dates", "Name,Date of birth\nA,4/25/2016\nB,3/4/16\nC,\"April 5th, 2016\"\nD,5-Apr-16\nE,42465\nF,20160405",
		gives("A age10; B age11; C age10; D age10; E age10; F age10")},
	{"order shown by another row", "Name,Birthday\nA,3/4/2016\nB,25.04.2016", gives("A age10; B age10")},
	{"order shown by the heading", "Name,D.O.B. (dd/mm/yyyy)\nA,3/4/2016", gives("A age10")},
	{"order of no account", "Name,DOB\nA,5/6/2016", gives("A age10")},
}

var doubtfulRosters = []rosterCase{
	{"empty", "", fails("", "1 no children")},
	{"headings alone", "Name,Grade\n", fails("", "1 no children")},
	{"parents alone", "Parent name,Grade\nPat Lind,3", fails("", "1 child's name")},
	{"whoever filled in the form", "Your name,Grade\nPat Lind,3", fails("", "1 child's name")},
	{"perhaps the parent", "Name,Your child's grade\nAda Lind,3", gives(ada, "1 not the parents")},
	{"two names", "Name,Name,Grade\nPat Lind,Ada Lind,3", fails("", "1 could both be the child's name")},
	{"two grades", "Name,Grade,Grade\nAda Lind,3,4", fails("", "1 could both be the child's grade")},
	{"no grades", "Name,Phone\nAda Lind,555", fails("", "1 grade, age")},
	{"two names and no headings", "Pat Lind,Ada Lind,3\nSam Oka,Ben Oka,4", fails("", "1 children's names")},
	{"grades or ages", "Ada Lind,9\nBen Oka,10", fails("", "1 grades or ages")},
	{"a child without a grade, and no headings", "Mia Paz\nAda Lind,3\nBen Oka,4", outcome{ada + "; Ben Oka 4", []string{"1 no grade"}, []string{"1 no headings"}}},
	{"a long name is no note", "Name,Grade\nMaría de la Luz García López,\nmia van der berg,", fails("", "2 no grade", "3 no grade")},
	{"each problem on a row", "Name,Grade,Age\n,13,45", fails("", "2 no name", "2 “13” is not a grade", "2 “45” is not a child's age")},
	{"second child without a grade", "Child 1,Grade,Child 2,Grade\nAda Lind,3,Bo Lind,", fails(ada, "2 Child 2: There is no grade")},
	{"two children, one grade", "Name,Grade\nBen and Faith Oka,3\n\"Ben Oka, Faith Oka\",3\n\"Oka, Ben & Faith\",3/4\n\"Ben, Bo, Faith\",3",
		fails("", "2 more than one", "3 more than one", "4 more than one", "5 more than one")},
	{"more children in a remark", "Child,Grade,Other children (names and grades)\nAda Lind,3,Bo 1st", gives(ada, "1 was not read")},
	{"one child, two grades", "Name,Grade\n\"Oka, Ben\",4/5", fails("", "2 not a grade")},
	{"unquoted comma", "Name,Grade\nLind, Ada,3", outcome{"", []string{"2 not a grade"}, []string{"2 past the last heading"}}},
	{"child past the headings", "Name,Grade\nAda Lind,3,Bo Lind,1", gives(ada, "2 past the last heading")},
	{"child above the headings", "Ben Oka,4\nName,Grade\nAda Lind,3", gives(ada, "1 above the headings")},
	{"second table", "Name,Grade\nAda Lind,3\nAge,Name\n9,Ben Oka", fails(ada, "3 second table")},
	{"parent with no child", "Parent,Child,Grade\nPat Lind,Ada Lind,3\nSam Oka,,", gives(ada, "3 no child's name")},
	{"stray quote", "Name,Grade\n\"Ada Lind,3\nBen Oka,4", gives(ada+"; Ben Oka 4", "2 stray quotation")},
	{"paired stray quotes", "Name,Grade\n\"Ada Lind,3\nBen Oka\",4", outcome{"", []string{"2 several lines"}, []string{"2 joins the lines"}}},
	{"not names", "Name,Grade\n#REF!,3\n42,3\npat@example.org,3\n??,3\nA\x00da,3\n" + strings.Repeat("a", 101) + ",3\n\xc0\xed\xed\xe0,3",
		fails("", "2 formula's error", "3 number", "4 e-mail", "5 question marks", "6 NUL", "7 too long", "8 could not be read")},
	{"namesakes", "Name,Grade\nAda Lind,3\nada  lind,3rd\nAda Lind,5", gives(ada+"; Ada Lind 5", "3 repeats row 2", "4 two children")},
	{"one child in two families", "Name,Grade,Email\nAda,3,a@example.org\nAda,3,b@example.org", fails("Ada 3 f1", "3 another family")},
	{"bad birth dates", "Name,DOB\nA,3/4/2016\nB,2/30/2016\nC,1985-04-05\nD,2016", fails("", "2 10 or 11", "3 not a whole date", "4 Check its year", "5 not a whole date")},
	{"both orders in a column", "Name,DOB\nA,25/4/2016\nB,4/25/2016\nC,3/4/2016", fails("A age10; B age10", "4 10 or 11")},
	{"a doubtful date beside a grade", "Name,Grade,DOB\nAda Lind,3,3/4/2016", gives(ada, "2 10 or 11")},
	{"bad options", "Name,Grade,Extra seconds,Reserve\nAda,3,yes,maybe", fails("", "2 extra time", "2 yes or no")},
}

func TestRosterCases(t *testing.T) {
	for _, c := range slices.Concat(ordinaryRosters, doubtfulRosters) {
		t.Run(c.name, func(t *testing.T) { c.want.check(t, read(t, c.text, options)) })
	}
}

func TestSpellings(t *testing.T) {
	for heading, spellings := range map[string]map[string]string{
		"Grade": {
			"A 4":  "4|04|4.0|4.00E+00|4,0|'4|4th|4TH|4 th|4th.|fourth|Four|Grade 4|Gr. 4|G4|4th grader|Grade: 4|４|4ᵗʰ|4A|4B|4b|4 C|4-D|4/B|4 (B)|4th B|Class 4B|Year 4C|4JS|4 Blue|4th - Mrs. Lee",
			"A 0":  "0|K|k|KG|Kinder|Kindergarten|Grade K|K5|KB|K-A",
			"A -1": "-1|Pre-K|PreK|pre k|PK|TK|K4|Preschool|Pre-Kindergarten",
			"A 12": "12|12th|twelfth|Senior",
			"":     "13|-2|-4|4.5|4/5|4-5|K-1|K-5|3 or 4|4?|4+|4K|4/5B|4-5A|4 or five|4 years|5-Apr|13B|Kate|Apr-05|2027-04-05|45752|Grade|TRUE",
		},
		"Age": {
			"A age9": "9|9.0|9.5|9½|9 1/2|nine|9 years old|9yo|9 y/o|Age 9|9 years 3 months",
			"":       "2|20|-9|8-9|9/10|almost 9|9?|4th",
		},
	} {
		for want, list := range spellings {
			for text := range strings.SplitSeq(list, "|") {
				r := read(t, "Name\t"+heading+"\nA\t"+text, options)
				if got := show(r.Children); got != want || (want == "") != (len(r.Problems) == 1) {
					t.Errorf("%s %q gave %q and %v; want %q", heading, text, got, r.Problems, want)
				}
			}
		}
	}
}
