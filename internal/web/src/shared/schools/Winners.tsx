import { useState } from "preact/hooks";
import { ApiError } from "../api/client";
import type { Schema } from "../api/types";
import { NumberField, numberOrNull, Radios, Select } from "../forms/inputs";
import { upTo } from "../lists";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { gradeName } from "../words";
import type { Qualifier } from "./labels";
import type { Received } from "./Outcome";
import "./winners.css";

interface Line {
  key: number;
  name: string;
  level: string;
  total: string;
  error?: string;
}

const grades = [["", "Choose"] as const, ...upTo(14).map((n) => [String(n - 2), gradeName(n - 2)] as const)];

/**
 * The fields for typing in a school's winners, and the work that sends them. They start from the
 * results that were typed before, since new ones replace the old.
 */
export function useWinners(before: Qualifier[], put: (body: Schema<"Winners">) => Promise<Received>) {
  const listed = before.filter(({ status }) => status !== "dropped");
  const [by, setBy] = useState<"grade" | "age">(listed[0]?.grade === null ? "age" : "grade");
  const [rounds, setRounds] = useState("");
  const [lines, setLines] = useState<Line[]>(() =>
    listed.length > 0
      ? listed.map((child, key) => ({
          key,
          name: child.name,
          level: `${child[by] ?? ""}`,
          total: `${child.total ?? ""}`,
        }))
      : upTo(3).map((key) => ({ key, name: "", level: "", total: "" })),
  );

  async function send(): Promise<Received> {
    const filled = lines.filter(({ name, total }) => name.trim() || total);
    if (filled.length === 0) throw new Error("Type in at least one child.");
    const children = filled.map(({ name, level, total }) => ({
      name,
      [by]: numberOrNull(level) ?? undefined,
      total: numberOrNull(total) ?? undefined,
    }));
    try {
      return await put({ children, round_count: numberOrNull(rounds) ?? undefined });
    } catch (error) {
      const rows = (error instanceof ApiError && error.problem.rows) || [];
      const faults = new Map(rows.map(({ row, message }) => [filled[row - 1]?.key, message]));
      setLines((all) => all.map((line) => ({ ...line, error: faults.get(line.key) })));
      throw rows.length > 0 ? new Error("Nothing was changed. Mend what is marked above, and try again.") : error;
    }
  }

  function bind(line: Line, name: "name" | "level" | "total") {
    const onValue = (value: string) =>
      setLines((all) => all.map((one) => (one.key === line.key ? { ...one, [name]: value, error: undefined } : one)));
    return { value: line[name], onValue };
  }

  function addLine() {
    const key = 1 + Math.max(0, ...lines.map((line) => line.key));
    setLines([...lines, { key, name: "", level: lines[lines.length - 1]?.level ?? "", total: "" }]);
  }

  const fields = (
    <>
      <p>
        List each {by}'s children best first, with a few spare to be alternates. Give a total for every child, or for
        none.
      </p>
      <div class="winners-by">
        <Radios
          label="The children go by"
          options={[
            ["grade", "Grade"],
            ["age", "Age"],
          ]}
          value={by}
          onValue={(next) => {
            setBy(next);
            setLines(lines.map((line) => ({ ...line, level: "" })));
          }}
        />
      </div>
      {lines.map((line, i) => (
        <fieldset key={line.key} class="winner" aria-label={`Child ${i + 1}`}>
          <TextField label={`Child ${i + 1}`} maxLength={100} autocomplete="off" {...bind(line, "name")} />
          {by === "grade" ? (
            <Select label="Grade" options={grades} {...bind(line, "level")} />
          ) : (
            <NumberField label="Age" {...bind(line, "level")} />
          )}
          <TextField
            label="Total"
            type="number"
            inputMode="decimal"
            step="any"
            min={0}
            max={100_000}
            {...bind(line, "total")}
          />
          <Button
            kind="quiet"
            icon="trash"
            aria-label={`Remove child ${i + 1}`}
            onClick={() => setLines(lines.filter((one) => one !== line))}
          />
          {line.error && (
            <p class="field-error" role="alert">
              {line.error}
            </p>
          )}
        </fieldset>
      ))}
      <div class="row">
        <Button icon="plus" onClick={addLine}>
          Add a child
        </Button>
      </div>
      <div class="short-field">
        <NumberField label="Rounds played" hint="Optional." min={1} max={30} value={rounds} onValue={setRounds} />
      </div>
    </>
  );
  return { fields, send };
}
