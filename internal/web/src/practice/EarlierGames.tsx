import { LoadFailure } from "../shared/data/load";
import { usePages } from "../shared/data/usePages";
import { ActionButton } from "../shared/forms/actions";
import { href } from "../shared/fragment";
import { GameList } from "../shared/practice/GameList";
import { api } from "../shared/practice/player";

/** The unfinished games that are older than the menu's latest, whose page ended at the cursor `before`. */
export function EarlierGames({ before }: { before: string }) {
  const games = usePages(["games", "unfinished", before], (cursor = before) =>
    api.get("/games", { query: { unfinished: true, cursor, limit: 20 } }),
  );
  if (!games.data?.items.length) return <LoadFailure load={games} />;
  return (
    <section class="card stack">
      <h2>Earlier games to finish</h2>
      <GameList games={games.data.items} link={(game) => href({ game })} />
      {games.more && <ActionButton work={games.more}>More games to finish</ActionButton>}
    </section>
  );
}
