import type { Day } from "../day/day";
import type { Step } from "../day/pages";
import { OnTheDayStep } from "./qualify/OnTheDayStep";
import { QualifiersStep } from "./qualify/QualifiersStep";
import { tiesOf } from "./qualify/Ties";
import type { Region } from "./region";
import { ResultsStep } from "./results/ResultsStep";
import { SchoolsStep } from "./schools/SchoolsStep";
import { StandingsStep } from "./standings/StandingsStep";

export const steps: Step<Region>[] = [
  { id: "schools", label: "Schools", View: SchoolsStep, done: ({ schools }) => schools.length > 0 },
  {
    id: "results",
    label: "Results",
    View: ResultsStep,
    done: ({ overview }) => overview.items.length > 0 && overview.waiting.length === 0,
  },
  {
    id: "qualifiers",
    label: "Qualifiers",
    View: QualifiersStep,
    done: ({ children }) => children.some(({ player_id }) => player_id),
    waiting: ({ tournament, children, overview }) =>
      !tournament.final &&
      (children.some(({ pending }) => pending) || tiesOf(overview.items).length > 0) &&
      "needs you",
  },
  { id: "day", label: "On the day", View: OnTheDayStep, done: ({ tournament }) => tournament.final },
  { id: "standings", label: "Standings", View: StandingsStep, done: ({ tournament }) => tournament.final },
];

/** The address names a step of the regional, or "regional" for whichever step it opens at. */
export function isRegional(page: string | undefined): boolean {
  return page === "regional" || steps.some(({ id }) => id === page);
}

/** Where a regional opens. */
export function firstStep({ tournament }: Day): string {
  if (tournament.final) return "standings";
  return tournament.rounds_seated > 0 ? "day" : "schools";
}
