package access

import (
	"strings"
	"unicode"
)

// Crockford's base32 leaves out the letters that look like digits.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// NewCode returns a random code of n characters, five bits each.
func NewCode(n int) string { return spell(RandomBytes(n)) }

// spell turns each byte into a character, in place.
func spell(code []byte) string {
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

// readCode forgives what people do when they type a code from a card: any
// case, spaces and dashes, O for 0, and I or L for 1.
func readCode(typed string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case !strings.ContainsRune(codeAlphabet, r):
			return '?' // matches no code, and is safe to look up
		}
		return r
	}, typed)
}

// NewLinkCode returns the secret part of a link that needs no account: 120 random bits.
func NewLinkCode() string { return strings.ToLower(NewCode(24)) }

// ReadLinkCode returns what to look a link up by, whatever a request's path held.
func ReadLinkCode(text string) string { return strings.ToLower(readCode(text)) }
