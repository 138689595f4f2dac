package access

import (
	"strings"
	"testing"
	"time"
)

func TestPasswordsAreSaltedAndHashedAtFullCost(t *testing.T) {
	s, err := New(t.Context(), nil, time.Now, RandomBytes(MinKeyBytes))
	if err != nil {
		t.Fatal(err)
	}
	const password = "caf\u00e9 au lait"
	hash := s.hashPassword(password)
	if !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") || hash == s.hashPassword(password) {
		t.Errorf("the hash %s is cheap, or has no salt", hash)
	}
	for typed, want := range map[string]bool{password: true, "cafe\u0301 au lait": true, "cafe au lait": false, "": false} {
		if got := passwordMatches(typed, hash); got != want {
			t.Errorf("%q matches: got %v, want %v", typed, got, want)
		}
	}
}
