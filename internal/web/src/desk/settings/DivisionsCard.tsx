import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { readNumbers } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Name } from "../../shared/ui/Name";
import { uuid } from "../../shared/uuid";
import { childCount, isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";
import { RulesDialog } from "./RulesDialog";
import { rulesSummary } from "./rules";

type Division = Schema<"Division">;
type Settings = Schema<"DivisionSettings">;

function useSaveDivisions() {
  const { path, change } = useDay();
  return (divisions: Settings[]) => change(api.patch("/tournaments/{id}", { path, body: { divisions } }));
}

export function DivisionsCard() {
  const { tournament, players } = useDay();
  const { divisions, automatic_divisions: automatic, final } = tournament;
  const save = useSaveDivisions();
  /** The divisions of a pool sit together, so their rules change together. */
  const withRules = (division: Division, rules: Pick<Settings, "rules" | "own_rules">) =>
    save(divisions.map((d) => (d.id === division.id || (d.pool && d.pool === division.pool) ? { ...d, ...rules } : d)));
  return (
    <Card
      title="Divisions"
      icon="people"
      about={automatic ? "Each grade on the roster is a division, with its own ribbons." : "Each has its own ribbons."}
    >
      <ul class="lines">
        {divisions.map((division) => (
          <li key={division.id} class="spread">
            <p>
              <Name of={division} />{" "}
              <span class="soft small">
                {childCount(players.filter((child) => child.division_id === division.id).length)}
                {division.pool && ` · pool: ${division.pool}`}
                {division.own_rules && ` · ${rulesSummary(division.rules)}`}
              </span>
            </p>
            {!final && (
              <div class="row tight">
                <Opens
                  size="small"
                  aria-label={`Own rules for ${division.name}`}
                  dialog={(close) => (
                    <RulesDialog
                      title={`Rules for ${isolated(division.pool || division.name)}`}
                      rules={division.rules}
                      onSave={(rules) => withRules(division, { rules, own_rules: true })}
                      onClose={close}
                    />
                  )}
                >
                  Own rules
                </Opens>
                {division.own_rules && (
                  <Confirm
                    size="small"
                    question={`Drop the rules of ${isolated(division.name)}?`}
                    about="It will play by the tournament's rules in the rounds that have not started."
                    submit="Drop them"
                    work={() => withRules(division, { own_rules: false })}
                  >
                    Use the usual rules
                  </Confirm>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      {!final && (
        <div class="row">
          <Opens icon="edit" dialog={(close) => <DivisionsDialog onClose={close} />}>
            Change the divisions
          </Opens>
        </div>
      )}
    </Card>
  );
}

const earlyGrades: Record<number, string> = { [-1]: "Pre-K", 0: "K" };

function readGrades(text: string): number[] {
  const preK = /pre-?k/gi;
  const rest = readNumbers(text.replace(preK, "").replace(/k/gi, "0"), 0, 12);
  return text.match(preK) ? [-1, ...rest] : rest;
}

function DivisionsDialog({ onClose }: { onClose(): void }) {
  const { tournament } = useDay();
  const save = useSaveDivisions();
  const [rows, setRows] = useState(() =>
    tournament.divisions.map(({ id, name, grades, ages, pool }) => ({
      id,
      name,
      pool,
      grades: grades.map((grade) => earlyGrades[grade] ?? grade).join(", "),
      ages: ages.join(", "),
    })),
  );
  const field = (row: (typeof rows)[number], name: keyof typeof row) => ({
    value: row[name],
    onValue: (value: string) => setRows(rows.map((other) => (other === row ? { ...row, [name]: value } : other))),
  });
  const settingsOf = (row: (typeof rows)[number]): Settings => ({
    ...tournament.divisions.find(({ id }) => id === row.id),
    ...row,
    grades: readGrades(row.grades),
    ages: readNumbers(row.ages, 3, 19),
  });
  return (
    <FormDialog
      wide
      title="Divisions"
      submit="Save the divisions"
      work={() => save(rows.map(settingsOf))}
      onClose={onClose}
    >
      <p class="soft">
        Write grades or ages as “K-2” or “4, 5”. A division with neither takes everyone else. Divisions with the same
        pool sit together and are ranked apart. With no divisions at all, each grade becomes one.
      </p>
      {rows.map((row, i) => (
        <fieldset key={row.id} class="division-row" aria-label={`Division ${i + 1}`}>
          <TextField label="Name" maxLength={100} required {...field(row, "name")} />
          <TextField label="Grades" {...field(row, "grades")} />
          <TextField label="Ages" {...field(row, "ages")} />
          <TextField label="Pool" maxLength={100} {...field(row, "pool")} />
          <Button
            kind="quiet"
            icon="trash"
            aria-label={`Remove division ${i + 1}`}
            onClick={() => setRows(rows.filter((other) => other !== row))}
          />
        </fieldset>
      ))}
      <div class="row">
        <Button
          icon="plus"
          onClick={() => setRows([...rows, { id: uuid(), name: "", grades: "", ages: "", pool: "" }])}
        >
          Add a division
        </Button>
      </div>
      <OutOfContact />
    </FormDialog>
  );
}
