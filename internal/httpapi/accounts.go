package httpapi

import "contig/internal/access"

func (s *server) accountRoutes() {
	const tag = "Accounts"
	send(s, route{
		at: "POST /sessions", id: "signIn", tag: tag, open: true, creates: true, summary: "Sign in",
		about: "With an e-mail address and password, for 30 days; or with a pass's code, until the pass is revoked or seven days after the finish; " +
			"or with a practice link's code, for a year or until the link is revoked.",
		example: `{"email": "organizer@example.org", "password": "three dice and a pencil"}`,
	}, func(r *request, _ *noParams, in access.Credentials) (access.Session, error) {
		return guess(s, r, in.Email, func() (access.Session, error) { return s.Access.SignIn(r, in) })
	})

	get(s, route{
		at: "GET /sessions/current", id: "identify", tag: tag, summary: "Say whose token this is",
		about: "For a scorekeeper, it names the tournament and the tables.",
	}, func(r *request, _ *noParams) (access.Identity, error) { return s.Access.Identify(r, r.caller) })

	send(s, route{
		at: "PUT /sessions/current/table", id: "placeTablet", tag: tag, summary: "Say where this tablet is",
		about:   "For a scorekeeper, on each move and every 15 seconds. The desk then knows which tables have a tablet, and tablets know of each other.",
		example: `{"table": 4}`,
	}, func(r *request, _ *noParams, in access.Whereabouts) (access.Surroundings, error) {
		return s.Access.PlaceTablet(r, r.caller, in)
	})

	act(s, s.operation(route{
		at: "DELETE /sessions/current", id: "signOut", tag: tag, summary: "Sign out",
		about: "The token stops working at once, on every server.",
	}), func(r *request, _ *noParams) error {
		return s.recheckStreams(r.caller.ID, s.Access.SignOut(r, r.caller))
	})

	send(s, route{
		at: "POST /invitations", id: "invite", tag: tag, creates: true, summary: "Invite an organizer",
		about: "For admins. The code makes one account, within 14 days.",
	}, func(r *request, _ *noParams, in access.NewInvitation) (access.Invitation, error) {
		invitation, created, err := s.Access.Invite(r, r.caller, in)
		r.created(created)
		return invitation, err
	})

	send(s, route{
		at: "POST /accounts", id: "createAccount", tag: tag, open: true, creates: true, summary: "Make an account",
		about:   "It needs an invitation, or the set-up code that a new server prints, which makes an admin.",
		example: `{"invitation": "9T2WQ6HZ0C4KDM8XB3RA", "email": "organizer@example.org", "password": "three dice and a pencil", "name": "Front desk"}`,
	}, func(r *request, _ *noParams, in access.NewAccount) (access.Account, error) {
		account, created, err := s.Access.Register(r, in)
		r.created(created)
		return account, err
	})

	get(s, route{
		at: "GET /accounts", id: "listAccounts", tag: tag, summary: "List the accounts", about: "For admins.",
	}, func(r *request, _ *noParams) (List[access.Account], error) {
		return list(s.Access.Accounts(r, r.caller))
	})

	send(s, route{
		at: "PATCH /accounts/{id}", id: "updateAccount", tag: tag, summary: "Disable an account, or make it an admin",
		about:   "For an admin who signed in with a password. It acts at once, and can be taken back. A change that would leave no working admin is a 409.",
		example: `{"role": "admin"}`,
	}, func(r *request, p *idParam, in access.AccountPatch) (access.Account, error) {
		account, err := s.Access.UpdateAccount(r, r.caller, p.ID, in)
		return account, s.recheckStreams(p.ID, err)
	})

	op := s.operation(route{
		at: "PUT /accounts/current/password", id: "changePassword", tag: tag, summary: "Change your password",
		about: "The account's other sessions end. Its API keys stay.",
	})
	schema := takesJSON[access.PasswordChange](s, &op, `{"password": "three dice and a pencil", "new_password": "a fresh board each round"}`)
	act(s, op, func(r *request, _ *noParams) error {
		in, err := readJSON[access.PasswordChange](s, r, schema)
		if err != nil {
			return err
		}
		_, err = guess(s, r, r.caller.ID.String(), func() (none struct{}, _ error) { return none, s.Access.ChangePassword(r, r.caller, in) })
		return s.recheckStreams(r.caller.ID, err)
	})
}

func (s *server) passRoutes() {
	const tag = "Passes"
	pages := map[access.Role]string{access.Scorekeeper: "/score", access.CheckIn: "/check-in", access.Display: "/projector"}
	// Other desks show the passes, and a tablet asks who holds it.
	announce := func(pass access.Pass, err error) error {
		if err == nil {
			s.Hub.Publish(pass.TournamentID)
		}
		return err
	}
	withURL := func(r *request, pass access.Pass) access.Pass {
		pass.URL = s.link(r, pages[pass.Role]+"#code="+pass.Code)
		return pass
	}
	send(s, route{
		at: "POST /tournaments/{id}/passes", id: "createPass", tag: tag, creates: true, summary: "Make a pass",
		about: "Its code lets a volunteer with no account read and score the games at these tables, in every round. " +
			"With another role it checks children in, or opens the projector.", example: `{"tables": [4]}`,
	}, func(r *request, p *idParam, in access.NewPass) (access.Pass, error) {
		pass, created, err := s.Access.CreatePass(r, r.caller, p.ID, in)
		r.created(created)
		return withURL(r, pass), announce(pass, err)
	})

	get(s, route{
		at: "GET /tournaments/{id}/passes", id: "listPasses", tag: tag, summary: "List the passes",
		about: "With their codes, so that a lost card can be printed again. Revoked passes are left out.",
	}, func(r *request, p *idParam) (List[access.Pass], error) {
		passes, err := s.Access.Passes(r, r.caller, p.ID)
		for i, pass := range passes {
			passes[i] = withURL(r, pass)
		}
		return list(passes, err)
	})

	send(s, route{
		at: "PATCH /passes/{id}", id: "updatePass", tag: tag, summary: "Say who scores with a pass",
		about: "Its code stays the same, so its card need not be printed again.", example: `{"scored_by": "children"}`,
	}, func(r *request, p *idParam, in access.PassPatch) (access.Pass, error) {
		pass, err := s.Access.UpdatePass(r, r.caller, p.ID, in)
		return withURL(r, pass), announce(pass, err)
	})

	act(s, s.operation(route{
		at: "DELETE /passes/{id}", id: "revokePass", tag: tag, summary: "Revoke a pass",
		about: "Its code and its tokens stop working at once. What it entered stays.",
	}), func(r *request, p *idParam) error { return announce(s.Access.RevokePass(r, r.caller, p.ID)) })
}
