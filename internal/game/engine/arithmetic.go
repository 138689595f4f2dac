package engine

import (
	"math/big"
	"slices"
)

// Operation is one of the four operations, as its ASCII sign.
type Operation string

// The operations.
const (
	Add      Operation = "+"
	Subtract Operation = "-"
	Multiply Operation = "*"
	Divide   Operation = "/"
)

var allOperations = []Operation{Add, Subtract, Multiply, Divide}

func (o Operation) known() bool { return slices.Contains(allOperations, o) }

// bindsTight reports whether the operation is done first where no brackets say otherwise.
func (o Operation) bindsTight() bool { return o == Multiply || o == Divide }

// inverts reports whether the order of the operands matters.
func (o Operation) inverts() bool { return o == Subtract || o == Divide }

// sign is the operation as a child writes it.
func (o Operation) sign() string {
	switch o {
	case Subtract:
		return "−"
	case Multiply:
		return "×"
	case Divide:
		return "÷"
	default:
		return string(o)
	}
}

// fraction is an exact value that is small enough not to overflow: two
// operations on numbers up to hugeNumber. The bottom is positive, or 0 after a
// division by zero. It is not kept in lowest terms.
type fraction struct{ top, bottom int64 }

func whole(number int) fraction { return fraction{int64(number), 1} }

func (a fraction) apply(operation Operation, b fraction) fraction {
	if !a.defined() || !b.defined() {
		return fraction{}
	}
	switch operation {
	case Add:
		return fraction{a.top*b.bottom + b.top*a.bottom, a.bottom * b.bottom}
	case Subtract:
		return fraction{a.top*b.bottom - b.top*a.bottom, a.bottom * b.bottom}
	case Multiply:
		return fraction{a.top * b.top, a.bottom * b.bottom}
	default:
		if b.top < 0 {
			return fraction{-a.top * b.bottom, -a.bottom * b.top}
		}
		return fraction{a.top * b.bottom, a.bottom * b.top}
	}
}

func (a fraction) defined() bool      { return a.bottom != 0 }
func (a fraction) isWhole() bool      { return a.defined() && a.top%a.bottom == 0 }
func (a fraction) is(number int) bool { return a.defined() && a.top == int64(number)*a.bottom }

// text writes a defined value in lowest terms.
func (a fraction) text() string { return big.NewRat(a.top, a.bottom).RatString() }
