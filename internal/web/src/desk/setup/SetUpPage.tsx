import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Loaded, useLoad } from "../../shared/data/load";
import { submitting } from "../../shared/forms/actions";
import { NumberField, Radios, useFields } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { Card, Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Empty, Notice } from "../../shared/ui/Notice";
import { childCount, count } from "../../shared/words";
import { isPlaying, useDay } from "../day/day";
import { Locked, Next, To } from "../day/links";
import { OutOfContact } from "../tablets/contact";
import { setTabletCount } from "../tablets/passes";
import { isSetUp, recallRoom, rememberRoom } from "./answers";
import { GroupingChoice } from "./GroupingChoice";
import { groupingsFor, isPresent } from "./groupings";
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
            <p>With the roster in, Contig can propose groups and count the tables.</p>
            <Next page="roster">Go to the roster</Next>
          </Empty>
        ))}
    </>
  );
}

function Questions() {
  const day = useDay();
  const { path, tournament, players } = day;
  const [form, field] = useFields(() => ({
    tables: "",
    adults: tournament.odd_player === "stand_in" ? "1" : "0",
    ...recallRoom(day),
    tablets: String(day.tablets.size),
    mistakes: tournament.rules.mistakes,
  }));
  const [picked, pick] = useState<string>();
  const action = useAction();
  const groupings = groupingsFor(tournament, players);
  const present = groupings.find((grouping) => isPresent(grouping, tournament));
  const grouping = groupings.find(({ id }) => id === picked) ?? (isSetUp(day) ? present : undefined) ?? groupings[0];

  /** A stand-in needs an adult and a table. Without either, the child left over makes a table of three. */
  async function tryOut(divisions?: Schema<"DivisionSettings">[]) {
    const attempt = async (odd: Schema<"Tournament">["odd_player"]) => ({
      odd,
      ...(await api.post("/tournaments/{id}/forecast", { path, body: { divisions, odd_player: odd } })),
    });
    if (tournament.odd_player === "bye") return attempt("bye");
    const withStandIns = await attempt("stand_in");
    const fits = Number(form.adults) >= Math.max(withStandIns.stand_ins, 1) && withStandIns.tables <= room;
    return fits ? withStandIns : attempt("trio");
  }
  const room = form.tables === "" ? Number.POSITIVE_INFINITY : Number(form.tables);
  const forecasts = useLoad(
    ["forecasts", path.id, groupings, form.adults, form.tables, players.filter(isPlaying).length, tournament.places],
    async () => new Map(await Promise.all(groupings.map(async (g) => [g.id, await tryOut(g.divisions)] as const))),
    { keepLast: true },
  );
  const forecast = grouping && forecasts.data?.get(grouping.id);

  async function save() {
    const divisions = grouping === present ? undefined : grouping?.divisions;
    const { odd, tables } = await tryOut(divisions);
    await setTabletCount(day, Math.min(Number(form.tablets), Math.max(tables, day.tablets.size)));
    const body = { divisions, odd_player: odd, rules: { mistakes: form.mistakes } };
    await day.change(api.patch("/tournaments/{id}", { path, body }));
    rememberRoom(day, { tables: form.tables, adults: form.adults });
    go({ tournament: path.id, page: tournament.rounds_seated > 0 ? "seating" : "check-in" });
  }

  return (
    <form class="page-stack" onSubmit={submitting(() => action.run(save))}>
      <Card title="Your room" icon="tablet">
        <div class="fields">
          <NumberField
            label="How many tables?"
            hint="One board each. Leave it empty if you have plenty."
            min={1}
            {...field("tables")}
          />
          <NumberField
            label="How many tablets?"
            hint="Phones count too. The other tables score on paper."
            max={5000}
            required
            {...field("tablets")}
          />
          <NumberField
            label="How many spare adults?"
            hint="One can play a child who has no partner."
            required
            {...field("adults")}
          />
        </div>
        <Radios
          label="Will an adult check every answer?"
          options={[
            ["zero", "Yes, at every table", "A wrong answer scores nothing."],
            ["stand", "No, the children check each other", "A wrong answer stands unless the partner challenges it."],
          ]}
          {...field("mistakes")}
        />
      </Card>
      <Card
        title="Who plays whom?"
        icon="people"
        about={`${childCount(players.filter(isPlaying).length)}, over ${count(tournament.round_count, "round")}.`}
      >
        <Loaded load={forecasts} wait="Trying out the groups…">
          {(tried) => (
            <div class="tiles groupings" role="radiogroup" aria-label="Groups">
              {groupings.map((option, i) => (
                <GroupingChoice
                  key={option.id}
                  grouping={option}
                  forecast={tried.get(option.id)}
                  suggested={i === 0 && groupings.length > 1}
                  chosen={option === grouping}
                  onChoose={() => pick(option.id)}
                />
              ))}
            </div>
          )}
        </Loaded>
        <p class="soft small">
          You can name divisions of your own, and change the rounds and the rules, in <To page="settings">Settings</To>.
        </p>
      </Card>
      {forecast && <Plan forecast={forecast} room={room} tablets={Number(form.tablets)} adults={Number(form.adults)} />}
      {tournament.rounds_seated > 0 && (
        <Notice tone="warn">The seating is drawn. Other groups will reseat the rounds that have not started.</Notice>
      )}
      <OutOfContact />
      <Failure action={action} />
      <div class="row">
        <Button type="submit" kind="primary" size="large" icon="check" busy={action.busy} disabled={!forecast}>
          Use this set-up
        </Button>
      </div>
    </form>
  );
}

interface PlanProps {
  forecast: Schema<"Forecast"> & { odd: string };
  room: number;
  tablets: number;
  adults: number;
}

function Plan({ forecast: { tables, odd, stand_ins }, room, tablets, adults }: PlanProps) {
  const withTablet = Math.min(tablets, tables);
  const leftOver = { stand_in: "plays a spare adult", trio: "joins a table of three", bye: "sits the round out" }[odd];
  return (
    <>
      <Notice tone="good">
        <b>
          You need {count(tables, "table")}: {withTablet} with a tablet and {tables - withTablet} on paper.
        </b>{" "}
        A child left without a partner {leftOver}.
      </Notice>
      {tables > room && (
        <Notice tone="warn">
          That is {count(tables - room, "table")} more than you have. Two boards fit on one long table: each gets a
          number of its own.
        </Notice>
      )}
      {stand_ins > adults && (
        <Notice tone="warn">
          These groups need {count(stand_ins, "spare adult")}, because a child would have nobody to play.
        </Notice>
      )}
    </>
  );
}
