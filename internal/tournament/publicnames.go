package tournament

import (
	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/names"
)

// namesApart has a public name for each child whose short name another shares.
//
// The number in one is the child's position on the roster, so a printed card
// stays right when others come or go. Hidden children are not counted, so that
// no name gives one away.
type namesApart map[uuid.UUID]string

func (d *day) namesApart() namesApart {
	var ids []uuid.UUID
	var shown []names.Numbered
	for _, p := range d.players {
		if !p.Hidden {
			ids, shown = append(ids, p.ID), append(shown, names.Numbered{Name: p.Name, Number: p.Position})
		}
	}
	apart := namesApart{}
	for i, name := range names.Apart(shown) {
		if name != "" {
			apart[ids[i]] = name
		}
	}
	return apart
}

// publicName is what the public calls a child who is not hidden.
func (apart namesApart) publicName(p *store.Player) string {
	if name, ok := apart[p.ID]; ok {
		return name
	}
	return names.Short(p.Name)
}

// publicNames has the public name of each child who is not hidden.
type publicNames map[uuid.UUID]string

func (d *day) publicNames() publicNames {
	apart, all := d.namesApart(), make(publicNames, len(d.players))
	for _, p := range d.players {
		if !p.Hidden {
			all[p.ID] = apart.publicName(p)
		}
	}
	return all
}
