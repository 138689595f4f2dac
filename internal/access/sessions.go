package access

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

const (
	day            = 24 * time.Hour
	accountSession = 30 * day
	// A pass works until its tournament finishes, whenever that is, but a token needs an expiry.
	passSession = 365 * day
	// Tablets that were offline at the finish still have outboxes to drain.
	passGrace = 7 * day
	// SeenEvery is how stale a pass's last contact may get before it is written again.
	SeenEvery = 10 * time.Second
)

// Credentials are an organizer's e-mail and password, or the code of a pass or a practice link.
type Credentials struct {
	Email    string `json:"email,omitempty" example:"organizer@example.org"`
	Password string `json:"password,omitempty" example:"three dice and a pencil"`
	Code     string `json:"code,omitempty" example:"7KQ4M2XD" doc:"The code of a pass or a practice link. Case, spaces and dashes do not matter."`
}

// Session is a signed-in caller's token.
type Session struct {
	Token     string    `json:"token" example:"eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl" doc:"Send it as Authorization: Bearer."`
	ExpiresAt time.Time `json:"expires_at"`
}

// SignIn starts a session.
func (s *Service) SignIn(ctx context.Context, in Credentials) (Session, error) {
	switch {
	case in.Code != "" && in.Email == "" && in.Password == "":
		return s.signInWithCode(ctx, in.Code)
	case in.Code != "" || in.Email == "" || in.Password == "":
		return Session{}, problem.InvalidInput.Errorf("Give either an e-mail address and a password, or a code.")
	}
	wrong := problem.BadCredentials.Errorf("That e-mail address and password do not match an account.")
	email, err := readEmail(in.Email)
	if err != nil {
		return Session{}, wrong
	}
	account, err := s.db.Queries().AccountByEmail(ctx, email)
	if store.IsMissing(err) {
		s.hashPassword(in.Password) // so that the delay does not tell which addresses have accounts
		return Session{}, wrong
	}
	if err != nil {
		return Session{}, fmt.Errorf("reading the account: %w", err)
	}
	if !passwordMatches(in.Password, account.PasswordHash) {
		return Session{}, wrong
	}
	return s.start(ctx, &account.ID, store.CreateSessionParams{AccountID: &account.ID, ExpiresAt: s.now().Add(accountSession)}, nil)
}

func (s *Service) signInWithCode(ctx context.Context, code string) (Session, error) {
	if code = readCode(code); len(code) == linkLength {
		return s.signInWithLink(ctx, code)
	}
	row, err := s.db.Queries().PassByCode(ctx, code)
	if store.IsMissing(err) {
		return Session{}, problem.BadCredentials.Errorf("There is no such code. Check it against the card, or ask the organizer.")
	}
	if err != nil {
		return Session{}, fmt.Errorf("reading the pass: %w", err)
	}
	if why := s.passEnded(row.Pass.RevokedAt, row.FinishedAt); why != "" {
		return Session{}, problem.BadCredentials.Errorf("%s", why)
	}
	expires := s.now().Add(passSession)
	if row.FinishedAt != nil {
		expires = row.FinishedAt.Add(passGrace)
	}
	claim, err := s.claimFor(ctx, row.Pass)
	if err != nil {
		return Session{}, err
	}
	return s.start(ctx, nil, store.CreateSessionParams{PassID: &row.Pass.ID, ExpiresAt: expires}, claim)
}

// passEnded says why a pass no longer works, or nothing if it does.
func (s *Service) passEnded(revoked, finished *time.Time) string {
	switch {
	case revoked != nil:
		return "This code was ended. Ask the organizer for a new code."
	case finished != nil && !s.now().Before(finished.Add(passGrace)):
		return "This code ended seven days after its tournament finished. It works again if the organizer reopens the tournament."
	}
	return ""
}

// start makes a session, unless the account that it depends on is disabled. Disabling
// ends an account's sessions, so whoever reads one need not look at the account again.
func (s *Service) start(ctx context.Context, account *uuid.UUID, row store.CreateSessionParams, pass *passClaim) (Session, error) {
	row.ID, row.ExpiresAt = uuid.New(), row.ExpiresAt.UTC().Truncate(time.Second)
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{Pass: pass, RegisteredClaims: jwt.RegisteredClaims{
		ID: row.ID.String(), IssuedAt: jwt.NewNumericDate(s.now()), ExpiresAt: jwt.NewNumericDate(row.ExpiresAt),
	}}).SignedString(s.key)
	if err != nil {
		return Session{}, fmt.Errorf("signing a token: %w", err)
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if account != nil {
			switch disabled, err := q.HoldAccount(ctx, *account); {
			case err != nil:
				return err
			case disabled && row.LinkID != nil:
				return problem.BadCredentials.Errorf(linkRevoked)
			case disabled:
				return problem.BadCredentials.Errorf(accountDisabled)
			}
		}
		if err := q.DropExpiredSessions(ctx, s.now()); err != nil {
			return err
		}
		return q.CreateSession(ctx, row)
	})
	if err != nil {
		return Session{}, fmt.Errorf("starting a session: %w", err)
	}
	return Session{Token: token, ExpiresAt: row.ExpiresAt}, nil
}

// Authenticate says whose token this is. It reads the session's row each time,
// so signing out and revoking take effect at once, on every server.
func (s *Service) Authenticate(ctx context.Context, token string) (Caller, error) {
	return s.authenticate(ctx, token, true)
}

// Recheck is Authenticate for a connection that is merely still open. That is
// no sign of life from a tablet, so it does not count as the pass's contact.
func (s *Service) Recheck(ctx context.Context, token string) (Caller, error) {
	return s.authenticate(ctx, token, false)
}

func (s *Service) authenticate(ctx context.Context, token string, contact bool) (caller Caller, err error) {
	if token == "" {
		return Caller{}, problem.SignInNeeded.Errorf("Sign in first, and send the token as Authorization: Bearer.")
	}
	if strings.HasPrefix(token, keyPrefix) {
		// What is recalled is taken for a caller who may write.
		if caller, err = s.authenticateKey(ctx, token, contact); err == nil && !caller.ReadOnly {
			s.recent.keep(token, caller, s.now().Add(keySeenEvery))
		} else {
			s.recent.forget(token)
		}
		return caller, err
	}
	var expires time.Time
	defer func() {
		if err == nil {
			s.recent.keep(token, caller, expires)
		} else {
			s.recent.forget(token)
		}
	}()
	row, expires, err := s.sessionOf(ctx, token)
	if err != nil {
		return Caller{}, err
	}
	id := row.ID
	if row.AccountID != nil {
		return Caller{Role: Role(*row.Role), ID: *row.AccountID, SessionID: id}, nil
	}
	if row.LinkID != nil {
		if row.LinkRevokedAt != nil {
			return Caller{}, problem.SignInNeeded.Errorf(linkRevoked)
		}
		return Caller{Role: Practice, ID: *row.LinkID, SessionID: id, OwnerID: *row.LinkOwnerID}, nil
	}
	if why := s.passEnded(row.RevokedAt, row.FinishedAt); why != "" {
		return Caller{}, problem.SignInNeeded.Errorf("%s", why)
	}
	if now := s.now(); contact && (row.LastSeenAt == nil || now.Sub(*row.LastSeenAt) > SeenEvery) {
		if err := s.db.Queries().SeePass(ctx, *row.PassID, &now); err != nil {
			return Caller{}, fmt.Errorf("noting the pass's contact: %w", err)
		}
	}
	return Caller{Role: Role(*row.PassRole), ID: *row.PassID, SessionID: id, TournamentID: *row.TournamentID, Tables: row.Tables, ScoredBy: *row.ScoredBy}, nil
}

// sessionOf reads the row that a token names, and says when the token expires.
func (s *Service) sessionOf(ctx context.Context, token string) (row store.SessionRow, expires time.Time, err error) {
	// The signature of a token that has worked before need not be checked again.
	if known, ok := s.recent.find(token, s.now()); ok {
		if row, err = s.db.Queries().Session(ctx, known.caller.SessionID); !store.IsMissing(err) {
			return row, known.expires, Found("session", err)
		}
	}
	ended := problem.SignInNeeded.Errorf("This sign-in has ended, or is not from this server. Sign in again.")
	var claims claims
	_, err = jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return s.key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now))
	if err != nil {
		return row, expires, ended
	}
	id, err := uuid.Parse(claims.ID)
	if err != nil {
		return row, expires, ended
	}
	row, err = s.db.Queries().Session(ctx, id)
	if store.IsMissing(err) && claims.Pass != nil {
		if err := s.recoverPass(ctx, id, claims); err != nil {
			return row, expires, err
		}
		row, err = s.db.Queries().Session(ctx, id)
	}
	if store.IsMissing(err) || row.KeyID != nil {
		return row, expires, ended
	}
	return row, claims.ExpiresAt.Time, Found("session", err)
}

// SignOut ends the caller's session.
func (s *Service) SignOut(ctx context.Context, caller Caller) error {
	if caller.ByKey {
		return problem.NotAllowed.Errorf("An API key does not sign out. Revoke it to end it.")
	}
	if err := s.db.Queries().EndSession(ctx, caller.SessionID); err != nil {
		return fmt.Errorf("ending the session: %w", err)
	}
	return nil
}

// Identity is who a token belongs to.
type Identity struct {
	Role    Role          `json:"role" enum:"admin,organizer,scorekeeper,practice,check_in,display" example:"scorekeeper"`
	Account *Account      `json:"account,omitempty" doc:"For an admin or an organizer."`
	Pass    *SignedInPass `json:"pass,omitempty" doc:"For the holder of a pass."`
	Link    *SignedInLink `json:"link,omitempty" doc:"For the holder of a practice link."`
	Key     *APIKey       `json:"key,omitempty" doc:"For a program with one of the account's API keys."`
}

// SignedInPass is the pass that a scorekeeper signed in with: its tournament and tables.
type SignedInPass struct {
	ID             uuid.UUID `json:"id"`
	Tables         []int     `json:"tables" example:"[4]" doc:"Empty for all tables."`
	ScoredBy       string    `json:"scored_by" enum:"adult,children" example:"adult" doc:"Who holds the tablet."`
	TournamentID   uuid.UUID `json:"tournament_id"`
	TournamentName string    `json:"tournament_name" example:"Spring Contig Day"`
	RoundCount     int       `json:"round_count" example:"3"`
	FirstTurn      string    `json:"first_turn" enum:"balanced,roll" example:"balanced" doc:"With roll, the table says who starts."`
	Finished       bool      `json:"finished" example:"false"`
}

// Identify describes the caller.
func (s *Service) Identify(ctx context.Context, caller Caller) (Identity, error) {
	if caller.Role == Practice {
		row, err := s.db.Queries().PracticeLink(ctx, caller.ID)
		return Identity{Role: caller.Role, Link: &SignedInLink{ID: row.ID, Name: row.Name}}, Found("practice link", err)
	}
	if caller.Role == Admin || caller.Role == Organizer {
		row, err := s.db.Queries().Account(ctx, caller.ID)
		identity := Identity{Role: caller.Role, Account: new(AccountOf(row))}
		if err != nil || !caller.ByKey {
			return identity, Found("account", err)
		}
		key, err := s.db.Queries().Key(ctx, caller.SessionID)
		identity.Key = new(keyOf(key))
		return identity, Found("API key", err)
	}
	t, err := s.db.Queries().Tournament(ctx, caller.TournamentID)
	return Identity{Role: caller.Role, Pass: &SignedInPass{
		ID: caller.ID, Tables: caller.Tables, ScoredBy: caller.ScoredBy,
		TournamentID: t.ID, TournamentName: t.Name, RoundCount: t.RoundCount, FirstTurn: t.FirstTurn, Finished: t.FinishedAt != nil,
	}}, Found("tournament", err)
}
