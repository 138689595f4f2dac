import { useState } from "preact/hooks";
import { Loaded, useLoad } from "../../shared/data/load";
import { usePages } from "../../shared/data/usePages";
import { ActionButton, Confirm } from "../../shared/forms/actions";
import { href } from "../../shared/fragment";
import { Line, Listing } from "../../shared/practice/Listing";
import { api, type Who } from "../../shared/practice/player";
import { dayOf } from "../../shared/practice/words";
import { Icon } from "../../shared/ui/Icon";
import { classes, count, listed } from "../../shared/words";
import { Setup } from "./Setup";
import "./home.css";

async function loadDecks() {
  const [kit, own] = await Promise.all([api.get("/race-kit"), api.get("/race-decks")]);
  return [...kit.decks, ...own.items.map((deck) => ({ ...deck, about: count(deck.size, "question") }))];
}

export function Home({ who }: { who: Who }) {
  const decks = useLoad(["decks"], loadDecks);
  return (
    <main class="page columns">
      <Loaded load={decks} wait="Getting the game out…">
        {(all) => <Setup decks={all} />}
      </Loaded>
      <div class="stack">
        <Races canDelete={who === "organizer"} />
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

function Races({ canDelete }: { canDelete: boolean }) {
  const races = usePages(["races"], (cursor) => api.get("/races", { query: { cursor } }));
  const [shown, setShown] = useState(atATime);
  const loaded = races.data?.items.length ?? 0;
  async function showMore() {
    if (shown + atATime > loaded) await races.more?.();
    setShown(shown + atATime);
  }
  return (
    <section class="card stack">
      <h2>Your races</h2>
      <Loaded load={races} wait="Looking for races…">
        {({ items }) =>
          items.length === 0 ? (
            <p class="soft">None yet. Every race is saved as you play, so you can stop and come back to it here.</p>
          ) : (
            <Listing>
              {items.slice(0, shown).map(({ id, players, deck_name, played_at, finished }) => (
                <Line key={id} name={listed(players)} detail={`${deck_name} · ${dayOf(played_at)}`}>
                  <a class={classes("button button-small", !finished && "button-sunny")} href={href({ race: id })}>
                    {finished ? "Results" : "Play on"}
                  </a>
                  {canDelete && (
                    <Confirm
                      kind="quiet"
                      icon="trash"
                      aria-label={`Delete the race of ${listed(players)}`}
                      question="Delete this race?"
                      about="The race goes for good, with its players’ names."
                      submit="Delete"
                      danger
                      work={() => api.delete("/races/{id}", { path: { id } }).then(races.reload)}
                    />
                  )}
                </Line>
              ))}
            </Listing>
          )
        }
      </Loaded>
      {(shown < loaded || races.more) && (
        <ActionButton kind="quiet" work={showMore}>
          Show more
        </ActionButton>
      )}
    </section>
  );
}
