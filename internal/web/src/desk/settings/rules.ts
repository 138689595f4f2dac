import type { Rules, Schema } from "../../shared/api/types";
import { gridText, readGrid } from "../../shared/boards/gridText";
import type { Option } from "../../shared/forms/inputs";

export const presets: Option[] = [
  ["tournament", "Tournament Contig"],
  ["classic", "Classic Contig"],
  ["junior", "Junior: adding and taking away"],
  ["neighbors", "Neighbors: only touching squares score"],
  ["hybrid", "Hybrid: the square's number scores too"],
  ["extended", "Extended: play until everyone is out"],
  ["tic_tac_toe", "Tic-tac-toe: a line wins"],
];

export const boards: Option[] = [
  ["standard", "Standard"],
  ["spiral", "Spiral"],
  ["junior", "Junior, 0 to 18"],
  ["tic_tac_toe_math", "Four by four, for grades 1 and 2"],
  ["grade3", "Shaped like a 3"],
  ["grade4", "Shaped like a 4"],
  ["grade5", "Shaped like a 5"],
  ["grade6", "Shaped like a 6"],
  ["d10", "For three ten-sided dice"],
  ["large", "Large, for three twelve-sided dice"],
  ["custom", "My own"],
];

export function formOf(rules: Rules) {
  return {
    preset: rules.preset as string,
    turns: String(rules.turns ?? ""),
    line: String(rules.line ?? ""),
    seconds: String(rules.seconds ?? ""),
    scoring: rules.scoring,
    mistakes: rules.mistakes,
    board: rules.board,
    grid: gridText(rules.grid),
    dice: rules.dice.map(String),
    operations: rules.operations,
    steal: rules.steal,
    negative_steps: rules.negative_steps,
    fraction_steps: rules.fraction_steps,
    always_calculate: Boolean(rules.always_calculate),
  };
}

export type RulesForm = ReturnType<typeof formOf>;

/**
 * The rules as the form has them. Another game starts afresh from its preset, but keeps a board of one's own. Dice and
 * operations that were left alone go unsaid when the board changes, so that a board with dice of its own brings them.
 */
export function overridesOf(form: RulesForm, before: RulesForm): Schema<"Overrides"> {
  if (form.preset !== before.preset) {
    const { preset } = form;
    if (form.board !== "custom") return { preset };
    // Junior is its operations, so it does not take the board's.
    const operations = preset === "junior" ? undefined : form.operations;
    return { preset, board: readGrid(form.grid), dice: form.dice.map(Number), operations };
  }
  const { grid, ...rest } = form;
  const unsaid = (name: "dice" | "operations") =>
    form.board !== before.board && form.board !== "custom" && String(form[name]) === String(before[name]);
  return {
    ...rest,
    turns: Number(form.turns) || undefined,
    line: Number(form.line) || undefined,
    seconds: Number(form.seconds) || null,
    board: form.board === "custom" ? readGrid(grid) : form.board,
    dice: unsaid("dice") ? undefined : form.dice.map(Number),
    operations: unsaid("operations") ? undefined : form.operations,
  };
}

export function rulesSummary({ preset, turns, seconds, board, dice, always_calculate }: Rules): string {
  const nameIn = (options: Option[], value: string) => options.find(([option]) => option === value)?.[1] ?? value;
  return [
    nameIn(presets, preset).split(":")[0],
    turns && `${turns} turns each`,
    seconds ? `${seconds} seconds a turn` : "no clock",
    `board: ${nameIn(boards, board).toLowerCase()}`,
    dice.some((faces) => faces !== 6) && `dice with ${dice.join(", ")} sides`,
    always_calculate && "the calculation on every turn",
  ]
    .filter(Boolean)
    .join(" · ");
}
