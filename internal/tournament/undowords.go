package tournament

import (
	"fmt"
	"slices"
	"strings"

	"contig/internal/store"
	"contig/internal/tools/wording"
)

// changeWords says each action in a sentence. {children was} and the like agree with the number of children.
var changeWords = map[string]string{
	"player_added":          "{children was} added.",
	"players_imported":      "{children was} added from a spreadsheet.",
	"roster_corrected":      "{children was} added or changed from a spreadsheet.",
	"player_changed":        "The details of {children} were changed.",
	"players_changed":       "The details of {children} were changed.",
	"players_merged":        "Two rows for {children} were merged.",
	"player_removed":        "{children was} taken off the roster.",
	"players_checked_in":    "{children was} checked in.",
	"players_marked_absent": "{children was} marked absent.",
	"check_in_taken_back":   "The check-in of {children} was taken back.",
	"player_withdrawn":      "{children was} withdrawn.",
	"player_substituted":    "A substitute was put in: {children}.",
	"players_swapped":       "{children was} swapped in round {round}.",
	"table_added":           "{children was} given a table in round {round}.",
	"waiting_seated":        "{children was} seated in round {round}.",
	"game_voided":           "The game of {children} in round {round} was voided.",
	"game_restored":         "The game of {children} in round {round} was restored.",
	"conflict_resolved":     "The game of {children} in round {round} was restored.",
	"round_seated":          "Round {round} was seated.",
	"round_unseated":        "Round {round} was unseated.",
	"round_start_undone":    "The start of round {round} was taken back.",
	"tournament_changed":    "The settings were changed.",
}

// statusActions tell a change to one child by the status that it gave.
var statusActions = map[string]string{CheckedIn: "players_checked_in", Absent: "players_marked_absent", Withdrawn: "player_withdrawn"}

// describe puts the latest change into words. Names are joined in here, so the record of it needs none.
func (d *day) describe(step store.UndoStep, back wayBack) string {
	const mostNames = 3
	action := step.Action
	var names []string
	for _, id := range step.PlayerIDs[:min(len(step.PlayerIDs), mostNames)] {
		is, i := d.byID[id], slices.IndexFunc(back.Players, func(p store.Player) bool { return p.ID == id })
		if is == nil && i >= 0 {
			is = &back.Players[i]
		}
		if is == nil {
			continue
		}
		names = append(names, is.Name)
		if action == "player_changed" && i >= 0 && is.Status != back.Players[i].Status && statusActions[is.Status] != "" {
			action = statusActions[is.Status]
		}
	}
	children, was := wording.List(names), " was"
	if len(step.PlayerIDs) > mostNames {
		children = fmt.Sprint(len(step.PlayerIDs), " children")
	}
	if len(step.PlayerIDs) > 1 {
		was = " were"
	}
	words, ok := changeWords[action]
	if !ok {
		return "The seating was changed."
	}
	return strings.NewReplacer("{children was}", children+was, "{children}", children, "{round}", shown(step.Round)).Replace(words)
}
