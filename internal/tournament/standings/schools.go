package standings

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/google/uuid"

	"contig/internal/tools/wording"
)

// The values of SchoolSettings.By.
const (
	ByMean = "mean" // the mean of all of a school's totals
	ByBest = "best" // the sum of its best few
)

// SchoolSettings are a tournament's choices about school awards.
type SchoolSettings struct {
	By string
	// Children is how many totals ByBest adds up, and the fewest that ByMean needs.
	Children int
	Ties     string // anything but Dense means Skip
}

// Member is a child who has a place, and so counts for a school.
type Member struct {
	ID, School uuid.UUID
	Total      *big.Rat
}

// SchoolRow is one school's line.
type SchoolRow struct {
	School  uuid.UUID
	Members []uuid.UUID // best first
	Counted int         // the score is of the first so many
	Score   float64     // rounded to one decimal for showing
	Place   *int        // nil for a school with too few children for a mean
	// TiedWith is how many others share the place.
	TiedWith int
	// Notes explain the row in plain sentences that name nobody.
	Notes []string

	exact *big.Rat
}

// RankSchools returns a row for each school, best first. Scores are compared
// exactly, and nothing splits equal ones: those schools share their place, in
// input order. Schools with no place come last.
func RankSchools(members []Member, settings SchoolSettings) []SchoolRow {
	var schools []uuid.UUID
	bySchool := map[uuid.UUID][]Member{}
	for _, member := range members {
		if bySchool[member.School] == nil {
			schools = append(schools, member.School)
		}
		bySchool[member.School] = append(bySchool[member.School], member)
	}
	var rows, placeless []SchoolRow
	for _, school := range schools {
		row := settings.score(bySchool[school])
		if settings.By == ByMean && row.Counted < settings.Children {
			row.Notes = append(row.Notes, fmt.Sprintf("Has %s, and needs %d for a place.", countChildren(row.Counted), settings.Children))
			placeless = append(placeless, row)
		} else {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b SchoolRow) int { return b.exact.Cmp(a.exact) })
	for from, place := 0, 0; from < len(rows); {
		to := from + 1
		for to < len(rows) && rows[to].exact.Cmp(rows[from].exact) == 0 {
			to++
		}
		if place++; settings.Ties != Dense {
			place = from + 1
		}
		looksLevel := from > 0 && rows[from-1].Score == rows[from].Score || to < len(rows) && rows[to].Score == rows[from].Score
		for i := from; i < to; i++ {
			rows[i].place(place, to-from-1, looksLevel)
		}
		from = to
	}
	return append(rows, placeless...)
}

func countChildren(n int) string { return wording.Count(n, "child", "children") }

func (s SchoolSettings) score(members []Member) SchoolRow {
	slices.SortStableFunc(members, func(a, b Member) int { return b.Total.Cmp(a.Total) })
	row := SchoolRow{School: members[0].School, Counted: len(members), Notes: []string{}, exact: new(big.Rat)}
	if s.By == ByBest {
		row.Counted = min(row.Counted, s.Children)
	}
	for i, member := range members {
		if row.Members = append(row.Members, member.ID); i < row.Counted {
			row.exact.Add(row.exact, member.Total)
		}
	}
	if s.By == ByMean {
		row.exact.Quo(row.exact, big.NewRat(int64(row.Counted), 1))
	} else if row.Counted < s.Children {
		row.Notes = append(row.Notes, fmt.Sprintf("Has only %s, where the best %d count.", countChildren(row.Counted), s.Children))
	}
	tenths, _ := new(big.Rat).Mul(row.exact, big.NewRat(10, 1)).Float64()
	row.Score = math.Round(tenths) / 10
	return row
}

// place gives a school its place. LooksLevel says that another school's score differs from its own only past the first decimal.
func (row *SchoolRow) place(place, tiedWith int, looksLevel bool) {
	row.Place, row.TiedWith = &place, tiedWith
	if tiedWith > 0 {
		row.Notes = append(row.Notes, fmt.Sprintf("Shares %s place with %s.", ordinal(place), wording.Count(tiedWith, "other school", "other schools")))
	}
	if looksLevel {
		row.Notes = append(row.Notes, fmt.Sprintf("Only looks level with another school: its score is nearer %s.", row.exact.FloatString(4)))
	}
}
