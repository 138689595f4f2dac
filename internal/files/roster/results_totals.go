package roster

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

// roundingAllowed is how far a total can be from the sum of its rounds when
// each of them is shown to one decimal. A whole point is never rounding.
func roundingAllowed(rounds int) float64 { return min(0.05*float64(rounds+1), 0.5) + 1e-9 }

// readScores gives a row its total: the one written, which its rounds must bear
// out, or else their sum.
func (r *resultsReader) readScores(row spreadsheet.Row, n *remarks) (result uncheckedResult) {
	l, t := r.layout, r.child.table
	sum, scores, bye := 0.0, 0, false
	for _, column := range l.rounds {
		value := row.At(column)
		score := n.readScore("score in "+t.roundName(column), value, r.marks)
		result.played = append(result.played, score != nil)
		if bye = bye || isBye(value.Text); score != nil {
			sum, scores = sum+*score, scores+1
		}
	}
	written := n.readScore("total", row.At(l.total), r.marks)
	switch {
	case len(n.problems) > 0:
		return result
	case written == nil && scores == 0:
	case written == nil:
		result.Total, result.summed = new(tidyScore(sum)), true
		if text := row.At(l.total).Text; !isPlaceholder(text) {
			n.fail("The total is %s, but the rounds have scores. Write the total, or clear the rounds.", quote(text))
		}
	case scores == 0 || math.Abs(*written-sum) <= roundingAllowed(scores):
		result.Total = new(tidyScore(*written))
	case bye && *written > sum:
		result.Total = new(tidyScore(*written))
		n.warn("The total is %s more than the rounds add up to, which was taken for the bye's points.", points(*written-sum))
	default:
		n.fail("The rounds add up to %s, but the total is %s. Correct one of them.", points(sum), points(*written))
	}
	if result.Total != nil && (*result.Total < 0 || *result.Total > MaxTotal) {
		n.fail("The total is %s, and must be from 0 to 100,000.", points(*result.Total))
	}
	if last := row.Values[len(row.Values)-1]; t.headings != nil && result.Total != nil && isDigits(last.Text) && len(last.Text) <= 2 &&
		last.Column == t.headings[len(t.headings)-1].column+1 && last.Column != l.total && last.Column != l.place && !slices.Contains(l.rounds, last.Column) {
		n.fail("The row has a number past the last heading. Give its column a heading; or, if a comma split a score such as 93,5 in two, write 93.5.")
	}
	return result
}

func (t table) roundName(column int) string {
	if text := t.headingOf(column).text; text != "" && !isDigits(text) {
		return quote(text)
	}
	return fmt.Sprint("column ", column)
}

// settleRounds counts the rounds that each school of a table played, and says
// where a sum lacks one of them.
func (r *resultsReader) settleRounds(results []uncheckedResult) {
	played := map[string][]bool{}
	for _, result := range results {
		school := names.Key(result.School)
		if played[school] == nil {
			played[school] = make([]bool, len(r.layout.rounds))
		}
		for i, scored := range result.played {
			played[school][i] = played[school][i] || scored
		}
	}
	for at, result := range results {
		var missing []string
		for i, column := range r.layout.rounds {
			if !played[names.Key(result.School)][i] {
				continue
			}
			if results[at].Rounds++; result.summed && !result.played[i] {
				missing = append(missing, r.child.table.roundName(column))
			}
		}
		if len(missing) > 0 {
			r.warn(result.Row, fmt.Sprintf("There is no score in %s, so it counts as 0. If the child was given points for it, as for a bye, write them in.", strings.Join(missing, " or ")))
		}
	}
}
