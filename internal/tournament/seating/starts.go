package seating

import "slices"

// game is a table, other than a bye, whose starter is being chosen.
type game struct {
	table   *table
	visits  [maxSeats]int // by seat; a stand-in's is the exit
	starter int           // a seat, or nowhere until chosen
	// published says that the table is in its published order, so that any
	// starter but seat 0 voids it.
	published bool
	pinned    bool
}

// visit is one child in one game. A child's visits are consecutive, in order of play.
type visit struct {
	child, game, seat int
	lead              int  // the child's starts minus non-starts after this game
	last              bool // the child's last game
}

// starters chooses who starts each game of a schedule.
type starters struct {
	*schedule
	games  []game
	visits []visit
}

// exit is the index after the last visit. It stands for everything that can
// give or take a start from outside: a stand-in, or a child's final count.
func (st *starters) exit() int { return len(st.visits) }

// chooseStarters puts the seats in playing order, leaving the schedule as it
// is. The cost covers only starts and moves. It also returns the children for
// whom other partners might do better.
func (s *schedule) chooseStarters() (outcome, []int) {
	out := outcome{tables: make([][]table, len(s.tables))}
	for r := range s.tables {
		out.tables[r] = slices.Clone(s.tables[r])
		for i := range out.tables[r] {
			t := &out.tables[r][i]
			if published := s.rounds[r].publishedAs(t); published != nil {
				*t = *published
			} else if s.rounds[r].drawn {
				out.cost[fewMoves] += int32(t.childCount())
			}
		}
	}
	if !s.balanceStarts {
		return out, nil
	}

	st := s.newStarters(out.tables)
	st.alternate()
	st.rebalance()
	return out, st.apply(&out.cost)
}

func (s *schedule) newStarters(tables [][]table) *starters {
	st := &starters{
		schedule: s,
		games:    make([]game, 0, (len(s.ids)/2+1)*len(tables)),
		visits:   make([]visit, 0, len(s.ids)*len(tables)),
	}
	firstGame := make([]int, len(tables))
	for r := range tables {
		firstGame[r] = len(st.games)
		for i := range tables[r] {
			if t := &tables[r][i]; !t.isBye() {
				st.games = append(st.games, game{
					table: t, starter: nowhere,
					published: s.rounds[r].publishedAs(t) != nil, pinned: i < len(s.rounds[r].pinned),
				})
			}
		}
	}
	for c := range s.ids {
		before := len(st.visits)
		for r := range tables {
			// A bye is its round's last table, so it shifts no game's index.
			if i := s.tableOf[r][c]; i != nowhere && !tables[r][i].isBye() {
				g, seat := firstGame[r]+i, tables[r][i].seatOf(c)
				st.games[g].visits[seat] = len(st.visits)
				st.visits = append(st.visits, visit{child: c, game: g, seat: seat})
			}
		}
		if len(st.visits) > before {
			st.visits[len(st.visits)-1].last = true
		}
	}
	for g := range st.games {
		t := st.games[g].table
		for seat, c := range t.seats[:t.size] {
			if c == standIn {
				st.games[g].visits[seat] = st.exit()
			}
		}
	}
	return st
}

func (st *starters) isFirst(v int) bool { return v == 0 || st.visits[v-1].last }

func (st *starters) starts(v int) bool {
	return st.games[st.visits[v].game].starter == st.visits[v].seat
}

// alternate makes the first choice. After the games that pay back a lead from
// history, it couples each child's games two by two, one to start and one not.
// Coupled tables of two form paths and cycles, and orienting each from end to
// end keeps every child even after every round. Only history, published tables
// and trios can leave something for rebalance.
func (st *starters) alternate() {
	coupled := filled(len(st.visits)+1, nowhere)
	var owing []int
	for v, debt := 0, 0; v < len(st.visits); v++ {
		if st.isFirst(v) {
			lead := st.pastLead[st.visits[v].child]
			debt = max(lead, -lead)
		}
		if debt > 0 {
			debt--
			owing = append(owing, v)
		} else if coupled[v] == nowhere && !st.visits[v].last {
			coupled[v], coupled[v+1] = v+1, v
		}
	}

	var chosen []int
	choose := func(v int, starts bool) {
		at := st.visits[v]
		if g := &st.games[at.game]; g.starter == nowhere {
			g.starter = at.seat
			if !starts {
				g.starter = (at.seat + 1) % g.table.size
			}
			chosen = append(chosen, at.game)
		}
	}
	follow := func() {
		for len(chosen) > 0 {
			g := &st.games[chosen[len(chosen)-1]]
			chosen = chosen[:len(chosen)-1]
			for _, v := range g.visits[:g.table.size] {
				if coupled[v] != nowhere {
					choose(coupled[v], !st.starts(v))
				}
			}
		}
	}

	for g := range st.games {
		if st.games[g].published {
			st.games[g].starter = 0
			chosen = append(chosen, g)
		}
	}
	for _, v := range owing {
		choose(v, st.pastLead[st.visits[v].child] < 0)
	}
	follow()
	for g := range st.games {
		if st.games[g].starter == nowhere {
			st.games[g].starter = st.random.IntN(st.games[g].table.size)
			chosen = append(chosen, g)
			follow()
		}
	}

	lead := 0
	for v := range st.visits {
		if st.isFirst(v) {
			lead = st.pastLead[st.visits[v].child]
		}
		lead += leadFrom(st.starts(v))
		st.visits[v].lead = lead
	}
}

// apply turns the tables and adds what that costs. It returns the children
// behind the heaviest part of that cost.
func (st *starters) apply(total *cost) []int {
	var affected [wishCount][]int
	count := func(w wish, child int, amount int32) {
		if amount > 0 {
			total[w] += amount
			affected[w] = append(affected[w], child)
		}
	}
	for _, g := range st.games {
		if g.published && g.starter != 0 {
			for c := range g.table.children {
				count(fewMoves, c, 1)
			}
		}
		*g.table = g.table.startedBy(g.starter)
	}
	plays := make([]bool, len(st.ids))
	for _, v := range st.visits {
		plays[v.child] = true
		if v.last {
			count(evenStarts, v.child, unevenness(v.lead))
		} else {
			count(evenStartsEarly, v.child, unevenness(v.lead))
		}
	}
	for c, lead := range st.pastLead {
		if !plays[c] && st.firstRound[c] != nowhere {
			count(evenStarts, c, unevenness(lead))
		}
	}
	for _, children := range affected {
		if len(children) > 0 {
			return children
		}
	}
	return nil
}
