import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Loaded, useLoad } from "../../shared/data/load";
import { submitting } from "../../shared/forms/actions";
import { NumberField, numberOrNull, Radios } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { upTo } from "../../shared/lists";
import { Card, Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, count } from "../../shared/words";
import { isPlaying, useDay } from "../day/day";
import { Locked, Next, To } from "../day/links";
import { Clashes, describeSetting, onlyChanged, useDraft, useSaveSettings } from "../settings/draft";
import { OutOfContact } from "../tablets/contact";
import { type Scoring, scoringOf, setScoring } from "../tablets/passes";
import { aboutScoring, ScoringSelect } from "../tablets/Scoring";
import { isSetUp, suggestScoring } from "./answers";
import { GroupingChoice } from "./GroupingChoice";
import { groupingsFor, isPresent } from "./groupings";
import { Plan } from "./Plan";
import { RoomWarnings } from "./RoomWarnings";
import "./setup.css";

export function SetUpPage() {
  const { players, tournament } = useDay();
  return (
    <>
      <Heading title="Set up the day" about="A few questions, and Contig works out the rest." />
      <Locked />
      {!tournament.final &&
        (players.some(isPlaying) ? (
          <Questions />
        ) : (
          <Empty icon="people" title="The children come first">
            <p>With the roster in, Contig can propose divisions and count the tables.</p>
            <Next page="roster">Go to the roster</Next>
          </Empty>
        ))}
    </>
  );
}

/** The answers so far, and all that follows from them. */
function useAnswers() {
  const day = useDay();
  const { path, tournament, players } = day;
  const groupings = groupingsFor(tournament, players);
  const present = groupings.find((grouping) => isPresent(grouping, tournament));
  const draft = useDraft(
    "set-up",
    {
      table_count: String(tournament.table_count ?? ""),
      tablets: String(day.tablets.size),
      scorekeepers: String(tournament.scorekeepers ?? ""),
      stand_ins: String(tournament.stand_ins ?? (tournament.odd_player === "stand_in" ? 1 : 0)),
      mistakes: tournament.rules.mistakes,
      grouping: present?.id,
      /** The tables whose way of scoring was chosen by hand. */
      chosen: {} as Record<number, Scoring>,
    },
    (name, value) => describeSetting(name, name === "grouping" ? present?.title : value),
  );
  const { form, touched } = draft;
  const grouping =
    groupings.find(({ id }) => id === form.grouping && (touched("grouping") || isSetUp(day))) ?? groupings[0];
  const [room, standIns] = [numberOrNull(form.table_count) ?? Number.POSITIVE_INFINITY, Number(form.stand_ins)];

  /** A stand-in needs an adult and a table. Without either, the child left over makes a table of three. */
  async function tryOut(divisions?: Schema<"DivisionSettings">[]) {
    const attempt = async (odd: Schema<"Tournament">["odd_player"]) => ({
      odd,
      ...(await api.post("/tournaments/{id}/forecast", {
        path,
        body: { divisions, odd_player: odd, stand_ins: standIns },
      })),
    });
    if (tournament.odd_player === "bye") return attempt("bye");
    const withStandIns = standIns > 0 ? await attempt("stand_in") : undefined;
    return withStandIns && withStandIns.tables <= room ? withStandIns : attempt("trio");
  }
  const forecasts = useLoad(
    ["forecasts", path.id, groupings, standIns, form.table_count, players.filter(isPlaying).length, tournament.version],
    async () => new Map(await Promise.all(groupings.map(async (g) => [g.id, await tryOut(g.divisions)] as const))),
    { keepLast: true },
  );
  const forecast = grouping && forecasts.data?.get(grouping.id);

  /** What so many tables come to: how each scores, and whether every one has an adult. */
  function staffing(tables: number) {
    const adults = numberOrNull(form.scorekeepers) ?? undefined;
    const recount = touched("tablets") || touched("scorekeepers");
    const scoring = suggestScoring(day, tables, Number(form.tablets), recount ? adults : undefined);
    for (const table of scoring.keys()) scoring.set(table, form.chosen[table] ?? scoring.get(table) ?? "paper");
    const used = upTo(tables).map((table) => scoring.get(table));
    const watched = Math.min(
      adults ?? used.filter((way) => way === "adult").length,
      used.filter((way) => way !== "children").length,
    );
    const suggested = watched < tables ? "stand" : "zero";
    return {
      scoring,
      watched,
      tablets: used.filter((way) => way !== "paper").length,
      mistakes: touched("mistakes") || isSetUp(day) ? form.mistakes : suggested,
    } as const;
  }

  const saveSettings = useSaveSettings();
  async function save() {
    const divisions = grouping === present ? undefined : grouping?.divisions;
    const { odd, tables } = await tryOut(divisions);
    const { scoring, mistakes } = staffing(tables);
    const answers = {
      odd_player: odd,
      table_count: numberOrNull(form.table_count),
      scorekeepers: numberOrNull(form.scorekeepers),
      stand_ins: standIns,
    };
    const rules = mistakes === tournament.rules.mistakes ? undefined : { mistakes };
    await saveSettings({ ...onlyChanged(answers, tournament), divisions, rules });
    await day.change(setScoring(day, new Map([...scoring].filter(([table, way]) => way !== scoringOf(day, table)))));
    go({ tournament: path.id, page: tournament.rounds_seated > 0 ? "seating" : "check-in" });
  }

  const regrouped = grouping !== present;
  return { draft, groupings, grouping, regrouped, forecasts, forecast, room, save, ...staffing(forecast?.tables ?? 0) };
}

function Questions() {
  const { tournament, players } = useDay();
  const { draft, groupings, grouping, regrouped, forecasts, forecast, room, save, ...staff } = useAnswers();
  const { form, field } = draft;
  const action = useAction();
  const short = forecast && staff.watched < forecast.tables && forecast.tables;
  return (
    <form class="page-stack" onSubmit={submitting(() => action.run(() => draft.save(save)))}>
      <Card title="Your room" icon="tablet">
        <div class="fields">
          <NumberField
            label="How many tables?"
            hint="One board each. Leave it empty if you have plenty."
            min={1}
            max={10_000}
            {...field("table_count")}
          />
          <NumberField
            label="How many tablets?"
            hint="Phones count too. The other tables score on paper."
            max={5000}
            required
            {...field("tablets")}
          />
          <NumberField
            label="How many adults can keep score?"
            hint="Leave it empty for one with each tablet."
            max={10_000}
            {...field("scorekeepers")}
          />
          <NumberField
            label="How many stand-ins?"
            hint="Other adults, who can play a child who has no partner."
            max={10_000}
            required
            {...field("stand_ins")}
          />
        </div>
        <Radios
          label="Will an adult check every answer?"
          options={[
            ["zero", "Yes, at every table", "A wrong answer scores nothing."],
            ["stand", "No, the children check each other", "A wrong answer stands unless the partner challenges it."],
          ]}
          {...field("mistakes")}
          value={staff.mistakes}
        />
        {short && staff.mistakes === "zero" && (
          <Notice tone="warn">
            You have {count(staff.watched, "adult")} keeping score for {count(short, "table")}. Let the children check
            each other, so that every table plays by the same rule.
          </Notice>
        )}
      </Card>
      <Card
        title="Who plays whom?"
        icon="people"
        about={`${childCount(players.filter(isPlaying).length)}, over ${count(tournament.round_count, "round")}.`}
      >
        <Loaded load={forecasts} wait="Trying out the divisions…">
          {(tried) => (
            <div class="tiles groupings" role="radiogroup" aria-label="Divisions">
              {groupings.map((option, i) => (
                <GroupingChoice
                  key={option.id}
                  grouping={option}
                  forecast={tried.get(option.id)}
                  suggested={i === 0 && groupings.length > 1}
                  chosen={option === grouping}
                  onChoose={() => field("grouping").onValue(option.id)}
                />
              ))}
            </div>
          )}
        </Loaded>
        <p class="soft small">
          You can name divisions of your own, and change the rounds and the rules, in <To page="settings">Settings</To>.
        </p>
      </Card>
      {staff.scoring.size > 0 && (
        <Card title="Who scores each table?" icon="sheet" about={aboutScoring}>
          <Paged items={[...staff.scoring]} size={20} what="tables">
            {(tables) => (
              <div class="tiles table-scoring">
                {tables.map(([table, way]) => (
                  <ScoringSelect
                    key={table}
                    table={table}
                    value={way}
                    onValue={(chosen) => field("chosen").onValue({ ...form.chosen, [table]: chosen })}
                  />
                ))}
              </div>
            )}
          </Paged>
        </Card>
      )}
      {forecast && <Plan forecast={forecast} room={room} tablets={staff.tablets} standIns={Number(form.stand_ins)} />}
      {forecast && <RoomWarnings forecast={forecast} />}
      {tournament.rounds_seated > 0 && (
        <Notice tone="warn">The seating is drawn. Other divisions will reseat the rounds that have not started.</Notice>
      )}
      {regrouped && tournament.divisions.some((d) => d.room || d.places !== null || d.own_rules) && (
        <Notice tone="warn">The rooms, places and rules that you gave the present divisions will be lost.</Notice>
      )}
      <OutOfContact />
      <Clashes draft={draft} />
      <Failure action={action} />
      <div class="row">
        <Button type="submit" kind="primary" size="large" icon="check" busy={action.busy} disabled={!forecast}>
          Use this set-up
        </Button>
      </div>
    </form>
  );
}
