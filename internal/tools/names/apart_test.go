package names_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"contig/internal/tools/names"
)

func publicNames(whole []string) (shown []string) {
	var children []names.Numbered
	for i, name := range whole {
		children = append(children, names.Numbered{Name: name, Number: i + 1})
	}
	for i, apart := range names.Apart(children) {
		shown = append(shown, cmp.Or(apart, names.Short(whole[i])))
	}
	return shown
}

func TestApart(t *testing.T) {
	for whole, want := range map[string]string{
		"Emma Smith|Emma Smith|Emma Stone|Ada Lind": "Emma S. #1|Emma S. #2|Emma St.|Ada L.",
		"Mia Wu|Mia Woo|Mia Walsh|Mia Wood":         "Mia W. #1|Mia W. #2|Mia Wa.|Mia W. #4",
		"Zoë Haddad|ZOE HILL":                       "Zoë Ha.|ZOE Hi.",
		"Nguyễn Thị Ánh|Ngô Văn An":                 "N. Á. #1|N. A. #2",
		"李明|王明|Ada|Ada":                             "*明 #1|*明 #2|Ada #3|Ada #4",
	} {
		if got := strings.Join(publicNames(strings.Split(whole, "|")), "|"); got != want {
			t.Errorf("%s gave %s; want %s", whole, got, want)
		}
	}
}

func TestPublicNamesDifferAndShowNoSurname(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := rapid.SliceOfN(rapid.StringMatching(`A[ab] [ST][tu]{1,4}`), 1, 12).Draw(t, "names")
		seen := map[string]bool{}
		for i, shown := range publicNames(whole) {
			if seen[shown] || strings.Contains(shown, strings.Fields(whole[i])[1]) {
				t.Fatalf("%q is shown as %q", whole[i], shown)
			}
			seen[shown] = true
		}
	})
}

func TestSurnameLast(t *testing.T) {
	for name, want := range map[string]string{
		"Lind Ada":               "Ada Lind",
		"LIND ADA":               "ADA LIND",
		"Lind Ada M.":            "Ada M. Lind",
		"Lind Ada (Addie)":       "Ada Lind (Addie)",
		"Le Anh":                 "Anh Le",
		"de la Peña Gabriel":     "Gabriel de la Peña",
		"Van Der Berg Mia":       "Mia Van Der Berg",
		"Oakes Jr. Ben":          "Ben Oakes Jr.",
		"Oakes Ben, III":         "Ben Oakes III",
		"GARCÍA LÓPEZ Ana María": "Ana María GARCÍA LÓPEZ",
		"李明":                     "李明",
		"García López Ana":       "Ana García López?",
		"Lind":                   "Lind?",
	} {
		got, sure := names.SurnameLast(name, false)
		if !sure {
			got += "?"
		}
		if got != want {
			t.Errorf("SurnameLast(%q) = %q; want %q", name, got, want)
		}
	}
	for name, want := range map[string]string{
		"García López Ana":       "Ana García López",
		"García López Ana María": "Ana María García López",
		"de la Cruz García Ana":  "Ana de la Cruz García",
		"Lind Ada M":             "Ada M Lind",
		"LIND Ada Marie":         "Ada Marie LIND",
	} {
		if got, _ := names.SurnameLast(name, true); got != want {
			t.Errorf("with middle names, SurnameLast(%q) = %q; want %q", name, got, want)
		}
	}
}

func BenchmarkApart(b *testing.B) {
	children := make([]names.Numbered, 1000)
	for i := range children {
		children[i] = names.Numbered{Name: fmt.Sprintf("Ad%c%c Lindqvist", 'a'+i%26, 'a'+i/26%26), Number: i + 1}
	}
	for b.Loop() {
		names.Apart(children)
	}
}
