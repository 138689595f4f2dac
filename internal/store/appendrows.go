package store

import (
	"time"

	"github.com/google/uuid"
)

// appendCaller and appendRow are the JSON that append_entries takes.
type appendCaller struct {
	Place      int        `json:"place"`
	Session    uuid.UUID  `json:"session"`
	Role       string     `json:"role"`
	ID         *uuid.UUID `json:"id"`
	Tournament *uuid.UUID `json:"tournament"`
	Table      *int       `json:"table_number"`
	Game       uuid.UUID  `json:"game"`
}

type appendRow struct {
	Place       int       `json:"place"`
	Game        uuid.UUID `json:"game"`
	OldStamp    Stamp     `json:"old_stamp"`
	OldHead     uuid.UUID `json:"old_head"`
	TurnSeat    int       `json:"turn_seat"`
	TurnSeconds int       `json:"turn_seconds"`

	Seq       int        `json:"seq"`
	Parent    int        `json:"parent"`
	ID        uuid.UUID  `json:"id"`
	Kind      string     `json:"kind"`
	Format    int        `json:"format"`
	Raw       string     `json:"raw"`
	Move      string     `json:"move,omitempty"`
	ActorRole string     `json:"actor_role"`
	ActorID   *uuid.UUID `json:"actor_id"`
	Tablet    string     `json:"tablet"`
	CreatedAt time.Time  `json:"created_at"`

	Version    int    `json:"version"`
	Status     string `json:"status"`
	Totals     []int  `json:"totals"`
	Winners    []int  `json:"winners"`
	Zeros      []int  `json:"zeros"`
	DidNotPlay []int  `json:"did_not_play,omitzero"`
	LeftEarly  []int  `json:"left_early,omitzero"`
	LiveScore  string `json:"live_score,omitempty"`
	NextTurn   *int   `json:"next_turn"`
}

func (a *Append) rows(place int) (appendCaller, appendRow) {
	e, g := &a.Entry, &a.Game
	caller := appendCaller{Place: place, Session: a.Session, Role: e.ActorRole, ID: e.ActorID, Tournament: g.TournamentID, Table: g.TableNumber, Game: g.ID}
	return caller, appendRow{
		Place: place, Game: g.ID, OldStamp: a.Stamp, OldHead: a.Head, TurnSeat: a.Seat, TurnSeconds: a.ExtraSeconds,
		Seq: e.Seq, Parent: e.Parent, ID: e.ID, Kind: e.Kind, Format: e.Format, Raw: string(e.Raw), Move: string(e.Move),
		ActorRole: e.ActorRole, ActorID: e.ActorID, Tablet: e.Tablet,
		CreatedAt: e.CreatedAt.UTC().Truncate(time.Microsecond), // Postgres would round it
		Version:   g.Version, Status: g.Status, Totals: g.Totals, Winners: g.Winners, Zeros: g.Zeros,
		DidNotPlay: g.DidNotPlay, LeftEarly: g.LeftEarly, LiveScore: string(g.LiveScore), NextTurn: g.NextTurn,
	}
}
