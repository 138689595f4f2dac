package names_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

func TestCleanTidies(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "",
		" \u00a0\u200b ":                   "",
		"\u3164":                           "",
		"  Ada \t\r\n Lindqvist\u00a0":     "Ada Lindqvist",
		"Chloe\u0301":                      "Chloé",
		"Chloe\u200b\u0301":                "Chloé",
		"\ufeffA\u200dda Lind\u00adqvist":  "Ada Lindqvist",
		"\u202eAda\u202c":                  "Ada",
		"علی\u200cرضا":                     "علی\u200cرضا",
		"ශ්\u200dරී":                       "ශ්\u200dරී",
		"👩\u200d🔬 Club":                    "👩\u200d🔬 Club",
		"=1+1":                             "=1+1",
		strings.Repeat("e\u0301", 100):     strings.Repeat("é", 100),
		strings.Repeat(" ", 200) + "Ada L": "Ada L",
	} {
		if got, err := names.Clean("name", text); got != want || err != nil {
			t.Errorf("Clean(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestRefusalsNameTheLabelAndTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"Ada\x00":                "NUL",
		"Ada\x1b[2J":             "control character",
		"Ada\u009f":              "control character",
		"Chlo\xe9":               "UTF-8",
		"Chlo\ufffd":             "damaged",
		strings.Repeat("明", 101): "most is 100",
		" \u200b":                "required",
	} {
		_, err := names.Required("school", text)
		if !problem.InvalidInput.Is(err) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "school") {
			t.Errorf("Required(%q) = %v; want invalid_input naming the school and %q", text, err, cause)
		}
	}
}

func TestCleanIsStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tricky := rapid.RuneFrom([]rune("ae \u0301\u200b\u200c\u200d\u00a0\ufe0fع👩明"))
		once, err := names.Clean("name", rapid.StringOf(rapid.OneOf(tricky, rapid.Rune())).Draw(t, "text"))
		if twice, again := names.Clean("name", once); err == nil && (twice != once || again != nil) {
			t.Fatalf("%q became %q, %v", once, twice, again)
		}
	})
}

func TestKey(t *testing.T) {
	groups := [][]string{
		{"St. Mary's", "st marys ", "ST MARY’S", "St.Mary´s"},
		{"Oak Hill", "Oak-Hill", "oakhill", "Ｏａｋ Ｈｉｌｌ"},
		{"Faith & Hope", "faith and hope"},
		{"Straße", "STRASSE"},
		{"Grades 1-2", "grades 1–2", "Grades 1 / 2"},
		{"Grades 12"},
		{"Lê", "Le\u0302"},
		{"Le"},
		{"-x"}, {"@x"}, {"+x"}, {"x"}, {"?"}, {"!"}, {"", " "},
	}
	owners := map[string]int{}
	for i, group := range groups {
		for _, text := range group {
			key := names.Key(text)
			if owner, taken := owners[key]; taken && owner != i || key != names.Key(group[0]) {
				t.Errorf("Key(%q) = %q; want the key of %q, and of no other group", text, key, group[0])
			}
			owners[key] = i
		}
	}
}

func TestShort(t *testing.T) {
	for name, want := range map[string]string{
		"":                         "",
		"Ada":                      "Ada",
		"Ada Lindqvist":            "Ada L.",
		"Ada L.":                   "Ada L.",
		"ADA LINDQVIST":            "ADA L.",
		"Lindqvist, Ada":           "Ada L.",
		"LINDQVIST Ada":            "L. A.",
		"A. Lindqvist":             "A. L.",
		"ada.lindqvist@example.us": "ada L.",
		"AdaLindqvist":             "Ada L.",
		"(Lindqvist) Ada":          "Ada",
		`Ada "Addie" Lindqvist`:    "Ada L.",
		"Gabriel de la Peña":       "Gabriel P.",
		"de la Peña, Gabriel":      "Gabriel P.",
		"de la Peña Gabriel":       "D. G.",
		"Ana María García López":   "Ana L.",
		"June Abbott-Reyes":        "June A.",
		"Eli O'Connor":             "Eli O.",
		"Ben Okafor Jr.":           "Ben O.",
		"Ben Okafor, III":          "Ben O.",
		"Okafor, Jr., Ben":         "Ben O.",
		"Okafor, Ben Jr.":          "Ben O.",
		"Thomas Thomas":            "T. T.",
		"Nguyễn Thị Ánh":           "N. Á.",
		"Kim Min-jun":              "K. M.",
		"李明":                       "*明",
		"欧阳娜":                      "*娜",
		"佐藤 花":                     "*花",
		"明 李":                      "*",
		"김민준":                      "*준",
		"Ada 李":                    "Ada",
		"エイダ・リンド":                  "*ダ",
		"محمد":                     "محمد",
		"محمد حداد":                "محمد ح.",
		"Анна Иванова":             "Анна И.",
	} {
		if got := names.Short(name); got != want {
			t.Errorf("Short(%q) = %q; want %q", name, got, want)
		}
	}
}

func TestShortNeverShowsAWordOfTheSurname(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given := strings.Join(rapid.SliceOfN(rapid.StringMatching(`[A-M][a-m]{1,8}`), 1, 2).Draw(t, "given"), " ")
		words := rapid.SliceOfN(rapid.StringMatching(`[N-Zn-z][n-z]{1,8}`), 1, 3).Draw(t, "surname")
		surname := strings.Join(words, rapid.SampledFrom([]string{" ", "-"}).Draw(t, "joint"))
		suffix := rapid.SampledFrom([]string{"", " Jr.", ", Jr.", " III"}).Draw(t, "suffix")
		for _, name := range []string{given + " " + surname + suffix, surname + ", " + given + suffix} {
			for _, word := range words {
				if short := names.Short(name); strings.Contains(short, word) {
					t.Fatalf("Short(%q) = %q", name, short)
				}
			}
		}
	})
}
