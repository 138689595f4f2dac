package tournament

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"contig/internal/files/roster"
	"contig/internal/tools/names"
)

// RowKey is a fingerprint of a child as a spreadsheet's row describes them. A player
// keeps that of the row that they came from, so the row is still recognized once the
// desk has changed the child. It has no salt, so that it can move in an archive.
func RowKey(name, school string, grade, age *int) string {
	sum := sha256.Sum256([]byte(name + "\x00" + names.Key(school) + "\x00" + levelKey(grade, age)))
	return fmt.Sprintf("%x", sum[:8])
}

// IsRowKey reports whether RowKey could have made a key.
var IsRowKey = regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString

// RowUnknown stands for the key of a child who came from a row and was then changed, where an archive has no key for that row.
const RowUnknown = "unknown"

func rowKeyOf(child roster.Child) string {
	return RowKey(child.Name, child.School, child.Grade, child.Age)
}

// saltedRowKey is the key that the first release stored.
func (d *day) saltedRowKey(child roster.Child) string {
	name, school := names.Key(child.Name), names.Key(child.School)
	return roster.FamilyKey(d.row.Salt, fmt.Sprintf("%d %s %d %s %s", len(name), name, len(school), school, levelKey(child.Grade, child.Age)))
}

func levelKey(grade, age *int) string {
	switch {
	case grade != nil:
		return fmt.Sprint("grade", *grade-roster.MinGrade) // the salted key ignores a minus sign
	case age != nil:
		return fmt.Sprint("age", *age)
	}
	return "none"
}
