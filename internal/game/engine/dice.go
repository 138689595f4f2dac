package engine

import (
	"cmp"
	"slices"

	"contig/internal/tools/problem"
	"contig/internal/tools/wording"
)

const (
	diceCount = 3
	minFaces  = 2
	maxFaces  = 30
)

// checkDice refuses a roll that the rules' dice cannot show. Dice of different
// sizes may be given in any order.
func (r Rules) checkDice(roll []int) error {
	if len(roll) != diceCount {
		return problem.BadDice.Errorf("A roll is three dice, and this has %d. Enter all three, such as [3, 4, 2].", len(roll))
	}
	shown, faces := sorted(roll), sorted(r.Dice)
	if shown[0] == 0 && slices.Contains(faces, 10) {
		return problem.BadDice.Errorf("No die counts as 0. Enter the 0 of a ten-sided die as 10.")
	}
	for i := range shown {
		if shown[i] >= 1 && shown[i] <= faces[i] {
			continue
		}
		if slices.Min(faces) == slices.Max(faces) {
			return problem.BadDice.Errorf("These dice show 1 to %d, so none can show %d. Check the roll.", faces[i], shown[i])
		}
		return problem.BadDice.Errorf("Dice with %s faces cannot show %s. Check the roll.", wording.List(r.Dice), wording.List(roll))
	}
	return nil
}

func sorted[T cmp.Ordered](values []T) []T {
	values = slices.Clone(values)
	slices.Sort(values)
	return values
}

func sameInAnyOrder[T cmp.Ordered](a, b []T) bool {
	return len(a) == len(b) && slices.Equal(sorted(a), sorted(b))
}

func pointsInWords(points int) string { return wording.Count(points, "point", "points") }
