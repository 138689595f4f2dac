package tournament

import (
	"strings"

	"github.com/google/uuid"

	"contig/internal/store"
)

// namesakes has a number for each child whose whole name another shares, for the
// screens and papers that show whole names. It is the number that a public name
// may have, so a child has only one to know. The queries for seats find the same.
func (d *day) namesakes() map[uuid.UUID]int {
	first, numbers := make(map[string]*store.Player, len(d.players)), map[uuid.UUID]int{}
	for _, p := range d.players {
		key := strings.ToLower(p.Name)
		if other := first[key]; other != nil {
			numbers[other.ID], numbers[p.ID] = other.Position, p.Position
		} else if p.ErasedAt == nil {
			first[key] = p
		}
	}
	return numbers
}
