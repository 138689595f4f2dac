package apitest

import (
	"net/http"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/httpapi"
)

// Board is a caller at one game, in a tournament or in practice.
type Board struct {
	*Client
	ID uuid.UUID
}

// BoardOf is this caller at a game that exists.
func (c *Client) BoardOf(game uuid.UUID) Board { return Board{c, game} }

// NewGame starts a practice game.
func (c *Client) NewGame(body M) Board {
	c.T.Helper()
	return c.BoardOf(As[play.Game](c.Post("/games", body), http.StatusCreated).ID)
}

// Practice starts a practice game between Ada and Ben.
func (c *Client) Practice(rules M) Board {
	c.T.Helper()
	return c.NewGame(M{"players": []string{"Ada", "Ben"}, "rules": rules})
}

// AsChild is the body of a practice game in which a known child plays Zed under this name.
func AsChild(id uuid.UUID, name string) M {
	return M{"players": []string{name, "Zed"}, "children": []M{{"seat": 1, "child_id": id}}, "rules": M{"preset": "classic"}}
}

// KnownChildren gives the ids of the children that the caller knows, by name.
func (c *Client) KnownChildren() map[string]uuid.UUID {
	c.T.Helper()
	ids := map[string]uuid.UUID{}
	for _, child := range Items[play.KnownChild](c.Get("/children")) {
		ids[child.Name] = child.ChildID
	}
	return ids
}

// At is a path under the game's.
func (b Board) At(parts ...any) string { return Path(append([]any{"/games", b.ID}, parts...)...) }

// Game reads the game.
func (b Board) Game() play.Game {
	b.T.Helper()
	return As[play.Game](b.Get(b.At()), http.StatusOK)
}

// Log reads everything that was ever entered for the game.
func (b Board) Log() []play.Entry {
	b.T.Helper()
	return Items[play.Entry](b.Get(b.At("log")))
}

// Enter posts an entry that must be applied.
func (b Board) Enter(kind string, body any) play.Outcome {
	b.T.Helper()
	return As[play.Outcome](b.Post(b.At(kind), body), http.StatusCreated)
}

// Hold posts an entry that must be held for this reason.
func (b Board) Hold(kind string, body any, reason string) httpapi.Problem {
	b.T.Helper()
	p := b.Post(b.At(kind), body).Problem(http.StatusConflict, reason)
	if !p.Held || p.ConflictID == "" {
		b.T.Fatalf("the entry was not held: %+v", p)
	}
	return p
}

// Claim is a turn with the dice 3, 4 and 2, which make 9, 10 and 14 among others.
func Claim(square int, more ...M) M {
	return Merge(M{"dice": []int{3, 4, 2}, "square": square}, Merge(more...))
}

// PassTurn is a turn that passes with those dice.
func PassTurn() M { return M{"dice": []int{3, 4, 2}, "pass": true} }

// Tablet numbers entries as a tablet does, each after the one before.
type Tablet struct{ Head uuid.UUID }

// Tablet starts from the game before any entry.
func (b Board) Tablet() *Tablet { return &Tablet{b.ID} }

// Next makes the next entry from these fields.
func (tab *Tablet) Next(fields ...M) M {
	id := uuid.New()
	entry := Merge(Merge(fields...), M{"id": id, "after": tab.Head})
	tab.Head = id
	return entry
}
