package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// certainty ranks the columns that could hold one field.
type certainty int

const (
	possible certainty = iota + 1 // "Class" may hold grades
	likely                        // "Grade for the coming fall" has words that are not known
	certain                       // "What grade is your child in?"
)

// heading is what a column's heading says about it.
type heading struct {
	column      int
	text        string
	field       field
	certainty   certainty
	childNumber int  // 2 in "Child 2 Name", and 0 if it has no number
	child       bool // it says that it is about the child
	adult       bool // it says that it is about somebody else
	sibling     bool // it is about a further child

	surnameFirst bool // it says that names begin with the surname
}

var (
	childWords = vocabularyOf(`child childs children childrens kid kids student students pupil pupils player players
		participant participants competitor contestant entrant attendee camper learner scholar mathlete son daughter sibling
		alumno alumna estudiante nino hijo eleve enfant kind kindes schuler`)
	siblingWords = vocabularyOf(`sibling siblings`)
	furtherWords = vocabularyOf(`additional another other next`)
	parentWords  = vocabularyOf(`parent parents guardian guardians mother mothers father fathers mom moms mum mums dad dads
		adult caregiver grandparent padre madre tutor eltern mutter vater mere pere`)
	staffWords = vocabularyOf(`teacher teachers coach coaches volunteer chaperone helper scorekeeper organizer organiser
		emergency doctor physician principal leader driver sponsor staff spouse judge`)
	senderWords = vocabularyOf(`contact submitted submitter registrant purchaser buyer billing account signature signed`)
	fillerWords = vocabularyOf(`what whats which who is are was be will the a an of s your you their his her this in at on as for
		to do does did please enter type select choose current currently full legal complete required optional and or
		info information details th st nd rd no number de del du des la l`)

	nameWords     = vocabularyOf(`name names fullname nombre nom naam nome`)
	firstWords    = vocabularyOf(`first given firstname forename fname christian prenom vorname voornaam`)
	lastWords     = vocabularyOf(`last surname lastname lname family apellido apellidos nachname familienname famille achternaam`)
	otherNames    = vocabularyOf(`nick nickname preferred middle user username maiden team tag friend partner pronounce pronunciation id`)
	gradeWords    = vocabularyOf(`grade grades gr grd gradelevel grado klassenstufe`)
	gradeHints    = vocabularyOf(`class year yr level lvl form standard std klasse classe curso niveau`)
	ageWords      = vocabularyOf(`age ages old edad alter leeftijd`)
	ageUnits      = vocabularyOf(`how years year yrs`)
	birthWords    = vocabularyOf(`birth birthdate birthday dob bday born dateofbirth nacimiento naissance geburtsdatum geburtstag`)
	schoolWords   = vocabularyOf(`school schoolname coop homeschool campus academy escuela colegio ecole schule`)
	notSchools    = vocabularyOf(`year years district address city zip phone code id level previous last time`)
	divisionWords = vocabularyOf(`division div bracket`)
	bandWords     = vocabularyOf(`group band range category`)
	familyWords   = vocabularyOf(`family household familia famille familie`)
	emailWords    = vocabularyOf(`email emails mail correo courriel`)
	extraWords    = vocabularyOf(`extra additional extended`)
	timeWords     = vocabularyOf(`seconds secs sec time minutes mins`)
	minuteWords   = vocabularyOf(`minutes minute mins min`)
	pastWords     = vocabularyOf(`last previous prior completed average point reading`)

	gradeCompanions   = vocabularyOf(`level school year entering`)
	schoolCompanions  = vocabularyOf(`name group attend attends attending home`)
	reserveCompanions = vocabularyOf(`list y n yes`)
	orderCompanions   = vocabularyOf(`middle initial mi m i then comma y et und en nombres`)
	labelCompanions   = vocabularyOf(`name id key code group`)

	brackets  = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]`)
	spellings = strings.NewReplacer(" d o b ", " dob ", " co op ", " coop ", " e mail ", " email ", " b day ", " bday ",
		" studentname ", " student name ", " childname ", " child name ", " sur name ", " surname ")
)

const longestHeading = 400

func readHeading(column int, text string) heading {
	h := heading{column: column, text: text}
	if len(text) > longestHeading {
		text = text[:longestHeading]
	}
	// "Name (first)" needs what is in its brackets, and "Grade (not age)" needs it left out.
	all := headingWords(text)
	words := headingWords(brackets.ReplaceAllString(text, " "))
	if len(words) == 0 {
		words = all
	}
	owner := words
	if !childWords.anyOf(words) && !isAdult(words) {
		owner = all
	}
	h.child, h.sibling = childWords.anyOf(owner), siblingWords.anyOf(owner) || childWords.anyOf(owner) && furtherWords.anyOf(owner)
	h.adult = isAdult(owner) && !childWords.anyOf(owner[:min(len(owner), 1)]) || isAdult(words)
	words, h.childNumber = cutChildNumber(words)
	if h.sibling {
		// "Sibling 1" is the row's second child.
		h.childNumber = max(h.childNumber, 1) + 1
	}

	topic := childWords.without(fillerWords.without(words))
	if h.sibling {
		topic = furtherWords.without(topic)
	}
	h.surnameFirst = saysSurnameFirst(all)
	consent, sureness := consentField(topic, all)
	switch {
	case consent != "":
		h.field, h.certainty = consent, sureness
	case extraWords.anyOf(all) && timeWords.anyOf(all) && len(topic) <= 2 && !h.adult:
		h.field, h.certainty = fieldExtraSeconds, certain
	case emailWords.anyOf(topic):
		h.field, h.certainty = emailField(h, topic)
	case !h.adult && idCertainty(h, all) > 0:
		h.field, h.certainty = fieldExternalID, idCertainty(h, all)
	case h.adult && !gradeWords.anyOf(topic), h.adult && !h.child:
	default:
		if h.field, h.certainty = plainField(topic); h.field == "" {
			h.readName(words, topic, all)
		}
	}
	return h
}

func headingWords(text string) []string {
	return strings.Fields(spellings.Replace(" " + strings.Join(wordsOf(text), " ") + " "))
}

func isAdult(words []string) bool {
	return parentWords.anyOf(words) || staffWords.anyOf(words) || senderWords.anyOf(words)
}

// cutChildNumber takes out the number of the child, as in "Child #2" or "Second child",
// and any other number, such as a school year.
func cutChildNumber(words []string) (rest []string, childNumber int) {
	for i, word := range words {
		number, err := strconv.Atoi(word)
		afterChild := i > 0 && childWords[words[i-1]]
		beforeChild := i+1 < len(words) && childWords[words[i+1]]
		switch {
		case err == nil:
			// The 27 in "Grade 2026-27" and the 1 in "Age on May 1" number no child.
			if childNumber == 0 && number <= maxChildrenOnRow && (afterChild || len(words) <= 3 && !slices.ContainsFunc(words[:i], isDigits) || i == 0) {
				childNumber = number
			}
		case beforeChild && slices.Contains(ordinals, word):
			childNumber = slices.Index(ordinals, word)
		case afterChild && slices.Contains(cardinals, word):
			childNumber = slices.Index(cardinals, word)
		default:
			rest = append(rest, word)
		}
	}
	return rest, childNumber
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// emailField keeps the addresses that brothers and sisters share.
func emailField(h heading, topic []string) (field, certainty) {
	switch {
	case parentWords.anyOf(topic) || familyWords.anyOf(topic):
		return fieldEmail, certain
	case h.child || staffWords.anyOf(topic) || slices.Contains(topic, "school"):
		return "", 0
	}
	return fieldEmail, likely
}

// plainField recognizes every field but the names.
func plainField(topic []string) (field, certainty) {
	rank := func(words, companions vocabulary) certainty {
		if len(companions.without(words.without(topic))) == 0 {
			return certain
		}
		return likely
	}
	has := func(word string) bool { return slices.Contains(topic, word) }
	switch {
	case len(topic) == 0:
	case divisionWords.anyOf(topic) && len(topic) <= 2 && !has("long"):
		return fieldDivision, rank(divisionWords, labelCompanions)
	case bandWords.anyOf(topic) && len(topic) == 2 && (ageWords.anyOf(topic) || gradeWords.anyOf(topic)):
		return fieldDivision, possible
	case birthWords.anyOf(topic) && !has("place") && !has("country") && !has("certificate") && !has("month") && !has("year"):
		return fieldBirthDate, rank(birthWords, vocabulary{"date": true, "fecha": true})
	case gradeWords.anyOf(topic) && !nameWords.anyOf(topic):
		if pastWords.anyOf(topic) {
			return "", 0
		}
		return fieldGrade, rank(gradeWords, gradeCompanions)
	case ageWords.anyOf(topic) && !nameWords.anyOf(topic) && (!has("old") || has("how") || has("years")):
		return fieldAge, rank(ageWords, ageUnits)
	case gradeHints.anyOf(topic) && len(gradeHints.without(topic)) <= 1 && (gradeHints.allOf(topic) || has("school") || has("group")):
		return fieldGrade, possible
	case schoolWords.anyOf(topic) && !notSchools.anyOf(topic) && len(topic) <= 4:
		return fieldSchool, rank(schoolWords, schoolCompanions)
	case familyWords.anyOf(topic) && !nameWords.anyOf(topic) && rank(familyWords, labelCompanions) == certain:
		return fieldFamily, certain
	case extraWords.anyOf(topic) && timeWords.anyOf(topic):
		return fieldExtraSeconds, certain
	case reserveWords.allOf(reserveCompanions.without(topic)):
		return fieldReserve, certain
	case topic[len(topic)-1] == "status" && (len(topic) == 1 || has("registration")):
		return fieldStatus, certain
	case len(topic) == 1 && has("role"):
		return fieldRole, certain
	}
	return "", 0
}

// readName takes a column for a name only if nothing in its heading is unknown
// or it speaks of the child's name outright, since "Name of pet" has "name" too.
func (h *heading) readName(words, topic, all []string) {
	unknown := nameWords.without(firstWords.without(lastWords.without(topic)))
	if lastWords.anyOf(topic) {
		unknown = slices.DeleteFunc(unknown, func(word string) bool { return word == "initial" })
	}
	if h.surnameFirst {
		topic, unknown = orderCompanions.without(topic), orderCompanions.without(unknown)
	}
	switch {
	case otherNames.anyOf(topic), len(topic) == 0 && (!h.child || slices.Contains(words, "number") || slices.Contains(words, "no")):
		return
	case !h.child && slices.Contains(words, "your"):
		h.adult = true
		return
	case len(unknown) == 0:
		h.certainty = certain
	case h.child && nameWords.anyOf(topic) && !schoolWords.anyOf(topic):
		h.certainty = likely
	default:
		return
	}

	if !firstWords.anyOf(topic) && !lastWords.anyOf(topic) && len(all) <= len(words)+2 {
		topic, _ = cutChildNumber(all)
	}
	switch first, last := firstWords.anyOf(topic), lastWords.anyOf(topic); {
	case first == last, h.surnameFirst:
		h.field = fieldName
	case first:
		h.field = fieldFirstName
	default:
		h.field = fieldLastName
	}
}

func (h heading) isName() bool  { return h.field == fieldName || h.field == fieldFirstName }
func (h heading) isLevel() bool { return slices.Contains(levelFields, h.field) }
