import { toggled } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { isolated, listed } from "../../shared/words";
import type { Sheet } from "../day/day";
import "./absences.css";

/** Who was missing from a game, by seat. It is sent along with the totals. */
export type Absences = Pick<Sheet, "did_not_play" | "left_early">;
type Kind = keyof Absences;

const kinds: { kind: Kind; label: string; key: string }[] = [
  { kind: "did_not_play", label: "Did not play", key: "X" },
  { kind: "left_early", label: "Left early", key: "L" },
];

export const absencesOf = ({ did_not_play, left_early }: Absences = {}): Absences => ({ did_not_play, left_early });

const isMarked = (absences: Absences, kind: Kind, seat: number) => absences[kind]?.includes(seat) ?? false;

/** The mark that a key typed in a child's box switches. */
export const markOfKey = (pressed: string) => kinds.find(({ key }) => key === pressed.toUpperCase())?.kind;

/** Switches one mark of a seat, which cannot have both. */
export function switched(absences: Absences, kind: Kind, seat: number): Absences {
  const seats = (of: Kind) => toggled(absences[of] ?? [], seat, of === kind && !isMarked(absences, kind, seat)).sort();
  return { did_not_play: seats("did_not_play"), left_early: seats("left_early") };
}

/** The totals as typed, with 0 for a child who did not play. */
export function withZeros(typed: string[], absences: Absences): string[] {
  return typed.map((total, i) => (isMarked(absences, "did_not_play", i + 1) ? "0" : total));
}

/** A child who is given a total did play after all. */
export function afterTyping(absences: Absences, seat: number, total: string): Absences {
  const played = isMarked(absences, "did_not_play", seat) && total !== "0";
  return played ? switched(absences, "did_not_play", seat) : absences;
}

/** The totals of the children who played a whole game, which alone can be called unusual. */
export function wholeGames(totals: number[], { did_not_play = [], left_early = [] }: Absences): number[] {
  if (left_early.length > 0) return [];
  const alone = did_not_play.length === totals.length - 1;
  return totals.filter((total, i) => !did_not_play.includes(i + 1) && !(alone && total === 0));
}

/** "Ivy did not play", or nothing where everyone played to the end. */
export function absenceWords(seats: readonly { name: string }[], absences: Absences): string {
  return kinds
    .flatMap(({ kind, label }) => {
      const names = seats.filter((_, i) => isMarked(absences, kind, i + 1)).map(({ name }) => isolated(name));
      return names.length > 0 ? `${listed(names)} ${label.toLowerCase()}` : [];
    })
    .join(", and ");
}

interface MarksProps {
  name: string;
  seat: number;
  absences: Absences;
  onAbsences(absences: Absences): void;
  /** The child's box takes a key for each mark, so Tab goes straight on to the next box. */
  keys?: boolean;
}

export function AbsenceMarks({ name, seat, absences, onAbsences, keys }: MarksProps) {
  return (
    <div class="row tight absence-marks">
      {kinds.map(({ kind, label, key }) => (
        <Button
          key={kind}
          size="small"
          icon={isMarked(absences, kind, seat) ? "check" : undefined}
          aria-label={`${label}${keys ? ` ${key}` : ""}: ${name}`}
          aria-pressed={isMarked(absences, kind, seat)}
          tabIndex={keys ? -1 : undefined}
          onClick={() => onAbsences(switched(absences, kind, seat))}
        >
          {label} {keys && <kbd>{key}</kbd>}
        </Button>
      ))}
    </div>
  );
}

/** What the marks will do to the standings. */
export function AbsenceEffect({ seats, absences }: { seats: readonly { name: string }[]; absences: Absences }) {
  const { did_not_play = [], left_early = [] } = absences;
  const stayed = seats.filter((_, i) => !did_not_play.includes(i + 1) && !left_early.includes(i + 1));
  if (stayed.length === seats.length) return null;
  const others = listed(stayed.map(({ name }) => isolated(name)));
  let effect = "";
  if (stayed.length > 0 && left_early.length > 0) {
    effect = `Type the points so far. For ${others}, the round counts as a bye does, if that is more.`;
  } else if (stayed.length === 1) {
    effect = `If ${others} played a stand-in, type that total. If not, type 0, and the round counts as a bye.`;
  }
  return (
    <Notice>
      {absenceWords(seats, absences)}. {effect}
    </Notice>
  );
}
