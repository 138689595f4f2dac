import type { ComponentType } from "preact";
import { DayStep } from "./qualify/DayStep";
import { QualifiersStep } from "./qualify/QualifiersStep";
import { tiesOf } from "./qualify/Ties";
import type { Region } from "./region";
import { ResultsStep } from "./results/ResultsStep";
import { SchoolsStep } from "./schools/SchoolsStep";
import { StandingsStep } from "./standings/StandingsStep";

export interface Step {
  /** Its name in the address. */
  id: string;
  label: string;
  View: ComponentType;
  done(region: Region): boolean;
  /** Something there waits for the organizer. */
  waiting?(region: Region): boolean;
}

export const steps: Step[] = [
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
      !tournament.final && (children.some(({ pending }) => pending) || tiesOf(overview.items).length > 0),
  },
  { id: "day", label: "On the day", View: DayStep, done: ({ tournament }) => tournament.final },
  { id: "standings", label: "Standings", View: StandingsStep, done: ({ tournament }) => tournament.final },
];

/** Where a regional opens. */
export function firstStep({ tournament }: Region): string {
  if (tournament.final) return "standings";
  return tournament.rounds_seated > 0 ? "day" : "schools";
}
