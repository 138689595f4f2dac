package standings

import (
	"cmp"
	"math"
	"strconv"
)

// fraction is an exact score. Its denominator is a count of one child's games,
// so cross-multiplying cannot overflow.
type fraction struct{ numerator, denominator int64 }

func (f fraction) compare(other fraction) int {
	return cmp.Compare(f.numerator*other.denominator, other.numerator*f.denominator)
}

// shown rounds to one decimal, halves away from zero.
func (f fraction) shown() float64 {
	return math.Round(float64(10*f.numerator)/float64(f.denominator)) / 10
}

// isRounded reports whether shown loses anything.
func (f fraction) isRounded() bool { return 10*f.numerator%f.denominator != 0 }

// String is in lowest terms, so equal fractions have equal strings.
func (f fraction) String() string {
	divisor, rest := f.denominator, max(f.numerator, -f.numerator)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	text := strconv.FormatInt(f.numerator/divisor, 10)
	if f.denominator != divisor {
		text += "/" + strconv.FormatInt(f.denominator/divisor, 10)
	}
	return text
}
