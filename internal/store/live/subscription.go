package live

import "github.com/google/uuid"

// Subscription collects the hints for one tournament. Hints that are not yet
// taken merge into one, so a slow subscriber costs bounded memory and holds
// nobody up.
type Subscription struct {
	hub        *Hub
	tournament uuid.UUID
	ready      chan struct{}
	waiting    hint // guarded by hub.mu, as is only
	only       map[uuid.UUID]bool
}

// Subscribe starts collecting the tournament's hints. Subscribe before reading
// the state that the hints refer to, and Close the subscription when done.
func (h *Hub) Subscribe(tournament uuid.UUID) *Subscription {
	s := &Subscription{hub: h, tournament: tournament, ready: make(chan struct{}, 1)}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.subscribers[tournament] == nil {
		h.subscribers[tournament] = map[*Subscription]struct{}{}
	}
	h.subscribers[tournament][s] = struct{}{}
	return s
}

// Only drops, from now on, the hints about games other than these. Nil drops none.
func (s *Subscription) Only(games map[uuid.UUID]bool) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.only = games
}

// Ready yields a value when there is a hint to Take. It is never closed.
func (s *Subscription) Ready() <-chan struct{} { return s.ready }

// Take returns the games that changed since the last Take, each once. No games
// means that anything may have changed.
func (s *Subscription) Take() (games []uuid.UUID) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	// A hint that came after Ready fired is taken now. Its token goes with it,
	// or the next Take would be empty and read as "anything".
	select {
	case <-s.ready:
	default:
	}
	games = s.waiting.games
	s.waiting = hint{}
	return games
}

// Close ends the subscription. Calling it again does nothing.
func (s *Subscription) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	subscribers := s.hub.subscribers[s.tournament]
	delete(subscribers, s)
	if len(subscribers) == 0 {
		delete(s.hub.subscribers, s.tournament)
	}
}

// add needs hub.mu held.
func (s *Subscription) add(games []uuid.UUID) {
	if s.only != nil && len(games) > 0 {
		var wanted []uuid.UUID
		for _, game := range games {
			if s.only[game] {
				wanted = append(wanted, game)
			}
		}
		if games = wanted; len(games) == 0 {
			return
		}
	}
	s.waiting.add(games)
	signal(s.ready)
}
