import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Loaded, useLoad } from "../../shared/data/load";
import { FormDialog, Opens, submitting } from "../../shared/forms/actions";
import { Search, Select, toggled, useFields } from "../../shared/forms/inputs";
import { go, href } from "../../shared/fragment";
import { byName, matcher, upTo } from "../../shared/lists";
import { Card, Heading } from "../../shared/page/blocks";
import { Line, Listing } from "../../shared/practice/Listing";
import { browserStore, tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Check, TextField } from "../../shared/ui/Field";
import { Icon } from "../../shared/ui/Icon";
import { Name } from "../../shared/ui/Name";
import { Empty } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { childCount, count, dotted, longDate } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { Next } from "../day/links";
import { AddChild } from "../roster/AddChild";
import "../checkin/checkin.css";

/** A child who may come to a practice. */
export const isInClub = ({ erased, status }: Player) => !erased && status !== "withdrawn";

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A season's first page: start today's practice, or open an earlier one. */
export function WhoCamePage() {
  const { players } = useDay();
  return (
    <>
      <Heading title="Who came?" about="Tick the children who are here. Each gets the partner they have met least." />
      {players.some(isInClub) ? (
        <WhoCame />
      ) : (
        <div class="card">
          <Empty icon="people" title="No children yet">
            <p>Add them once, and they are here every week.</p>
            <Next page="roster">Add the children</Next>
          </Empty>
        </div>
      )}
      <Days />
    </>
  );
}

/** What a club does the same way every week. */
type Habits = Required<Pick<Schema<"NewDay">, "round_count" | "odd_player" | "by_grade">>;

function WhoCame() {
  const { path, players, tournament } = useDay();
  const key = `contig.desk.practice.${path.id}`;
  const [draft, setDraft] = useStored<{ date?: string; came: string[] }>(tabStore, key, { came: [] });
  const [habits, setHabits] = useStored<Habits>(browserStore, key, {
    round_count: 1,
    odd_player: "bye",
    by_grade: false,
  });
  const [search, setSearch] = useState("");
  const action = useAction();
  const club = players.filter(isInClub).sort(byName);
  const here = club.filter(({ id }) => draft.came.includes(id));
  const date = draft.date ?? today();
  const tick = (came: string[]) => setDraft({ ...draft, came });

  // A child who is added while this is open has just walked in.
  const seen = useRef(players);
  useLayoutEffect(() => {
    const newcomers = players.filter(({ id }) => !seen.current.some((earlier) => earlier.id === id));
    seen.current = players;
    if (newcomers.length > 0) tick([...draft.came, ...newcomers.map(({ id }) => id)]);
  });

  async function start() {
    if (here.length < 2) throw new Error("Tick at least two children.");
    // With no id of its own, this is the same day as a second coach's who ticks the same children.
    const body = { date, child_ids: here.map(({ child_id }) => child_id), ...habits };
    const { id } = await api.post("/seasons/{id}/days", { path, body });
    tabStore.set(key, undefined);
    go({ tournament: id, page: "play" });
  }

  const matches = matcher(search);
  const everyone = here.length === club.length;
  return (
    <div class="card stack">
      <div class="spread">
        <p class="arrivals" role="status">
          <b>{here.length}</b> of {club.length} here
        </p>
        <div class="row tight">
          {club.length > 24 && <Search label="Find a child" value={search} onValue={setSearch} />}
          <Button size="small" onClick={() => tick(everyone ? [] : club.map(({ id }) => id))}>
            {everyone ? "Tick nobody" : "Tick everyone"}
          </Button>
          <Opens size="small" icon="plus" dialog={(close) => <AddChild onClose={close} />}>
            Add a newcomer
          </Opens>
        </div>
      </div>
      <ul class="tiles name-tags who-came">
        {club
          .filter(({ name }) => matches(name))
          .map((child) => {
            const came = draft.came.includes(child.id);
            return (
              <li key={child.id}>
                <button
                  type="button"
                  class="name-tag"
                  aria-pressed={came}
                  onClick={() => tick(toggled(draft.came, child.id, !came))}
                >
                  <span class="name-tag-box">{came && <Icon name="check" />}</span>
                  <span>
                    <Name of={child} />
                    <span class="name-tag-about">{dotted(child.division, child.school)}</span>
                  </span>
                </button>
              </li>
            );
          })}
      </ul>
      <form class="stack" onSubmit={submitting(() => action.run(start))}>
        <div class="fields">
          <TextField label="Date" type="date" required value={date} onValue={(date) => setDraft({ ...draft, date })} />
          <Select
            label="Games each"
            options={upTo(6).map((n) => [n, count(n, "game")] as const)}
            value={habits.round_count}
            onValue={(round_count) => setHabits({ ...habits, round_count })}
          />
          <Select<Habits["odd_player"]>
            label="A child left over"
            options={[
              ["bye", "Sits out, in turn"],
              ["trio", "Makes a table of three"],
              ["stand_in", "Plays an adult"],
            ]}
            value={habits.odd_player}
            onValue={(odd_player) => setHabits({ ...habits, odd_player })}
          />
        </div>
        {tournament.automatic_divisions && tournament.divisions.length > 1 && (
          <Check
            label="Keep the grades apart"
            hint="Otherwise grades mix, so that children meet new partners."
            checked={habits.by_grade}
            onChecked={(by_grade) => setHabits({ ...habits, by_grade })}
          />
        )}
        <Failure action={action} />
        <div class="row">
          <Button type="submit" kind="primary" size="large" icon="reroll" busy={action.busy}>
            Get partners
          </Button>
        </div>
      </form>
    </div>
  );
}

function Days() {
  const { path, rosterKey, players } = useDay();
  const days = useLoad([...rosterKey, "days"], () => api.get("/seasons/{id}/tournaments", { path }), {
    onReturn: true,
  });
  return (
    <Card title="The season so far" icon="clock">
      <Loaded load={days} wait="Loading the days…">
        {({ items }) =>
          items.length === 0 ? (
            <p class="soft">Each practice will be listed here, and so will the season's tournaments.</p>
          ) : (
            <Listing>
              {[...items].reverse().map(({ id, kind, name, date, player_count }) => (
                <Line
                  key={id}
                  href={href({ tournament: id })}
                  name={name}
                  detail={dotted(
                    kind === "tournament" && "Tournament",
                    kind === "tournament" && longDate(date),
                    childCount(player_count),
                  )}
                />
              ))}
            </Listing>
          )
        }
      </Loaded>
      {players.some(isInClub) && (
        <div class="row">
          <Opens icon="ribbon" dialog={(close) => <StartTournament onClose={close} />}>
            Start a tournament
          </Opens>
        </div>
      )}
    </Card>
  );
}

function StartTournament({ onClose }: { onClose(): void }) {
  const { path } = useDay();
  const [form, field] = useFields({ name: "", date: "" });
  const [id] = useState(uuid);
  async function start() {
    await api.post("/seasons/{id}/tournaments", { path, body: { id, ...form } });
    go({ tournament: id, page: "roster" });
  }
  return (
    <FormDialog title="Start a tournament" submit="Make the tournament" work={start} onClose={onClose}>
      <p>It has the season's children, divisions and rules, and ribbons. Its games count in the season table.</p>
      <TextField label="Name" placeholder="Spring Contig Day" maxLength={100} autofocus required {...field("name")} />
      <TextField label="Date" hint="Optional. It goes on the certificates." type="date" {...field("date")} />
    </FormDialog>
  );
}
