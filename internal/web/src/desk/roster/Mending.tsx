import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { submitting } from "../../shared/forms/actions";
import { type Option, Select } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Check, TextField } from "../../shared/ui/Field";
import { Paged } from "../../shared/ui/Paged";
import { count } from "../../shared/words";
import { cellText, columnLetter, type Row, sampleOf } from "./cells";

type Column = Schema<"Column">;

function columnName({ number, heading }: Column): string {
  return heading || `Column ${columnLetter(number)}`;
}

interface ProblemsProps {
  problems: Schema<"Row">[];
  columns: Column[];
  /** Left out where the rows cannot be mended here. */
  rows?: Row[];
  onMend(row: number, cells: Map<number, string>): void;
  onLeaveOut(row: number): void;
}

export function Problems({ problems, columns, rows, onMend, onLeaveOut }: ProblemsProps) {
  const byRow = new Map<number, string[]>();
  for (const { row, message } of problems) byRow.set(row, [...(byRow.get(row) ?? []), message]);
  return (
    <Card
      class="card-attention"
      icon="warning"
      title={`${count(byRow.size, "row needs", "rows need")} mending`}
      about="Put it right here. Your own file is not changed."
    >
      <Paged items={[...byRow]} size={10} what="rows">
        {(page) => (
          <ul class="lines">
            {page.map(([number, messages]) => {
              const row = rows?.find((candidate) => candidate.number === number);
              return (
                <li key={number} class="stack tight">
                  <p role="status">
                    <b>Row {number}:</b> {messages.join(" ")}
                  </p>
                  {row && (
                    <RowForm
                      row={row}
                      columns={columns}
                      onMend={(cells) => onMend(number, cells)}
                      onLeaveOut={() => onLeaveOut(number)}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

interface RowProps {
  row: Row;
  columns: Column[];
  onMend(cells: Map<number, string>): void;
  onLeaveOut(): void;
}

function RowForm({ row, columns, onMend, onLeaveOut }: RowProps) {
  const [typed, setTyped] = useState(new Map<number, string>());
  const used = columns.filter(({ field }) => field);
  return (
    <form class="mend" aria-label={`Row ${row.number}`} onSubmit={submitting(() => onMend(typed))}>
      {(used.length > 1 ? used : columns).map((column) => (
        <TextField
          key={column.number}
          label={columnName(column)}
          value={typed.get(column.number) ?? cellText(row, column.number)}
          onValue={(text) => setTyped(new Map(typed).set(column.number, text))}
        />
      ))}
      <div class="row">
        <Button type="submit" kind="sunny" disabled={typed.size === 0}>
          Mend the row
        </Button>
        <Button kind="quiet" onClick={onLeaveOut}>
          Leave it out
        </Button>
      </div>
    </form>
  );
}

const childFields: Option[] = [
  ["name", "Child's name"],
  ["first_name", "First name"],
  ["last_name", "Last name"],
  ["grade", "Grade"],
  ["age", "Age"],
  ["birth_date", "Birth date"],
];
const otherFields: Option[] = [
  ["external_id", "Student id"],
  ["school", "School"],
  ["division", "Division"],
  ["family", "Family"],
  ["extra_seconds", "Extra seconds"],
  ["reserve", "Reserve"],
  ["consent", "Consent to be shown"],
  ["hidden", "Hide from the public"],
  ["status", "Coming or not"],
  ["role", "Role"],
];

/** A form may have several children on a row, so the fields go up to one child more than any column has. */
function fieldOptions(columns: Column[]): Option[] {
  const most = Math.max(1, ...columns.map(({ field }) => Number(field.match(/_(\d+)$/)?.[1] ?? 1)));
  const options: Option[] = [["", "Not used"], ...childFields, ...otherFields];
  for (let child = 2; child <= most + 1; child++) {
    for (const [field, label] of [...childFields, ...otherFields]) {
      const value = `${field}_${child}`;
      if (childFields.some(([own]) => own === field) || columns.some((column) => column.field === value)) {
        options.push([value, `Child ${child}: ${label.replace("Child's ", "").toLowerCase()}`]);
      }
    }
  }
  return options;
}

interface ColumnsProps {
  columns: Column[];
  rows: Row[];
  onChoose(column: Column, field: string): void;
  /** The column whose names begin with the surname, or 0 for none. */
  onSurnameFirst(column: number): void;
}

export function Columns(props: ColumnsProps) {
  const whole = props.columns.find(({ field }) => field === "name");
  const options = fieldOptions(props.columns);
  return (
    <Card title="What each column is" icon="sheet" about="Change any that Contig guessed wrong.">
      {props.columns.map((column) => (
        <Select
          key={column.number}
          label={column.heading ? `${columnLetter(column.number)}: ${column.heading}` : columnName(column)}
          hint={sampleOf(props.rows, column, 2)}
          value={column.field}
          options={options}
          onValue={(field) => props.onChoose(column, field)}
        />
      ))}
      {whole && !props.columns.some(({ field }) => field === "last_name") && (
        <Check
          label="The last name comes first"
          hint="As in “Lindqvist Ada”. The public page shows first names, so the order matters."
          checked={whole.surname_first ?? false}
          onChecked={(checked) => props.onSurnameFirst(checked ? whole.number : 0)}
        />
      )}
    </Card>
  );
}
