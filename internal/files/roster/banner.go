package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

// banner is what a line or a worksheet's name says of the results under it.
type banner struct {
	school, division string
	grade            *int
	labeled          bool // it says "School:" outright, perhaps of nothing
	reserve          bool // it says "Alternates"
}

var (
	labeledLine = regexp.MustCompile(`(?s)^([^:：]{1,30})[:：]\s*(.*)$`)
	bannerParts = regexp.MustCompile(`\s+[-–—|/]\s+|:\s+|,\s+|\s*[()]\s*`)
	resultsTail = regexp.MustCompile(`(?i)(?:(?:^|\s+)(?:contig|tournament|final|results?|standings|rankings?|scores|winners|qualifiers|top \d+|20\d\d(?:[-–/]\d+)?))+:?$`)
	resultsHead = regexp.MustCompile(`(?i)^(?:(?:contig|tournament|final|results?|standings|rankings?|scores|winners|qualifiers|20\d\d)\s+)+(?:(?:for|from|of)\s+)?`)

	schoolKinds = vocabularyOf(`school schools elementary elem primary middle intermediate academy coop homeschool homeschoolers
		prep preparatory montessori charter college institute escuela colegio ecole schule grundschule`)
	levelNames = vocabularyOf(`school elementary primary middle intermediate high upper lower junior juniors senior seniors beginner
		beginners advanced novice open boys girls`)
	notSchoolNames = vocabularyOf(`regional regionals district county championship championships competition contest report export list
		data year round rounds table room class mr mrs ms miss dr teacher coach sheet page results scores standings summary total totals
		tabelle feuil feuille hoja blad copy names students all entry form template`)
)

func (b banner) isEmpty() bool { return b == banner{} }

// looksLikeSchool needs a word such as "Academy", and another that tells this one from the rest.
func looksLikeSchool(text string) bool {
	if !couldBeSchool(text) {
		return false
	}
	words := headingWords(text)
	return schoolKinds.anyOf(words) && len(schoolKinds.without(levelNames.without(nameWords.without(words)))) > 0 ||
		len(words) > 1 && (words[0] == "st" || words[0] == "ps" || words[0] == "saint" && words[len(words)-1] == "s")
}

func couldBeSchool(text string) bool {
	if len(text) > 2*longestLevel || strings.Contains(text, "@") || isProse(text) || isTotal(text) || looksLikeDate(text) {
		return false
	}
	words := wordsOf(text)
	return !notSchoolNames.anyOf(words) && slices.ContainsFunc(words, func(word string) bool { return !isDigits(word) })
}

// bareTitle takes the likes of "results 2027" off a title.
func bareTitle(text string) string {
	return strings.Trim(resultsHead.ReplaceAllString(resultsTail.ReplaceAllString(text, ""), ""), ": ")
}

// readBanner understands "School: Oakwood", "Grade 4 winners", "Junior division"
// and "Lincoln Elementary - Grade 4".
func readBanner(text string) (b banner) {
	if len(text) > longestHeading {
		return b
	}
	text = mendText(text)
	if parts := labeledLine.FindStringSubmatch(text); parts != nil {
		if b = labeledBanner(parts[1], parts[2]); !b.isEmpty() {
			return b
		}
	}
	if whole := bareTitle(text); gradeTitle(whole) != nil {
		return banner{grade: gradeTitle(whole)}
	}
	parts := bannerParts.Split(text, 5)
	for _, part := range parts {
		part, reserve := cutReserveTitle(bareTitle(part))
		b.reserve = b.reserve || reserve
		switch words := wordsOf(part); {
		case part == "":
		case gradeTitle(part) != nil:
			b.grade = gradeTitle(part)
		case len(words) > 1 && len(words) <= 4 && (divisionWords.anyOf(words) || isDigits(words[len(words)-1]) && (words[0] == "grades" || ageWords[words[0]])),
			levelNames.allOf(words) && squeezed(part) != "school":
			b.division = part
		case looksLikeSchool(part):
			b.school = part
		default:
			// "Ada Lindqvist - Grade 4" is a child.
			return banner{}
		}
	}
	return b
}

func labeledBanner(key, text string) banner {
	text = strings.Trim(text, "_ ")
	switch h := readHeading(0, key); {
	case h.certainty != certain:
	case h.field == fieldSchool:
		return banner{school: text, labeled: true}
	case h.field == fieldDivision:
		return banner{division: text, grade: gradeTitle(text)}
	case h.field == fieldGrade:
		if grade, ok := parseGrade(text); ok {
			return banner{grade: &grade}
		}
	}
	return banner{}
}

// bannerOn reads a line alone on its row, or labels with their values in the
// same cell or the next, as in "School:", "Oakwood", "Grade:", "4".
func bannerOn(row spreadsheet.Row) (b banner) {
	first := row.Values[0].Text
	switch {
	case len(row.Values) == 1:
		return readBanner(first)
	case len(row.Values) == 2 && len(first) <= longestLevel && schoolWords.anyOf(wordsOf(first)) && !strings.Contains(first, ":") && readHeading(0, row.Values[1].Text).certainty != certain:
		if f, _ := resultField(row.Values[1].Text); f == "" && !looksLikeScore(row.Values[1].Text) {
			return labeledBanner(first, mendText(row.Values[1].Text))
		}
	}
	if !strings.Contains(first, ":") || len(row.Values) > 8 {
		return b
	}
	for i, value := range row.Values {
		parts := labeledLine.FindStringSubmatch(value.Text)
		if parts == nil {
			continue
		}
		if parts[2] == "" && i+1 < len(row.Values) && !strings.HasSuffix(row.Values[i+1].Text, ":") {
			parts[2] = row.Values[i+1].Text
		}
		next := labeledBanner(parts[1], mendText(parts[2]))
		b = banner{cmp.Or(b.school, next.school), cmp.Or(b.division, next.division), cmp.Or(b.grade, next.grade), b.labeled || next.labeled, false}
	}
	return b
}

func isBanner(row spreadsheet.Row) bool { return !bannerOn(row).isEmpty() }

// scope is what the banners so far say. The kind of banner that comes first is
// the outer one, and a new one of that kind ends the sections within it.
type scope struct {
	banner
	gradeOutside bool
	// A line that says "Alternates" holds until the next banner. If that comes
	// before any child, it is within the alternates, and so are others of its kind.
	reserveEmpty, reserveSpansGrades, reserveSpansSchools bool
}

func (s *scope) enter(b banner) {
	switch {
	case b.reserve:
		s.reserve, s.reserveEmpty, s.reserveSpansGrades, s.reserveSpansSchools = true, b == banner{reserve: true}, false, false
	case s.reserveEmpty:
		s.reserveSpansGrades, s.reserveSpansSchools = true, s.reserveSpansSchools || b.school != ""
	case b.school != "":
		s.reserve = s.reserve && s.reserveSpansSchools
	default:
		s.reserve = s.reserve && s.reserveSpansGrades
	}
	if b.school != "" || b.labeled {
		if s.school == "" {
			s.gradeOutside = s.grade != nil || s.division != ""
		} else if !s.gradeOutside {
			s.grade, s.division = nil, ""
		}
		s.school = b.school
	}
	if b.division != "" {
		if s.division != "" {
			s.grade = nil
		}
		s.division = b.division
	}
	s.grade = cmp.Or(b.grade, s.grade)
}
