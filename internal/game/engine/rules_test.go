package engine

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestPresets(t *testing.T) {
	var got []string
	for _, name := range PresetNames() {
		r := rulesOf(t, fmt.Sprintf(`{"preset": %q}`, name))
		got = append(got, fmt.Sprintf("%s %d-%d ends=%s turns=%d line=%d seconds=%s %s steal=%t %s %s %v",
			r.Preset, r.MinPlayers, r.MaxPlayers, r.Ends, r.Turns, r.Line, encode(t, r.Seconds), r.Scoring, r.Steal, r.Mistakes, r.Board, r.Operations))
	}
	want(t, "presets", got, []string{
		"tournament 2-2 ends=turns turns=10 line=0 seconds=30 standard steal=false zero standard [+ - * /]",
		"classic 2-4 ends=turns turns=10 line=0 seconds=null standard steal=true stand standard [+ - * /]",
		"neighbors 2-4 ends=turns turns=10 line=0 seconds=null neighbors steal=true stand standard [+ - * /]",
		"hybrid 2-4 ends=turns turns=10 line=0 seconds=null hybrid steal=true stand standard [+ - * /]",
		"extended 2-8 ends=all_out turns=0 line=0 seconds=null standard steal=true stand standard [+ - * /]",
		"tic_tac_toe 2-2 ends=line turns=0 line=3 seconds=null standard steal=true stand standard [+ - * /]",
		"junior 2-4 ends=turns turns=10 line=0 seconds=null standard steal=true zero junior [+ -]",
	})
}

func TestLayersOfOverrides(t *testing.T) {
	for _, c := range []struct{ name, lower, upper, sameAs string }{
		{"nothing", `{}`, `{}`, `{"preset": "tournament"}`},
		{"the later wins", `{"turns": 5, "steal": true}`, `{"turns": 7, "steal": false}`, `{"turns": 7}`},
		{"the rest stays", `{"preset": "classic", "seconds": 20, "dice": [6,6,10]}`, `{"turns": 7}`, `{"preset": "classic", "seconds": 20, "dice": [10,6,6], "turns": 7}`},
		{"a preset starts afresh", `{"turns": 5, "board": "spiral"}`, `{"preset": "classic"}`, `{"preset": "classic"}`},
		{"null or 0 is no limit", `{"seconds": 20}`, `{"seconds": null}`, `{"seconds": 0}`},
		{"a name replaces a grid", `{"board": [[1, 2]]}`, `{"board": "spiral"}`, `{"board": "spiral"}`},
		{"a name wins over a grid sent with it", `{}`, `{"board": "spiral", "grid": [[1, 2]]}`, `{"board": "spiral"}`},
		{"a grid alone is a custom board", `{"board": "spiral"}`, `{"grid": [[1, 2]]}`, `{"board": [[1, 2]]}`},
		{"a board brings its dice", `{}`, `{"board": "d10"}`, `{"board": "d10", "dice": [10,10,10]}`},
		{"and takes them away", `{"board": "large"}`, `{"board": "standard"}`, `{}`},
		{"but not over chosen dice", `{"dice": [6,6,10]}`, `{"board": "d10"}`, `{"board": "d10", "dice": [6,6,10]}`},
		{"a board brings its operations", `{}`, `{"board": "tic_tac_toe_math"}`, `{"board": "tic_tac_toe_math", "operations": ["+", "-"]}`},
		{"operations as signs", `{}`, `{"operations": ["÷", "×", "x", "−"]}`, `{"operations": ["-", "*", "/"]}`},
		{"operations as words", `{}`, `{"operations": ["Plus", "subtraction", "divided by"]}`, `{"operations": ["+", "-", "/"]}`},
	} {
		rules, err := Resolve(decode[Overrides](t, c.lower), decode[Overrides](t, c.upper))
		if err != nil || !rules.Equal(rulesOf(t, c.sameAs)) {
			t.Errorf("%s: got %s, %v; want the same as %s", c.name, encode(t, rules), err, c.sameAs)
		}
	}
}

// variants each differ from every other.
var variants = []string{
	`{}`, classic, extended, ticTacToe, `{"preset": "junior"}`, `{"preset": "tic_tac_toe", "line": 4}`,
	`{"turns": 3}`, `{"seconds": null}`, `{"seconds": 45}`, `{"scoring": "hybrid"}`, `{"steal": true}`, `{"mistakes": "stand"}`,
	`{"dice": [6,6,10]}`, `{"operations": ["+", "*"]}`, `{"negative_steps": false}`, `{"fraction_steps": false}`,
	`{"board": "grade3"}`, `{"board": "d10", "dice": [6,6,6]}`, `{"board": [[1, null], [0, 1]]}`, `{"board": [[1, 0], [0, 1]]}`,
}

func TestEqualSeesEveryOverride(t *testing.T) {
	for _, a := range variants {
		for _, b := range variants {
			want(t, a+" equals "+b, rulesOf(t, a).Equal(rulesOf(t, b)), a == b)
		}
	}
}

func TestRulesSurviveStorageAndBeingSentBack(t *testing.T) {
	for _, overrides := range variants {
		rules := rulesOf(t, overrides)
		want(t, "stored rules", decode[Rules](t, encode(t, rules)), rules)
		want(t, "stored overrides", rulesOf(t, encode(t, decode[Overrides](t, overrides))), rules)

		decoder := json.NewDecoder(strings.NewReader(encode(t, rules)))
		decoder.DisallowUnknownFields()
		var sentBack Overrides
		if err := decoder.Decode(&sentBack); err != nil {
			t.Fatal(err)
		}
		again, err := Resolve(sentBack)
		want(t, "error", err, nil)
		want(t, "rules sent back", again, rules)
	}
}

func TestBadRulesAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct{ overrides, code, cause string }{
		{`{"preset": "blitz"}`, "bad_rules", "no preset"},
		{`{"turns": 0}`, "bad_rules", "turns"},
		{`{"turns": 501}`, "bad_rules", "turns"},
		{`{"preset": "extended", "turns": -1}`, "bad_rules", "turns"},
		{`{"seconds": -1}`, "bad_rules", "seconds"},
		{`{"seconds": 3601}`, "bad_rules", "seconds"},
		{`{"scoring": "double"}`, "bad_rules", "no scoring"},
		{`{"mistakes": "forgive"}`, "bad_rules", "mistakes"},
		{`{"line": 3}`, "bad_rules", "Only tic-tac-toe"},
		{`{"preset": "tic_tac_toe", "line": 2}`, "bad_rules", "3, 4 or 5"},
		{`{"preset": "tic_tac_toe", "line": 6}`, "bad_rules", "3, 4 or 5"},
		{`{"preset": "tic_tac_toe", "line": 5, "board": "tic_tac_toe_math"}`, "bad_rules", "nobody could win"},
		{`{"dice": []}`, "bad_rules", "three dice, each with 2 to 30 faces"},
		{`{"dice": [6, 6]}`, "bad_rules", "three dice, each with 2 to 30 faces"},
		{`{"dice": [6, 6, 1]}`, "bad_rules", "three dice, each with 2 to 30 faces"},
		{`{"dice": [6, 6, 31]}`, "bad_rules", "three dice, each with 2 to 30 faces"},
		{`{"operations": []}`, "bad_rules", "at least one"},
		{`{"operations": ["^"]}`, "bad_rules", "no operation"},
		{`{"operations": ["+-"]}`, "bad_rules", "no operation"},
		{`{"board": "round"}`, "bad_board", "no board"},
		{`{"board": "custom"}`, "bad_board", "empty"},
		{`{"board": []}`, "bad_board", "empty"},
		{`{"board": [[]]}`, "bad_board", "empty"},
		{`{"board": [[null]]}`, "bad_board", "empty"},
		{`{"board": [[1, 2], [3]]}`, "bad_board", "ragged"},
		{`{"board": [[1], null]}`, "bad_board", "ragged"},
		{`{"board": [[-1]]}`, "bad_board", "holds -1"},
		{`{"board": [[100000]]}`, "bad_board", "holds 100000"},
		{`{"board": [[` + strings.Repeat("1,", 32) + `1]]}`, "bad_board", "too large"},
		{`{"board": [` + strings.Repeat("[1],", 32) + `[1]]}`, "bad_board", "too large"},
	} {
		_, err := Resolve(decode[Overrides](t, c.overrides))
		if codeOf(err) != c.code || !strings.Contains(fmt.Sprint(err), c.cause) {
			t.Errorf("%s: got %s (%v), want %s that mentions %q", c.overrides, codeOf(err), err, c.code, c.cause)
		}
	}
	var board BoardChoice
	want(t, "a board of words", codeOf(json.Unmarshal([]byte(`[["one"]]`), &board)), "bad_board")
}

func TestDamagedStoredRulesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*Rules){
		"nothing at all":        func(r *Rules) { *r = Rules{} },
		"another ending":        func(r *Rules) { r.Ends = EndsAllOut },
		"an unknown operation":  func(r *Rules) { r.Operations[0] = "^" },
		"an operation repeated": func(r *Rules) { r.Operations[0] = Divide },
	} {
		rules := rulesOf(t, `{}`)
		damage(&rules)
		want(t, name, codeOf(rules.Validate()), "bad_rules")
	}
}

func TestMaxTotal(t *testing.T) {
	want(t, "tournament", rulesOf(t, `{}`).MaxTotal(), 190)
	want(t, "five turns", rulesOf(t, `{"turns": 5}`).MaxTotal(), 95)
	want(t, "classic, for four", rulesOf(t, classic).MaxTotal(), 370)
	want(t, "classic, for two", refusal(sit(t, 2, classic).ReadResult([]int{191, 0})), "bad_totals")
	want(t, "a trio", refusal(sit(t, 3, `{}`).ReadResult([]int{191, 0, 0})), "bad_totals")
}
