package httpapi

import (
	"errors"
	"time"

	"contig/internal/access"
	"contig/internal/machine/datafolder"
	"contig/internal/machine/lan"
	"contig/internal/tools/problem"
)

// ResetCode proves access to the server's data folder.
type ResetCode struct {
	Code string `json:"code" doc:"From the link that a second start of Contig opens."`
}

// PasswordReset replaces a lost password.
type PasswordReset struct {
	ResetCode
	Email       string `json:"email" doc:"The account's."`
	NewPassword string `json:"new_password" doc:"At least 8 characters."`
}

// folderOwner is whoever has shown a reset code. They can open the database, and so can do anything.
var folderOwner = access.Caller{Role: access.Admin}

func (s *server) passwordResetRoutes() {
	const tag = "Accounts"
	send(s, route{
		at: "POST /password-resets/accounts", id: "listAccountsToReset", tag: tag, open: true, summary: "List the accounts whose password can be reset",
		about: "It needs a reset code, and leaves that unused.", example: `{"code": "7KQ4M2XD7KQ4M2XD7KQ4M2XD7K"}`,
	}, func(r *request, _ *noParams, in ResetCode) (accounts List[access.Account], err error) {
		if err := s.withDataFolder(r, func() error { return s.DataFolder.CheckResetCode(in.Code, time.Now()) }); err != nil {
			return accounts, err
		}
		return list(s.Access.Accounts(r, folderOwner))
	})

	op := s.operation(route{
		at: "POST /password-resets", id: "resetPassword", tag: tag, open: true, summary: "Reset a lost password",
		about: "Starting Contig again, while it runs, writes a code in its data folder and opens a link with it. " +
			"The code works once, for 15 minutes, from the server's own computer. All the account's sessions end.",
	})
	schema := takesJSON[PasswordReset](s, &op, `{"code": "7KQ4M2XD7KQ4M2XD7KQ4M2XD7K", "email": "organizer@example.org", "new_password": "a fresh board each round"}`)
	act(s, op, func(r *request, _ *noParams) error {
		in, err := readJSON[PasswordReset](s, r, schema)
		if err != nil {
			return err
		}
		return s.withDataFolder(r, func() error {
			return s.DataFolder.UseResetCode(in.Code, time.Now(), func() error { return s.Access.ResetPassword(r, in.Email, in.NewPassword) })
		})
	})
}

// withDataFolder runs work that checks a reset code. The code is the proof: the request's address only keeps a link that has got out from working elsewhere.
func (s *server) withDataFolder(r *request, work func() error) error {
	err := datafolder.ErrBadResetCode
	if s.DataFolder != nil && lan.FromThisComputer(r.echo.Request()) {
		err = work()
	}
	if errors.Is(err, datafolder.ErrBadResetCode) {
		return problem.BadResetCode.Errorf("This link has been used, or is too old. On the computer that runs Contig, double-click Contig again for a new one.")
	}
	return err
}
