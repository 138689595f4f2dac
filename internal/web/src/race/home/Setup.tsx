import { useRef, useState } from "preact/hooks";
import { Failure, useAction } from "../../shared/data/action";
import { submitting } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { childrenCalled } from "../../shared/practice/children";
import { api } from "../../shared/practice/player";
import { tabStore } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Check } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { Token } from "../board/RaceBoard";

const [fewest, most] = [2, 6];
const times = [5, 10, 15, 20, 30, 60].map((n) => [n, `${n} seconds`] as const);
/** Kept for the tab only, so that a reload or a rematch needs no typing and a shared tablet keeps no names. */
const namesKey = "contig.race.names";

/** The racers who have just the name of one known child, so that erasing that child reaches the race. */
async function knownRacers(names: string[]) {
  const found = await Promise.all(names.map((name) => (name.trim() ? childrenCalled(api, name) : [])));
  const ids = found.map((children) => children.find(({ same }) => same)?.child_id);
  return ids.flatMap((child_id, i) => (child_id && ids.indexOf(child_id) === i ? { seat: i + 1, child_id } : []));
}

/** Enter after a name goes on to the next, and does not start the race without the children still to be typed. */
function toNextName(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  if (event.key !== "Enter") return;
  const next = event.currentTarget.parentElement?.nextElementSibling?.querySelector("input");
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function Setup({ decks }: { decks: { id: string; name: string; about: string }[] }) {
  const [names, holdNames] = useState(() => tabStore.text(namesKey)?.split("\n") ?? ["", ""]);
  const [deck, setDeck] = useState("easy");
  const [starter, setStarter] = useState(0);
  const [seconds, setSeconds] = useState(10);
  const [startIsQuestion, setStartIsQuestion] = useState(false);
  const action = useAction();
  const players = names.map((name, i) => name.trim() || `Player ${i + 1}`);
  // A second try at the same form must send the same id and starter.
  const attempt = useRef({ form: "", id: "", luck: 0 });

  async function start() {
    const form = { players, deck, seconds, start_is_question: startIsQuestion };
    const spelled = JSON.stringify([form, starter]);
    if (attempt.current.form !== spelled) attempt.current = { form: spelled, id: uuid(), luck: Math.random() };
    const { id, luck } = attempt.current;
    const first_seat = starter || 1 + Math.floor(luck * players.length);
    await api.post("/races", { body: { ...form, id, first_seat, children: await knownRacers(names) } });
    go({ race: id });
  }

  function setNames(typed: string[]) {
    tabStore.setText(namesKey, typed.join("\n"));
    holdNames(typed);
  }

  function removePlayer(index: number) {
    setNames(names.filter((_, i) => i !== index));
    setStarter(0);
  }

  return (
    <form class="card stack" onSubmit={submitting(() => action.run(start))}>
      <h2>Who is racing?</h2>
      <div class="pair">
        {[...names.entries()].map(([i, name]) => (
          <div key={i} class="entrant">
            <Token seat={i + 1} name={name} />
            <input
              class="control"
              aria-label={`Player ${i + 1}`}
              placeholder={`Player ${i + 1}`}
              maxLength={40}
              autocomplete="off"
              value={name}
              onKeyPress={toNextName}
              onInput={({ currentTarget: { value } }) => setNames(names.map((old, at) => (at === i ? value : old)))}
            />
            {names.length > fewest && (
              <Button kind="quiet" icon="close" aria-label={`Remove ${players[i]}`} onClick={() => removePlayer(i)} />
            )}
          </div>
        ))}
        {names.length < most && (
          <Button icon="plus" onClick={() => setNames([...names, ""])}>
            Add a player
          </Button>
        )}
      </div>
      <fieldset>
        <legend>
          <h2>Which questions?</h2>
        </legend>
        <div class="pair decks">
          {decks.map(({ id, name, about }) => (
            <div key={id} class={id === deck ? "deck deck-chosen" : "deck"}>
              <Check group="deck" label={name} hint={about} checked={id === deck} onChecked={() => setDeck(id)} />
            </div>
          ))}
        </div>
      </fieldset>
      <div class="pair">
        <Select
          label="Who starts?"
          value={starter}
          options={[...["Pick for us", ...players].entries()]}
          onValue={setStarter}
        />
        <Select label="Time to answer" value={seconds} options={times} onValue={setSeconds} />
      </div>
      <Check label="Ask a question on Start too" checked={startIsQuestion} onChecked={setStartIsQuestion} />
      <Failure action={action} />
      <Button type="submit" kind="primary" size="large" icon="flag" busy={action.busy}>
        Start the race
      </Button>
    </form>
  );
}
