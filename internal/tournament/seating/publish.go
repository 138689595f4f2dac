package seating

import (
	"slices"

	"github.com/google/uuid"
)

func (p *pool) publish(tables [][]table, upcoming []Upcoming) []Round {
	rounds := make([]Round, len(tables))
	for r := range tables {
		rounds[r] = p.publishRound(&p.rounds[r], tables[r], upcoming[r].Previous)
	}
	return rounds
}

// publishRound leaves each table that is kept at its index in previous, and
// fills the gaps with the new ones.
func (p *pool) publishRound(st *roundToSeat, tables []table, previous *Round) Round {
	var round Round
	games := make([]table, 0, len(tables))
	for _, t := range tables {
		if t.isBye() {
			round.Byes = append(round.Byes, p.ids[t.seats[0]])
		} else {
			games = append(games, t)
		}
	}
	if len(games) == 0 {
		return round
	}

	wasAt := map[table]int{}
	if previous != nil {
		for i, public := range previous.Tables {
			if t, ok := p.readTable(public); ok && i < len(games) {
				wasAt[t] = i
			}
		}
	}
	round.Tables = make([]Table, len(games))
	seats := make([]uuid.UUID, 0, 2*len(games)+1)
	var unplaced []Table
	for _, t := range games {
		from := len(seats)
		for _, c := range t.seats[:t.size] {
			id := uuid.Nil
			if c != standIn {
				id = p.ids[c]
			}
			seats = append(seats, id)
		}
		public := Table{Seats: slices.Clip(seats[from:]), Pinned: !st.isFree[t.firstChild()]}
		if i, kept := wasAt[t]; kept {
			round.Tables[i] = public
		} else {
			unplaced = append(unplaced, public)
		}
	}
	for i := range round.Tables {
		if round.Tables[i].Seats == nil {
			round.Tables[i], unplaced = unplaced[0], unplaced[1:]
		}
	}
	return round
}
