package samechild

import "github.com/google/uuid"

// Double is two children of one list who may be one, by their indexes. First is the lower.
type Double struct {
	First, Second int
	Reason        Reason
}

// Doubles finds the children who may be in one list twice, likeliest first. A child can be in several pairs.
func Doubles(children []Child) (doubles []Double) {
	p := &pairing{taken: make([]bool, len(children)), matches: make([]Match, len(children))}
	firstWith, paired := map[uuid.UUID]int{}, map[[2]int]bool{}
	add := func(a, b int, reason Reason) {
		if pair := [2]int{min(a, b), max(a, b)}; a != b && !paired[pair] {
			doubles, paired[pair] = append(doubles, Double{pair[0], pair[1], reason}), true
		}
	}
	for i, child := range children {
		p.known = append(p.known, describe(child))
		if first, ok := firstWith[child.ChildID]; ok {
			add(first, i, ByChildID)
		} else if child.ChildID != uuid.Nil {
			firstWith[child.ChildID] = i
		}
	}
	p.incoming = p.known
	for _, c := range p.candidates() {
		add(c.known, c.incoming, c.reason)
	}
	return doubles
}
