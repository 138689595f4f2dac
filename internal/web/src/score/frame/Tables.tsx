import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../shared/data/action";
import { Button } from "../../shared/ui/Button";
import { Loading, Notice } from "../../shared/ui/Notice";
import type { Tablet } from "../state/tablet";
import "./frame.css";

/** The tables that the pass covers. A pass for all must ask the server which there are. */
export function Tables({ tablet, onChosen }: { tablet: Tablet; onChosen?(): void }) {
  const { session, games, place } = tablet.saved;
  const own = session?.pass.tables ?? [];
  const askAbout = own.length === 0 ? session?.pass.tournament_id : undefined;
  const [seated, setSeated] = useState<(number | null)[]>();
  const { error, run } = useAction();

  async function ask(id: string) {
    setSeated(undefined);
    const { items } = await tablet.api.get("/tournaments/{id}/games", { path: { id }, timeoutMs: 20_000 });
    setSeated(items.map((game) => game.table));
  }
  const look = () => void (askAbout && run(() => ask(askAbout)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each tournament is asked about once
  useEffect(look, [askAbout]);

  if (askAbout && !seated && !error) return <Loading>Finding the tables…</Loading>;
  const numbers = askAbout ? (seated ?? Object.values(games).map(({ game }) => game.table)) : own;
  const tables = [...new Set(numbers)].filter((table) => table !== null).sort((a, b) => a - b);
  const choose = (table: number) => {
    if (table !== place?.table) tablet.moveTo(table);
    onChosen?.();
  };
  return (
    <>
      {error && (
        <Notice tone="warn" icon="offline">
          {error}
        </Notice>
      )}
      {!error && tables.length === 0 && <Notice>No table is seated yet. Ask the organizer to draw the seating.</Notice>}
      <div class="tables">
        {tables.map((table) => (
          <Button key={table} aria-pressed={table === place?.table} onClick={() => choose(table)}>
            <small>Table</small> {table}
          </Button>
        ))}
      </div>
      {(error || tables.length === 0) && (
        <Button icon="reroll" onClick={look}>
          Look again
        </Button>
      )}
    </>
  );
}
