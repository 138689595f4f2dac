package live

import "github.com/google/uuid"

// Subscription collects the hints for one tournament. Hints that are not yet
// taken merge into one, so a slow subscriber costs bounded memory and holds
// nobody up.
type Subscription struct {
	hub     *Hub
	topics  []uuid.UUID // guarded by hub.mu
	ready   chan struct{}
	waiting hint // guarded by hub.mu, as are only and except
	only    map[uuid.UUID]bool
	except  uuid.UUID
}

// Subscribe starts collecting the tournament's hints. Subscribe before reading
// the state that the hints refer to, and Close the subscription when done.
func (h *Hub) Subscribe(tournament uuid.UUID) *Subscription {
	s := &Subscription{hub: h, ready: make(chan struct{}, 1)}
	s.Also(tournament)
	return s
}

// Also collects what is published under another id, such as that of the listener's account.
func (s *Subscription) Also(topic uuid.UUID) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.subscribers[topic] == nil {
		h.subscribers[topic] = map[*Subscription]struct{}{}
	}
	h.subscribers[topic][s] = struct{}{}
	s.topics = append(s.topics, topic)
}

// Only drops, from now on, the hints about games other than these. Nil drops none.
func (s *Subscription) Only(games map[uuid.UUID]bool) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.only = games
}

// Except drops, from now on, the hints about games that only this author has changed, through this server.
func (s *Subscription) Except(author uuid.UUID) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.except = author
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
	for _, topic := range s.topics {
		subscribers := s.hub.subscribers[topic]
		delete(subscribers, s)
		if len(subscribers) == 0 {
			delete(s.hub.subscribers, topic)
		}
	}
}

// add needs hub.mu held.
func (s *Subscription) add(games []uuid.UUID, by authors) {
	if (s.only != nil || s.except != uuid.Nil) && len(games) > 0 {
		var wanted []uuid.UUID
		for _, game := range games {
			if (s.only == nil || s.only[game]) && (s.except == uuid.Nil || by[game] != s.except) {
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
