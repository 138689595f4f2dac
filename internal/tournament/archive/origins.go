package archive

import (
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament"
)

// origin is what the audit trail says of how a child came to be described as they
// are. The first release wrote no row keys, and this is the next best thing.
type origin struct{ imported, changed bool }

// origins is empty for an archive that has row keys, which saves a pass over its file.
func (a *Archive) origins() (map[uuid.UUID]origin, error) {
	if slices.ContainsFunc(a.Players, func(p Player) bool { return p.RowKey != "" }) {
		return nil, nil
	}
	origins := make(map[uuid.UUID]origin, len(a.Players))
	for _, p := range a.Players {
		origins[p.ID] = origin{}
	}
	return origins, eachIn(a.file, func(line AuditLine) error {
		if !fixedWord.MatchString(line.Action) {
			return damaged("a line of its audit trail cannot be read")
		}
		changed := line.Action == "player_changed" && slices.ContainsFunc(line.Changes, func(c access.Change) bool {
			return slices.Contains([]string{"name", "grade", "age", "school"}, c.Field)
		})
		for _, id := range line.PlayerIDs {
			if was, ok := origins[id]; ok {
				origins[id] = origin{was.imported || line.Action == "players_imported", was.changed || changed}
			}
		}
		return nil
	})
}

func (o origin) rowKey(p store.Player, school string) string {
	switch {
	case !o.imported || p.ErasedAt != nil:
		return ""
	case o.changed:
		return tournament.RowUnknown
	}
	return tournament.RowKey(p.Name, school, p.Grade, p.Age)
}
