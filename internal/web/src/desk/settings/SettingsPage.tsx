import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { FormDialog, Opens, SaveForm } from "../../shared/forms/actions";
import { NumberField, numberOrNull, type Option, Select } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { Card, Heading } from "../../shared/page/blocks";
import { Check, TextField } from "../../shared/ui/Field";
import { childCount, isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { Locked } from "../day/links";
import { HoldResults } from "../ribbons/HoldResults";
import { SchoolAwardsChoice } from "../ribbons/SchoolAwards";
import { SeasonChoice } from "../season/SeasonChoice";
import { OutOfContact } from "../tablets/contact";
import { CopyDialog } from "./CopyDialog";
import { DivisionsCard } from "./DivisionsCard";
import { Clashes, onlyChanged, useDraft, useSaveSettings } from "./draft";
import { RulesDialog } from "./RulesDialog";
import { rulesSummary } from "./rules";
import { RoomsCard, TimesCard } from "./VenueCard";
import "./settings.css";

export function SettingsPage() {
  const { tournament, account } = useDay();
  return (
    <>
      <Heading title="Settings" about="The usual choices suit most days. Change any that do not suit yours." />
      <Locked />
      <div class="halves">
        <div class="page-stack">
          <About />
          {!tournament.final && <Rounds />}
          {!tournament.final && <TimesCard />}
          <SeasonChoice />
          <Card title="Copy or delete" icon="reroll">
            <div class="row">
              <Opens icon="plus" dialog={(close) => <CopyDialog onClose={close} />}>
                Copy this tournament
              </Opens>
              <Opens icon="next" dialog={(close) => <CopyDialog nextYear onClose={close} />}>
                Copy for next year
              </Opens>
              {(account.role === "admin" || account.id === tournament.owner_id) && (
                <Opens icon="trash" dialog={(close) => <DeleteDialog onClose={close} />}>
                  Delete it
                </Opens>
              )}
            </div>
          </Card>
        </div>
        <div class="page-stack">
          <RulesCard />
          {!tournament.final && <RoomsCard />}
          <DivisionsCard />
          {!tournament.final && <Prizes />}
          <SchoolAwardsChoice />
          <HoldResults final={tournament.final} />
        </div>
      </div>
    </>
  );
}

export function RulesCard() {
  const { tournament } = useDay();
  const save = useSaveSettings();
  return (
    <Card title="Rules" icon="equation" about={rulesSummary(tournament.rules)}>
      {!tournament.final && (
        <div class="row">
          <Opens
            icon="edit"
            dialog={(close) => (
              <RulesDialog
                title="Rules"
                rules={tournament.rules}
                onSave={(_, changes) => save({ rules: changes })}
                onClose={close}
              />
            )}
          >
            Change the rules
          </Opens>
        </div>
      )}
    </Card>
  );
}

function About() {
  const { name, date, school } = useDay().tournament;
  const saved = { name, date: date ?? "", school };
  const draft = useDraft("about", saved);
  const { form, field } = draft;
  const save = useSaveSettings();
  return (
    <Card title="Name and date" icon="flag">
      <SaveForm submit="Save the name and date" work={() => draft.save(() => save(onlyChanged(form, saved)))}>
        <TextField label="Name" maxLength={100} required {...field("name")} />
        <div class="fields">
          <TextField label="Date" type="date" {...field("date")} />
          <TextField label="School or co-op" maxLength={100} {...field("school")} />
        </div>
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}

function Rounds() {
  const { tournament } = useDay();
  const { round_count, odd_player, first_turn, seed, stand_ins } = tournament;
  const draft = useDraft("rounds", {
    round_count: String(round_count),
    odd_player,
    first_turn,
    seed: String(seed),
    stand_ins: String(stand_ins ?? ""),
  });
  const { form, field } = draft;
  const save = useSaveSettings();
  const body = {
    ...form,
    round_count: Number(form.round_count),
    seed: Number(form.seed),
    stand_ins: numberOrNull(form.stand_ins),
  };
  return (
    <Card title="Rounds and seating" icon="swap">
      <SaveForm submit="Save the rounds" work={() => draft.save(() => save(onlyChanged(body, tournament)))}>
        <div class="fields">
          <NumberField label="Rounds" min={1} max={30} required {...field("round_count")} />
          <TextField
            label="Draw number"
            hint="The same number repeats a draw."
            inputMode="numeric"
            pattern="-?\d+"
            required
            {...field("seed")}
          />
        </div>
        <Select
          label="A child left without a partner"
          options={[
            ["stand_in", "Plays a stand-in (an adult)"],
            ["trio", "Joins a table of three"],
            ["bye", "Sits out, and gets their average"],
          ]}
          {...field("odd_player")}
        />
        {form.odd_player === "stand_in" && (
          <NumberField
            label="Most stand-ins in a round"
            hint="After that, a child joins a table of three. Empty for no limit."
            max={10_000}
            {...field("stand_ins")}
          />
        )}
        <Select
          label="Who starts a game"
          options={[
            ["balanced", "The seating shares it out fairly"],
            ["roll", "The children roll for it"],
          ]}
          {...field("first_turn")}
        />
        <OutOfContact />
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}

type Tiebreak = Schema<"Tournament">["tiebreaks"][number];

const tiebreakNames: Option<Tiebreak>[] = [
  ["wins", "Most games won"],
  ["best_round", "Best single round"],
  ["fewest_zeros", "Fewest turns with no points"],
];

function Prizes() {
  const { tournament } = useDay();
  const { places, participant_ribbons, ties, tiebreaks } = tournament;
  const draft = useDraft("ribbons", { places: String(places), participant_ribbons, ties, tiebreaks });
  const { form, field } = draft;
  const save = useSaveSettings();
  const labels = ["Equal totals go first by", "Then by", "And last by"].slice(0, form.tiebreaks.length + 1);
  return (
    <Card title="Ribbons and ties" icon="ribbon">
      <SaveForm
        submit="Save the ribbons"
        work={() => draft.save(() => save(onlyChanged({ ...form, places: Number(form.places) }, tournament)))}
      >
        <div class="fields">
          <NumberField label="Places with a ribbon" max={20} required {...field("places")} />
          <Select
            label="After a shared 1st comes"
            options={[
              ["skip", "3rd place"],
              ["dense", "2nd place"],
            ]}
            {...field("ties")}
          />
        </div>
        <Check
          label="Everyone else gets a ribbon for taking part"
          checked={form.participant_ribbons}
          onChecked={field("participant_ribbons").onValue}
        />
        {labels.map((label, i) => {
          const earlier = form.tiebreaks.slice(0, i);
          return (
            <Select<Tiebreak | "">
              key={label}
              label={label}
              value={form.tiebreaks[i] ?? ""}
              options={[
                ["", "Nothing: share or play off"],
                ...tiebreakNames.filter(([value]) => !earlier.includes(value)),
              ]}
              onValue={(value) => field("tiebreaks").onValue(value ? [...earlier, value] : earlier)}
            />
          );
        })}
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}

function DeleteDialog({ onClose }: { onClose(): void }) {
  const { path, tournament } = useDay();
  const [sure, setSure] = useState(false);
  async function remove() {
    await api.delete("/tournaments/{id}", { path });
    go({});
  }
  return (
    <FormDialog
      title={`Delete ${isolated(tournament.name)}?`}
      submit="Delete for good"
      danger
      disabled={!sure}
      work={remove}
      onClose={onClose}
    >
      <p>
        Its roster of {childCount(tournament.player_count)}, every game and the history all go. To keep a copy, first
        save its archive under Share.
      </p>
      <Check label="I understand that this cannot be undone" checked={sure} onChecked={setSure} />
    </FormDialog>
  );
}
