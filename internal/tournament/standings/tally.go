package standings

// entry is a row being worked out, with what ranking needs beside it.
type entry struct {
	row    Row
	total  fraction
	played bool
	paper  bool
	guest  bool
}

func (e *entry) note(sentence string) { e.row.Notes = append(e.row.Notes, sentence) }

func (e *entry) noteTie(sentence string) {
	e.note(sentence)
	e.row.TieNotes = append(e.row.TieNotes, sentence)
}

// tally adds up one child's rounds.
func tally(child Child) entry {
	e := entry{guest: child.Guest, row: Row{
		PlayerID:    child.ID,
		RoundScores: make([]*float64, len(child.Rounds)),
		Notes:       []string{},
	}}
	var complete []int
	completePoints := 0
	for _, score := range child.Rounds {
		if score.Kind != Playing && score.Kind != Played && score.Kind != CutShort {
			continue
		}
		e.played = true
		e.paper = e.paper || score.Paper
		e.row.BestRound = max(e.row.BestRound, score.Points)
		if !score.Paper {
			e.row.Zeros += score.Zeros
		}
		if score.Kind == Played {
			complete = append(complete, score.Points)
			completePoints += score.Points
			if score.Won {
				e.row.Wins++
			}
		}
	}

	mean := fraction{int64(completePoints), int64(max(len(complete), 1))}
	e.total = fraction{0, mean.denominator}
	for i, score := range child.Rounds {
		// Every round is counted over the mean's denominator, so that they add up exactly.
		own := fraction{int64(score.Points) * mean.denominator, mean.denominator}
		counts := func(value fraction) {
			e.total.numerator += value.numerator
			e.row.RoundScores[i] = new(value.shown())
		}
		switch score.Kind {
		case Playing:
			counts(own)
			e.note(playingNote(i + 1))
		case Played:
			counts(own)
		case CutShort:
			counts(fraction{max(own.numerator, mean.numerator), mean.denominator})
			e.note(cutShortNote(i+1, own, mean, complete))
		case Bye:
			if len(complete) > 0 {
				counts(mean)
			}
			e.note(byeNote(i+1, mean, complete))
		case ByeAhead:
			e.note(byeAheadNote(i + 1))
		case Missed:
			counts(fraction{0, mean.denominator})
			e.note(missedNote(i + 1))
		case Unseated, Waiting:
		}
	}
	e.row.Total, e.row.Exact = e.total.shown(), e.total.String()
	if e.total.isRounded() {
		e.note(roundedNote(e.total))
	}
	return e
}
