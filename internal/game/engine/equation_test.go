package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestWaysToWriteAnEquation(t *testing.T) {
	huge := strings.Repeat("9", 90)
	game := sit(t, 2, `{}`).Game
	// The dice are 3, 4 and 2 throughout.
	for wanted, equations := range map[string][]string{
		"valid 14": {
			"14=2(3+4)", "{3+4}2", "[3+4]*(2)", "(2)(3+4)", "2 [ 3 + 4 ]", "{[(3)+(4)]}x2", "14 is 3 times 4 plus 2", "2+3(4)",
			"3+4=7,7×2=14", "3+4=7 then 2×7", "3+4=7 THEN 7(2)", "3+4=7;\nthen 7×2", "3+4=7\r\n7×2=14\r\n", "\n3+4=7\n\n(7)2",
			"7=3+4, 14=7×2", "(3+4)=7, (7×2)=14", "3+4=7, 7×2=14;", "3 plus 4 makes 7, then 7 times 2 makes 14",
			"3+4=7×2=14", "3+4=7(2)", "3plus4is7times2equals14", "3×4=12+2",
			"(3+4)×2=7×2", "(3+4)×2=8×9=14", "(3+4)×2=(7)×2=7+7=14", "(3+4)\n×2\n=\n14", "(3\t+\u00a04)\u3000×\u20092",
			"［３＋４］＊２", "｛３＋４｝Ｘ２", "３＋４＝７，７ｘ２＝１４", "３＋４＝７；２×７",
			strings.Repeat("(", 97) + "3×4+2" + strings.Repeat(")", 97) + " ",
		},
		"valid 3":  {"4-3+2", "4−3+2", "4–3+2", "4—3+2", "4－3＋2", "4 MINUS 3 plus 2", "4 Take  Away 3 + 2", "2-(3-4)", "4-3=1+2"},
		"valid 6":  {"4÷2×3", "4/2*3", "4:2·3", "4／2•3", "4：2⋅3", "4 DIVIDED\tBY 2 times 3", "4÷2(3)", "3÷(2÷4)", "3÷2×4"},
		"valid 5":  {"3+4=7, 7-2", "4÷2=2, 2+3", "4÷2=2, 3+2=5"},
		"valid 11": {"3+4×2", "3+4×2=11", "3+4(2)"},
		"valid 2":  {"2×3=6, 6-4", "2×3-4", "4-3=1, 2÷1"},

		"wrong_result 14": {"3+(4×2)=14", "3+4=8, 8×2=14", "3×4=7×2=14", "3+4+2=7×2=14", "3+4=" + huge + "×2=14"},
		"wrong_result 15": {"(3+4)×2=15", "(3+4)×2=7×2=15", "3+4=7×2=15", "3+4=7, 7×2=15"},
		"wrong_result 16": {"3+4=8, 8×2", "3+4=8×2"},
		"wrong_result 4":  {"3÷2=1, 1×4=4", "3-4=2, 2+2"},
		"wrong_dice 14":   {"14", "7×2", "3+4=7×2×1=14", "3+4+2=9, 9+5", huge + "+4+2=14", huge + "-" + huge + "+14", "18446744073709551619×4+2=14"},

		"needs_brackets": {"3+4×2=14", "14=3+4×2", "3 plus 4 times 2 is 14", "3+4×2=7×2=14", "3+4(2)=14", "(3+4×2)=14", "4-2×3=6", "2+4÷3=2"},
		"not_on_board":   {"3+4=7, 7×2=43", "3÷4+2", "2-3-4", "2-3×4", "4-3=1, 1-2", "3÷(4-4)", huge + "×" + huge, "3+4+2=" + huge, "3+4+2=18446744073709551625", "3+4+2=0"},
		"unreadable_equation": {
			" ", "=", "()", "3+4+2=", "=3+4+2", "3+4+2==9", "+3+4+2", "(3+4]×2", "3+4)×2", ")3+4(2", "3**2+4", "3xx4+2",
			"3^2+4", "3²+4", "√4+3+2", "4!+3+2", "3.0+4+2", "3,5×4", "½×4+3", "3+4+2=9.0", "1e1+4", "three plus 4 plus 2", "3 take 4", "3+4+2\x00", "3+4+\xff2",
			"-3+4+2", "4+(-3)+2", "4×-3+2", "3-4=-1, -1+2", "3-4=-1+2=1", "3-4=1\n-1+2", "2÷4=1/2, 3÷1/2", "3÷2=3/2×4=6",
			"3+4, 7×2=14", "3+4=7, 6×2", "3+4=7, ×2=14", "3+4=7, 7", "3=3, 3+4+2", "3+4=7, 7×2=14, 14+1=15", "3+4=7×2=14+1=15", "3+4=7 7×2=14",
			strings.Repeat("(", 98) + "3×4+2" + strings.Repeat(")", 98),
		},
	} {
		for _, equation := range equations {
			want(t, fmt.Sprintf("%q", equation), answer(game, says(3, 4, 2, equation)), wanted)
		}
	}
}

func TestTheLengthLimitCountsCharacters(t *testing.T) {
	equation := "（３＋４）×２" + strings.Repeat("\u3000", 193)
	game := sit(t, 2, `{}`).Game
	want(t, "200 characters", answer(game, says(3, 4, 2, equation)), "valid 14")
	want(t, "201 characters", answer(game, says(3, 4, 2, equation+" ")), "unreadable_equation")
}

func TestAStatedResultStandsForTheStepAndNotForADie(t *testing.T) {
	game := sit(t, 2, `{}`).Game
	want(t, "with a second 5", answer(game, says(2, 3, 5, "2+3=5, 5×5")), "valid 25")
	want(t, "without it", answer(game, says(2, 3, 5, "2+3=5, 5×2")), "wrong_dice 10")
	want(t, "as the divisor", answer(game, says(1, 2, 6, "1+2=3, 6÷3")), "valid 2")
	want(t, "a step of zero", answer(game, says(3, 3, 5, "3-3=0, 5÷0=5")), "division_by_zero 5")
}

func TestNeedsBracketsShowsBothReadings(t *testing.T) {
	_, err := sit(t, 2, `{}`).ReadTurn(says(3, 4, 2, "3+4x2=14"), nil)
	want(t, "message", fmt.Sprint(err),
		"As written this means 3+(4×2), which is 11. From left to right it means (3+4)×2, which is 14. Add brackets to show which the player said.")
}

func TestEveryFormInEverySpellingIsTheSameMove(t *testing.T) {
	signs := map[Operation][]string{
		Add:      {"+", "＋", "plus"},
		Subtract: {"-", "−", "–", "—", "－", "minus", "take away"},
		Multiply: {"×", "x", "X", "*", "·", "•", "⋅", "＊", "times"},
		Divide:   {"÷", "/", ":", "／", "divided by"},
	}
	game := sit(t, 2, `{}`).Game
	rapid.Check(t, func(t *rapid.T) {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "spelling") }
		dice := rapid.SliceOfN(rapid.IntRange(1, 6), 3, 3).Draw(t, "dice")
		var formulas []formula
		for f, number := range game.rules.formulas(dice) {
			if number > 0 {
				formulas = append(formulas, f)
			}
		}
		f := rapid.SampledFrom(formulas).Draw(t, "formula")
		square, _ := game.rules.evaluate(f)
		a, b, c, result := fmt.Sprint(f.a), fmt.Sprint(f.b), fmt.Sprint(f.c), fmt.Sprint(square)
		left, right, is := pick(signs[f.left]...), pick(signs[f.right]...), pick("=", "＝", "is", "equals", "makes")
		brackets := strings.Split(pick("()", "[]", "{}", "（）"), "")

		first, finish := []string{a, left, b}, func(step ...string) []string { return append(step, right, c) }
		if f.rightFirst {
			first, finish = []string{b, right, c}, func(step ...string) []string { return append([]string{a, left}, step...) }
		}
		one := finish(slices.Concat(brackets[:1], first, brackets[1:])...)
		forms := [][]string{one, slices.Concat(one, []string{is, result}), slices.Concat([]string{result, is}, one)}
		if f.difficulty() == 0 {
			second := finish(f.firstStep().text())
			if rapid.Bool().Draw(t, "stated") {
				second = append(second, is, result)
			}
			forms = append(forms,
				slices.Concat(one, []string{is}, second),
				slices.Concat(first, []string{is, f.firstStep().text(), pick(",", ";", "then", "\n", ", then")}, second))
			if !f.rightFirst {
				forms = append(forms, slices.Concat(first, []string{is}, second))
			}
		}
		for _, form := range forms {
			text := strings.Join(form, pick("", " ", "\t", "\u00a0"))
			if rapid.Bool().Draw(t, "capitals") {
				text = strings.ToUpper(text)
			}
			want(t, fmt.Sprintf("%q", text), answer(game, TurnInput{Dice: dice, Equation: text}), "valid "+result)
		}
	})
}

// FuzzEquation checks that any text is refused in words or recorded soundly, and
// that the reader's unbounded arithmetic agrees with the judge's.
func FuzzEquation(f *testing.F) {
	for _, line := range linesOf(f, "equations.jsonl") {
		f.Add(decode[equationCase](f, line).Request.Equation)
	}
	rules := rulesOf(f, `{}`)
	slips := []string{"unreadable_equation", "not_on_board", "needs_brackets", "bad_move"}
	f.Fuzz(func(t *testing.T, text string) {
		game := Replay(rules, 2, nil)
		e, err := game.ReadTurn(says(3, 4, 2, text), nil)
		if err != nil {
			if message := err.Error(); !slices.Contains(slips, codeOf(err)) || !utf8.ValidString(message) || !strings.HasSuffix(message, ".") {
				t.Fatalf("refused with %s: %q", codeOf(err), message)
			}
			return
		}
		if err := e.Validate(rules, 2); err != nil {
			t.Fatal(err)
		}
		want(t, "the stored event", decode[Event](t, encode(t, e)), e)
		game.Apply(e)
		said, _ := readEquation(text)
		if game.State().Turns[0].Verdict == VerdictValid && !(said.expression.makes(e.Move.Square) && rules.canMake(e.Dice, e.Move.Square)) {
			t.Fatalf("judged valid for %d", e.Move.Square)
		}
	})
}
