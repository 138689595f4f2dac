import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../shared/api/session";
import { Failure, useAction } from "../shared/data/action";
import { Button } from "../shared/ui/Button";
import { Notice } from "../shared/ui/Notice";
import { uuid } from "../shared/uuid";
import { count, listed } from "../shared/words";
import type { Day } from "./day";
import { tablesOf } from "./TableCards";

const mostNamed = 12;

function tablesWithoutPass(day: Day): number[] {
  return tablesOf(day).flatMap((table) => (table.pass ? [] : table.number));
}

function onlyThisComputer({ passes }: Day): boolean {
  return passes.some(({ url }) => /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(url));
}

export function passesNeedAttention(day: Day): boolean {
  return tablesWithoutPass(day).length > 0 || onlyThisComputer(day);
}

function MissingPasses({ id, tables, onMade }: { id: string; tables: number[]; onMade(): void }) {
  const making = useAction();
  // Each table keeps its id, so trying again after a lost reply makes no second pass.
  const passIds = useRef(new Map<number, string>());

  async function make(): Promise<void> {
    for (const table of tables) {
      const passId = passIds.current.get(table) ?? uuid();
      passIds.current.set(table, passId);
      await api.post("/tournaments/{id}/passes", { path: { id }, body: { id: passId, tables: [table] } });
    }
    onMade();
  }

  const named = tables.length > mostNamed ? `${tables.length} tables have` : `Tables ${listed(tables)} have`;
  return (
    <>
      <Notice tone="warn">
        <p>
          {tables.length === 1 ? `Table ${tables[0]} has` : named} no code for a tablet to scan. A table that scores on
          paper needs none.
        </p>
        <Button kind="primary" icon="plus" busy={making.busy} onClick={() => making.run(make)}>
          Make {count(tables.length, "code")}
        </Button>
      </Notice>
      <Failure action={making} />
    </>
  );
}

/** Tells the server which address went on paper, so that every desk can warn when it changes. */
function useNotePrintedAddress({ tournament: { id }, passes }: Day): void {
  const printed_address = passes.find(({ tables }) => tables.length > 0)?.url.split("/score#")[0];
  useLayoutEffect(() => {
    if (!printed_address) return;
    // The cards are good whether or not the note gets through.
    const note = () =>
      api.patch("/tournaments/{id}/notes", { path: { id }, body: { printed_address } }).catch(() => undefined);
    addEventListener("beforeprint", note);
    return () => removeEventListener("beforeprint", note);
  }, [id, printed_address]);
}

/** What would keep a printed card from working. */
export function PassNotices({ day, onMade }: { day: Day; onMade(): void }) {
  const missing = tablesWithoutPass(day);
  useNotePrintedAddress(day);
  return (
    <>
      {missing.length > 0 && <MissingPasses id={day.tournament.id} tables={missing} onMade={onMade} />}
      {onlyThisComputer(day) ? (
        <Notice tone="warn">
          These cards have an address that works only on this computer. Connect it to the tablets' network, and reload
          this page.
        </Notice>
      ) : (
        day.passes.length > 0 && (
          <Notice>
            The QR codes hold today's address. On another network, print them again. The short codes never change.
          </Notice>
        )
      )}
    </>
  );
}
