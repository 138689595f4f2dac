import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api/client";
import type { Schema } from "../api/types";
import { NumberField, Radios, Select } from "../forms/inputs";
import { upTo } from "../lists";
import { tabStore, useStored } from "../storage";
import { Button } from "../ui/Button";
import { Check, TextField } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { dotted, gradeName } from "../words";
import { emptyLine, type Form, filledLines, formOf, type Line, requestOf } from "./winnerLines";
import "./winners.css";

const grades = [["", "Choose"] as const, ...upTo(14).map((n) => [String(n - 2), gradeName(n - 2)] as const)];

/**
 * The fields for typing in a school's winners, and the work that sends them. They start from what was sent
 * before, since new results replace the old. What is typed is kept under the key until `discard`, across a reload.
 */
export function useWinners(key: string, before: Schema<"SentWinners"> = { children: [] }) {
  const [typed, keep] = useStored<Form | null>(tabStore, key, null);
  const form = typed ?? formOf(before);
  const { by, lines } = form;
  const faulty = lines.some(({ error }) => error);
  const change = (changes: Partial<Form>) => keep({ ...(tabStore.get<Form | null>(key, null) ?? form), ...changes });

  const list = useRef<HTMLDivElement>(null);
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    const first = refusals > 0 ? list.current?.querySelector(".field-error")?.closest("fieldset") : undefined;
    first?.querySelector("input")?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "center" });
  }, [refusals]);

  function mark(faults: Map<number | undefined, string>) {
    const now = tabStore.get<Form | null>(key, null) ?? form;
    change({ lines: now.lines.map((line) => ({ ...line, error: faults.get(line.key) })) });
  }

  async function send<Reply>(put: (body: Schema<"Winners">) => Promise<Reply>): Promise<Reply> {
    const filled = filledLines(form);
    if (filled.length === 0) throw new Error("Type in at least one child.");
    if (faulty) mark(new Map());
    try {
      return await put(requestOf(form));
    } catch (error) {
      const rows = (error instanceof ApiError && error.problem.rows) || [];
      if (rows.length === 0) throw error;
      mark(new Map(rows.map(({ row, message }) => [filled[row - 1]?.key, message])));
      setRefusals(refusals + 1);
      // With no message, the form's own notice does not appear, and so does not scroll away from the line.
      throw new Error("");
    }
  }

  function addLine() {
    const next = 1 + Math.max(0, ...lines.map((line) => line.key));
    change({ lines: [...lines, emptyLine(next, lines[lines.length - 1]?.level)] });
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
          onValue={(next) =>
            change({ by: next, lines: lines.map((line) => ({ ...line, level: `${line.was?.[next] ?? ""}` })) })
          }
        />
      </div>
      <div class="stack" ref={list}>
        {lines.map((line, i) => (
          <LineFields
            key={line.key}
            line={line}
            number={i + 1}
            by={by}
            onChange={(changes) =>
              change({ lines: lines.map((one) => (one === line ? { ...one, ...changes, error: undefined } : one)) })
            }
            onRemove={() => change({ lines: lines.filter((one) => one !== line) })}
          />
        ))}
      </div>
      <div class="row">
        <Button icon="plus" onClick={addLine}>
          Add a child
        </Button>
      </div>
      <div class="short-field">
        <NumberField
          label="Rounds played"
          hint="Optional."
          min={1}
          max={30}
          value={form.rounds}
          onValue={(rounds) => change({ rounds })}
        />
      </div>
      {faulty && <Notice tone="bad">Nothing was changed. Mend what is marked above, and try again.</Notice>}
    </>
  );
  return { fields, send, touched: typed !== null, discard: () => keep(null) };
}

interface LineProps {
  line: Line;
  number: number;
  by: Form["by"];
  onChange(changes: Partial<Line>): void;
  onRemove(): void;
}

function LineFields({ line, number, by, onChange, onRemove }: LineProps) {
  const bind = (name: "name" | "level" | "total" | "seconds") => ({
    value: line[name],
    onValue: (value: string) => onChange({ [name]: value }),
  });
  const needs = dotted(
    line.was?.alternate && "Alternate",
    line.hidden && "Hidden",
    line.seconds && `${line.seconds} extra seconds`,
  );
  return (
    <fieldset class="winner" aria-label={`Child ${number}`}>
      <TextField label={`Child ${number}`} maxLength={100} autocomplete="off" {...bind("name")} />
      {by === "grade" ? (
        <Select label="Grade" options={grades} {...bind("level")} />
      ) : (
        <NumberField label="Age" {...bind("level")} />
      )}
      <TextField label="Total" type="number" inputMode="decimal" step="any" min={0} max={100_000} {...bind("total")} />
      <Button kind="quiet" icon="trash" aria-label={`Remove child ${number}`} onClick={onRemove} />
      {line.error && (
        <p class="field-error" role="alert">
          {line.error}
        </p>
      )}
      <details>
        <summary class="summary-snug small">{needs || "Hide, or give extra seconds"}</summary>
        <div class="fields">
          <Check label="Hide from the public page" checked={line.hidden} onChecked={(hidden) => onChange({ hidden })} />
          <NumberField label="Extra seconds" max={3600} {...bind("seconds")} />
        </div>
        {(line.was?.hidden || line.was?.extra_seconds) && (
          <p class="soft small">Only the regional's organizer can take these away again.</p>
        )}
      </details>
    </fieldset>
  );
}
