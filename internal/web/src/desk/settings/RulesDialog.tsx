import { api } from "../../shared/api/session";
import type { Rules, Schema } from "../../shared/api/types";
import { useLoad } from "../../shared/data/load";
import { FormDialog } from "../../shared/forms/actions";
import { type Binder, NumberField, Select, toggled } from "../../shared/forms/inputs";
import { Check } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";
import { BoardField } from "./BoardField";
import { Clashes, onlyChanged, useDraft } from "./draft";
import { formOf, overridesOf, presets, type RulesForm } from "./rules";

interface Props {
  title: string;
  rules: Rules;
  /** Whose rules they are, if not the tournament's. */
  division?: string;
  onSave(whole: Schema<"Overrides">, changes?: Schema<"Overrides">): Promise<unknown>;
  onClose(): void;
}

export function RulesDialog({ title, rules, division, onSave, onClose }: Props) {
  const { tournament } = useDay();
  const saved = formOf(rules);
  const draft = useDraft(`rules.${division ?? "all"}`, saved);
  const { form, field } = draft;
  async function save() {
    const whole = overridesOf(form, saved);
    const changes = whole.preset === saved.preset ? onlyChanged(whole, overridesOf(saved, saved)) : whole;
    // The board before may have brought these, and would take them away with it.
    if (Array.isArray(changes.board)) Object.assign(changes, { dice: whole.dice, operations: whole.operations });
    await onSave(whole, Object.keys(changes).length > 0 ? changes : undefined);
  }
  function close() {
    draft.discard();
    onClose();
  }
  return (
    <FormDialog wide title={title} submit="Save the rules" work={() => draft.save(save)} onClose={close}>
      <Select label="Game" options={presets} {...field("preset")} />
      {form.preset === rules.preset ? (
        <Details rules={rules} field={field} />
      ) : (
        <Notice>
          This game begins from its own rules{form.board === "custom" && ", on your own board"}. Save it, and then
          change any detail.
        </Notice>
      )}
      <BoardWarning overrides={() => overridesOf(form, saved)} stamp={JSON.stringify(form)} />
      {tournament.rounds_seated > 0 && (
        <Notice tone="warn">Rounds that have started keep their rules. The others will need new score sheets.</Notice>
      )}
      <OutOfContact />
      <Clashes draft={draft} />
    </FormDialog>
  );
}

/** Lists the squares that no roll makes. Rules that cannot be played at all are refused on saving, and not while they are typed. */
function BoardWarning({ overrides, stamp }: { overrides(): Schema<"Overrides">; stamp: string }) {
  const { data, error } = useLoad(
    ["rules check", stamp],
    async () => api.post("/rules/check", { body: { rules: overrides() } }),
    { keepLast: true },
  );
  const [warning] = data?.warnings ?? [];
  return warning && !error ? <Notice tone="warn">{warning}</Notice> : null;
}

const operations = [
  ["+", "Add"],
  ["-", "Subtract"],
  ["*", "Multiply"],
  ["/", "Divide"],
] as const;

const switches = [
  ["negative_steps", "The first step may go below zero"],
  ["fraction_steps", "The first step may be a fraction"],
  ["steal", "A challenger may take a turn that was passed"],
] as const;

function Details({ rules, field }: { rules: Rules; field: Binder<RulesForm> }) {
  const [dice, allowed] = [field("dice"), field("operations")];
  return (
    <>
      <div class="fields">
        {rules.ends === "turns" && <NumberField label="Turns each" min={1} max={500} required {...field("turns")} />}
        {rules.ends === "line" && <NumberField label="Marks in a line" min={3} max={5} required {...field("line")} />}
        <NumberField label="Seconds a turn" hint="Empty for no clock." max={3600} {...field("seconds")} />
      </div>
      <BoardField field={field} />
      <div class="fields">
        <Select
          label="A square scores"
          options={[
            ["standard", "1, and 1 for each mark it touches"],
            ["neighbors", "1 for each mark it touches"],
            ["hybrid", "Its number, and 1 for each mark it touches"],
          ]}
          {...field("scoring")}
        />
        <Select
          label="A wrong answer"
          options={[
            ["zero", "Scores nothing"],
            ["stand", "Stands unless it is challenged"],
          ]}
          {...field("mistakes")}
        />
      </div>
      <div class="three">
        {dice.value.map((faces, i) => (
          <NumberField
            key={`Die ${i + 1}`}
            label={`Die ${i + 1} sides`}
            min={2}
            max={30}
            required
            value={faces}
            onValue={(value) => dice.onValue(dice.value.map((die, at) => (at === i ? value : die)))}
          />
        ))}
      </div>
      <fieldset class="choices">
        <legend>What is allowed</legend>
        <div class="row">
          {operations.map(([sign, label]) => (
            <Check
              key={sign}
              label={label}
              checked={allowed.value.includes(sign)}
              onChecked={(present) => allowed.onValue(toggled(allowed.value, sign, present))}
            />
          ))}
        </div>
        {switches.map(([name, label]) => (
          <Check key={name} label={label} checked={field(name).value} onChecked={field(name).onValue} />
        ))}
      </fieldset>
      <Check
        label="Ask for the calculation on every turn"
        hint="Where children score their own table. Otherwise they build it only when challenged."
        checked={field("always_calculate").value}
        onChecked={field("always_calculate").onValue}
      />
    </>
  );
}
