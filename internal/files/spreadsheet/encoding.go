package spreadsheet

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode returns data as UTF-8. guessed names the encoding if it is an unusual
// one that only the look of the words speaks for.
func decode(data []byte) (text, guessed string) {
	if wide := wideEncoding(data); wide != nil {
		if decoded, err := wide.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	// Some exports end with padding, or with DOS's end-of-file mark.
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte(byteOrderMark)), "\x00\x1a")
	if utf8.Valid(data) {
		return string(data), ""
	}

	// A file joined from two sources can be UTF-8 in some lines only.
	page := likeliestCodePage(data)
	var out strings.Builder
	for len(data) > 0 {
		end := bytes.IndexAny(data, "\r\n") + 1
		if end == 0 {
			end = len(data)
		}
		if line := data[:end]; utf8.Valid(line) {
			out.Write(line)
		} else {
			page.decode(&out, line)
		}
		data = data[end:]
	}
	return out.String(), page.name
}

// wideEncoding recognizes UTF-16 and UTF-32, and returns nil for anything else.
func wideEncoding(data []byte) encoding.Encoding {
	has := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// With no mark, the zero halves of digits, separators and Latin letters give UTF-16 away.
	var zeros [2]int
	start := data[:min(len(data), 4096)]
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(half int) bool { return zeros[half] > max(3, len(start)/10, 4*zeros[1-half]) }
	switch {
	case has("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case has("\xff\xfe"), !has("\xfe\xff") && mostly(1):
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case has("\xfe\xff"), mostly(0):
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

type codePage struct {
	name  string // "" for the one that is too common to remark on
	chars *charmap.Charmap
}

// codePages are what Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write
// where Latin letters are used. The earlier one wins a tie.
var codePages = []codePage{
	{"", charmap.Windows1252},
	{"Mac Roman", charmap.Macintosh},
	{"DOS Latin", charmap.CodePage850},
	{"Central European Windows", charmap.Windows1250},
}

func likeliestCodePage(data []byte) codePage {
	scores := make([]int, len(codePages))
	seen := 0
	for word := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < utf8.RuneSelf && !inWord(byte(r)) }) {
		if utf8.Valid(word) {
			continue
		}
		for i, page := range codePages {
			score, _ := plausibility(page.runes(word))
			scores[i] += score
		}
		if seen++; seen == 2000 {
			break
		}
	}
	best := 0
	for i, score := range scores {
		if score > scores[best] {
			best = i
		}
	}
	return codePages[best]
}

func inWord(b byte) bool { return b >= utf8.RuneSelf || unicode.IsLetter(rune(b)) }

func (p codePage) runes(word []byte) []rune {
	runes := make([]rune, len(word))
	for i, b := range word {
		runes[i] = p.chars.DecodeByte(b)
	}
	return runes
}

// decode writes U+FFFD for a word that is nonsense in this code page, as
// Russian or Chinese would be, so that it is never stored as somebody's name.
func (p codePage) decode(out *strings.Builder, line []byte) {
	for len(line) > 0 {
		end := 0
		for end < len(line) && inWord(line[end]) {
			end++
		}
		word := p.runes(line[:max(end, 1)])
		if _, possible := plausibility(word); possible {
			out.WriteString(string(word))
		} else {
			out.WriteRune(utf8.RuneError)
		}
		line = line[len(word):]
	}
}

// plausibility scores how much the characters beyond ASCII look like part of a
// word in a Latin alphabet.
func plausibility(word []rune) (score int, possible bool) {
	possible = true
	plain, accented, run := 0, 0, 0
	for i, r := range word {
		if r < utf8.RuneSelf {
			plain, run = plain+1, 0
			continue
		}
		before, after := ' ', ' '
		if i > 0 {
			before = word[i-1]
		}
		if i+1 < len(word) {
			after = word[i+1]
		}
		switch {
		case r == '’' || r == '´' || r == '‘':
			if unicode.IsUpper(after) || after == 's' && i+2 == len(word) {
				score += 4
			}
		case r == '\u00a0':
			score += 3
		case strings.ContainsRune("“”–—…•«»°ºª", r):
			if !unicode.IsLetter(before) || !unicode.IsLetter(after) {
				score += 2
			}
		case unicode.IsLetter(r):
			accented, run = accented+1, run+1
			possible = possible && run < 4
			score += letterScore(before, r, after)
		default:
			score -= 3
			possible = possible && len(word) == 1
		}
	}
	return score, possible && (plain > 0 || accented < 2)
}

func letterScore(before, letter, after rune) int {
	score := 2
	if strings.ContainsRune("áéíóúñüöäèëç", unicode.ToLower(letter)) {
		score = 3
	}
	switch {
	case unicode.IsUpper(letter) && unicode.IsLower(before), unicode.IsLower(letter) && unicode.IsUpper(after):
		return -3
	case unicode.IsUpper(letter) && unicode.IsUpper(before) && unicode.IsLower(after):
		return -1
	case unicode.IsLower(letter) && !unicode.IsLetter(before):
		return 1 // names begin with a capital
	}
	return score
}
