package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament/seating"
)

// Forecast is what a whole day would be like, were every round drawn afresh for the children who are to be seated.
type Forecast struct {
	Divisions     []ForecastDivision `json:"divisions" doc:"Those with a child to seat."`
	Tables        int                `json:"tables" example:"6" doc:"The most that any round needs."`
	StandIns      int                `json:"stand_ins" example:"1" doc:"The most that any round needs."`
	Rematches     int                `json:"rematches" example:"0" doc:"How often, over all rounds, children meet again."`
	MixedGames    int                `json:"mixed_games" example:"0" doc:"Games between the divisions of a pool."`
	FamilyGames   int                `json:"family_games" example:"0" doc:"Games within one family."`
	PlaceRibbons  int                `json:"place_ribbons" example:"6" doc:"If nobody ties."`
	ChildrenAlone int                `json:"children_alone" example:"0" doc:"Children who have only a stand-in to play."`
	Rooms         []ForecastRoom     `json:"rooms,omitempty"`
	Warnings      []string           `json:"warnings,omitempty" doc:"A sentence for each room that is too small, and for games that would be in no room."`
}

// ForecastRoom is how full one room would be.
type ForecastRoom struct {
	Name   string `json:"name" example:"Library"`
	Tables int    `json:"tables" example:"12" doc:"How many it has."`
	Needed int    `json:"needed" example:"9" doc:"The most that any round needs. Seating is refused if that is more than it has."`
}

// ForecastDivision is one division's size.
type ForecastDivision struct {
	Name     string `json:"name" example:"Grade 4"`
	Pool     string `json:"pool" example:"Younger"`
	Children int    `json:"children" example:"6"`
}

// PreviewDraw draws every round under changed settings, and stores nothing.
func (s *Service) PreviewDraw(ctx context.Context, caller access.Caller, id uuid.UUID, in Settings) (Forecast, error) {
	return dryRun(ctx, s, caller, id, func(d *day) (Forecast, error) {
		if err := in.applyTo(&d.row); err != nil {
			return Forecast{}, err
		}
		if err := joinSeason(ctx, d.q, caller, &d.row, in.SeasonID); err != nil {
			return Forecast{}, err
		}
		if _, err := d.changeDivisions(ctx, in); err != nil {
			return Forecast{}, err
		}
		d.rounds = nil
		return d.forecast()
	})
}

func (d *day) forecast() (Forecast, error) {
	f := Forecast{Divisions: []ForecastDivision{}}
	sizes := map[uuid.UUID]int{}
	for _, p := range d.players {
		if seatable(p) {
			sizes[*p.DivisionID]++
		}
	}
	for _, division := range d.divisions {
		if size := sizes[division.ID]; size > 0 {
			f.Divisions = append(f.Divisions, ForecastDivision{Name: division.Name, Pool: division.Pool, Children: size})
			f.PlaceRibbons += min(size, *cmp.Or(division.Places, &d.row.Places))
		}
	}

	floor, err := d.floor()
	if err != nil {
		return f, err
	}
	games, standIns := make([][]newTable, d.row.RoundCount), make([]int, d.row.RoundCount)
	compromises := map[string]int{}
	for _, p := range floor.pools {
		if len(p.children) == 1 {
			f.ChildrenAlone++
		}
		plan := seating.Plan(d.request(p, 0))
		for i, round := range plan {
			for _, table := range round.Tables {
				games[i] = append(games[i], newTable{seats: table.Seats})
				standIns[i] += len(table.Seats) - len(seating.ChildrenAt(table.Seats))
			}
			for _, c := range seating.Compromises(p.children, plan[:i], round, p.balanceStarts) {
				compromises[c.Kind]++
			}
			f.Tables = max(f.Tables, len(games[i]))
		}
	}
	f.StandIns = slices.Max(standIns)
	f.Rooms, f.Warnings = floor.forecast(games)
	f.Rematches, f.MixedGames, f.FamilyGames = compromises[seating.Rematch], compromises[seating.OtherDivision], compromises[seating.SameFamily]
	return f, nil
}

// forecast numbers each round's games as seating would, and sees how full that makes the rooms.
func (f *floor) forecast(rounds [][]newTable) (rooms []ForecastRoom, warnings []string) {
	needed, fullest := map[string]int{}, map[string]int{} // by room, with "" for none: the most games, and their round
	for i, games := range rounds {
		inRoom := map[string]int{}
		for _, short := range f.number(games, nil, nil) {
			inRoom[short.room.Name] = short.lacking
		}
		for _, game := range games {
			if game.number != 0 {
				inRoom[store.RoomOf(f.rooms, game.number)]++
			}
		}
		for name, n := range inRoom {
			if n > needed[name] {
				needed[name], fullest[name] = n, i+1
			}
		}
	}
	for _, room := range f.rooms {
		rooms = append(rooms, ForecastRoom{Name: room.Name, Tables: tableCount(room), Needed: needed[room.Name]})
		if lacking := needed[room.Name] - tableCount(room); lacking > 0 {
			warnings = append(warnings, shortage{room, lacking}.words(fullest[room.Name]))
		}
	}
	if len(rooms) > 0 && needed[""] > 0 {
		warnings = append(warnings, fmt.Sprintf("Some games would be at tables that are in no room: %d in round %d. Give every division a room, or add tables.", needed[""], fullest[""]))
	}
	return rooms, warnings
}
