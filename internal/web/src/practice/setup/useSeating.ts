import { useRef, useState } from "preact/hooks";
import { type Child, childrenCalled } from "../../shared/practice/children";
import { api, who } from "../../shared/practice/player";
import { tabStore, useStored } from "../../shared/storage";

export interface Player {
  name: string;
  /** Left out for a child who has not played before. */
  child_id?: string;
  /** What was typed, where that was taken for a known child without asking. */
  typed?: string;
}

/** Whether a typed name is one of these known children. With no answer, the name goes back in the box. */
interface Question {
  name: string;
  among: Child[];
  answer(player?: Player): void;
}

export type Seating = ReturnType<typeof useSeating>;

/**
 * Who will play: those who are seated, and a name still in the box, which counts too. A known child keeps their games
 * together, so a typed name is first looked for among them.
 */
export function useSeating() {
  const key = `contig.practice.seating.${who()}`;
  const [stored, store] = useStored<{ players: Player[]; typed: string }>(tabStore, key, { players: [], typed: "" });
  // A name is looked up while the next is typed, so these must be read when the answer comes.
  const latest = useRef(stored);
  function change(changes: Partial<typeof stored>): void {
    latest.current = { ...latest.current, ...changes };
    store(latest.current);
  }
  const [asking, setAsking] = useState<Question>();
  const lookups = useRef(Promise.resolve(true));

  async function seat(name: string): Promise<boolean> {
    // With no answer the name is seated as typed. The coach is offered the double later.
    const found = await childrenCalled(api, name).catch(() => []);
    const among = found.filter((child) => !latest.current.players.some((p) => p.child_id === child.child_id));
    const same = among.find((child) => child.same);
    let player: Player | undefined = same ? { name: same.name, child_id: same.child_id, typed: name } : { name };
    if (!same && among.length > 0) {
      player = await new Promise<Player | undefined>((answer) => setAsking({ name, among, answer }));
      setAsking(undefined);
    }
    change(player ? { players: [...latest.current.players, player] } : { typed: latest.current.typed || name });
    return player !== undefined;
  }

  return {
    ...stored,
    asking,
    size: stored.players.length + (stored.typed.trim() ? 1 : 0),
    setPlayers: (players: Player[]) => change({ players }),
    setTyped: (typed: string) => change({ typed }),
    forget: () => tabStore.set(key, undefined),
    /** Seats the name in the box, if there is one. It gives everyone, unless the question about it went unanswered. */
    async addTyped(): Promise<Player[] | undefined> {
      const name = latest.current.typed.trim();
      change({ typed: "" });
      lookups.current = lookups.current.then(() => !name || seat(name));
      return (await lookups.current) ? latest.current.players : undefined;
    },
  };
}
