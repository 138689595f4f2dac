package samechild

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"
)

// children reads "name/grade/school/id/result", with children parted by semicolons.
func children(text string) (list []Child) {
	for one := range strings.SplitSeq(text, "; ") {
		parts := append(strings.Split(one, "/"), "", "", "", "")
		child := Child{Name: parts[0], School: parts[2], ExternalID: parts[3], Result: parts[4]}
		if grade, err := strconv.Atoi(parts[1]); err == nil {
			child.Grade = &grade
		}
		list = append(list, child)
	}
	return list
}

func show(matches []Match) string {
	var parts []string
	for _, m := range matches {
		parts = append(parts, [...]string{"new", fmt.Sprint("likely ", m.Known, " ", m.Reason), fmt.Sprint("same ", m.Known, " ", m.Reason)}[m.Verdict])
	}
	return strings.Join(parts, "; ")
}

func TestLikeNames(t *testing.T) {
	for want, pairs := range map[Reason][]string{
		SameName:  {"D'Andre Hill|d’andre  HILL", "AnnaBelle Jones|Anna Belle Jones"},
		Accents:   {"Isabel Marquez|Isabel Márquez", "Søren Berg|Soren Berg", "Lind, Ada|Ada Lind", "Ben Okafor Jr.|Ben Okafor"},
		Swapped:   {"Lind Ada|Ada Lind"},
		Spelling:  {"Cara Ruiz|Kara Ruiz", "Lena Hart|Lina Hart", "Mia Wu|Mia Woo", "Isabel Marquez|Isabelle Márquez", "Lou Smith|Lou Smtih", "Sophia Li|Sofia Li", "Mia|Mya"},
		Shortened: {"Ben Oakes|Benjamin Oakes", "Bill Ito|William Ito", "Ada L.|Ada Lind", "Ada Marie Lind|Ada Lind", "Ana García|Ana García-López"},
		FirstName: {"Mia|Mia Wu"},
		"":        {"Ada Lind|Ben Lind", "Ada Lind|Ada Stone", "Player 1|Player 2", "王小明|王小朋", "A. L.|Ada Lind", "Wu|Mia Wu", "|", "Ada B Lind|Ada C Lind", "Al Li|Bo Li"},
	} {
		for _, pair := range pairs {
			a, b, _ := strings.Cut(pair, "|")
			for range 2 {
				if got, _ := LikeNames(a, b); got != want {
					t.Errorf("LikeNames(%q, %q) = %q, want %q", a, b, got, want)
				}
				if found := Lists([]Child{{Name: a, Grade: new(3)}}, []Child{{Name: b, Grade: new(4)}}); found[0].Reason != want {
					t.Errorf("in lists, %q and %q match by %q, want %q", a, b, found[0].Reason, want)
				}
				a, b = b, a
			}
		}
	}
}

func TestLists(t *testing.T) {
	for _, c := range []struct{ name, known, incoming, want string }{
		{"an id outweighs a name", "Jo Garza/4//1001; Jo Garza/4//1002; Mia Wu/4//1003", "Jo Garza/4//1002; Amelia Woo/5//01003", "same 1 external_id; same 2 external_id"},
		{"different ids", "Jo Garza/4//1001", "Jo Garza/4//1002", "new"},
		{"an id at another school", "Jo Garza/4/Oak/7", "Mia Wu/4/Elm/7", "new"},
		{"an id with no school", "Jo Garza/4/Oak/7; Mia Wu/4/Elm/7", "Mia Woo/4//7", "same 1 external_id"},
		{"a first id", "Jo Garza/4", "Jo Garza/4//1; Jo Garza/4//2", "same 0 exact; new"},
		{"corrections", "Ada Lind/3; Ben Oakes/3; Cara Ruiz/4; Dev Rao/4", "Ada Lind/4; Ben Oakes/3; Kara Ruiz/4; Eli Stone/4", "likely 0 same_name; same 1 exact; likely 2 spelling; new"},
		{"a new twin", "Ana Ruiz/4", "Ava Ruiz/4; Ana Ruiz/4", "new; same 0 exact"},
		{"the nearer twin", "Jayden Cole/4; Kayden Cole/4", "Kaiden Cole/4; Jaiden Cole/4", "likely 1 spelling; likely 0 spelling"},
		{"a like name far away", "Ana Ruiz/4/Oak; Tim Fox/1/Oak", "Ava Ruiz/4/Elm; Tom Fox/6/Oak", "new; new"},
		{"the nearer namesake", "Emma Smith/4/Elm; Emma Smith/4/Oak", "Emma Smith/5/Oak", "likely 1 same_name"},
	} {
		if got := show(Lists(children(c.known), children(c.incoming))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	id := uuid.New()
	known := []Child{{Name: "Ada Lind", ChildID: id}, {Name: "Ben Oakes", Listed: []string{"", "row"}}, {Name: "Cy Fox", Listed: []string{""}}}
	incoming := []Child{{Name: "Al Day", Listed: []string{""}}, {Name: "B. O.", Listed: []string{"row"}}, {Name: "Zed", ChildID: id}}
	if got, want := show(Lists(known, incoming)), "new; same 1 listed_before; same 0 child_id"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestResent(t *testing.T) {
	for _, c := range []struct{ name, earlier, now, want string }{
		{"respelled", "Isabel Marquez/4///96; Lena Hart/4///90; Nia Cole/4///81", "Isabelle Márquez/4///96; Lina Hart/4///90; Nia Cole/4///81", "same 0 spelling; same 1 spelling; same 2 exact"},
		{"a twin with another result", "Lena Hart/4///90", "Lina Hart/4///70", "new"},
		{"a twin in another grade", "Lena Hart/4///90", "Lina Hart/5///90", "new"},
		{"both twins", "Lena Hart/4///90", "Lina Hart/4///90; Lena Hart/4///90", "new; same 0 exact"},
		{"two fit", "Lena Hart/4///90", "Lina Hart/4///90; Lana Hart/4///90", "new; new"},
		{"a corrected grade", "Lena Hart/4///90", "Lena Hart/5///91", "same 0 same_name"},
	} {
		if got := show(Resent(children(c.earlier), children(c.now))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestFind(t *testing.T) {
	known := children("Mia Wu/4; Mia Stone/2; Lou Smith/4/Oak/7; Jo Garza/4//1; Jo Garza/4//2")
	for typed, want := range map[string]string{
		"Mia":            "likely 0 first_name; likely 1 first_name",
		"Mia/2":          "likely 1 first_name; likely 0 first_name",
		"lou smith":      "same 2 exact",
		"Lou Smith/5":    "likely 2 same_name",
		"Lou Smyth/1":    "likely 2 spelling",
		"Lou Smith/4//8": "",
		"Jo Garza":       "likely 3 exact; likely 4 exact",
		"Joey G/4//2":    "same 4 external_id",
		"Eli Stone":      "",
	} {
		if got := show(Find(known, children(typed)[0])); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

// crowd makes children who share few given names and surnames, and the same with a slip in each surname.
func crowd(count int) (known, respelled []Child) {
	random := rand.New(rand.NewPCG(1, 2))
	words := make([]string, 600)
	for i := range words {
		for range 4 {
			words[i] += string("bdfglmnprstv"[random.IntN(12)]) + string("aeiou"[random.IntN(5)])
		}
	}
	for _, n := range random.Perm(300 * 300)[:count] {
		child := Child{Name: words[n%300] + " " + words[300+n/300], Grade: new(n % 6), School: fmt.Sprint("School ", n%40)}
		known = append(known, child)
		child.Name += "x"
		respelled = append(respelled, child)
	}
	slices.Reverse(respelled)
	return known, respelled
}

func TestEachOfACrowdFindsTheirOwn(t *testing.T) {
	known, respelled := crowd(3000)
	for i, m := range Lists(known, respelled) {
		if m.Verdict != Likely || m.Known != len(known)-1-i {
			t.Fatalf("%s: %+v", respelled[i].Name, m)
		}
	}
}

func BenchmarkLists(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		known, respelled := crowd(count)
		b.Run(fmt.Sprint(count, " all respelled"), func(b *testing.B) {
			for b.Loop() {
				Lists(known, respelled)
			}
		})
	}
}
