import { useLoad } from "../../shared/data/load";
import { submitting } from "../../shared/forms/actions";
import { matcher } from "../../shared/lists";
import { knownChildren } from "../../shared/practice/children";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { TextField } from "../../shared/ui/Field";
import { SeatMark } from "../../shared/ui/SeatMark";
import { count, dotted, isolated } from "../../shared/words";
import type { Seating } from "./useSeating";

const mostOffered = 12;

/** The children who will play, and the box for one more name. */
export function Players({ seating, most }: { seating: Seating; most: number }) {
  const { players, setPlayers, typed, setTyped, asking } = seating;
  const known = useLoad(["children"], () => knownChildren(api)).data ?? [];
  const name = typed.trim();
  const matches = matcher(name);
  const free = known.filter((child) => matches(child.name) && !players.some((p) => p.child_id === child.child_id));
  const namesakes = (text: string) => free.filter((child) => child.name.toLowerCase() === text.toLowerCase()).length;
  return (
    <>
      {players.length > 0 && (
        <ol class="bare seated">
          {[...players.entries()].map(([i, player]) => (
            <li key={i} class={`seat-${i + 1}`}>
              <SeatMark seat={i + 1} />
              <strong>{player.name}</strong>
              {player.typed && (
                <Button
                  kind="quiet"
                  size="small"
                  onClick={() =>
                    setPlayers(players.map((other) => (other === player ? { name: player.typed ?? "" } : other)))
                  }
                >
                  A different {player.name}?
                </Button>
              )}
              <Button
                kind="quiet"
                icon="close"
                aria-label={`Remove ${player.name}`}
                onClick={() => setPlayers(players.filter((other) => other !== player))}
              />
            </li>
          ))}
        </ol>
      )}
      {asking && (
        <Dialog title={`Has ${isolated(asking.name)} played before?`} onClose={() => asking.answer()}>
          <div class="stack">
            {asking.among.map((child) => (
              <Button
                key={child.child_id}
                kind="primary"
                onClick={() => asking.answer({ name: child.name, child_id: child.child_id })}
              >
                Yes, {dotted(child.name, child.known_from, child.games > 0 && count(child.games, "game"))}
              </Button>
            ))}
            <Button onClick={() => asking.answer({ name: asking.name })}>No, this is someone new</Button>
          </div>
        </Dialog>
      )}
      {(players.length < most || name) && (
        <>
          <form class="name-form" onSubmit={submitting(seating.addTyped)}>
            <TextField label="Name" value={typed} onValue={setTyped} maxLength={100} autocomplete="off" />
            <Button type="submit" kind="sunny" icon="plus" disabled={!name}>
              Add
            </Button>
          </form>
          {free.length > 0 && (
            <div class="row">
              <p class="soft known-hint">
                Played before? Tap your name{free.length > mostOffered && ", or type a little of it"}.
              </p>
              {free.slice(0, mostOffered).map((child) => (
                <Button
                  key={child.child_id}
                  size="small"
                  onClick={() => {
                    setPlayers([...players, { name: child.name, child_id: child.child_id }]);
                    setTyped("");
                  }}
                >
                  {child.name}
                  {namesakes(child.name) > 1 && child.known_from && ` (${child.known_from})`}
                </Button>
              ))}
            </div>
          )}
        </>
      )}
    </>
  );
}
