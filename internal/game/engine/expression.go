package engine

import (
	"math/big"

	"contig/internal/tools/problem"
)

// expression is a number, or an operation on two expressions. The first of two
// steps is both: the operation, and the number that the child said it makes.
type expression struct {
	number      *big.Int
	operation   Operation
	left, right *expression
}

func (e *expression) isNumber() bool { return e.left == nil }

// value is exact, and takes a first step at the child's word. It is nil after a division by zero.
func (e *expression) value() *big.Rat {
	if e.number != nil {
		return new(big.Rat).SetInt(e.number)
	}
	left, right := e.left.value(), e.right.value()
	switch {
	case left == nil || right == nil:
		return nil
	case e.operation == Add:
		return left.Add(left, right)
	case e.operation == Subtract:
		return left.Sub(left, right)
	case e.operation == Multiply:
		return left.Mul(left, right)
	case right.Sign() == 0:
		return nil
	default:
		return left.Quo(left, right)
	}
}

func (e *expression) makes(square int) bool {
	value := e.value()
	return value != nil && value.Cmp(big.NewRat(int64(square), 1)) == 0
}

// leaves returns the expression's numbers, in written order.
func (e *expression) leaves() []*expression {
	if e.isNumber() {
		return []*expression{e}
	}
	return append(e.left.leaves(), e.right.leaves()...)
}

// text writes the expression with every inner operation in brackets.
func (e *expression) text() string {
	if e.isNumber() {
		return e.number.String()
	}
	operand := func(side *expression) string {
		if side.isNumber() {
			return side.text()
		}
		return "(" + side.text() + ")"
	}
	return operand(e.left) + e.operation.sign() + operand(e.right)
}

func (e *expression) calculation() Calculation {
	var c Calculation
	for _, leaf := range e.leaves() {
		c.Numbers = append(c.Numbers, capped(leaf.number))
	}
	if len(c.Numbers) != diceCount {
		return c
	}
	first := e.left
	c.Operations = []Operation{first.operation, e.operation}
	if c.RightFirst = first.isNumber(); c.RightFirst {
		first = e.right
		c.Operations = []Operation{e.operation, first.operation}
	}
	if first.number != nil {
		c.Step = new(capped(first.number))
	}
	return c
}

// capped converts a number that is not negative, stopping at hugeNumber.
func capped(number *big.Int) int {
	if number.Cmp(big.NewInt(hugeNumber)) >= 0 {
		return hugeNumber
	}
	return int(number.Int64())
}

// order is how to read operations that no brackets separate.
type order int

const (
	timesFirst order = iota
	leftToRight
)

// parser reads one expression. The limit on an equation's length bounds its depth.
type parser struct {
	rest  []token
	order order
}

func parseExpression(tokens []token, order order) (*expression, error) {
	p := parser{tokens, order}
	e, err := p.operations(false)
	if err == nil && len(p.rest) > 0 {
		return nil, unmatchedBracket()
	}
	return e, err
}

// operations reads up to a closing bracket or the end; or, if tightOnly, up to a + or −.
func (p *parser) operations(tightOnly bool) (*expression, error) {
	left, err := p.operand()
	for err == nil && len(p.rest) > 0 && p.rest[0].kind != closeToken {
		operation := p.rest[0].operation
		if tightOnly && !operation.bindsTight() {
			break
		}
		p.rest = p.rest[1:]
		var right *expression
		if p.order == leftToRight || operation.bindsTight() {
			right, err = p.operand()
		} else {
			right, err = p.operations(true)
		}
		left = &expression{operation: operation, left: left, right: right}
	}
	return left, err
}

// operand reads a number or a bracketed expression, and writes out a × that is implied after it.
func (p *parser) operand() (*expression, error) {
	if len(p.rest) == 0 {
		return nil, missingNumber()
	}
	first := p.rest[0]
	p.rest = p.rest[1:]
	e := &expression{number: first.number}
	switch {
	case first.kind == openToken:
		var err error
		if e, err = p.operations(false); err != nil {
			return nil, err
		}
		if len(p.rest) == 0 || p.rest[0].bracket != first.bracket {
			return nil, unmatchedBracket()
		}
		p.rest = p.rest[1:]
	case first.operation == Subtract:
		return nil, problem.UnreadableEquation.Errorf("A number cannot begin with a minus. Write a negative step in brackets, such as 6+(1−3).")
	case first.kind != numberToken:
		return nil, missingNumber()
	case len(p.rest) > 0 && p.rest[0].kind == numberToken:
		return nil, problem.UnreadableEquation.Errorf("Two numbers stand side by side. Put + − × or ÷ between them.")
	}
	if len(p.rest) > 0 && (p.rest[0].kind == numberToken || p.rest[0].kind == openToken) {
		p.rest = append([]token{{kind: operationToken, operation: Multiply}}, p.rest...)
	}
	return e, nil
}

func missingNumber() error {
	return problem.UnreadableEquation.Errorf("A number is missing. Put one on each side of every sign, such as (3+4)×2=14.")
}

func unmatchedBracket() error {
	return problem.UnreadableEquation.Errorf("The brackets do not match. Close each one with its own kind, such as (3+4)×2.")
}
