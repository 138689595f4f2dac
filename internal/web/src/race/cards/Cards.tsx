import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { count } from "../../shared/words";
import { api } from "../session";
import { useAction, useLoad, Waiting } from "../useLoad";
import { ConfirmDelete } from "./ConfirmDelete";
import { DeckEditor } from "./DeckEditor";
import { SpecialEditor } from "./SpecialEditor";

async function loadCards() {
  const [decks, specials] = await Promise.all([api.get("/race-decks"), api.get("/race-specials")]);
  return { decks: decks.items, specials: specials.items };
}

/** An organizer's own decks and specials. */
export function Cards() {
  const cards = useLoad(loadCards);
  const [dialog, setDialog] = useState<ComponentChildren>();
  const { run, notice } = useAction();
  function close() {
    setDialog(undefined);
    cards.reload();
  }
  async function editDeck(id: string) {
    setDialog(<DeckEditor deck={await api.get("/race-decks/{id}", { path: { id } })} onClose={close} />);
  }
  function confirmDelete(route: "/race-decks/{id}" | "/race-specials/{id}", id: string, name: string) {
    setDialog(
      <ConfirmDelete what={`“${name}”`} onDelete={() => api.delete(route, { path: { id } })} onClose={close}>
        Races that have already started keep their cards.
      </ConfirmDelete>,
    );
  }

  if (!cards.value) {
    return (
      <main class="page">
        <Waiting on={cards}>Finding your cards…</Waiting>
      </main>
    );
  }
  const { decks, specials } = cards.value;
  return (
    <main class="page columns columns-even">
      <section class="card stack">
        <h2>Your question decks</h2>
        <p class="soft">Any subject will do. Children with your practice link can race with them too.</p>
        {decks.length > 0 && (
          <ul class="listing">
            {decks.map(({ id, name, size }) => (
              <Entry
                key={id}
                name={name}
                detail={count(size, "question")}
                onEdit={() => run(() => editDeck(id))}
                onDelete={() => confirmDelete("/race-decks/{id}", id, name)}
              />
            ))}
          </ul>
        )}
        {notice}
        <Button kind="primary" icon="plus" onClick={() => setDialog(<DeckEditor onClose={close} />)}>
          New deck
        </Button>
      </section>
      <section class="card stack">
        <h2>Your specials</h2>
        <p class="soft">They are shuffled in with the game’s own specials in every new race.</p>
        {specials.length > 0 && (
          <ul class="listing">
            {specials.map((card) => (
              <Entry
                key={card.id}
                name={card.text}
                detail={card.instruction}
                onEdit={() => setDialog(<SpecialEditor card={card} onClose={close} />)}
                onDelete={() => confirmDelete("/race-specials/{id}", card.id, card.text)}
              />
            ))}
          </ul>
        )}
        <Button kind="sunny" icon="plus" onClick={() => setDialog(<SpecialEditor onClose={close} />)}>
          New special
        </Button>
      </section>
      {dialog}
    </main>
  );
}

function Entry({ name, detail, onEdit, onDelete }: { name: string; detail: string; onEdit(): void; onDelete(): void }) {
  return (
    <li>
      <span class="listing-words">
        <strong>{name}</strong>
        <small class="soft">{detail}</small>
      </span>
      <Button kind="quiet" icon="edit" aria-label={`Edit ${name}`} onClick={onEdit} />
      <Button kind="quiet" icon="trash" aria-label={`Delete ${name}`} onClick={onDelete} />
    </li>
  );
}
