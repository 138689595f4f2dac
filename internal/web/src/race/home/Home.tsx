import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { count, listed } from "../../shared/words";
import { ConfirmDelete } from "../cards/ConfirmDelete";
import { api, type Visitor } from "../session";
import { useAction, useLoad, Waiting } from "../useLoad";
import { Setup } from "./Setup";
import "./home.css";

async function loadHome() {
  const [kit, own, races] = await Promise.all([api.get("/race-kit"), api.get("/race-decks"), api.get("/races")]);
  const decks = [...kit.decks, ...own.items.map((deck) => ({ ...deck, about: count(deck.size, "question") }))];
  return { decks, races };
}

export function Home({ who }: { who: Visitor }) {
  const home = useLoad(loadHome);
  if (!home.value) {
    return (
      <main class="page">
        <Waiting on={home}>Getting the game out…</Waiting>
      </main>
    );
  }
  return (
    <main class="page columns">
      <Setup decks={home.value.decks} />
      <div class="stack">
        <Recent first={home.value.races} canDelete={who === "organizer"} />
        <nav class="card stack" aria-label="More">
          <a class="button" href="#paper">
            <Icon name="print" /> Print the game
          </a>
          {who === "organizer" && (
            <a class="button" href="#cards">
              <Icon name="edit" /> Make your own cards
            </a>
          )}
        </nav>
      </div>
    </main>
  );
}

const atATime = 4;

function Recent({ first, canDelete }: { first: Schema<"PageRaceSummary">; canDelete: boolean }) {
  const [{ items, next_cursor: cursor }, setPage] = useState(first);
  const [shown, setShown] = useState(atATime);
  const [doomed, setDoomed] = useState<Schema<"RaceSummary">>();
  const { busy, run, notice } = useAction();

  async function showMore() {
    if (cursor && shown + atATime >= items.length) {
      const page = await api.get("/races", { query: { cursor } });
      setPage({ ...page, items: [...items, ...page.items] });
    }
    setShown(shown + atATime);
  }

  async function remove(id: string) {
    await api.delete("/races/{id}", { path: { id } });
    const left = items.filter((race) => race.id !== id);
    setPage({ items: left, next_cursor: cursor && left[left.length - 1]?.id });
  }

  return (
    <section class="card stack">
      <h2>Your races</h2>
      {items.length === 0 ? (
        <p class="soft">None yet. Every race is saved as you play, so you can stop and come back to it here.</p>
      ) : (
        <ul class="listing">
          {items.slice(0, shown).map((race) => (
            <li key={race.id}>
              <span class="listing-words">
                <strong>{listed(race.players)}</strong>
                <small class="soft">
                  {race.deck_name} ·{" "}
                  {new Date(race.played_at).toLocaleDateString("en", { month: "short", day: "numeric" })}
                </small>
              </span>
              <a class={`button button-small ${race.finished ? "" : "button-sunny"}`} href={`#race=${race.id}`}>
                {race.finished ? "Results" : "Play on"}
              </a>
              {canDelete && (
                <Button
                  kind="quiet"
                  icon="trash"
                  aria-label={`Delete the race of ${listed(race.players)}`}
                  onClick={() => setDoomed(race)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {notice}
      {(shown < items.length || cursor) && (
        <Button kind="quiet" busy={busy} onClick={() => run(showMore)}>
          Show more
        </Button>
      )}
      {doomed && (
        <ConfirmDelete what="this race" onDelete={() => remove(doomed.id)} onClose={() => setDoomed(undefined)}>
          The race goes for good, with its players’ names.
        </ConfirmDelete>
      )}
    </section>
  );
}
