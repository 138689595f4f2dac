package roster_test

import "testing"

const standings = "Division,Place,Name,School,Grade,Age,Round 1,Round 2,Total,Ribbon,Decided by,Notes,Results\n"

func warnsAndFails(children string, warnings []string, problems ...string) outcome {
	return outcome{children: children, problems: problems, warnings: warnings}
}

var resultsCases = map[string]struct {
	file string
	want outcome
}{
	"totals":               {"Name,Grade,School,Total\nAda Lind,4,Oak,93\nBen Oka,4,Elm,0", gives("Ada Lind 4 @Oak =93; Ben Oka 4 @Elm =0")},
	"spelled numbers":      {"Student;Age;Points\nAda;9;93,5\nBen;9;88 pts\nCy;9;1.204,5\nDi;9;70½\nEd;9;66,667", gives("Ada age9 =93.5; Ben age9 =88; Cy age9 =1204.5; Di age9 =70.5; Ed age9 =66.667")},
	"a mark of two senses": {"Name;Grade;Score\nAda;4;1,204\nBen;4;1.204\nCy;4;66.667", fails("Cy 4 =66.667", "2 thousands or decimals", "3 thousands or decimals")},
	"a comma that split":   {"Name,Grade,Score\nAda,4,93,5\nBen,4,80", fails("Ben 4 =80", "2 past the last heading")},
	"impossible totals":    {"Name,Grade,Total\nAda,4,-3\nBen,4,100001\nCy,4,lots\nDi,4,#REF!\nEd,4,9", fails("Ed 4 =9", "2 from 0", "3 100,000", "4 not a number", "5 not a number")},
	"two totals":           {"Name,Grade,Total,Grand total\nAda,4,9,12", fails("", "1 could both be")},
	"a total and a score":  {"Name,Grade,Best score,Average,Total score\nAda,4,9,6,12", gives("Ada 4 =12")},
	"unknown numbers":      {"Name,Grade,Tally\nAda,4,50\nBen,4,93", gives("Ada 4; Ben 4", "1 Tally")},
	"a row of totals":      {"Name,Grade,Total\nAda,4,50\nBen,4,40\nTotal,,90", gives("Ada 4 =50; Ben 4 =40", "4 a total")},

	"rounds":                 {"Name,Gr,Round 1,R2,Game 3,Round 4\nAda,4,30,31,32.5,", gives("Ada 4 =93.5 r3")},
	"rounds by number":       {"Name,Grade,1,2,3,Total\nAda,4,30,31,32,93", gives("Ada 4 =93 r3")},
	"rounds in two tiers":    {"Name,Grade,Scores,,\n,,1,2,3\nAda,4,30,31,32", gives("Ada 4 =93 r3")},
	"G for game":             {"Name,Grade,G1,G2\nAda,4,30,31", gives("Ada 4 =61 r2")},
	"a round's table":        {"Name,Grade,Round 1 table,Round 1 score,2nd round\nAda,4,7,30,31", gives("Ada 4 =61 r2")},
	"rounds by school":       {"Name,Grade,School,R1,R2\nAda,4,Oak,30,31\nBen,4,Elm,40,", gives("Ada 4 @Oak =61 r2; Ben 4 @Elm =40 r1")},
	"rounds against a total": {"Name,Grade,R1,R2,Total\nAda,4,33.3,33.3,66.7\nBen,4,30,31,62", fails("Ada 4 =66.7 r2", "3 add up to 61")},
	"rounds not played": {"Name,Grade,R1,R2\nAda,4,30,31\nBen,4,bye,20\nCy,4,10,absent\nDi,4,-,5\nEd,4,absent,absent",
		gives("Ada 4 =61 r2; Ben 4 =20 r2; Cy 4 =10 r2; Di 4 =5 r2", "3 counts as 0", "4 counts as 0", "5 counts as 0", "6 left out")},
	"a bye in the total": {"Name,Grade,R1,R2,Total\nAda,4,bye,30,60\nBen,4,20,-,20", gives("Ada 4 =60 r2; Ben 4 =20 r2", "2 bye's points")},

	"places": {"Place,Name,Grade\nfirst,Ada,4\nT2,Ben,4\n=2,Cy,4\n2nd (tie),Di,4\n5.,Ed,4\nParticipant,Flo,4",
		gives("Ada 4 #1; Ben 4 #2; Cy 4 #2; Di 4 #2; Ed 4 #5", "7 left out")},
	"bad places":            {"Name,Grade,Rank\nAda,4,0\nBen,4,1/2\nCy,4,1.5", fails("", "2 place", "3 place", "4 place")},
	"a place in the grade":  {"Name,Grade,Place in grade\nAda,4,2", gives("Ada 4 #2")},
	"places against totals": {"Name,Grade,Total,Place\nAda,4,80,1\nBen,4,90,2\nCy,5,99,3", gives("Ada 4 =80 #1; Ben 4 =90 #2; Cy 5 =99 #3", "3 higher total")},
	"a podium":              {"Grade,1st place,2nd place\n3,Ada Lind,Ben Oka\n4,Cy Roe,", gives("Ada Lind 3 #1; Ben Oka 3 #2; Cy Roe 4 #1")},
	"a form half filled":    {"Place,Name,Grade\n1st,Ada,4\n2nd,,4", gives("Ada 4 #1", "3 no child's name")},
	"lists side by side":    {"Name,Grade,Total,Name,Grade,Total\nAda,3,9,Ben,4,8", fails("", "1 several children on a row")},

	"rank order":             {"Name,Grade\nAda,4\nBen,4", gives("Ada 4; Ben 4")},
	"a row counter":          {"#,Name,Grade\n1,Ada,4\n2,Ben,4", gives("Ada 4; Ben 4")},
	"a numbered list":        {"Grade 4\n1. Ada Lind\n2. Ben Oka\nGrade 5\n1. Cy Roe", gives("Ada Lind 4; Ben Oka 4; Cy Roe 5")},
	"a list of winners":      {"4th grade winners\n1. Ada Lind\n2. Ben Oka", gives("Ada Lind 4 #1; Ben Oka 4 #2")},
	"a list with a tie":      {"Grade 4\n1. Ada\n2. Ben\n2. Cy", gives("Ada 4 #1; Ben 4 #2; Cy 4 #2")},
	"a list from an e-mail":  {"School: PS 12\n1st place: Ada Lind - 4th grade - 93 pts\n2nd place: Ben Oka - 4th grade - 80", gives("Ada Lind 4 @PS 12 =93 #1; Ben Oka 4 @PS 12 =80 #2", "1 no headings")},
	"names and points":       {"Grade 4\nAda Lind 93\nBen Oka (12 points)", gives("Ada Lind 4 =93; Ben Oka 4 =12", "1 no headings")},
	"no headings":            {"Ada Lind,4,Oak Academy,93\nBen Oka,3,Elm School,80", gives("Ada Lind 4 @Oak Academy =93; Ben Oka 3 @Elm School =80", "1 column 4 as the total")},
	"no headings, a counter": {"1,Ada Lind,4,40,53,93\n2,Ben Oka,3,40,40,80", gives("Ada Lind 4 =93 r2; Ben Oka 3 =80 r2", "1 no headings")},
	"no headings, places":    {"1st,Ada Lind,4\n2nd,Ben Oka,4", gives("Ada Lind 4 #1; Ben Oka 4 #2", "1 column 1 as the place")},
	"no headings, no sum":    {"Ada Lind,4,40,53\nBen Oka,3,40,40", fails("", "1 which numbers are rounds")},

	"a school's line":       {"Contig results 2027\nSchool:,St. Mary's,Teacher:,Mr Roe\nName,Grade,Total\nAda,4,9", gives("Ada 4 @St. Mary's =9")},
	"a title and no school": {"Spring Math Day\nName,Grade,Total\nAda,4,9", gives("Ada 4 =9")},
	"sections": {"Name,Total\nSchool: Oak\nGrade 3\nAda,9\nGrade 4\nBen,8\nSchool: Elm\nGrade 3\nCy,7",
		gives("Ada 3 @Oak =9; Ben 4 @Oak =8; Cy 3 @Elm =7")},
	"a grade ends with its school": {"Name,Total\nSchool: Oak\nGrade 3\nAda,9\nSchool: Elm\nCy,7", fails("Ada 3 @Oak =9", "6 no grade")},
	"a table for each school": {"Oakwood\nName,Grade,R1,R2\nAda,4,9,9\n\nRiverside\nGrade,Student,Score\n3,Ben,7",
		gives("Ada 4 @Oakwood =18 r2; Ben 3 @Riverside =7", "1 Oakwood", "5 Riverside")},
	"a table for each grade":        {"Grade 3\nName,Score\nAda,9\n\nGrade 4\nName,Score\nBen,7", gives("Ada 3 =9; Ben 4 =7")},
	"a school or a child":           {"Name,Grade,Total\nAda,4,9\nOakwood\nBen,4,7", fails("Ada 4 =9; Ben 4 =7", "3 a school or a child")},
	"a child called St":             {"Grade 4\nAda Lind\nSaint Johnson\nBen Oka", gives("Ada Lind 4; Saint Johnson 4; Ben Oka 4")},
	"a school with a number":        {"School,Name,Grade,Total\n12 Oaks,Ada,4,9", gives("Ada 4 @12 Oaks =9")},
	"numbered names":                {"Name,Grade\n1st - Ada Lind,4\n2nd - Ben Oka,4", gives("Ada Lind 4 #1; Ben Oka 4 #2")},
	"a second school with no first": {"Name,Grade,Total\nAda,4,9\n\nZed Roe\nBen,4,7", fails("Ada 4 =9; Ben 4 =7", "4 a school or a child")},
	"closing words":                 {"Name,Grade,Total\nAda,4,9\n\nWell done\nPat", gives("Ada 4 =9", "4 left out", "5 left out")},
	"no headings, some words":       {"Ada Lind,4,Oakwood,93\nBen Oka,4,Elmhurst,80", fails("", "1 column 3 has the schools")},
	"a school written once":         {"School,Name,Grade,Total\nOak,Ada,4,9\n,Ben,4,8\nElm,Cy,4,7", gives("Ada 4 @Oak =9; Ben 4 @Oak =8; Cy 4 @Elm =7", "3 as above")},
	"divisions":                     {"Name,Division,Total\nAda,Grade 4,9\nBen,Age 9,8\nCy,Juniors,7", fails("Ada 4 /Grade 4 =9; Ben age9 /Age 9 =8", "4 no grade or age")},
	"no grades":                     {"Name,Total\nAda,9", fails("", "1 No column is headed as the grade")},
	"private columns":               {"Name,DOB,Parent e-mail,Total\nAda,2017-04-25,pat@example.org,9", gives("Ada age9 =9")},

	"no result":          {"Name,Grade,Total\nAda,4,9\nBen,4,", gives("Ada 4 =9", "3 left out")},
	"a repeat":           {"Name,Grade,Total\nAda,4,9\nada,4,9", gives("Ada 4 =9", "3 repeats row 2")},
	"two results":        {"Name,Grade,Total\nAda,4,9\nAda,4,8", fails("Ada 4 =9", "3 row 2 with another result")},
	"a problem's extras": {"Name,Grade,Total\nAda,4/5,9\nBen,4,\n,4,8", warnsAndFails("", []string{"3 left out"}, "2 not a grade", "4 no name")},
	"only headings":      {"Name,Grade,Total", fails("", "1 no results")},
	"nothing":            {"", fails("", "1 no results")},

	"final standings": {standings + "Juniors,1,Ada,Oak,4,,50.5,50.5,101,1st,,\"A bye, at the mean.\",final\nJuniors,2,Ben,,,9,40,0,40,2nd,,,final\nJuniors,,Cy,,4,,10,,10,,,Withdrew.,final",
		gives("Ada 4 @Oak /Juniors =101 #1 r2; Ben age9 /Juniors =40 #2 r2", "3 no school", "4 no place")},
	"provisional standings": {standings + "A,1,Ada,,4,,50,,50,,,,provisional\nA,2,Ben,,4,,40,,40,,,,provisional",
		fails("Ada 4 /A =50 #1 r1; Ben 4 /A =40 #2 r1", "2 not finished")},
}

func TestResultsCases(t *testing.T) {
	for name, c := range resultsCases {
		t.Run(name, func(t *testing.T) { c.want.checkResults(t, readResults(t, c.file, options)) })
	}
}
