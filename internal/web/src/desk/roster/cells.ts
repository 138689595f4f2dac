// A sign-up list's cells while they are being mended. They go back to the server as CSV, each in its own row and
// column, so that a problem's row number still means what it does in the organizer's spreadsheet.

import type { Schema } from "../../shared/api/types";

export type Row = Schema<"WorksheetRow">;

export function cellText(row: Row, column: number): string {
  return row.cells.find((cell) => cell.column === column)?.text ?? "";
}

/** A column's first few values, below its heading. */
export function sampleOf(rows: Row[], { number, heading }: Schema<"Column">, most: number): string | undefined {
  const texts = rows.slice(0, 20).map((row) => cellText(row, number));
  const values = texts.slice(heading ? texts.indexOf(heading) + 1 : 0).filter(Boolean);
  return values.length > 0 ? `${values.slice(0, most).join(", ").slice(0, 60)}…` : undefined;
}

export function withCell(rows: Row[], number: number, column: number, text: string): Row[] {
  return rows.map((row) =>
    row.number === number
      ? { number, cells: [...row.cells.filter((cell) => cell.column !== column), { column, text }] }
      : row,
  );
}

/** Puts a worksheet's name above its rows, since a name such as "Grade 4" gives its children their grade. */
export function withTitle({ name, rows }: Schema<"Worksheet">): Row[] {
  const title = { number: 1, cells: [{ column: 1, text: name }] };
  return [title, ...rows.map((row) => ({ ...row, number: row.number + 1 }))];
}

export function toCsv(rows: Row[]): Blob {
  const lines: string[] = [];
  for (const { number, cells } of rows) {
    const fields: string[] = [];
    for (const { column, text } of cells) fields[column - 1] = `"${text.replaceAll('"', '""')}"`;
    lines[number - 1] = fields.join(",");
  }
  return new Blob([lines.join("\n")], { type: "text/csv" });
}

/** "A" for 1, and "AA" for 27, as a spreadsheet shows it. */
export function columnLetter(column: number): string {
  return column < 1 ? "" : columnLetter(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The organizer's choices of a field's column, after they say what one column is. Column 0 is none. */
export function withChoice(
  choices: Record<string, number>,
  { number, field: was }: Schema<"Column">,
  field: string,
): Record<string, number> {
  return { ...choices, ...(was && { [was]: 0 }), ...(field && { [field]: number }) };
}
