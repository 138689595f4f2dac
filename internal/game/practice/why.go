package practice

import (
	"fmt"
	"slices"

	"contig/internal/game/engine"
)

// why explains the largest number, and any that no roll makes. Reach is every number that some roll does.
func why(rules engine.Rules, facts NumberFacts, reach []int) []string {
	number, largest := facts.Number, reach[len(reach)-1]
	faces := slices.Sorted(slices.Values(rules.Dice))
	multiplies := slices.Contains(rules.Operations, engine.Multiply)
	// No calculation but the product of all three dice can pass this one.
	ceiling := (faces[0] + faces[1]) * faces[2]

	at, made := slices.BinarySearch(reach, number)
	switch {
	case number == largest && multiplies:
		return []string{
			"Multiplying makes numbers grow fastest, and the highest faces make them grow most.",
			fmt.Sprintf("So nothing beats %d×%d×%d, which is %d.", faces[0], faces[1], faces[2], number),
		}
	case number == largest:
		return []string{fmt.Sprintf("With these operations, nothing beats %s, which is %d.", facts.Rolls[0].Equations[0], number)}
	case made:
		return []string{}
	case number > largest:
		return []string{fmt.Sprintf("%d is too big. The largest number that these dice can make is %d.", number, largest)}
	}
	steps := []string{fmt.Sprintf("Every roll was tried in every way, and none makes %d.", number)}
	if multiplies && number > ceiling {
		a, b, c := evenestSplit(number)
		steps = []string{
			fmt.Sprintf("Unless all three dice are multiplied, nothing gets past (%d+%d)×%d, which is %d.", faces[0], faces[1], faces[2], ceiling),
			fmt.Sprintf("So %d would have to be three dice multiplied together.", number),
			fmt.Sprintf("But its most even split is %d×%d×%d, and the dice cannot show that or any other.", a, b, c),
		}
	}
	if at > 0 {
		steps = append(steps, fmt.Sprintf("The nearest numbers that can be made are %d and %d.", reach[at-1], reach[at]))
	}
	return steps
}

// evenestSplit returns three factors of a number, in ascending order, with the largest as small as it can be.
func evenestSplit(number int) (a, b, c int) {
	a, b, c = 1, 1, number
	for x := 1; x*x*x <= number; x++ {
		for y := x; x*y*y <= number; y++ {
			if z := number / (x * y); x*y*z == number && z <= c {
				a, b, c = x, y, z
			}
		}
	}
	return a, b, c
}
