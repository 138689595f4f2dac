package access

import (
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"contig/internal/tools/problem"
)

const (
	minPassword = 8
	maxPassword = 1000

	argonKiB     = 19 * 1024
	argonPasses  = 2
	argonThreads = 1
	argonPrefix  = "$argon2id$v=19$"
	argonCosts   = "m=%d,t=%d,p=%d"
)

// hashing bounds the memory that a burst of sign-ins can take.
var hashing = make(chan struct{}, 4)

func checkNewPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return problem.InvalidInput.Errorf("A password has %d to %d characters, and this one has %d.", minPassword, maxPassword, n)
	}
	// Broken Unicode in JSON always decodes to U+FFFD, so different broken passwords would match one another.
	if strings.ContainsAny(password, "\x00\uFFFD") {
		return problem.InvalidInput.Errorf("The password has a NUL or a damaged character in it. Type it again.")
	}
	return nil
}

func derive(password string, salt []byte, kib, passes uint32, threads uint8) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, passes, kib, threads, 32)
}

// HashCheaply makes new passwords quick to check, and as quick to guess. It is
// for tests, which sign in hundreds of times, and must come before any other call.
func (s *Service) HashCheaply() { s.hashKiB = 8 }

// hashPassword returns a PHC string, which carries its own costs.
func (s *Service) hashPassword(password string) string {
	salt := RandomBytes(16)
	encode := base64.RawStdEncoding.EncodeToString
	return argonPrefix + fmt.Sprintf(argonCosts, s.hashKiB, argonPasses, argonThreads) +
		"$" + encode(salt) + "$" + encode(derive(password, salt, s.hashKiB, argonPasses, argonThreads))
}

func passwordMatches(password, hash string) bool {
	parts := strings.Split(strings.TrimPrefix(hash, argonPrefix), "$")
	if len(parts) != 3 {
		return false
	}
	var kib, passes uint32
	var threads uint8
	if _, err := fmt.Sscanf(parts[0], argonCosts, &kib, &passes, &threads); err != nil {
		return false
	}
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[1])
	want, wantErr := base64.RawStdEncoding.DecodeString(parts[2])
	if saltErr != nil || wantErr != nil {
		return false
	}
	return subtle.ConstantTimeCompare(derive(password, salt, kib, passes, threads), want) == 1
}
