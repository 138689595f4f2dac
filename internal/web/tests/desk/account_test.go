package desk_test

import (
	"net/http"
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
)

func TestAnAdminManagesKeysAndAccounts(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "")
	helper := d.server.Organizer("helper@example.org")
	d = d.open("roster")
	d.goTo("Account")
	d.WaitText("You have no keys")
	d.Click("Make a key")
	d.Fill("What it is for", hostile)
	d.check("new-key")
	d.DoubleTap("Make the key")
	d.WaitText("Copy it now", hostile, "Reads only", "Never used")
	program := d.server.As(d.copyField())
	program.Get("/tournaments").Expect(http.StatusOK)
	program.Post("/tournaments", M{"name": "Another"}).Expect(http.StatusForbidden)
	equal(t, "keys after a double tap", len(apitest.Items[access.APIKey](d.api.Get("/api-keys"))), 1)

	d.Click("Make an admin: helper@example.org")
	d.ClickIn("[role=dialog]", "Make an admin")
	d.WaitText("Make an organizer")
	helper.Get("/accounts").Expect(http.StatusOK)
	d.Click("Disable: helper@example.org")
	d.check("disable-account")
	d.Click("Disable the account")
	d.WaitText("Disabled")
	helper.Get("/tournaments").Expect(http.StatusUnauthorized)
	d.check("keys-and-accounts")

	d.Reload()
	d.WaitText("Last used")
	d.WaitGone("Copy it now")
	d.Click("Enable: helper@example.org")
	d.Click("Enable the account")
	d.WaitGone("Disabled")
	d.server.SignIn(M{"email": "helper@example.org", "password": apitest.Password})
	d.Click("Revoke: " + hostile)
	d.Click("Revoke the key")
	d.WaitText("You have no keys")
	program.Get("/tournaments").Expect(http.StatusUnauthorized)
}
