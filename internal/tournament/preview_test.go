package tournament_test

import (
	"fmt"
	"net/http"
	"reflect"
	"testing"

	"github.com/xuri/excelize/v2"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// toPreview makes a tournament with a roster, and returns its organizer and its path.
func toPreview(t *testing.T, roster string) (*apitest.Client, string) {
	admin := apitest.Start(t).Admin()
	made := apitest.As[tournament.Tournament](admin.Post("/tournaments", apitest.M{"name": "Previews"}), http.StatusCreated)
	path := apitest.Path("/tournaments", made.ID)
	admin.Post(path+"/players/import", roster).Expect(http.StatusOK)
	return admin, path
}

func TestAPreviewDescribesASheetWithProblems(t *testing.T) {
	admin, path := toPreview(t, "Name,Grade\nAda Lindqvist,4\n")
	got := apitest.As[tournament.RosterPreview](admin.Post(path+"/players/preview", "Name,Grade\nAda Lindqvist,4\n\nBen Okafor,soon\nCy Marsh,5\n"), http.StatusOK)

	ada := tournament.ChildOnRoster{PlayerID: apitest.Items[tournament.Player](admin.Get(path + "/players"))[0].ID, Name: "Ada Lindqvist", Grade: new(4)}
	match := &tournament.RowMatch{ChildOnRoster: ada, Reason: "listed_before", Corrections: []string{}}
	children := []tournament.PreviewChild{{Row: 2, Name: "Ada Lindqvist", Grade: new(4), Known: true, Match: match}, {Row: 5, Name: "Cy Marsh", Grade: new(5)}}
	if !reflect.DeepEqual(got.Children, children) {
		t.Errorf("children: got %+v, want %+v", got.Children, children)
	}
	if len(got.Problems) != 1 || got.Problems[0].Row != 4 {
		t.Errorf("problems: got %+v, want one in row 4", got.Problems)
	}
	if row := fmt.Sprint(got.Worksheets[0].Rows[2]); row != "{4 [{1 Ben Okafor} {2 soon}]}" {
		t.Errorf("the bad row's cells: got %s", row)
	}
	admin.Post(path+"/players/preview", "Name,Grade\nCy Marsh,5\n").Expect(http.StatusOK)
	if players := apitest.Items[tournament.Player](admin.Get(path + "/players")); len(players) != 1 {
		t.Errorf("after two previews the roster has %d children, want 1", len(players))
	}
}

func TestAPreviewSaysWhichWorksheetWasRead(t *testing.T) {
	admin, path := toPreview(t, "Name,Grade\nAda Lindqvist,4\n")
	for _, c := range []struct{ first, second, want string }{
		{"Sign-ups", "Last year", "[true false]"},
		{"Grade 4", "Grade 5", "[false false]"},
	} {
		book := excelize.NewFile()
		for worksheet, child := range []string{"Ben Okafor", "Cy Marsh"} {
			name := []string{c.first, c.second}[worksheet]
			_, err := book.NewSheet(name)
			if err == nil {
				err = book.SetSheetCol(name, "A1", &[]any{"Name", child})
			}
			if err == nil {
				err = book.SetSheetCol(name, "B1", &[]any{"Grade", 4 + worksheet})
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		file, err := book.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		var read []bool
		for _, worksheet := range apitest.As[tournament.RosterPreview](admin.Post(path+"/players/preview", file.Bytes()), http.StatusOK).Worksheets {
			read = append(read, worksheet.Read)
		}
		if fmt.Sprint(read) != c.want {
			t.Errorf("%s and %s: read %v, want %s", c.first, c.second, read, c.want)
		}
	}
}

func TestAForecastCountsAndStoresNothing(t *testing.T) {
	admin, path := toPreview(t, "Name,Grade\nAda,3\nBen,3\nCy,4\nDev,4\nEsme,5\n")
	everyone := []apitest.M{{"name": "Everyone"}}
	for _, c := range []struct {
		settings apitest.M
		want     tournament.Forecast
	}{
		{apitest.M{}, tournament.Forecast{Tables: 3, StandIns: 1, Rematches: 4, PlaceRibbons: 5, ChildrenAlone: 1}},
		{apitest.M{"divisions": everyone}, tournament.Forecast{Tables: 3, StandIns: 1, PlaceRibbons: 3}},
		{apitest.M{"divisions": everyone, "odd_player": "bye", "places": 1}, tournament.Forecast{Tables: 2, PlaceRibbons: 1}},
	} {
		got := apitest.As[tournament.Forecast](admin.Post(path+"/forecast", c.settings), http.StatusOK)
		if got.Divisions = nil; !reflect.DeepEqual(got, c.want) {
			t.Errorf("with %v: got %+v, want %+v", c.settings, got, c.want)
		}
	}
	if after := apitest.As[tournament.Tournament](admin.Get(path), http.StatusOK); len(after.Divisions) != 3 || after.Places != 3 || after.RoundsSeated != 0 {
		t.Errorf("forecasts changed the tournament: %+v", after)
	}
}
