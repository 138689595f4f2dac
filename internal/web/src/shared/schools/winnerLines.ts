// The lines of the form for typing in a school's winners, from what was sent before and back to a request.

import type { Schema } from "../api/types";
import { numberOrNull } from "../forms/inputs";
import { upTo } from "../lists";

type Sent = Schema<"SentWinner">;

export interface Line {
  key: number;
  name: string;
  level: string;
  total: string;
  hidden: boolean;
  seconds: string;
  /** The child as last sent, for what the form has no field for. */
  was?: Sent;
  error?: string;
}

export interface Form {
  by: "grade" | "age";
  rounds: string;
  lines: Line[];
}

export function emptyLine(key: number, level = ""): Line {
  return { key, name: "", level, total: "", hidden: false, seconds: "" };
}

export function formOf({ children, round_count }: Schema<"SentWinners">): Form {
  const by = children.length > 0 && children.every(({ grade }) => grade === undefined) ? "age" : "grade";
  // Once the places are let go, the order of the lines stands for them.
  const placed = children.every(({ place, alternate }) => place || alternate);
  const order = (a: Sent, b: Sent) => (a[by] ?? 0) - (b[by] ?? 0) || (a.place ?? 1e6) - (b.place ?? 1e6);
  const lines = (placed ? [...children].sort(order) : children).map((was, key) => ({
    key,
    was,
    name: was.name,
    level: `${was[by] ?? ""}`,
    total: `${was.total ?? ""}`,
    hidden: was.hidden ?? false,
    seconds: `${was.extra_seconds ?? ""}`,
  }));
  return { by, rounds: `${round_count ?? ""}`, lines: lines.length > 0 ? lines : upTo(3).map((key) => emptyLine(key)) };
}

export function filledLines({ lines }: Form): Line[] {
  return lines.filter(({ name, total }) => name.trim() || total);
}

/**
 * A place overrules a total, and carries the school's tiebreaks. So the places sent before are sent again for a
 * grade or an age until one of its totals is changed or a child is added to it.
 */
export function requestOf(form: Form): Schema<"Winners"> {
  const { by, rounds } = form;
  const filled = filledLines(form);
  const unchanged = ({ was, level, total }: Line) =>
    was && `${was[by] ?? ""}` === level && `${was.total ?? ""}` === total;
  const reordered = new Set(filled.filter((line) => !unchanged(line)).map(({ level }) => level));
  const children = filled.map(({ was, name, level, total, hidden, seconds }) => ({
    ...was,
    name,
    [by]: numberOrNull(level) ?? undefined,
    total: numberOrNull(total) ?? undefined,
    place: reordered.has(level) ? undefined : was?.place,
    // A name that was typed over may be another child's, whom the id would make into the first.
    external_id: name === was?.name ? was.external_id : undefined,
    hidden,
    extra_seconds: Number(seconds),
  }));
  return { children, round_count: numberOrNull(rounds) ?? undefined };
}
