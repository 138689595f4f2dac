import { useEffect } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Loading, Notice } from "../../shared/ui/Notice";
import type { Tablet } from "../state/tablet";
import "./frame.css";

/** The tables that the pass covers, as the tablet last heard of them. It never waits for the network. */
export function Tables({ tablet, onChosen }: { tablet: Tablet; onChosen?(): void }) {
  const { session, games, place, seated } = tablet.saved;
  const { status } = tablet.connection;
  useEffect(() => tablet.retry(), [tablet]);

  const own = session?.pass.tables ?? [];
  const known = own.length > 0 ? own : (seated ?? Object.values(games).flatMap(({ game }) => game.table ?? []));
  const tables = [...new Set(known)].sort((a, b) => a - b);
  const choose = (table: number) => {
    if (table !== place?.table) tablet.moveTo(table);
    onChosen?.();
  };
  if (tables.length === 0) {
    if (status === "connecting") return <Loading>Finding the tables…</Loading>;
    return status === "offline" ? (
      <Notice tone="warn" icon="offline">
        No connection. Bring the tablet near the Wi-Fi, and the tables appear here.
      </Notice>
    ) : (
      <Notice>No table is seated yet. They appear here when the organizer draws the seating.</Notice>
    );
  }
  return (
    <div class="tables">
      {tables.map((table) => (
        <Button key={table} aria-pressed={table === place?.table} onClick={() => choose(table)}>
          <small>Table</small> {table}
        </Button>
      ))}
    </div>
  );
}
