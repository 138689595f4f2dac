package roster

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"contig/internal/tools/names"
)

var (
	conjunction = regexp.MustCompile(`(?i),?\s+(?:and|\+)\s+|\s*[&;/]\s*`)
	listMark    = regexp.MustCompile(`(?i),?\s+(?:and|\+)\s+|\s*[&;/,\n]\s*`)
	address     = regexp.MustCompile(`[^\s@<>,;:]+@[^\s@<>,;]+\.[^\s@<>,;]+`)
	cellError   = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?]|#+)$`)
	entity      = regexp.MustCompile(`&(#\d+|#x[0-9a-fA-F]+|amp|apos|quot|nbsp);`)
)

// looksLikeName is narrower than what a name may be. Text that fails it, such as
// "=1+1", is kept exactly as it is, and never split or turned round.
func looksLikeName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Cf, unicode.Pd) && !unicode.IsSpace(r) && !strings.ContainsRune(",，،.'’‘´`\"“”()・·", r)
	})
}

// splitNames returns the children in a cell such as "Ben & Faith Okafor". A
// given name alone takes the last child's surname. It returns nil for a list
// that could be read in two ways.
func splitNames(text string) []string {
	if len(text) > maxChildrenOnRow*names.MaxLength {
		return []string{text}
	}
	var found []string
	switch lines, parts := strings.Split(text, "\n"), strings.Split(text, ","); {
	case len(lines) > 1 && !slices.ContainsFunc(lines, isOneWord):
		found = lines
	case conjunction.MatchString(text):
		found = listMark.Split(text, -1)
		// In "Okafor, Ben & Faith" and "Ben, Cleo & Faith" the comma means different things.
		if len(parts) == 2 && isOneWord(found[len(found)-1]) && looksLikeName(strings.Join(found, " ")) {
			return nil
		}
	case len(parts) > 1 && listsWholeNames(parts):
		found = parts
	}
	for i := range found {
		found[i] = names.Tidy(found[i])
	}
	found = slices.DeleteFunc(found, func(name string) bool { return name == "" })
	if len(found) < 2 || slices.ContainsFunc(found, func(name string) bool { return !looksLikeName(name) }) {
		return []string{text}
	}
	if _, surname, has := strings.Cut(names.GivenFirst(found[len(found)-1]), " "); has {
		for i, name := range found {
			if isOneWord(name) {
				found[i] = name + " " + surname
			}
		}
	}
	return found
}

// listsWholeNames tells "Ben Okafor, Faith Okafor" from "García López, Ana María".
func listsWholeNames(parts []string) bool {
	if len(parts) > 2 {
		return !slices.ContainsFunc(parts, names.IsSuffix)
	}
	var surnames []string
	for _, part := range parts {
		words := strings.Fields(part)
		if len(words) < 2 {
			return false
		}
		surnames = append(surnames, names.Key(words[len(words)-1]))
	}
	return surnames[0] == surnames[1]
}

func isOneWord(text string) bool { return len(strings.Fields(text)) == 1 }

// joinName adds a surname from its own column, unless the name already ends with it.
func joinName(given, surname string) string {
	if surname == "" || strings.HasSuffix(strings.ToLower(names.Tidy(given)), " "+strings.ToLower(names.Tidy(surname))) {
		return given
	}
	return names.FullName(given, surname)
}

// mendText undoes damage that was done before the file was saved: a web form's
// "O&#39;Connor", and "ChloÃ©" from a UTF-8 file that Excel opened as Windows-1252.
func mendText(text string) string {
	if strings.Contains(text, "&") {
		text = entity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	if !strings.ContainsAny(text, "ÂÃÄÅâ") && !strings.Contains(text, "á»") && !strings.Contains(text, "áº") {
		return text
	}
	var raw []byte
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r > unicode.MaxLatin1 {
			return text
		}
		if !ok {
			b = byte(r) // Windows passes on the five bytes that it has no character for
		}
		raw = append(raw, b)
	}
	if utf8.Valid(raw) {
		return string(raw)
	}
	return text
}

// cleanName returns a name as it is stored, or "" after noting why it is none.
func (n *remarks) cleanName(text string) string {
	if strings.Count(text, `"`) == 1 && looksLikeName(text) {
		text = strings.ReplaceAll(text, `"`, "")
		n.warn("A stray quotation mark was taken out of the name.")
	}
	name := n.cleanLabel("name", text)
	switch {
	case name == "":
		if len(n.problems) == 0 {
			n.fail("There is no name.")
		}
	case strings.Contains(text, "\n") && !looksLikeName(text):
		n.fail("The name runs over several lines. Look for a stray quotation mark, and put each child on a row of their own.")
	case strings.Trim(name, "? ") == "":
		n.fail("The name is only question marks. If it was in another alphabet, save the sheet as “CSV UTF-8” or as .xlsx.")
	case address.MatchString(name) && !strings.ContainsAny(name, "=("):
		n.fail("There is an e-mail address where the name should be.")
	case unicode.IsDigit([]rune(name)[0]) && !strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsAny(name, "+*="):
		n.fail("There is a number or a date where the name should be.")
	default:
		if strings.Contains(name, "?") {
			n.warn("The name has a question mark in it. If letters were lost, save the sheet as “CSV UTF-8” or as .xlsx.")
		}
		if looksLikeName(name) {
			name = n.cleanLabel("name", names.GivenFirst(name))
		}
		return name
	}
	return ""
}

func (n *remarks) cleanLabel(what, text string) string {
	if strings.ContainsRune(text, utf8.RuneError) {
		n.fail("The %s has letters that could not be read. Save the sheet as “CSV UTF-8” or as .xlsx, or type it again.", what)
		return ""
	}
	text, err := names.Clean(what, text)
	if err != nil {
		n.fail("%s", err)
	}
	return text
}
