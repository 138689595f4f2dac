package rules

import "slices"

func (r *Race) roll(die int) {
	racer := r.mover()
	rolled := &Rolled{Seat: r.Seat, Die: die, Before: r.Positions(), Bounced: racer.Position+die > r.goal()}
	r.advance(racer, die)
	rolled.Landed, r.Rolled = racer.Position, rolled

	if r.Setup.Track[racer.Position] == Special {
		card := r.drawSpecial()
		rolled.SpecialDrawn = &card
		if card.Effect == RollAgain {
			return
		}
		r.obey(card)
	}
	if racer.Position == r.goal() {
		r.Winner, r.Seat, r.Awaits = r.Seat, 0, ""
		return
	}
	r.endTurn()
}

func (r *Race) goal() int { return len(r.Setup.Track) - 1 }

// advance moves a token either way. It bounces off WIN!, and stops at Start.
func (r *Race) advance(racer *Racer, squares int) {
	to := racer.Position + squares
	if to > r.goal() {
		to = 2*r.goal() - to
	}
	racer.Position = max(to, 0)
}

func (r *Race) drawSpecial() SpecialCard {
	drawn := r.specials.draw()
	card := r.Setup.Specials[drawn]
	if card.Effect == Oracle {
		r.mover().oracles = append(r.mover().oracles, drawn)
	} else {
		r.specials.putUnder(drawn)
	}
	return card
}

func (r *Race) obey(card SpecialCard) {
	racer := r.mover()
	switch card.Effect {
	case Forward:
		r.advance(racer, card.Squares)
	case Back:
		r.advance(racer, -card.Squares)
	case MissTurn:
		racer.MissesTurn = true
	case SwapAhead:
		other := r.nearest(+1)
		racer.Position, other.Position = other.Position, racer.Position
	case SwapBehind:
		other := r.nearest(-1)
		racer.Position, other.Position = other.Position, racer.Position
	case CatchUp:
		racer.Position = r.nearest(+1).Position
	case LeaderBack:
		lead := slices.Max(r.Positions())
		for i := range r.Racers {
			if r.Racers[i].Position == lead {
				r.advance(&r.Racers[i], -card.Squares)
			}
		}
	}
}

// nearest is the closest player ahead (+1) or behind (-1): among equals, the next
// to play. With nobody there it is the mover, so that the card does nothing.
func (r *Race) nearest(direction int) *Racer {
	found, closest := r.mover(), len(r.Setup.Track)
	for i := range r.Racers {
		other := &r.Racers[(r.Seat+i)%len(r.Racers)]
		if gap := (other.Position - r.mover().Position) * direction; gap > 0 && gap < closest {
			found, closest = other, gap
		}
	}
	return found
}
