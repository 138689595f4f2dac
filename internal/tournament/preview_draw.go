package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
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
		if in.Divisions != nil {
			if err := d.setDivisions(ctx, in.Divisions); err != nil {
				return Forecast{}, err
			}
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
			f.PlaceRibbons += min(size, d.row.Places)
		}
	}

	pools, err := d.pools()
	if err != nil {
		return f, err
	}
	tables, standIns := make([]int, d.row.RoundCount), make([]int, d.row.RoundCount)
	compromises := map[string]int{}
	for _, p := range pools {
		if len(p.children) == 1 {
			f.ChildrenAlone++
		}
		plan := seating.Plan(d.request(p, 0))
		for i, round := range plan {
			tables[i] += len(round.Tables)
			for _, table := range round.Tables {
				standIns[i] += len(table.Seats) - len(seating.ChildrenAt(table.Seats))
			}
			for _, c := range seating.Compromises(p.children, plan[:i], round, p.balanceStarts) {
				compromises[c.Kind]++
			}
		}
	}
	f.Tables, f.StandIns = slices.Max(tables), slices.Max(standIns)
	f.Rematches, f.MixedGames, f.FamilyGames = compromises[seating.Rematch], compromises[seating.OtherDivision], compromises[seating.SameFamily]
	return f, nil
}
