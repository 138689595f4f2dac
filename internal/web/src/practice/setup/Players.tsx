import { useRef, useState } from "preact/hooks";
import { useLoad } from "../../shared/data/load";
import { submitting } from "../../shared/forms/actions";
import { matcher } from "../../shared/lists";
import { type Child, childrenCalled, knownChildren } from "../../shared/practice/children";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { TextField } from "../../shared/ui/Field";
import { SeatMark } from "../../shared/ui/SeatMark";
import { count, dotted, isolated } from "../../shared/words";

export interface Player {
  name: string;
  /** Left out for a child who has not played before. */
  child_id?: string;
  /** What was typed, where that was taken for a known child without asking. */
  typed?: string;
}

const mostOffered = 12;

/** Seats children. A known child keeps their games together, so a typed name is first looked for among them. */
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
  const [asking, setAsking] = useState<{ name: string; among: Child[] }>();
  // A name is looked up while the next is typed, so the list must be read when the answer comes.
  const seated = useRef(players);
  seated.current = players;
  const lookups = useRef(Promise.resolve());
  function add(player: Player) {
    seated.current = [...seated.current, player];
    onPlayers(seated.current);
    setAsking(undefined);
  }
  function addTyped() {
    setTyped("");
    lookups.current = lookups.current.then(async () => {
      // With no answer the name is seated as typed. The coach is offered the double later.
      const found = await childrenCalled(api, name).catch(() => []);
      const among = found.filter((child) => !seated.current.some((p) => p.child_id === child.child_id));
      const same = among.find((child) => child.same);
      if (same) add({ name: same.name, child_id: same.child_id, typed: name });
      else if (among.length > 0) setAsking({ name, among });
      else add({ name });
    });
  }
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
                    onPlayers(players.map((other) => (other === player ? { name: player.typed ?? "" } : other)))
                  }
                >
                  A different {player.name}?
                </Button>
              )}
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
      {asking && (
        <Dialog title={`Has ${isolated(asking.name)} played before?`} onClose={() => setAsking(undefined)}>
          <div class="stack">
            {asking.among.map((child) => (
              <Button key={child.child_id} kind="primary" onClick={() => add(child)}>
                Yes, {dotted(child.name, child.known_from, child.games > 0 && count(child.games, "game"))}
              </Button>
            ))}
            <Button onClick={() => add({ name: asking.name })}>No, this is someone new</Button>
          </div>
        </Dialog>
      )}
      {players.length < most && (
        <>
          <form class="name-form" onSubmit={submitting(() => name && addTyped())}>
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
                    add(child);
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
