package httpapi_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/machine/datafolder"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

// world is a tournament, and everyone who might call on it.
type world struct {
	apitest.Desk
	server *apitest.Server
	doc    document
	folder *datafolder.Folder

	admin, stranger          *apitest.Client
	table1, table2, farTable *apitest.Client // the last is for table 1 of the stranger's tournament
	club                     *apitest.Client // holds a practice link of the owner's
	practiceID               uuid.UUID
}

const ownerEmail = "owner@example.org"

func newWorld(t *testing.T) *world {
	t.Parallel()
	folder := datafolder.At(t.TempDir())
	server := apitest.Start(t, func(c *httpapi.Config) { c.DataFolder, c.Stop = folder, func() {} })
	admin := server.Admin()
	w := &world{folder: folder, server: server, doc: readDocument(admin), admin: admin, stranger: server.Organizer("stranger@example.org"), practiceID: uuid.New()}
	w.Desk = server.Organizer(ownerEmail).Organize(M{"rules": M{"preset": "classic"}}, 3)
	w.table1, _ = server.Scorekeeper(w.Client, w.ID, 1)
	w.table2, _ = server.Scorekeeper(w.Client, w.ID, 2)
	w.farTable, _ = server.Scorekeeper(w.stranger, w.stranger.Organize(nil, 0).ID, 1)
	w.club, _ = server.Practiser(w.Client)
	return w
}

func (w *world) leastOf(who audience) *apitest.Client {
	switch who {
	case everyone:
		return w.server.Anonymous()
	case practisers:
		return w.club
	case admins:
		return w.admin
	case signedIn, anyTable, ownTable, tablets:
		return w.table1
	}
	return w.Client
}

func (w *world) child(i int) uuid.UUID { return w.Players()[i].ID }

func (w *world) children() (ids []uuid.UUID) {
	for _, p := range w.Players() {
		if p.Status == tournament.CheckedIn || p.Status == tournament.Registered {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// game is the one at table 1 in round 1.
func (w *world) game() play.Game { return w.Round(1).Games[0] }

func (w *world) slug() string {
	return apitest.As[tournament.PublicLink](w.Get(w.At("public-link")), 200).Slug
}

func plain(*world) call          { return to() }
func ofTournament(w *world) call { return to(w.ID) }
func ofRound(w *world) call      { return to(w.ID, 1) }
func ofGame(w *world) call       { return to(w.game().ID) }
func ofLink(w *world) call       { return to(w.slug()) }

func (w *world) schools() []region.LinkedSchool {
	return apitest.Items[region.LinkedSchool](w.Get(w.At("schools")))
}

// finishedElsewhere is another tournament of the owner's, which is finished.
func (w *world) finishedElsewhere() uuid.UUID {
	own := w.Organize(nil, 2)
	own.ScoreOnPaper(own.Seat(1), nil)
	own.Post(own.At("finish"), nil).Expect(200)
	return own.ID
}

func ofSchool(w *world) call { return to(w.schools()[0].ID) }
func ofEntry(w *world) call  { return to(w.schools()[0].EntryCode) }
func ofQualifier(w *world) call {
	return to(apitest.Items[region.Qualifier](w.Get(w.At("qualifiers")))[0].ID)
}

var winners = M{"children": []M{{"name": "Ola Berg", "grade": 4, "total": 60}, {"name": "Pia Lund", "grade": 4, "total": 50}}}

// raceID names a race, a deck and a special.
var (
	raceID   = uuid.New()
	capitals = M{"name": "Capitals", "questions": []M{{"text": "Peru?", "answer": "Lima"}}}
	lostShoe = M{"text": "You lost a shoe.", "effect": "back", "squares": 2}
)

var (
	boardID = uuid.New()
	evens   = M{"name": "Evens", "grid": [][]int{{2, 4}, {6, 8}}}
)

func ofBoard(*world) call { return to(boardID) }

var seasonID = uuid.New()

func ofSeason(*world) call { return to(seasonID) }

func ofRace(*world) call { return to(raceID) }

func sending(target func(*world) call, body any) func(*world) call {
	return func(w *world) call { return target(w).with(body) }
}

// stops has a line for every route, in an order in which each can succeed.
var stops = []stop{
	{"GET /healthz", everyone, plain},
	{"GET /readyz", everyone, plain},
	{"POST /sessions", everyone, sending(plain, M{"email": ownerEmail, "password": apitest.Password})},
	{"GET /sessions/current", signedIn, plain},
	{"PUT /sessions/current/table", tablets, sending(plain, M{})},
	{"POST /invitations", admins, sending(plain, M{})},
	{"POST /accounts", everyone, func(w *world) call {
		invitation := apitest.As[access.Invitation](w.admin.Post("/invitations", nil), 201)
		return to().with(M{"invitation": invitation.Code, "email": "second@example.org", "password": apitest.Password})
	}},
	{"GET /accounts", admins, plain},
	{"PATCH /accounts/{id}", admins, func(w *world) call {
		w.server.Organizer("third@example.org")
		all := apitest.Items[access.Account](w.admin.Get("/accounts"))
		return to(all[len(all)-1].ID).with(M{"disabled": true})
	}},
	{"POST /api-keys", accounts, sending(plain, M{"name": "Our website"})},
	{"GET /api-keys", accounts, plain},
	{"DELETE /api-keys/{id}", owner, func(w *world) call {
		_, key := w.server.Program(w.Client, false)
		return to(key.ID)
	}},
	{"GET /metrics", admins, plain},
	{"GET /backup", admins, plain},
	{"GET /status", accounts, plain},
	{"POST /stop", admins, sending(plain, M{})},
	{"POST /backups", accounts, sending(plain, M{})},
	{"PUT /address", accounts, sending(plain, M{"url": ""})},
	{"POST /password-resets/accounts", everyone, func(w *world) call { return to().with(M{"code": w.resetCode()}) }},
	{"POST /password-resets", everyone, func(w *world) call {
		return to().with(M{"code": w.resetCode(), "email": "second@example.org", "new_password": apitest.Password})
	}},
	{"PUT /backups/second-folder", admins, sending(plain, M{"folder": ""})},
	{"PUT /accounts/current/password", accounts, sending(plain, M{"password": apitest.Password, "new_password": apitest.Password})},

	{"POST /games", practisers, func(w *world) call {
		children := []M{{"seat": 2, "child_id": w.Players()[0].ChildID}}
		return to().with(M{"id": w.practiceID, "players": []string{"Ada", "Ben"}, "children": children}).as(w.Client)
	}},
	{"GET /games", practisers, plain},
	{"POST /games/{id}/computer", owner, func(w *world) call {
		return to(apitest.As[play.Game](w.Post("/games", M{"players": []string{"Dev"}, "computer": "easy"}), 201).ID).with(M{})
	}},
	{"GET /games/{id}/best", owner, func(w *world) call {
		return to(apitest.As[play.Game](w.Post("/games", M{"players": []string{"Dev"}, "computer": "easy"}), 201).ID)
	}},
	{"GET /children", practisers, plain},
	{"POST /children/{id}/join", coaches, func(w *world) call { return to(w.KnownChildren()["Dev"]).with(M{"into": w.KnownChildren()["Ada"]}) }},
	{"GET /children/doubles", accounts, plain},
	{"POST /children/match", practisers, sending(plain, M{"name": "Ada"})},
	{"GET /children/{id}", coaches, func(w *world) call { return to(w.Players()[0].ChildID) }},
	{"POST /children/{id}/merge", coaches, func(w *world) call {
		w.Post("/games", M{"players": []string{"Adah"}, "computer": "easy"}).Expect(201)
		return to(w.KnownChildren()["Adah"]).with(M{"into": w.Players()[0].ChildID})
	}},
	{"POST /children/{id}/erase", coaches, func(w *world) call { return to(w.KnownChildren()["Dev"]).with(M{}) }},
	{"GET /rules", practisers, plain},
	{"POST /rules/check", practisers, sending(plain, M{})},
	{"POST /explorer/roll", practisers, sending(plain, M{"dice": []int{3, 4, 2}})},
	{"POST /explorer/number", practisers, sending(plain, M{"number": 14})},
	{"POST /explorer/odds", practisers, sending(plain, M{})},
	{"DELETE /games/{id}", owner, func(w *world) call { return to(w.practiceID) }},
	{"POST /practice-links", accounts, sending(plain, M{"name": "Tuesday club"})},
	{"GET /practice-links", accounts, plain},
	{"DELETE /practice-links/{id}", owner, func(w *world) call {
		return to(apitest.As[access.PracticeLink](w.Post("/practice-links", nil), 201).ID)
	}},

	{"POST /seasons", accounts, sending(plain, M{"id": seasonID, "name": "Tuesday club"})},
	{"GET /seasons", accounts, plain},
	{"GET /seasons/{id}", owner, ofSeason},
	{"PATCH /seasons/{id}", owner, sending(ofSeason, M{"name": "Math club"})},
	{"POST /tournaments/{id}/players/known", organizers, func(w *world) call {
		return to(w.ID).with(M{"child_ids": []uuid.UUID{w.Players()[0].ChildID}})
	}},
	{"POST /seasons/{id}/days", owner, func(w *world) call {
		return to(seasonID).with(M{"date": "2027-01-12", "child_ids": []uuid.UUID{w.Players()[0].ChildID, w.Players()[1].ChildID}})
	}},
	{"POST /seasons/{id}/tournaments", owner, sending(ofSeason, M{"name": "Club day"})},
	{"GET /seasons/{id}/tournaments", owner, ofSeason},
	{"GET /seasons/{id}/standings", owner, ofSeason},
	{"GET /seasons/{id}/journals", owner, ofSeason},
	{"DELETE /seasons/{id}", owner, ofSeason},

	{"POST /tournaments", accounts, sending(plain, M{"name": "Another day"})},
	{"GET /tournaments", accounts, plain},
	{"GET /tournaments/{id}", organizers, ofTournament},
	{"PATCH /tournaments/{id}", organizers, sending(ofTournament, M{"places": 4})},
	{"POST /tournaments/{id}/copy", organizers, sending(ofTournament, M{})},
	{"POST /tournaments/{id}/organizers", organizers, sending(ofTournament, M{"email": "second@example.org"})},
	{"GET /tournaments/{id}/organizers", organizers, ofTournament},
	{"DELETE /tournaments/{id}/organizers/{account_id}", organizers, func(w *world) call {
		return to(w.ID, apitest.Items[tournament.Organizer](w.Get(w.At("organizers")))[1].ID)
	}},
	{"PATCH /tournaments/{id}/notes", organizers, sending(ofTournament, M{"tick": []string{"shared:101:1"}})},
	{"GET /tournaments/{id}/notes", organizers, ofTournament},
	{"DELETE /players/{id}/check-in", organizers, func(w *world) call { return to(w.child(0)) }},
	{"GET /address", accounts, plain},
	{"POST /tournaments/{id}/passes", organizers, sending(ofTournament, M{"tables": []int{3}})},
	{"GET /tournaments/{id}/passes", organizers, ofTournament},
	{"PATCH /passes/{id}", organizers, func(w *world) call {
		return to(apitest.As[access.Pass](w.Post(w.At("passes"), M{"tables": []int{4}}), 201).ID).with(M{"scored_by": "children"})
	}},
	{"DELETE /passes/{id}", organizers, func(w *world) call {
		return to(apitest.As[access.Pass](w.Post(w.At("passes"), nil), 201).ID)
	}},

	{"POST /tournaments/{id}/players/preview", organizers, sending(ofTournament, "Name,Grade\nAda,4\nBen,4\nCy,4\nDev,4\n")},
	{"POST /tournaments/{id}/players/import", organizers, sending(ofTournament, "Name,Grade\nAda Lindqvist,4\nBen Okafor,4\n")},
	{"POST /tournaments/{id}/players", organizers, sending(ofTournament, M{"name": "Cy Marsh", "grade": 4, "status": "reserve"})},
	{"GET /tournaments/{id}/players", organizers, ofTournament},
	{"GET /players/{id}", organizers, func(w *world) call { return to(w.child(0)) }},
	{"PATCH /players/{id}", organizers, func(w *world) call { return to(w.child(0)).with(M{"grade": 4, "school": "Maple"}) }},
	{"PATCH /tournaments/{id}/players", organizers, func(w *world) call {
		return to(w.ID).with(M{"player_ids": w.children()[:1], "grade": 4, "school": "Maple", "extra_seconds": 5})
	}},
	{"GET /tournaments/{id}/doubles", organizers, ofTournament},
	{"POST /players/{id}/merge", organizers, func(w *world) call {
		return to(w.child(1)).with(M{"into": w.child(0), "counts": []M{{"round": 1, "player_id": w.child(0)}}})
	}},
	{"GET /tournaments/{id}/merges", organizers, ofTournament},
	{"POST /merges/{id}/undo", coaches, func(w *world) call {
		return to(apitest.Items[tournament.RecordedMerge](w.Get(w.At("merges")))[0].ID).with(M{})
	}},
	{"DELETE /players/{id}", organizers, func(w *world) call { return to(w.child(4)) }},
	{"POST /tournaments/{id}/players/check-in", organizers, func(w *world) call { return to(w.ID).with(M{"player_ids": w.children()}) }},
	{"POST /tournaments/{id}/players/mark-absent", organizers, sending(ofTournament, M{})},

	{"POST /tournaments/{id}/forecast", organizers, sending(ofTournament, M{})},
	{"POST /tournaments/{id}/rounds", organizers, sending(ofTournament, M{"number": 1})},
	{"DELETE /tournaments/{id}/rounds/{number}", organizers, func(w *world) call { return to(w.ID, w.Seat(2).Number) }},
	{"POST /players/{id}/substitute", organizers, func(w *world) call { return to(w.child(0)).with(M{"player_id": w.child(4)}) }},
	{"POST /tournaments/{id}/rounds/{number}/swap", organizers, func(w *world) call { return ofRound(w).with(M{"player_ids": w.children()[:2]}) }},
	{"POST /tournaments/{id}/rounds/{number}/start", organizers, sending(ofRound, M{})},
	{"DELETE /tournaments/{id}/rounds/{number}/start", organizers, ofRound},
	{"POST /games/{id}/void", organizersOfTable, func(w *world) call {
		w.Post(w.At("rounds/1/start"), nil).Expect(200)
		return ofGame(w).with(M{})
	}},
	{"GET /tournaments/{id}/undo", organizers, ofTournament},
	{"GET /tournaments/{id}/todo", organizers, ofTournament},
	{"POST /tournaments/{id}/todo/done", organizers, func(w *world) call {
		return to(w.ID).with(M{"ids": []string{apitest.As[tournament.Todo](w.Get(w.At("todo")), 200).Waiting[0].ID}})
	}},
	{"POST /tournaments/{id}/rounds/{number}/seat-waiting", organizers, sending(ofRound, M{})},
	{"POST /games/{id}/restore", organizersOfTable, func(w *world) call {
		game := w.game().ID
		w.Post(apitest.Path("/games", game, "void"), nil).Expect(200)
		return to(game).with(M{})
	}},
	{"POST /tournaments/{id}/undo", organizers, sending(ofTournament, M{})},
	{"POST /tournaments/{id}/rounds/{number}/games", organizers, func(w *world) call { return ofRound(w).with(M{"player_ids": w.Round(1).Waiting}) }},

	{"POST /games/{id}/start", ownTable, sending(ofGame, M{"first_seat": 1})},
	{"POST /games/{id}/rolls", ownTable, sending(ofGame, M{})},
	{"POST /games/{id}/turns", ownTable, sending(ofGame, apitest.Claim(14))},
	{"PUT /games/{id}/turns/{number}", ownTable, func(w *world) call { return to(w.game().ID, 1).with(apitest.Claim(14, M{"clock": "expired"})) }},
	{"POST /games/{id}/challenges", ownTable, sending(ofGame, M{"seat": 2, "square": 9})},
	{"PUT /games/{id}/turns/{number}/challenge", ownTable, func(w *world) call { return to(w.game().ID, 1).with(M{"seat": 2, "square": 9}) }},
	{"POST /games/{id}/turns/{number}/challenge/remove", ownTable, func(w *world) call { return to(w.game().ID, 1).with(M{}) }},
	{"POST /games/{id}/turns/{number}/insert", ownTable, func(w *world) call { return to(w.game().ID, 1).with(apitest.Claim(15)) }},
	{"POST /games/{id}/turns/{number}/remove", ownTable, func(w *world) call { return to(w.game().ID, 1).with(M{}) }},
	{"POST /games/{id}/end", ownTable, sending(ofGame, M{})},
	{"POST /games/{id}/undo", ownTable, sending(ofGame, M{})},
	{"PUT /games/{id}/result", ownTable, func(w *world) call { return ofGame(w).with(M{"totals": []int{31, 28}, "version": w.game().Version}) }},
	{"POST /games/{id}/result/clear", ownTable, func(w *world) call { return ofGame(w).with(M{"version": w.game().Version}) }},
	{"PUT /games/{id}/sheet", ownTable, func(w *world) call {
		stolen := apitest.Merge(apitest.PassTurn(), M{"points": 0, "challenge": M{"seat": 2, "square": 9}})
		return ofGame(w).with(M{"turns": []M{stolen}, "ended_early": true, "version": w.game().Version})
	}},
	{"GET /games/{id}/conflicts", ownTable, func(w *world) call {
		b := w.table1.BoardOf(w.game().ID)
		b.Hold("turns", apitest.Claim(10, M{"after": b.ID}), "not_after_head")
		return to(b.ID)
	}},
	{"GET /games/{id}", ownTable, ofGame},
	{"GET /games/{id}/log", ownTable, ofGame},
	{"PUT /games/{id}/hand", ownTable, sending(ofGame, M{"id": uuid.New(), "raised": true})},
	{"POST /tournaments/{id}/unknown-games", anyTable, sending(ofTournament, M{"id": uuid.New()})},
	{"GET /tournaments/{id}/hands", anyTable, ofTournament},
	{"POST /tournaments/{id}/judge-pin", organizers, sending(ofTournament, M{})},
	{"GET /tournaments/{id}/judge-pin", anyTable, ofTournament},
	{"GET /tournaments/{id}/games", anyTable, ofTournament},
	{"GET /tournaments/{id}/rounds/{number}", anyTable, ofRound},
	{"GET /tournaments/{id}/sheets", anyTable, ofTournament},
	{"GET /tournaments/{id}/progress", organizers, ofTournament},
	{"GET /tournaments/{id}/events", anyTable, ofTournament},
	{"GET /tournaments/{id}/conflicts", organizers, ofTournament},
	{"POST /conflicts/{id}/resolve", organizersOfTable, func(w *world) call { return to(w.Conflicts()[0].ID).with(M{"keep": "held"}) }},

	{"POST /tournaments/{id}/public-link", organizers, sending(ofTournament, M{})},
	{"GET /tournaments/{id}/public-link", organizers, ofTournament},
	{"GET /public/{slug}", everyone, ofLink},
	{"GET /public/{slug}/standings", everyone, ofLink},
	{"GET /public/{slug}/rounds/{number}", everyone, func(w *world) call { return to(w.slug(), 1) }},
	{"GET /public/{slug}/update", everyone, ofLink},
	{"GET /public/{slug}/update/events", everyone, ofLink},
	{"GET /public/{slug}/events", everyone, ofLink},
	{"DELETE /tournaments/{id}/public-link", organizers, ofTournament},

	{"POST /tournaments/{id}/playoffs", organizers, func(w *world) call {
		w.ScoreOnPaper(w.Round(1), nil)
		return to(w.ID).with(M{"player_ids": w.children()})
	}},
	{"GET /games/{id}/replay", organizersOfTable, ofGame},
	{"GET /children/{id}/report", coaches, func(w *world) call { return to(w.KnownChildren()[w.game().Seats[0].Name]) }},
	{"GET /tournaments/{id}/recounts", organizers, ofTournament},
	{"GET /tournaments/{id}/playoffs", organizers, ofTournament},
	{"GET /tournaments/{id}/standings", organizers, ofTournament},
	{"GET /tournaments/{id}/results-page", organizers, ofTournament},
	{"DELETE /playoffs/{id}", organizers, func(w *world) call {
		return to(apitest.Items[tournament.Playoff](w.Get(w.At("playoffs")))[0].ID)
	}},
	{"POST /tournaments/{id}/finish", organizers, sending(ofTournament, M{})},
	{"GET /tournaments/{id}/turns", organizers, ofTournament},
	{"POST /tournaments/{id}/reopen", organizers, sending(ofTournament, M{})},
	{"POST /players/{id}/erase", organizers, func(w *world) call { return to(w.child(1)).with(M{}) }},
	{"GET /tournaments/{id}/audit", organizers, ofTournament},
	{"GET /tournaments/{id}/archive", organizers, ofTournament},
	{"POST /archives", accounts, func(w *world) call { return to().with(w.Get(w.At("archive")).Expect(200).Body) }},

	{"POST /tournaments/{id}/schools", organizers, sending(ofTournament, M{"name": "Oak"})},
	{"POST /tournaments/{id}/schools/import", organizers, sending(ofTournament, "School,Quota\nOak,2\n")},
	{"GET /tournaments/{id}/schools", organizers, ofTournament},
	{"PATCH /schools/{id}", organizers, sending(ofSchool, M{"quota": 1})},
	{"POST /schools/{id}/entry-link", organizers, sending(ofSchool, M{})},
	{"PUT /schools/{id}/winners", organizers, sending(ofSchool, winners)},
	{"GET /school-entries/{code}/template", everyone, ofEntry},
	{"POST /school-entries/{code}/file", everyone, sending(ofEntry, "Name,Grade,Total\nOla Berg,4,60\n")},
	{"POST /school-entries/{code}/tournament", owner, func(w *world) call { return ofEntry(w).with(M{"tournament_id": w.finishedElsewhere()}) }},
	{"GET /tournaments/{id}/winners", owner, func(w *world) call { return to(w.finishedElsewhere()) }},
	{"POST /school-entries/{code}/our-winners", owner, func(w *world) call { return ofEntry(w).with(M{"from_id": w.finishedElsewhere()}) }},
	{"PUT /school-entries/{code}/winners", everyone, sending(ofEntry, winners)},
	{"POST /school-entries/{code}/substitute", everyone, func(w *world) call {
		other := w.Organize(nil, 0) // since the later stops need this regional's qualifier
		code := apitest.As[region.LinkedSchool](other.Post(other.At("schools"), M{"name": "Elm"}), 201).EntryCode
		own := apitest.As[region.Received](w.Put("/school-entries/"+code+"/winners", winners), 200).Items[0]
		return to(code).with(M{"qualifier_id": own.Results[1].ID, "child": M{"name": "Quin Ash", "grade": 4}})
	}},
	{"PATCH /tournaments/{id}/notice", organizers, sending(ofTournament, M{"text": "Bring a pencil.", "closes_on": "2099-04-03"})},
	{"GET /tournaments/{id}/notice", organizers, ofTournament},
	{"GET /tournaments/{id}/school-news", organizers, ofTournament},
	{"GET /tournaments/{id}/school-results/template", organizers, ofTournament},
	{"POST /tournaments/{id}/school-results", organizers, sending(ofTournament, "Name,Grade,School,Total\nRex Dunn,4,Pine,40\n")},
	{"GET /tournaments/{id}/school-results", organizers, ofTournament},
	{"POST /schools/{id}/merge", organizers, func(w *world) call { return to(w.schools()[1].ID).with(M{"into": w.schools()[0].ID}) }},
	{"GET /tournaments/{id}/qualifiers", organizers, ofTournament},
	{"PATCH /qualifiers/{id}", organizers, sending(ofQualifier, M{"status": "qualified"})},
	{"POST /tournaments/{id}/qualifiers/enroll", organizers, sending(ofTournament, M{})},
	{"POST /qualifiers/{id}/replace", organizers, sending(ofQualifier, M{})},
	{"DELETE /qualifiers/{id}", organizers, ofQualifier},
	{"GET /tournaments/{id}/school-standings", organizers, ofTournament},
	{"GET /school-entries/{code}/regional-results", everyone, func(w *world) call {
		w.Post(w.At("finish"), nil).Expect(200)
		return ofEntry(w)
	}},
	{"GET /school-entries/{code}", everyone, ofEntry},
	{"DELETE /schools/{id}", organizers, ofSchool},

	{"POST /boards", practisers, sending(plain, apitest.Merge(evens, M{"id": boardID}))},
	{"GET /boards", practisers, plain},
	{"PUT /boards/{id}", owner, sending(ofBoard, evens)},
	{"DELETE /boards/{id}", owner, ofBoard},

	{"GET /race-kit", everyone, plain},
	{"POST /race-decks", accounts, sending(plain, apitest.Merge(capitals, M{"id": raceID}))},
	{"POST /race-decks/import", accounts, sending(plain, "Question,Answer\n6 × 7,42\n")},
	{"GET /race-decks", practisers, plain},
	{"GET /race-decks/{id}", owner, ofRace},
	{"PUT /race-decks/{id}", owner, sending(ofRace, capitals)},
	{"DELETE /race-decks/{id}", owner, ofRace},
	{"POST /race-specials", accounts, sending(plain, apitest.Merge(lostShoe, M{"id": raceID}))},
	{"GET /race-specials", accounts, plain},
	{"PUT /race-specials/{id}", owner, sending(ofRace, lostShoe)},
	{"DELETE /race-specials/{id}", owner, ofRace},
	{"POST /races", practisers, func(w *world) call {
		children := []M{{"seat": 2, "child_id": w.NewGame(M{"players": []string{"Ada", "Ben"}}).Game().Seats[1].ChildID}}
		return to().with(M{"id": raceID, "players": []string{"Ada", "Ben"}, "children": children, "start_is_question": true}).as(w.Client)
	}},
	{"GET /races", practisers, plain},
	{"POST /races/{id}/answers", owner, sending(ofRace, M{"correct": true})},
	{"POST /races/{id}/rolls", owner, sending(ofRace, M{"die": 4})},
	{"POST /races/{id}/undo", owner, sending(ofRace, M{})},
	{"GET /races/{id}", owner, ofRace},
	{"DELETE /races/{id}", owner, ofRace},

	{"DELETE /tournaments/{id}", organizers, ofTournament},
	{"DELETE /sessions/current", signedIn, func(w *world) call { return to().as(w.Client) }},
}
