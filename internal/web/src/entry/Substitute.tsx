import { useState } from "preact/hooks";
import { anonymous } from "../shared/api/client";
import type { Schema } from "../shared/api/types";
import { reveal } from "../shared/data/action";
import { FormDialog } from "../shared/forms/actions";
import { NumberField, numberOrNull, type Option, Radios, Select } from "../shared/forms/inputs";
import type { Qualifier } from "../shared/schools/labels";
import { tabStore, useStored } from "../shared/storage";
import { Button } from "../shared/ui/Button";
import { Check, TextField } from "../shared/ui/Field";
import { Notice } from "../shared/ui/Notice";
import { isolated, levelOf, ordinal, points } from "../shared/words";

interface Form {
  leaver: string;
  /** An alternate's id, "another" or "nobody"; empty for the first choice. */
  instead: string;
  name: string;
  level: string;
  hidden: boolean;
  seconds: string;
}

const blank: Form = { leaver: "", instead: "", name: "", level: "", hidden: false, seconds: "" };

const hasPlace = ({ status, player_id }: Qualifier) =>
  status === "qualified" || (player_id !== null && status !== "declined");

/** A child's name, with what tells them from a namesake on the same list. */
function toldApart(child: Qualifier, results: Qualifier[]): string {
  if (!results.some(({ id, name }) => id !== child.id && name === child.name)) return child.name;
  if (child.external_id) return `${child.name}, student id ${child.external_id}`;
  return `${child.name}, ${child.school_place > 0 ? `${ordinal(child.school_place)} at school` : levelOf(child)}`;
}

interface Props {
  code: string;
  results: Qualifier[];
  reload(): Promise<void>;
}

/** "She can't come; send him instead." */
export function Substitute({ code, results, reload }: Props) {
  const [form, setForm] = useStored<Form | null>(tabStore, `contig.entry.${code}.substitute`, null);
  const [done, setDone] = useState<Schema<"SchoolSubstituted">>();
  const coming = results.filter((child) => hasPlace(child) || child.status === "tied");

  async function send(body: Schema<"SchoolSubstitution">) {
    // A refusal may mean that the list is out of date, so it is fetched again either way.
    setDone(await anonymous.post("/school-entries/{code}/substitute", { path: { code }, body }).finally(reload));
  }

  function open() {
    setDone(undefined);
    setForm(blank);
  }

  return (
    <>
      {done && <Done {...done} />}
      {coming.length > 0 && (
        <div class="row">
          <Button icon="swap" onClick={open}>
            A child can't come
          </Button>
        </div>
      )}
      {form && <Questions form={form} setForm={setForm} coming={coming} results={results} send={send} />}
    </>
  );
}

function Done({ declined, alternate, see_desk }: Schema<"SchoolSubstituted">) {
  return (
    <div ref={reveal}>
      <Notice tone="good">
        <b>
          {alternate
            ? `${isolated(alternate.name)} comes instead of ${isolated(declined.name)}.`
            : `${isolated(declined.name)} is not coming.`}
        </b>{" "}
        The organizer sees this too. {see_desk && "A round is being played, so ask at the desk for a table in it."}
      </Notice>
    </div>
  );
}

interface QuestionsProps {
  form: Form;
  setForm(form: Form | null): void;
  coming: Qualifier[];
  results: Qualifier[];
  send(body: Schema<"SchoolSubstitution">): Promise<void>;
}

function Questions({ form, setForm, coming, results, send }: QuestionsProps) {
  const leaver = coming.find(({ id }) => id === form.leaver);
  const others = results.filter((child) => child !== leaver && child.division === leaver?.division && !hasPlace(child));
  const waiting = others.filter(({ status }) => status === "alternate" || status === "tied");
  const label = (child: Qualifier) => toldApart(child, results);
  const options: Option[] = [
    ...waiting.map((child): Option => [child.id, label(child), child.total === null ? undefined : points(child.total)]),
    ...(waiting.length === 0 ? [["nobody", "Nobody"] as const] : []),
    ...others
      .filter(({ status }) => status === "declined")
      .map((child): Option => [child.id, label(child), "Can come after all."]),
    ["another", "A child who is not on our list"],
  ];
  const instead = (options.find(([value]) => value === form.instead) ?? options[0])?.[0] ?? "nobody";
  const by = leaver?.grade === null ? "age" : "grade";
  const text = (name: "name" | "level" | "seconds") => ({
    value: form[name],
    onValue: (value: string) => setForm({ ...form, [name]: value }),
  });

  async function work() {
    if (!leaver) throw new Error("Choose the child who cannot come.");
    const qualifier_id = leaver.id;
    if (instead !== "another") return send({ qualifier_id, alternate_id: instead === "nobody" ? undefined : instead });
    const level = numberOrNull(form.level) ?? undefined;
    return send({
      qualifier_id,
      child: { name: form.name, [by]: level, hidden: form.hidden, extra_seconds: Number(form.seconds) },
    });
  }

  return (
    <FormDialog title="A child can't come" submit="Make the change" work={work} onClose={() => setForm(null)}>
      <Select
        label="Who can't come?"
        required
        options={[["", "Choose"], ...coming.map((child): Option => [child.id, `${label(child)} (${child.division})`])]}
        value={leaver?.id ?? ""}
        onValue={(id) => setForm({ ...form, leaver: id, instead: "" })}
      />
      {leaver && (
        <Radios
          label="Who comes instead?"
          options={options}
          value={instead}
          onValue={(value) => setForm({ ...form, instead: value })}
        />
      )}
      {leaver && instead === "another" && (
        <>
          <TextField label="Their name" maxLength={100} autocomplete="off" required {...text("name")} />
          <div class="fields">
            <NumberField
              label={by === "grade" ? "Grade" : "Age"}
              hint={`Empty for the same as ${isolated(leaver.name)}.`}
              {...text("level")}
            />
            <NumberField
              label="Extra seconds"
              hint="If they need more time for a turn."
              max={3600}
              {...text("seconds")}
            />
          </div>
          <Check
            label="Hide from the public page"
            checked={form.hidden}
            onChecked={(hidden) => setForm({ ...form, hidden })}
          />
        </>
      )}
      {leaver?.player_id && instead !== "nobody" && (
        <p class="soft">They take over the seats in every round that has not started.</p>
      )}
    </FormDialog>
  );
}
