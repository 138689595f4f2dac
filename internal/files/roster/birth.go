package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// dateOrder is how a column writes dates such as 4/5/2016. It is a set, since
// one column can show both orders.
type dateOrder int

const (
	dayFirst dateOrder = 1 << iota
	monthFirst
)

var (
	timeOfDay  = regexp.MustCompile(`(?i)[T ,]+\d{1,2}:\d\d.*$`)
	dateSerial = regexp.MustCompile(`^(\d{5})(\.\d+)?$`)
	dateNoise  = vocabularyOf(`st nd rd th of 年 月 日 mon tue tues wed thu thur thurs fri sat sun
		monday tuesday wednesday thursday friday saturday sunday`)
	dayFirstHint   = regexp.MustCompile(`(?i)\b(dd?|day)\W+(mm?|month)\W+y`)
	monthFirstHint = regexp.MustCompile(`(?i)\b(mm?|month)\W+(dd?|day)\W+y`)
)

// birthDates turns one column's birth dates into ages.
type birthDates struct {
	on     time.Time
	order  dateOrder
	serial func(int) time.Time
}

// newBirthDates learns the column's order from its heading, and from dates that
// can be read one way only.
func newBirthDates(t table, columns []int, on time.Time) birthDates {
	b := birthDates{on: on, serial: t.Date}
	for _, column := range columns {
		switch heading := t.headingOf(column).text; {
		case dayFirstHint.MatchString(heading):
			b.order |= dayFirst
		case monthFirstHint.MatchString(heading):
			b.order |= monthFirst
		}
		for _, row := range t.body {
			if _, only := b.readings(row.At(column).Text); only != 0 {
				b.order |= only
			}
		}
	}
	return b
}

// ages returns each age that text could mean: none if it is no date, and two if
// the order of its day and month is unknown and matters.
func (b birthDates) ages(text string) []int {
	dates, _ := b.readings(text)
	if len(dates) == 2 && b.order == dayFirst {
		dates = dates[:1]
	} else if len(dates) == 2 && b.order == monthFirst {
		dates = dates[1:]
	}
	var ages []int
	for _, born := range dates {
		ages = append(ages, AgeOn(born, b.on))
	}
	return slices.Compact(ages)
}

// AgeOn compares calendar days and never instants, so no time zone comes into
// it. A child born on February 29 turns older on March 1 in other years.
func AgeOn(born, on time.Time) int {
	age := on.Year() - born.Year()
	if on.Month() < born.Month() || on.Month() == born.Month() && on.Day() < born.Day() {
		age--
	}
	return age
}

// readings returns the dates that text could mean, the day-first one first, and
// the order that it proves, if any.
func (b birthDates) readings(text string) (dates []time.Time, only dateOrder) {
	if text == "" || len(text) > 2*longestLevel {
		return nil, 0
	}
	text = plainLevel(text)
	if serial := dateSerial.FindStringSubmatch(text); serial != nil {
		days, _ := strconv.Atoi(serial[1]) // five digits
		return []time.Time{b.serial(days)}, 0
	}
	parts := dateNoise.without(wordsOf(timeOfDay.ReplaceAllString(text, "")))
	if len(parts) == 1 && len(parts[0]) == 8 {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	switch {
	case len(parts) != 3:
		return nil, 0
	case len(parts[0]) == 4 && isDigits(parts[0]):
		return b.date(parts[0], parts[1], parts[2]), 0
	case !isDigits(parts[0]):
		return b.date(parts[2], parts[0], parts[1]), 0
	case !isDigits(parts[1]):
		return b.date(parts[2], parts[1], parts[0]), 0
	}
	byDay, byMonth := b.date(parts[2], parts[1], parts[0]), b.date(parts[2], parts[0], parts[1])
	switch {
	case len(byDay) > len(byMonth):
		only = dayFirst
	case len(byMonth) > len(byDay):
		only = monthFirst
	}
	return append(byDay, byMonth...), only
}

// date returns the one date with these parts, or none.
func (b birthDates) date(yearText, monthText, dayText string) []time.Time {
	year, yearErr := strconv.Atoi(yearText)
	day, dayErr := strconv.Atoi(dayText)
	if yearErr != nil || dayErr != nil || len(yearText) != 2 && len(yearText) != 4 {
		return nil
	}
	if len(yearText) == 2 {
		if year += b.on.Year() / 100 * 100; year > b.on.Year() {
			year -= 100
		}
	}
	month := monthOf(monthText)
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if date.Month() != month || date.Day() != day {
		return nil
	}
	return []time.Time{date}
}

// monthOf returns 0 for text that is no month.
func monthOf(text string) time.Month {
	if number, err := strconv.Atoi(text); err == nil {
		return time.Month(number)
	}
	for month := time.January; month <= time.December; month++ {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), text) {
			return month
		}
	}
	return 0
}

// looksLikeDate recognizes what a spreadsheet makes of "4/5": 5-Apr, a whole
// date, or its serial number.
func looksLikeDate(text string) bool {
	parts := wordsOf(text)
	named := slices.ContainsFunc(parts, func(part string) bool { return !isDigits(part) && monthOf(part) != 0 })
	return len(parts) == 2 && named || len(parts) >= 3 && hasYear(parts) || len(parts) == 3 && named || dateSerial.MatchString(text)
}

func hasYear(parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return len(part) == 4 && isDigits(part) })
}
