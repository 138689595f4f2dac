package tournament

import (
	"cmp"
	"net/mail"
	"strings"
	"unicode"
	"unicode/utf8"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// The rules for a regional's notice and its schools' contacts are here, below
// package region, so that an archive is held to them too.

const (
	maxNoticeText = 4000
	maxNoticeLine = 500
	maxUTCOffset  = 14 * 60
)

// CleanNotice tidies a notice's texts, and refuses what cannot be stored.
func CleanNotice(n *store.Notice) error {
	var offset error
	if n.UTCOffset < -maxUTCOffset || n.UTCOffset > maxUTCOffset {
		offset = problem.InvalidInput.Errorf("A time zone is at most 14 hours from UTC.").About("utc_offset")
	}
	return cmp.Or(cleanLines("notice", "text", &n.Text, maxNoticeText), cleanLines("venue", "venue", &n.Venue, maxNoticeLine),
		cleanLines("list of times", "times", &n.Times, maxNoticeLine), offset)
}

// cleanLines is for text that keeps its line breaks.
func cleanLines(what, field string, text *string, most int) error {
	*text = strings.TrimSpace(strings.ReplaceAll(*text, "\r\n", "\n"))
	if strings.ContainsFunc(*text, func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return problem.InvalidInput.Errorf("The %s has a damaged or a control character in it. Type it again.", what).About(field)
	}
	if length := utf8.RuneCountInString(*text); length > most {
		return problem.InvalidInput.Errorf("The %s is too long: it has %d characters, and the most is %d.", what, length, most).About(field)
	}
	return nil
}

// CleanContact tidies a school's contact, and refuses what cannot be stored.
func CleanContact(school *store.Entrant) (err error) {
	if school.Contact, err = names.Clean("contact's name", school.Contact); err != nil {
		return err
	}
	if school.Phone, err = names.Clean("phone number", school.Phone); err != nil {
		return err
	}
	if school.Email, err = names.Clean("e-mail address", school.Email); err != nil || school.Email == "" {
		return err
	}
	// Only bare addresses are kept, so that nothing else can ride into a mailto: link.
	addresses, err := mail.ParseAddressList(strings.ReplaceAll(strings.TrimPrefix(school.Email, "mailto:"), ";", ","))
	bare := make([]string, len(addresses))
	for i, address := range addresses {
		bare[i] = address.Address
	}
	if err != nil || len(bare) == 0 || strings.ContainsAny(strings.Join(bare, ""), " ,;<>\"\\()[]:") {
		return problem.InvalidInput.Errorf("%q is not an e-mail address.", school.Email).About("email")
	}
	school.Email, err = names.Clean("e-mail address", strings.Join(bare, ", "))
	return err
}
