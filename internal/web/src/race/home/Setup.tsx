import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Check, Field } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { Token } from "../board/RaceBoard";
import { api } from "../session";
import { recall, remember } from "../storage";
import { useAction } from "../useLoad";

const [fewest, most] = [2, 6];
/** Kept for the tab only, so that a rematch needs no typing and a shared tablet keeps no names. */
const namesKey = "contig.race.names";

export function Setup({ decks }: { decks: { id: string; name: string; about: string }[] }) {
  const [names, setNames] = useState(() => recall(namesKey, "sessionStorage")?.split("\n") ?? ["", ""]);
  const [deck, setDeck] = useState("easy");
  const [starter, setStarter] = useState(0);
  const [seconds, setSeconds] = useState(10);
  const [startIsQuestion, setStartIsQuestion] = useState(false);
  const { busy, run, notice } = useAction();
  const players = names.map((name, i) => name.trim() || `Player ${i + 1}`);
  // A second try at the same form must send the same id and starter.
  const attempt = useRef({ form: "", id: "", luck: 0 });

  async function start() {
    const form = { players, deck, seconds, start_is_question: startIsQuestion };
    const spelled = JSON.stringify([form, starter]);
    if (attempt.current.form !== spelled) attempt.current = { form: spelled, id: uuid(), luck: Math.random() };
    const { id, luck } = attempt.current;
    await api.post("/races", { body: { ...form, id, first_seat: starter || 1 + Math.floor(luck * players.length) } });
    remember(namesKey, names.join("\n"), "sessionStorage");
    location.hash = `race=${id}`;
  }

  function removePlayer(index: number) {
    setNames(names.filter((_, i) => i !== index));
    setStarter(0);
  }

  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(start);
      }}
    >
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
        <Field label="Who starts?">
          {(control) => (
            <select {...control} value={starter} onChange={(event) => setStarter(Number(event.currentTarget.value))}>
              {[...["Pick for us", ...players].entries()].map(([seat, name]) => (
                <option key={seat} value={seat}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label="Time to answer">
          {(control) => (
            <select {...control} value={seconds} onChange={(event) => setSeconds(Number(event.currentTarget.value))}>
              {[5, 10, 15, 20, 30, 60].map((choice) => (
                <option key={choice} value={choice}>
                  {choice} seconds
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <Check label="Ask a question on Start too" checked={startIsQuestion} onChecked={setStartIsQuestion} />
      {notice}
      <Button type="submit" kind="primary" size="large" icon="flag" busy={busy}>
        Start the race
      </Button>
    </form>
  );
}
