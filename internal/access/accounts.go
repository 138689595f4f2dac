package access

import (
	"cmp"
	"context"
	"fmt"
	"net/mail"
	"strings"
	"unicode"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// accountsLock is held by whatever makes or changes an account, an invitation or a key, so that
// an invitation is used once, only one account is the first, and one admin is always left.
var accountsLock = uuid.MustParse("c0271600-0000-4000-8000-000000000001")

// Account is an admin or an organizer. Children have none.
type Account struct {
	ID       uuid.UUID `json:"id"`
	Email    string    `json:"email" example:"organizer@example.org"`
	Name     string    `json:"name" example:"Room 4 desk"`
	Role     Role      `json:"role" enum:"admin,organizer" example:"organizer"`
	Disabled bool      `json:"disabled" example:"false" doc:"It cannot sign in, and its API keys and practice links do not work."`
}

// AccountOf leaves out a row's secrets.
func AccountOf(row store.Account) Account {
	return Account{ID: row.ID, Email: row.Email, Name: row.Name, Role: Role(row.Role), Disabled: row.Disabled}
}

// NewAccount is what someone with an invitation fills in.
type NewAccount struct {
	ID         *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Invitation string     `json:"invitation" doc:"The invitation's code."`
	Email      string     `json:"email"`
	Password   string     `json:"password" doc:"At least 8 characters."`
	Name       string     `json:"name,omitempty" doc:"Shown in the audit trail. By default, the part of the address before the @."`
}

func readEmail(typed string) (string, error) {
	const maxEmail = 254
	email := strings.ToLower(strings.TrimSpace(typed))
	// ParseAddress takes any character beyond ASCII, even one that cannot be seen or typed again.
	unseen := strings.ContainsFunc(email, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar })
	if address, err := mail.ParseAddress(email); err != nil || address.Address != email || len(email) > maxEmail || unseen {
		return "", problem.InvalidInput.Errorf("The email must be an address such as name@example.org.")
	}
	return email, nil
}

// accountRow checks the form and hashes its password, which is too slow to do under a lock.
func (s *Service) accountRow(in NewAccount) (store.CreateAccountParams, error) {
	email, err := readEmail(in.Email)
	if err != nil {
		return store.CreateAccountParams{}, err
	}
	name, err := names.Clean("name", in.Name)
	if err != nil {
		return store.CreateAccountParams{}, err
	}
	if name == "" {
		name = fmt.Sprintf("%.*s", names.MaxLength, email[:strings.LastIndex(email, "@")])
	}
	if err := checkNewPassword(in.Password); err != nil {
		return store.CreateAccountParams{}, err
	}
	return store.CreateAccountParams{
		ID: uuid.New(), Email: email, Name: name, PasswordHash: s.hashPassword(in.Password), CreatedAt: s.now(),
	}, nil
}

// createAccount also ends every set-up link, since the server now has an account.
func createAccount(ctx context.Context, q *store.Queries, row store.CreateAccountParams) error {
	switch err := q.CreateAccount(ctx, row); {
	case store.IsDuplicate(err, "accounts_email_key"):
		return problem.EmailTaken.Errorf("That e-mail address already has an account. Sign in with it instead.")
	case store.IsDuplicate(err, "accounts_pkey"):
		return IDReused("account")
	case err != nil:
		return fmt.Errorf("creating the account: %w", err)
	}
	return q.DropSetupInvitations(ctx)
}

func (s *Service) withAccountsLock(ctx context.Context, work func(*store.Queries) error) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.LockAlone(ctx, accountsLock); err != nil {
			return fmt.Errorf("locking the accounts: %w", err)
		}
		return work(q)
	})
}

// Register makes an account from an invitation. Created is false for a retry.
func (s *Service) Register(ctx context.Context, in NewAccount) (account Account, created bool, err error) {
	row, err := s.accountRow(in)
	if err != nil {
		return Account{}, false, err
	}
	if row.ID, err = chooseID(in.ID); err != nil {
		return Account{}, false, err
	}
	var earlier store.Account
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		invitation, err := q.InvitationByCode(ctx, readCode(in.Invitation))
		switch {
		case store.IsMissing(err):
			return problem.BadInvitation.Errorf("No invitation has that code. Ask this server's admin for a new one.")
		case err != nil:
			return fmt.Errorf("reading the invitation: %w", err)
		case invitation.AccountID != nil && *invitation.AccountID == row.ID:
			earlier, err = q.Account(ctx, row.ID)
			return err
		case invitation.AccountID != nil:
			return problem.BadInvitation.Errorf("That invitation has been used. Sign in, or ask for a new one.")
		case !s.now().Before(invitation.ExpiresAt):
			return problem.BadInvitation.Errorf("That invitation has expired. Ask this server's admin for a new one.")
		}
		row.Role = invitation.Role
		created = true
		if err := q.UseInvitation(ctx, invitation.ID, &row.ID); err != nil {
			return fmt.Errorf("using the invitation: %w", err)
		}
		return createAccount(ctx, q, row)
	})
	switch {
	case err != nil:
		return Account{}, false, err
	case created:
		return AccountOf(store.Account(row)), true, nil
	case earlier.Email != row.Email || !passwordMatches(in.Password, earlier.PasswordHash):
		return Account{}, false, IDReused("account")
	}
	return AccountOf(earlier), false, nil
}

// CreateFirstAdmin makes the first account, and does nothing once there is one.
func (s *Service) CreateFirstAdmin(ctx context.Context, email, password string) (created bool, err error) {
	row, err := s.accountRow(NewAccount{Email: email, Password: password})
	if err != nil {
		return false, err
	}
	row.Role = string(Admin)
	err = s.withAccountsLock(ctx, func(q *store.Queries) error {
		if exists, err := q.AnyAccount(ctx); err != nil || exists {
			return err
		}
		created = true
		return createAccount(ctx, q, row)
	})
	return created, err
}

// AddAccount makes an account with no invitation, for whoever runs the server.
func (s *Service) AddAccount(ctx context.Context, in NewAccount, role Role) (Account, error) {
	row, err := s.accountRow(in)
	if err != nil {
		return Account{}, err
	}
	row.Role = string(role)
	err = s.withAccountsLock(ctx, func(q *store.Queries) error { return createAccount(ctx, q, row) })
	return AccountOf(store.Account(row)), err
}

// Accounts lists every account, for an admin.
func (s *Service) Accounts(ctx context.Context, caller Caller) ([]Account, error) {
	if err := caller.NeedAdmin(); err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().Accounts(ctx)
	if err != nil {
		return nil, fmt.Errorf("listing accounts: %w", err)
	}
	accounts := make([]Account, len(rows))
	for i, row := range rows {
		accounts[i] = AccountOf(row)
	}
	return accounts, nil
}

// FindAccount looks an account up by its address.
func FindAccount(ctx context.Context, q *store.Queries, typed string) (store.Account, error) {
	email, err := readEmail(typed)
	if err != nil {
		return store.Account{}, err
	}
	account, err := q.AccountByEmail(ctx, email)
	if store.IsMissing(err) {
		return account, problem.UnknownAccount.Errorf("No account has that e-mail address. This server's admin can invite them.")
	}
	return account, Found("account", err)
}

// ResetPassword sets a forgotten password, for whoever runs the server, and signs the account out everywhere.
func (s *Service) ResetPassword(ctx context.Context, email, password string) error {
	account, err := FindAccount(ctx, s.db.Queries(), email)
	if err != nil {
		return err
	}
	return s.setPassword(ctx, account.ID, password, uuid.Nil)
}

// PasswordChange proves the old password, and gives the new.
type PasswordChange struct {
	Password    string `json:"password" doc:"The present one."`
	NewPassword string `json:"new_password" doc:"At least 8 characters."`
}

// ChangePassword sets the caller's password, and ends the account's other sessions. Its keys stay.
func (s *Service) ChangePassword(ctx context.Context, caller Caller, in PasswordChange) error {
	if err := cmp.Or(caller.NeedAccount(), caller.NeedPerson("change the password")); err != nil {
		return err
	}
	account, err := s.db.Queries().Account(ctx, caller.ID)
	if err != nil {
		return Found("account", err)
	}
	if !passwordMatches(in.Password, account.PasswordHash) {
		return problem.InvalidInput.Errorf("The present password is not right, so nothing was changed.")
	}
	return s.setPassword(ctx, caller.ID, in.NewPassword, caller.SessionID)
}

func (s *Service) setPassword(ctx context.Context, account uuid.UUID, password string, keepSession uuid.UUID) error {
	if err := checkNewPassword(password); err != nil {
		return err
	}
	hash := s.hashPassword(password)
	return s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.SetPassword(ctx, account, hash); err != nil {
			return fmt.Errorf("setting the password: %w", err)
		}
		return q.EndOtherSessions(ctx, account, keepSession)
	})
}
