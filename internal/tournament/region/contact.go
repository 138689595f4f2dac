package region

import (
	"contig/internal/store"
	"contig/internal/tournament"
)

// Contact is the adult to write to at a school. Only the regional's organizers see it: no link does, not even the school's own.
type Contact struct {
	ContactName string `json:"contact" example:"R. Vale"`
	Email       string `json:"email" example:"vale@example.org" doc:"Several are separated by commas."`
	Phone       string `json:"phone" example:"555-0100"`
}

// ContactFields change a school's contact. An empty text takes one away.
type ContactFields struct {
	Contact *string `json:"contact,omitempty" doc:"The name of the adult to write to."`
	Email   *string `json:"email,omitempty"`
	Phone   *string `json:"phone,omitempty"`
}

func contactOf(school store.Entrant) Contact {
	return Contact{school.Contact, school.Email, school.Phone}
}

func (in ContactFields) applyTo(school *store.Entrant) error {
	set(&school.Contact, in.Contact)
	set(&school.Email, in.Email)
	set(&school.Phone, in.Phone)
	return tournament.CleanContact(school)
}

// keepContact gives a school another's contact if it has none. The parts go together, since they are one person's.
func keepContact(school *store.Entrant, other store.Entrant) {
	if contactOf(*school) == (Contact{}) {
		school.Contact, school.Email, school.Phone = other.Contact, other.Email, other.Phone
	}
}
