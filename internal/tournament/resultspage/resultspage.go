// Package resultspage writes a tournament's results as one HTML file that needs
// no server. It is given only the public's replies, so it cannot tell more than they do.
package resultspage

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"time"

	"contig/internal/tournament"
	"contig/internal/tournament/standings"
)

var (
	//go:embed page.html
	pageHTML     string
	pageTemplate = template.Must(template.New("page").Parse(pageHTML))
)

type page struct {
	Name, Date, Note string
	Final            bool
	Divisions        []division
}

type division struct {
	Name string
	Rows []row
}

// row is a child's line. It has no id, which the page has no use for.
type row struct {
	Place, Name, Rounds, Total, Remarks string
	Prize                               bool
}

var deciders = map[string]string{
	standings.ByWins: "games won", standings.ByBestRound: "best round", standings.ByFewestZeros: "fewest scoreless turns", standings.ByPlayoff: "a play-off",
}

// Write makes the page.
func Write(results tournament.PublicResults) ([]byte, error) {
	p := page{Name: results.Tournament.Name, Note: results.Standings.Note, Final: results.Standings.Final}
	if results.Tournament.Date != nil {
		date, err := time.Parse(time.DateOnly, *results.Tournament.Date)
		if err != nil {
			return nil, fmt.Errorf("reading the tournament's date: %w", err)
		}
		p.Date = date.Format("January 2, 2006")
	}
	for _, public := range results.Standings.Divisions {
		if len(public.Rows) > 0 {
			p.Divisions = append(p.Divisions, division{public.Name, rowsOf(public.Rows)})
		}
	}
	var file bytes.Buffer
	if err := pageTemplate.Execute(&file, p); err != nil {
		return nil, fmt.Errorf("writing the results page: %w", err)
	}
	return file.Bytes(), nil
}

func rowsOf(children []tournament.PublicRow) []row {
	sharing := map[int]int{}
	for _, child := range children {
		if child.Place != nil {
			sharing[*child.Place]++
		}
	}
	rows := make([]row, len(children))
	for i, child := range children {
		line := row{Place: "–", Name: child.Name, Total: points(&child.Total)}
		var scores, remarks []string
		for _, score := range child.RoundScores {
			scores = append(scores, points(score))
		}
		if child.Ribbon != nil {
			if line.Prize = *child.Ribbon != standings.Participant; line.Prize {
				remarks = append(remarks, "Ribbon for "+*child.Ribbon+" place")
			} else {
				remarks = append(remarks, "Ribbon for taking part")
			}
		}
		if child.Place != nil {
			if line.Place = strconv.Itoa(*child.Place); sharing[*child.Place] > 1 {
				remarks = append(remarks, "Tied")
			}
		}
		if child.DecidedBy != nil {
			remarks = append(remarks, "Tie decided by "+cmp.Or(deciders[*child.DecidedBy], "a tiebreak"))
		}
		if child.Guest {
			remarks = append(remarks, "Guest")
		}
		line.Rounds, line.Remarks = strings.Join(scores, ", "), strings.Join(remarks, " · ")
		rows[i] = line
	}
	return rows
}

func points(score *float64) string {
	if score == nil {
		return "–"
	}
	return strconv.FormatFloat(*score, 'f', -1, 64)
}
