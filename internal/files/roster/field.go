package roster

import (
	"slices"
	"strings"
)

// field is what a column can be read as. The values are part of the API.
type field string

const (
	fieldName         field = "name"
	fieldFirstName    field = "first_name"
	fieldLastName     field = "last_name"
	fieldGrade        field = "grade"
	fieldAge          field = "age"
	fieldBirthDate    field = "birth_date"
	fieldSchool       field = "school"
	fieldDivision     field = "division"
	fieldFamily       field = "family"
	fieldExtraSeconds field = "extra_seconds"
	fieldReserve      field = "reserve"
	fieldStatus       field = "status"
	fieldRole         field = "role"
	fieldConsent      field = "consent"
	fieldHidden       field = "hidden"
	fieldExternalID   field = "external_id"

	// This is chosen as a field is, but only says that a column of names has the surname first.
	fieldSurnameFirst field = "surname_first"

	// An address is reported as "family": that is all it is used for.
	fieldEmail field = "email"

	// Only a spreadsheet of results has these.
	fieldTotal field = "total"
	fieldPlace field = "place"
	fieldRound field = "round"
	fieldState field = "results" // "final" or "provisional", in Contig's own standings
)

var (
	nameFields = []field{fieldName, fieldFirstName, fieldLastName}
	// A child needs one of these, to be put in a division.
	levelFields     = []field{fieldGrade, fieldAge, fieldBirthDate, fieldDivision}
	essentialFields = slices.Concat(nameFields, levelFields)
	fields          = slices.Concat(essentialFields, []field{fieldSchool, fieldFamily, fieldExtraSeconds, fieldReserve, fieldStatus, fieldRole, fieldConsent, fieldHidden, fieldExternalID})
)

// essential reports whether a field says who a child is or where they play.
func (f field) essential() bool { return slices.Contains(essentialFields, f) }

func (f field) noun() string { return strings.ReplaceAll(string(f), "_", " ") }
