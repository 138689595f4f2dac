package engine

// HasOpenMistake reports whether the latest turn claimed a square by mistake, and can still be challenged.
func (s State) HasOpenMistake() bool {
	if !s.Challengeable {
		return false
	}
	turn := s.Turns[len(s.Turns)-1]
	return turn.Verdict == VerdictMistake && turn.Cell != nil
}

// Trusting returns the game as it would stand were its latest move right.
// Spotting a mistake is the other child's part of the game, so a total that
// failed to rise must not do it for them.
func (g *Game) Trusting() State {
	twin := g.Clone()
	if last := twin.lastRecord(); last != nil {
		last.trusted = true
	}
	return twin.State()
}
