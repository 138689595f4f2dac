// What the screens call the API's fields and values, where that is not just the name with spaces in it.

const fields: Record<string, string> = {
  external_id: "student id",
  did_not_play: "seats that did not play",
  division_id: "division",
  first_turn: "who starts",
  fraction_steps: "a fraction in the first step",
  grid: "your own board",
  grouping: "who plays whom",
  hold_results: "results held back",
  keep: "version kept",
  left_early: "seats that left early",
  mistakes: "a wrong answer",
  negative_steps: "below zero in the first step",
  odd_player: "child left over",
  participant_ribbons: "ribbons for taking part",
  preset: "game",
  role: "for",
  round_count: "rounds",
  round_times: "starting times",
  seed: "draw number",
  stand_ins: "stand-ins",
  steal: "a challenger may take a passed turn",
  table_count: "tables",
  tiebreaks: "equal totals go by",
  ties: "after a shared 1st",
};

const values: Record<string, string> = {
  check_in: "check-in",
  dense: "2nd place",
  display: "the projector",
  false: "no",
  skip: "3rd place",
  stand: "stands unless challenged",
  stand_in: "stand-in",
  true: "yes",
  zero: "scores nothing",
};

export const spoken = (name: string) => name.replaceAll("_", " ");

export const fieldWords = (name: string) => fields[name] ?? spoken(name);

export const valueWords = (value: string) => new Map(Object.entries(values)).get(value) ?? spoken(value);
