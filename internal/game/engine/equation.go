package engine

import (
	"math/big"

	"contig/internal/tools/problem"
)

// equation is what a child said, in whichever form, as one expression.
type equation struct {
	expression  *expression
	leftToRight *expression // the other way to read it; nil if it was said in steps
	result      *big.Int    // nil if none was stated
}

// side is what stands between equals signs.
type side struct {
	*expression
	tokens []token
}

// readEquation reads any of the forms of an equation, or refuses with unreadable_equation.
func readEquation(text string) (equation, error) {
	tokens, err := tokenize(text)
	if err != nil {
		return equation{}, err
	}
	var steps [][]side
	for _, step := range split(tokens, thenToken) {
		var sides []side
		for _, part := range split(step, equalsToken) {
			e, err := parseExpression(part, timesFirst)
			if err != nil {
				return equation{}, err
			}
			sides = append(sides, side{e, part})
		}
		steps = append(steps, sides)
	}
	switch len(steps) {
	case 1:
		return readOneLine(steps[0])
	case 2:
		return readTwoSteps(steps[0], steps[1])
	default:
		return equation{}, notTwoSteps()
	}
}

func split(tokens []token, at tokenKind) [][]token {
	parts := [][]token{nil}
	for _, t := range tokens {
		if t.kind == at {
			parts = append(parts, nil)
		} else {
			parts[len(parts)-1] = append(parts[len(parts)-1], t)
		}
	}
	return parts
}

// cutResult takes the stated result, if any, from either end of a line.
func cutResult(sides []side) (rest []side, result *big.Int) {
	last := len(sides) - 1
	switch {
	case last > 0 && sides[last].isNumber():
		return sides[:last], sides[last].number
	case last == 1 && sides[0].isNumber():
		return sides[1:], sides[0].number
	default:
		return sides, nil
	}
}

// readOneLine reads one expression, with or without its working, or a running chain.
func readOneLine(sides []side) (equation, error) {
	sides, result := cutResult(sides)
	first := sides[0]
	if len(sides) == 1 || len(first.leaves()) >= diceCount {
		other, err := parseExpression(first.tokens, leftToRight)
		return equation{first.expression, other, result}, err
	}
	second := sides[1]
	if len(sides) > 2 || first.isNumber() || second.isNumber() {
		return equation{}, notTwoSteps()
	}
	if restatesAsFraction(first.expression, second.expression) {
		return equation{}, problem.UnreadableEquation.Errorf("A step's result cannot be written as a fraction. Put the step in brackets, such as (1÷2)×6=3.")
	}
	// In a chain, the number straight after the equals sign is the first step's result.
	second.leaves()[0].standFor(first.expression)
	return equation{expression: second.expression, result: result}, nil
}

// restatesAsFraction recognizes 1÷2=1/2×6. Read as a chain it would have four
// numbers, and cost the child a turn for the way that it was typed.
func restatesAsFraction(first, second *expression) bool {
	value := first.value()
	if value == nil || value.IsInt() || second.left.operation != Divide {
		return false
	}
	restated := second.left.value()
	return restated != nil && restated.Cmp(value) == 0
}

func readTwoSteps(firstSides, secondSides []side) (equation, error) {
	firstSides, firstResult := cutResult(firstSides)
	secondSides, result := cutResult(secondSides)
	first, second := firstSides[0], secondSides[0]
	if len(firstSides) > 1 || len(secondSides) > 1 || firstResult == nil || first.isNumber() || second.isNumber() {
		return equation{}, notTwoSteps()
	}
	for _, leaf := range second.leaves() {
		if leaf.number.Cmp(firstResult) == 0 {
			leaf.standFor(first.expression)
			return equation{expression: second.expression, result: result}, nil
		}
	}
	return equation{}, problem.UnreadableEquation.Errorf("The second step must use %s, the result of the first. Check both steps.", firstResult)
}

// standFor makes a number into the stated result of a step.
func (e *expression) standFor(step *expression) {
	e.operation, e.left, e.right = step.operation, step.left, step.right
}

func notTwoSteps() error {
	return problem.UnreadableEquation.Errorf("Write one calculation, such as (3+4)×2=14, or two steps with the first one's result, such as 3+4=7, 7×2=14.")
}

// claim returns the number of the square that the equation is for: the one
// named, or else its stated result, or else its value.
func (q equation) claim(named *int) (int, error) {
	if named != nil {
		if q.result != nil && q.result.Cmp(big.NewInt(int64(*named))) != 0 {
			return 0, problem.SquareMismatch.Errorf("The equation says %s, but the square is %d. Change one to match what the player said.", q.result, *named)
		}
		return *named, nil
	}
	value := q.expression.value()
	if q.result != nil {
		value = new(big.Rat).SetInt(q.result)
	}
	if value == nil {
		return 0, problem.NotOnBoard.Errorf("The equation divides by zero, so it makes no square. Enter the square that the player claimed.")
	}
	if !value.IsInt() || value.Sign() < 0 || capped(value.Num()) > maxSquare {
		return 0, notOnBoard(value.RatString())
	}
	return capped(value.Num()), nil
}

// checkBrackets refuses an equation that makes the square only when it is read from left to right.
func (q equation) checkBrackets(square int) error {
	if q.leftToRight == nil || q.expression.makes(square) || !q.leftToRight.makes(square) {
		return nil
	}
	asWritten := "divides by zero"
	if value := q.expression.value(); value != nil {
		asWritten = "is " + value.RatString()
	}
	return problem.NeedsBrackets.Errorf("As written this means %s, which %s. From left to right it means %s, which is %d. Add brackets to show which the player said.",
		q.expression.text(), asWritten, q.leftToRight.text(), square)
}
