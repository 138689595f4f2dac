import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton, Confirm, Opens } from "../../shared/forms/actions";
import { Line, Listing } from "../../shared/practice/Listing";
import { api } from "../../shared/practice/player";
import { count } from "../../shared/words";
import { DeckEditor } from "./DeckEditor";
import { SpecialEditor } from "./SpecialEditor";

/** An organizer's own decks and specials. */
export function Cards() {
  const decks = useLoad(["cards", "decks"], () => api.get("/race-decks"));
  const specials = useLoad(["cards", "specials"], () => api.get("/race-specials"));
  const [editing, setEditing] = useState<Schema<"RaceDeck">>();
  const edit = async (id: string) => setEditing(await api.get("/race-decks/{id}", { path: { id } }));
  return (
    <main class="page columns columns-even">
      <section class="card stack">
        <h2>Your question decks</h2>
        <p class="soft">Any subject will do. Children with your practice link can race with them too.</p>
        <Loaded load={decks} wait="Finding your decks…">
          {({ items }) => (
            <Listing>
              {items.map(({ id, name, size }) => (
                <Line key={id} name={name} detail={count(size, "question")}>
                  <ActionButton kind="quiet" icon="edit" aria-label={`Edit ${name}`} work={() => edit(id)} />
                  <Delete route="/race-decks/{id}" id={id} name={name} />
                </Line>
              ))}
            </Listing>
          )}
        </Loaded>
        <Opens kind="primary" icon="plus" dialog={(close) => <DeckEditor onClose={close} />}>
          New deck
        </Opens>
        {editing && <DeckEditor deck={editing} onClose={() => setEditing(undefined)} />}
      </section>
      <section class="card stack">
        <h2>Your specials</h2>
        <p class="soft">They are shuffled in with the game’s own specials in every new race.</p>
        <Loaded load={specials} wait="Finding your specials…">
          {({ items }) => (
            <Listing>
              {items.map((card) => (
                <Line key={card.id} name={card.text} detail={card.instruction}>
                  <Opens
                    kind="quiet"
                    icon="edit"
                    aria-label={`Edit ${card.text}`}
                    dialog={(close) => <SpecialEditor card={card} onClose={close} />}
                  />
                  <Delete route="/race-specials/{id}" id={card.id} name={card.text} />
                </Line>
              ))}
            </Listing>
          )}
        </Loaded>
        <Opens kind="sunny" icon="plus" dialog={(close) => <SpecialEditor onClose={close} />}>
          New special
        </Opens>
      </section>
    </main>
  );
}

function Delete({ route, id, name }: { route: "/race-decks/{id}" | "/race-specials/{id}"; id: string; name: string }) {
  return (
    <Confirm
      kind="quiet"
      icon="trash"
      aria-label={`Delete ${name}`}
      question={`Delete “${name}”?`}
      about="Races that have already started keep their cards."
      submit="Delete"
      danger
      work={() => api.delete(route, { path: { id } }).then(() => refresh(["cards"]))}
    />
  );
}
