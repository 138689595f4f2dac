import { type Option, Select } from "../../shared/forms/inputs";
import type { Scoring } from "./passes";

export const scorings: Option<Scoring>[] = [
  ["children", "Children score"],
  ["adult", "An adult scores"],
  ["paper", "Paper"],
];

export function ScoringSelect({ table, ...choice }: { table: number; value: Scoring; onValue(value: Scoring): void }) {
  return <Select label={`Table ${table}`} options={scorings} {...choice} />;
}

export const aboutScoring =
  "Children of eight or more can share a tablet and score their own game. An adult can score on a tablet. Any other table uses paper.";
