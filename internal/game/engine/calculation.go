package engine

import (
	"fmt"
	"slices"

	"contig/internal/tools/wording"
)

// hugeNumber stands in a Calculation for itself and anything larger. No die and
// no step on two dice comes near it, so the verdict is the same either way.
const hugeNumber = 1_000_000_000

// Calculation is a parsed equation, less its result, which is the move's square.
// Where it does not have three numbers it is wrong whatever was done with them,
// and only the numbers are kept.
type Calculation struct {
	Numbers    []int       `json:"numbers"`               // in written order, as if it were one expression
	Operations []Operation `json:"operations,omitempty"`  // the two between the three numbers
	RightFirst bool        `json:"right_first,omitempty"` // a∘(b∘c) rather than (a∘b)∘c
	Step       *int        `json:"step,omitempty"`        // what the child said the first step comes to
}

// formula is three numbers and the two operations between them.
type formula struct {
	a, b, c     int
	left, right Operation
	rightFirst  bool
}

func (c Calculation) formula() formula {
	return formula{c.Numbers[0], c.Numbers[1], c.Numbers[2], c.Operations[0], c.Operations[1], c.RightFirst}
}

func (f formula) firstStep() fraction {
	if f.rightFirst {
		return whole(f.b).apply(f.right, whole(f.c))
	}
	return whole(f.a).apply(f.left, whole(f.b))
}

// secondStep finishes the formula from a result of its first step.
func (f formula) secondStep(first fraction) fraction {
	if f.rightFirst {
		return whole(f.a).apply(f.left, first)
	}
	return first.apply(f.right, whole(f.c))
}

func (f formula) firstStepText() string {
	if f.rightFirst {
		return fmt.Sprintf("%d%s%d", f.b, f.right.sign(), f.c)
	}
	return fmt.Sprintf("%d%s%d", f.a, f.left.sign(), f.b)
}

// text always brackets the first step, so that a child need not know which operation binds tighter.
func (f formula) text() string {
	if f.rightFirst {
		return fmt.Sprintf("%d%s(%s)", f.a, f.left.sign(), f.firstStepText())
	}
	return fmt.Sprintf("(%s)%s%d", f.firstStepText(), f.right.sign(), f.c)
}

// fault is why a move is a mistake. The zero value is no fault.
type fault struct {
	reason      Reason
	explanation string
}

func faultf(reason Reason, format string, args ...any) fault {
	return fault{reason, fmt.Sprintf(format, args...)}
}

// check finds the first fault in a calculation that claims to make square from the dice.
func (c Calculation) check(rules Rules, dice []int, square int) fault {
	if !sameInAnyOrder(c.Numbers, dice) {
		return faultf(ReasonWrongDice, "The calculation must use the dice %s, each exactly once.", wording.List(dice))
	}
	f := c.formula()
	for _, operation := range c.Operations {
		if !slices.Contains(rules.Operations, operation) {
			return faultf(ReasonOperationNotAllowed, "This game is played without %s.", operation.sign())
		}
	}
	first := f.firstStep()
	said := first
	if c.Step != nil {
		said = whole(*c.Step)
	}
	result := f.secondStep(said)
	switch {
	case !result.defined():
		return faultf(ReasonDivisionByZero, "The calculation divides by zero, which has no answer.")
	case first.top < 0 && !rules.NegativeSteps:
		return faultf(ReasonNegativeStep, "%s is below zero, and this game allows no negative steps.", f.firstStepText())
	case !first.isWhole() && !rules.FractionSteps:
		return faultf(ReasonFractionStep, "%s is not a whole number, and this game allows no fractions.", f.firstStepText())
	case c.Step != nil && *c.Step == hugeNumber:
		return faultf(ReasonWrongResult, "%s is only %s.", f.firstStepText(), first.text())
	case c.Step != nil && !first.is(*c.Step):
		return faultf(ReasonWrongResult, "%s is %s, not %d.", f.firstStepText(), first.text(), *c.Step)
	case !result.is(square):
		return faultf(ReasonWrongResult, "%s is %s, not %d.", f.text(), result.text(), square)
	}
	return fault{}
}

// wellFormed reports whether the equation reader could have made this calculation.
func (c Calculation) wellFormed() bool {
	outOfRange := func(number int) bool { return number < 0 || number > hugeNumber }
	if len(c.Numbers) == 0 || len(c.Numbers) > maxEquationLength || slices.ContainsFunc(c.Numbers, outOfRange) {
		return false
	}
	if len(c.Numbers) != diceCount {
		return len(c.Operations) == 0 && !c.RightFirst && c.Step == nil
	}
	return len(c.Operations) == 2 && c.Operations[0].known() && c.Operations[1].known() &&
		(c.Step == nil || !outOfRange(*c.Step))
}
