import type { Game, Schema } from "../../shared/api/types";
import { useLoad } from "../../shared/data/load";
import { Notice } from "../../shared/ui/Notice";
import { count, score } from "../../shared/words";

interface Props {
  game: Game;
  /** All that tells this change from another. */
  change: unknown[];
  dryRun(): Promise<Schema<"Outcome">>;
}

/** What mending a turn would do. A slip says nothing here, since it is usually half-typed. */
export function Effect({ game, change, dryRun }: Props) {
  const { data, error } = useLoad(["correction", game.id, game.version, ...change], dryRun, { keepLast: true });
  if (!data || error) return null;
  const others = data.changed?.filter(({ id }) => id !== data.turn?.id).length ?? 0;
  return (
    <Notice>
      {data.turn?.explanation} {data.turn?.challenge && `Challenged: ${data.turn.challenge.explanation}`}{" "}
      <b>
        {score(data.totals) === score(game.totals)
          ? `The totals stay ${score(game.totals)}.`
          : `The totals go from ${score(game.totals)} to ${score(data.totals)}.`}
      </b>{" "}
      {others > 0 && `${count(others, "later turn changes", "later turns change")} too.`}
    </Notice>
  );
}

/** Goes with inserting or removing a turn. */
export function Renumbers({ game }: { game: Game }) {
  return (
    <p class="soft small">
      Each later turn goes to the child whose turn it then is.
      {game.table !== null && game.next && " If a tablet has turns still to send, they will be held for you to settle."}
    </p>
  );
}
