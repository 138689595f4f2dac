package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"contig/internal/access"
	"contig/internal/machine/prompt"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// operator is the caller of the user commands: whoever can open the database can do anything.
var operator = access.Caller{Role: access.Admin}

type userCmd struct {
	dataFlags
	List          userListCmd  `cmd:"" help:"List the accounts."`
	Add           userAddCmd   `cmd:"" help:"Make an account, with no invitation."`
	ResetPassword userResetCmd `cmd:"" help:"Set an account's password, and sign it out everywhere."`
}

func (c *userCmd) withAccounts(ctx context.Context, work func(*access.Service) error) error {
	return c.attached(ctx, func(db *store.DB) error {
		accounts, err := access.New(ctx, db, time.Now, nil)
		if err != nil {
			return err
		}
		return work(accounts)
	})
}

type userListCmd struct{}

// Run prints a line for each account.
func (c *userListCmd) Run(out io.Writer, user *userCmd) error {
	ctx, stop := untilStopped()
	defer stop()
	return user.withAccounts(ctx, func(accounts *access.Service) error {
		all, err := accounts.Accounts(ctx, operator)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		for _, account := range all {
			role := string(account.Role)
			if account.Disabled {
				role += ", disabled"
			}
			fmt.Fprintf(table, "%s\t%s\t%s\n", account.Email, role, account.Name)
		}
		fmt.Fprintln(table, counted(len(all), "account"))
		return table.Flush()
	})
}

// passwordFlags have no flag for the password itself, because any user can read a command line.
type passwordFlags struct {
	Generate bool `help:"Make a password up and print it, instead of reading one from the terminal or standard input."`
}

// setPassword asks before it opens the database, so that an unanswered prompt does not hold the data folder.
func (f passwordFlags) setPassword(out io.Writer, user *userCmd, set func(context.Context, *access.Service, string) error) (err error) {
	ctx, stop := untilStopped()
	defer stop()
	var password string
	if !f.Generate {
		if password, err = prompt.NewPassword(ctx, os.Stdin, os.Stderr); err != nil {
			return err
		}
	}
	generated := password == ""
	if generated {
		password = strings.ToLower(access.NewCode(16))
	}
	return user.withAccounts(ctx, func(accounts *access.Service) error {
		err := set(ctx, accounts, password)
		if err == nil && generated {
			_, err = fmt.Fprintf(out, "Password: %s\n", password)
		}
		return err
	})
}

type userAddCmd struct {
	Email string `arg:"" help:"The address to sign in with."`
	Name  string `help:"The name in the audit trail. The default is the part of the address before the @."`
	Admin bool   `help:"Make an admin, and not an organizer. The first account always is one."`
	passwordFlags
}

// Run makes the account.
func (c *userAddCmd) Run(out io.Writer, user *userCmd) error {
	return c.setPassword(out, user, func(ctx context.Context, accounts *access.Service, password string) error {
		existing, err := accounts.Accounts(ctx, operator)
		if err != nil {
			return err
		}
		role := access.Organizer
		// Any account ends the set-up link, which would leave the server with nobody to invite others.
		if c.Admin || len(existing) == 0 {
			role = access.Admin
		}
		account, err := accounts.AddAccount(ctx, access.NewAccount{Email: c.Email, Name: c.Name, Password: password}, role)
		if problem.EmailTaken.Is(err) {
			return fmt.Errorf("%s already has an account; if its password is lost, use contig user reset-password", c.Email)
		}
		if err == nil {
			fmt.Fprintf(out, "Added %s as an %s.\n", account.Email, account.Role)
		}
		return err
	})
}

type userResetCmd struct {
	Email string `arg:"" help:"The account's address."`
	passwordFlags
}

// Run sets the password.
func (c *userResetCmd) Run(out io.Writer, user *userCmd) error {
	return c.setPassword(out, user, func(ctx context.Context, accounts *access.Service, password string) error {
		err := accounts.ResetPassword(ctx, c.Email, password)
		if problem.UnknownAccount.Is(err) {
			return fmt.Errorf("%s has no account; contig user list shows those that do", c.Email)
		}
		if err == nil {
			fmt.Fprintf(out, "%s has a new password, and is signed out everywhere.\n", c.Email)
		}
		return err
	})
}
