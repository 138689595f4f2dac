// Package demo fills an empty database with a half-played tournament of
// invented children. It calls the services as a client would, and writes no row itself.
package demo

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/tools/optional"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

//go:embed roster.csv
var signUpFile []byte

const (
	email  = "demo@example.org"
	rounds = 3
	seed   = 64
)

// Services are what the demo calls.
type Services struct {
	Access      *access.Service
	Play        *play.Service
	Tournaments *tournament.Service
	Regions     *region.Service
}

// Day is the ways into the demo's tournament.
type Day struct {
	TournamentID uuid.UUID
	// Email and Password are the organizer's, and Token is a session of theirs.
	Email, Password, Token string
	// PassCode scores every table.
	PassCode string
	// Slug is the public link's.
	Slug string
	// RegionalID is a second tournament, and EntryCode the link of a school that has yet to report to it.
	RegionalID uuid.UUID
	EntryCode  string
}

// gym is the tournament while it is being filled.
type gym struct {
	Services
	Day
	desk    access.Caller
	tablets map[int]access.Caller // by table
	chance  *rand.Rand
}

// Fill makes the tournament: three rounds seated, the first played, and the
// second under way with one conflict. It refuses a database that has an account.
func Fill(ctx context.Context, services Services) (Day, error) {
	g := &gym{Services: services, tablets: map[int]access.Caller{}, chance: rand.New(rand.NewPCG(seed, seed))}
	for _, step := range []func(context.Context) error{g.signUp, g.gatherRegion, g.register, g.seat, g.handOutPasses, g.playFirstRound, g.beginSecondRound} {
		if err := step(ctx); err != nil {
			return Day{}, err
		}
	}
	return g.Day, nil
}

// signUp draws the password afresh, since the demo is open to the whole network.
func (g *gym) signUp(ctx context.Context) error {
	g.Email, g.Password = email, strings.ToLower(access.NewCode(12))
	code, err := g.Access.SetupCode(ctx)
	if err != nil {
		return fmt.Errorf("inviting the organizer: %w", err)
	}
	if code == "" {
		return errors.New("the database is in use, and the demo needs an empty one")
	}
	if _, _, err := g.Access.Register(ctx, access.NewAccount{Invitation: code, Email: g.Email, Password: g.Password, Name: "Front desk"}); err != nil {
		return fmt.Errorf("making the organizer's account: %w", err)
	}
	g.Token, g.desk, err = g.signIn(ctx, access.Credentials{Email: g.Email, Password: g.Password})
	return err
}

func (g *gym) signIn(ctx context.Context, credentials access.Credentials) (string, access.Caller, error) {
	session, err := g.Access.SignIn(ctx, credentials)
	if err != nil {
		return "", access.Caller{}, fmt.Errorf("signing in: %w", err)
	}
	caller, err := g.Access.Authenticate(ctx, session.Token)
	return session.Token, caller, err
}

func (g *gym) register(ctx context.Context) error {
	t, _, err := g.Tournaments.Create(ctx, g.desk, tournament.NewTournament{Name: "Valley Contig Day", Settings: tournament.Settings{
		Date: optional.Of(time.Now().Format(time.DateOnly)), RoundCount: new(rounds), ParticipantRibbons: new(true), Seed: new(int64(seed)),
	}})
	if err != nil {
		return fmt.Errorf("making the tournament: %w", err)
	}
	g.TournamentID = t.ID
	imported, err := g.Tournaments.Import(ctx, g.desk, t.ID, tournament.Upload{File: signUpFile})
	if err != nil {
		return fmt.Errorf("importing the sign-up spreadsheet: %w", err)
	}
	var here tournament.CheckIn
	for _, player := range imported.Players {
		if player.Status == tournament.Registered {
			here.PlayerIDs = append(here.PlayerIDs, player.ID)
		}
	}
	if _, err := g.Tournaments.CheckIn(ctx, g.desk, t.ID, here); err != nil {
		return fmt.Errorf("checking the children in: %w", err)
	}
	return nil
}

func (g *gym) seat(ctx context.Context) (err error) {
	for number := 1; number <= rounds; number++ {
		if _, _, err := g.Tournaments.SeatRound(ctx, g.desk, g.TournamentID, tournament.NewRound{Number: &number}); err != nil {
			return fmt.Errorf("seating round %d: %w", number, err)
		}
	}
	if g.Slug, _, err = g.Tournaments.Publish(ctx, g.desk, g.TournamentID); err != nil {
		return fmt.Errorf("making the public link: %w", err)
	}
	return nil
}

// handOutPasses makes a pass for all tables and one for each, and signs in the tables that have a tablet.
func (g *gym) handOutPasses(ctx context.Context) error {
	everywhere, _, err := g.Access.CreatePass(ctx, g.desk, g.TournamentID, access.NewPass{})
	if err != nil {
		return fmt.Errorf("making a pass: %w", err)
	}
	g.PassCode = everywhere.Code
	round, err := g.Tournaments.Round(ctx, g.desk, g.TournamentID, 1)
	if err != nil {
		return fmt.Errorf("reading round 1: %w", err)
	}
	for _, game := range round.Games {
		table := *game.Table
		pass, _, err := g.Access.CreatePass(ctx, g.desk, g.TournamentID, access.NewPass{Tables: []int{table}})
		if err != nil {
			return fmt.Errorf("making table %d's pass: %w", table, err)
		}
		if onPaper(table) {
			continue
		}
		if _, g.tablets[table], err = g.signIn(ctx, access.Credentials{Code: pass.Code}); err != nil {
			return err
		}
	}
	return nil
}
