package standings

// entry is a row being worked out, with what ranking needs beside it.
type entry struct {
	row    Row
	total  fraction
	played bool
	paper  bool
}

func (e *entry) note(sentence string) { e.row.Notes = append(e.row.Notes, sentence) }

func (e *entry) noteTie(sentence string) {
	e.note(sentence)
	e.row.TieNotes = append(e.row.TieNotes, sentence)
}

// tally adds up one child's rounds.
func tally(child Child) entry {
	e := entry{row: Row{
		PlayerID:    child.ID,
		RoundScores: make([]*float64, len(child.Rounds)),
		Notes:       []string{},
	}}
	var complete []int
	points, completePoints, byes := 0, 0, 0
	for _, score := range child.Rounds {
		if score.Kind == Bye {
			byes++
		}
		if score.Kind != Playing && score.Kind != Played {
			continue
		}
		e.played = true
		e.paper = e.paper || score.Paper
		points += score.Points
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
	e.total = fraction{int64(points)*mean.denominator + int64(byes)*mean.numerator, mean.denominator}
	e.row.Total, e.row.Exact = e.total.shown(), e.total.String()

	for i, score := range child.Rounds {
		switch score.Kind {
		case Playing:
			e.row.RoundScores[i] = new(float64(score.Points))
			e.note(playingNote(i + 1))
		case Played:
			e.row.RoundScores[i] = new(float64(score.Points))
		case Bye:
			if len(complete) > 0 {
				e.row.RoundScores[i] = new(mean.shown())
			}
			e.note(byeNote(i+1, mean, complete))
		case Missed:
			e.row.RoundScores[i] = new(0.0)
			e.note(missedNote(i + 1))
		case Unseated, Waiting:
		}
	}
	if e.total.isRounded() {
		e.note(roundedNote(e.total))
	}
	return e
}
