package standings

import (
	"fmt"
	"strconv"

	"contig/internal/tools/wording"
)

const paperNote = "Scoreless turns could not break the tie, because one of the tied children has a game scored on paper."

func playingNote(round int) string {
	return fmt.Sprintf("Round %d is still being played; its points so far count.", round)
}

func missedNote(round int) string {
	return fmt.Sprintf("Round %d was missed and counts as 0.", round)
}

func byeNote(round int, mean fraction, games []int) string {
	if len(games) == 0 {
		return fmt.Sprintf("Round %d was a bye. It will count as the mean of the completed games, once there is one.", round)
	}
	return fmt.Sprintf("Round %d was a bye and counts as %s.", round, meanInWords(mean, games))
}

func byeAheadNote(round int) string {
	return fmt.Sprintf("Round %d will be a bye. It counts once that round is being played.", round)
}

func cutShortNote(round int, own, mean fraction, games []int) string {
	why := fmt.Sprintf("Round %d was cut short when a partner left", round)
	switch {
	case len(games) == 0:
		return fmt.Sprintf("%s. It counts as the %s scored, or as a bye does if a completed game makes that more.", why, points(own))
	case own.compare(mean) >= 0:
		return fmt.Sprintf("%s. It counts as the %s scored, since a bye would give no more.", why, points(own))
	}
	return fmt.Sprintf("%s, so it counts as a bye does: %s.", why, meanInWords(mean, games))
}

func meanInWords(mean fraction, games []int) string {
	if len(games) == 1 {
		return inWords(mean) + ", the score of the only completed game"
	}
	return fmt.Sprintf("%s, the mean of %s", inWords(mean), wording.List(games))
}

func roundedNote(total fraction) string {
	rest := fraction{total.numerator % total.denominator, total.denominator}
	return fmt.Sprintf("The total is rounded for showing; places use its exact value, %d and %s.",
		total.numerator/total.denominator, rest)
}

func tiebreakNote(total fraction, label string, own int, others []int) string {
	return fmt.Sprintf("The tie on %s was broken by %s: %d against %s.", points(total), label, own, wording.List(others))
}

func playoffNote(total fraction, finished, of int) string {
	return fmt.Sprintf("The tie on %s was settled by a play-off: %s of %d.", points(total), ordinal(finished), of)
}

func sharedPlaceNote(place, others int) string {
	return fmt.Sprintf("Shares %s place with %s.", ordinal(place), wording.Count(others, "other child", "other children"))
}

func whyNoPlace(child Child) string {
	if child.Guest {
		return "Plays as a guest, and so has no place or ribbon."
	}
	if child.Withdrawn {
		return "Withdrew, and so has no place. Any points earned are kept."
	}
	return "Has played no game, and so has no place."
}

func inWords(score fraction) string {
	text := strconv.FormatFloat(score.shown(), 'f', -1, 64)
	if score.isRounded() {
		return "about " + text
	}
	return text
}

func points(total fraction) string {
	if total.numerator == total.denominator {
		return "1 point"
	}
	return inWords(total) + " points"
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
