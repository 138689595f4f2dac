import { useState } from "preact/hooks";
import { useLoad } from "../../shared/data/load";
import { submitting } from "../../shared/forms/actions";
import { matcher } from "../../shared/lists";
import { knownChildren } from "../../shared/practice/children";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { SeatMark } from "../../shared/ui/SeatMark";

export interface Player {
  name: string;
  /** Left out for a child who has not played before. */
  child_id?: string;
}

const mostOffered = 12;

/** Seats children. Tapping a known one keeps their games together; a typed name is always somebody new. */
export function Players({
  players,
  most,
  onPlayers,
}: {
  players: Player[];
  most: number;
  onPlayers(p: Player[]): void;
}) {
  const [typed, setTyped] = useState("");
  const known = useLoad(["children"], () => knownChildren(api)).data ?? [];
  const name = typed.trim();
  const matches = matcher(name);
  const free = known.filter((child) => matches(child.name) && !players.some((p) => p.child_id === child.child_id));
  const namesakes = (text: string) => free.filter((child) => child.name.toLowerCase() === text.toLowerCase()).length;
  function add(player: Player) {
    onPlayers([...players, player]);
    setTyped("");
  }
  return (
    <>
      {players.length > 0 && (
        <ol class="bare seated">
          {[...players.entries()].map(([i, player]) => (
            <li key={i} class={`seat-${i + 1}`}>
              <SeatMark seat={i + 1} />
              <strong>{player.name}</strong>
              <Button
                kind="quiet"
                icon="close"
                aria-label={`Remove ${player.name}`}
                onClick={() => onPlayers(players.filter((other) => other !== player))}
              />
            </li>
          ))}
        </ol>
      )}
      {players.length < most && (
        <>
          <form class="name-form" onSubmit={submitting(() => name && add({ name }))}>
            <TextField label="Name" value={typed} onValue={setTyped} maxLength={100} autocomplete="off" />
            <Button type="submit" kind="sunny" icon="plus" disabled={!name}>
              {namesakes(name) > 0 ? "Add as new" : "Add"}
            </Button>
          </form>
          {free.length > 0 && (
            <div class="row">
              <p class="soft known-hint">
                Played before? Tap your name{free.length > mostOffered && ", or type a little of it"}.
              </p>
              {free.slice(0, mostOffered).map((child) => (
                <Button key={child.child_id} size="small" onClick={() => add(child)}>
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
