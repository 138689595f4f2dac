package access

import (
	"sync"
	"time"
)

// tokensKept is several for each table of the largest tournament.
const tokensKept = 20_000

// recentTokens remembers whose each token was when it last worked.
type recentTokens struct {
	mu      sync.RWMutex
	callers map[string]recentToken
}

type recentToken struct {
	caller  Caller
	expires time.Time
}

func (r *recentTokens) keep(token string, caller Caller, expires time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.callers == nil || len(r.callers) >= tokensKept {
		r.callers = map[string]recentToken{}
	}
	r.callers[token] = recentToken{caller, expires}
}

func (r *recentTokens) find(token string, now time.Time) (recentToken, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	known, ok := r.callers[token]
	return known, ok && now.Before(known.expires)
}

func (r *recentTokens) forget(token string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.callers, token)
}

// Recall says whose an unexpired token was when this server last authenticated it. The
// session may have ended since, so the caller is good only for a write that checks it again.
func (s *Service) Recall(token string) (Caller, bool) {
	known, ok := s.recent.find(token, s.now())
	return known.caller, ok
}
