package engine

import (
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"contig/internal/tools/problem"
)

const maxEquationLength = 200

type tokenKind int

const (
	numberToken tokenKind = iota
	operationToken
	openToken
	closeToken
	equalsToken
	thenToken    // between two steps
	newLineToken // becomes a thenToken or white space
)

type token struct {
	kind      tokenKind
	number    *big.Int
	operation Operation
	bracket   byte // the opening bracket of the pair
}

// spellings are all that an equation may hold besides numbers and white space,
// in lower case. A space in a spelling stands for any white space.
var spellings = []struct {
	token token
	texts []string
}{
	{token{kind: operationToken, operation: Add}, []string{"+", "➕", "plus"}},
	{token{kind: operationToken, operation: Subtract}, []string{"-", "−", "–", "—", "‐", "‑", "➖", "minus", "take away"}},
	{token{kind: operationToken, operation: Multiply}, []string{"×", "x", "*", "·", "•", "⋅", "∙", "∗", "✕", "✖", "times"}},
	{token{kind: operationToken, operation: Divide}, []string{"÷", "/", ":", "∕", "➗", "divided by"}},
	{token{kind: equalsToken}, []string{"=", "is", "equals", "makes"}},
	{token{kind: thenToken}, []string{",", ";", "then"}},
	{token{kind: newLineToken}, []string{"\n"}},
	{token{kind: openToken, bracket: '('}, []string{"("}},
	{token{kind: openToken, bracket: '['}, []string{"["}},
	{token{kind: openToken, bracket: '{'}, []string{"{"}},
	{token{kind: closeToken, bracket: '('}, []string{")"}},
	{token{kind: closeToken, bracket: '['}, []string{"]"}},
	{token{kind: closeToken, bracket: '{'}, []string{"}"}},
}

// plain folds letter case, full-width forms and white space. Unicode's own
// compatibility folding will not do: it turns 3² into 32.
func plain(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return unicode.ToLower(r - '！' + '!')
	case r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		return '\n'
	case unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\ufe0f':
		return ' '
	default:
		return unicode.ToLower(r)
	}
}

func tokenize(text string) ([]token, error) {
	if length := utf8.RuneCountInString(text); length > maxEquationLength {
		return nil, problem.UnreadableEquation.Errorf("The equation has %d characters, and the limit is %d. Write it more briefly, such as (3+4)×2=14.", length, maxEquationLength)
	}
	var tokens []token
	for rest := strings.Map(plain, text); ; {
		if rest = strings.TrimLeft(rest, " "); rest == "" {
			return settleBreaks(tokens), nil
		}
		next, after, ok := cutToken(rest)
		if !ok {
			return nil, unknownSpelling(rest)
		}
		tokens, rest = append(tokens, next), after
	}
}

func cutToken(text string) (next token, rest string, ok bool) {
	if rest = strings.TrimLeft(text, "0123456789"); rest != text {
		number, _ := new(big.Int).SetString(text[:len(text)-len(rest)], 10)
		return token{kind: numberToken, number: number}, rest, true
	}
	for _, spelling := range spellings {
		for _, spelled := range spelling.texts {
			if rest, ok = cutSpelling(text, spelled); ok {
				return spelling.token, rest, true
			}
		}
	}
	return token{}, text, false
}

func cutSpelling(text, spelled string) (rest string, ok bool) {
	first, second, twoWords := strings.Cut(spelled, " ")
	if rest, ok = strings.CutPrefix(text, first); ok && twoWords {
		return strings.CutPrefix(strings.TrimLeft(rest, " \n"), second)
	}
	return rest, ok
}

// settleBreaks leaves one thenToken wherever a step ends. A new line ends a step
// only between things that could end one and begin another; elsewhere it is
// white space. A minus counts as a beginning, so that a second step with a
// leading minus is refused, not taken for a subtraction.
func settleBreaks(tokens []token) []token {
	var settled []token
	var sawThen, sawNewLine bool
	depth := 0
	for _, next := range tokens {
		if next.kind == thenToken || next.kind == newLineToken {
			sawThen, sawNewLine = sawThen || next.kind == thenToken, true
			continue
		}
		if len(settled) > 0 {
			last := settled[len(settled)-1].kind
			couldEnd := depth == 0 && (last == numberToken || last == closeToken)
			couldBegin := next.kind == numberToken || next.kind == openToken || next.operation == Subtract
			if sawThen || (sawNewLine && couldEnd && couldBegin) {
				settled = append(settled, token{kind: thenToken})
			}
		}
		if next.kind == openToken {
			depth++
		}
		if next.kind == closeToken {
			depth--
		}
		settled = append(settled, next)
		sawThen, sawNewLine = false, false
	}
	return settled
}

// unknownSpelling explains why text does not begin with a token.
func unknownSpelling(text string) error {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune("^⁰¹²³⁴⁵⁶⁷⁸⁹√∛!", first):
		return problem.UnreadableEquation.Errorf("Powers, roots and factorials are not part of Contig. Use only + − × and ÷.")
	case first == '.':
		return problem.UnreadableEquation.Errorf("An equation has no decimal points. Write a fractional step in brackets, such as (7÷2)×4.")
	case unicode.IsLetter(first):
		word := strings.TrimSuffix(text, strings.TrimLeftFunc(text, unicode.IsLetter))
		return problem.UnreadableEquation.Errorf("The word %.20q cannot be read. Write numbers in digits, with signs or the words plus, minus, times and divided by.", word)
	default:
		return problem.UnreadableEquation.Errorf("The character %q cannot be read. Use digits, brackets and the signs + − × ÷ and =.", first)
	}
}
