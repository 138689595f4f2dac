import { useState } from "preact/hooks";
import { Failure, useAction } from "../../shared/data/action";
import { FormDialog } from "../../shared/forms/actions";
import { upTo } from "../../shared/lists";
import { Card, Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { Qr } from "../../shared/ui/Qr";
import { useDay } from "../day/day";
import { Next } from "../day/links";
import { JudgePinCard } from "../judges/Hands";
import { PrintLink } from "../print/PrintLink";
import { silence, TableKind } from "./contact";
import { NetworkChoice } from "./NetworkChoice";
import { OtherPasses } from "./OtherPasses";
import { OutboxCard } from "./OutboxCard";
import { PassDialog } from "./PassDialog";
import { passesOfTable, type Scoring, scoringOf, setScoring, spaced } from "./passes";
import { aboutScoring, ScoringSelect } from "./Scoring";
import { ShareJob } from "./ShareJob";
import "./tablets.css";

export function TabletsPage() {
  const day = useDay();
  const connected = [...day.tablets.values()].filter((seen) => seen && !silence(day, seen)).length;
  const about =
    day.tablets.size > 0
      ? `${connected} of ${day.tablets.size} connected.`
      : "Every table scores on paper until you give it a tablet.";
  return (
    <>
      <Heading title="Connect tablets" about={about}>
        {day.tablets.size > 0 && (
          <PrintLink what="table-cards" class="button-primary">
            Print the table cards
          </PrintLink>
        )}
      </Heading>
      <AddressChanged />
      <Address />
      <NetworkChoice />
      <Tables />
      <div class="halves">
        <OtherPasses />
        <JudgePinCard />
        <OutboxCard />
        <Card
          title="Check-in and the projector"
          icon="screen"
          about="Each has a code of its own, so that nobody needs your sign-in."
        >
          <div class="row">
            <ShareJob job="check_in" />
            <ShareJob job="display" />
          </div>
        </Card>
      </div>
    </>
  );
}

/** Warns when the table cards that were printed last lead to another address. */
export function AddressChanged() {
  const day = useDay();
  const printed = day.notes.printed_address;
  if (!printed || printed === day.address.url || day.passes.length === 0 || day.tournament.final) return null;
  return (
    <Notice tone="warn">
      <b>The QR codes on your printed table cards no longer work.</b> They lead to {printed}, and today's address is{" "}
      {day.address.url}. The short codes still work: open today's address and type one in, or print the cards again.
    </Notice>
  );
}

function Address() {
  const { address } = useDay();
  if (address.local_only) {
    return (
      <Notice tone="warn" icon="offline">
        <b>Tablets cannot reach this computer yet.</b> Its address, {address.url}, works only on the computer itself.
        Join the same Wi-Fi as the tablets, and the address to use will appear here. If it does not, Contig was started
        for this computer alone.
      </Notice>
    );
  }
  const link = `${address.url}/score`;
  return (
    <section class="card address">
      <Qr text={link} label="QR code of today's address" />
      <div class="stack tight">
        <h3 class="soft">Today's address</h3>
        <p class="address-link">{link}</p>
        <ol class="bullets">
          <li>Put the tablet on the same Wi-Fi as this computer.</li>
          <li>Scan this code with its camera, or type the address into its browser.</li>
          <li>Type the table's short code. Scanning the table's own card does both at once.</li>
        </ol>
      </div>
    </section>
  );
}

function Tables() {
  const day = useDay();
  const [shown, show] = useState<string>();
  const pass = day.passes.find(({ id }) => id === shown);
  const highest = day.sheets.reduce((most, { table }) => Math.max(most, table), Math.max(0, ...day.tablets.keys()));
  if (highest === 0) {
    return (
      <div class="card">
        <Empty icon="tablet" title="No tables yet">
          <p>Say how many tablets you have, and each gets a table and a code.</p>
          <Next page="set-up">Set up the day</Next>
        </Empty>
      </div>
    );
  }
  return (
    <Card title="Tables" icon="people" about={`${aboutScoring} A table keeps its code all day, whoever sits there.`}>
      <Paged items={upTo(highest)} size={40} what="tables">
        {(tables) => (
          <ul class="tiles table-kinds">
            {tables.map((table) => (
              <Table key={table} table={table} onShow={show} />
            ))}
          </ul>
        )}
      </Paged>
      {pass && <PassDialog pass={pass} onReplaced={show} onClose={() => show(undefined)} />}
    </Card>
  );
}

function Table({ table, onShow }: { table: number; onShow(pass: string): void }) {
  const day = useDay();
  const action = useAction();
  const [chosen, choose] = useState<Scoring>();
  const [own] = passesOfTable(day, table);
  const set = (way: Scoring) => day.change(setScoring(day, new Map([[table, way]])));
  async function pick(way: Scoring) {
    choose(way);
    if (way === "paper") return;
    await action.run(() => set(way));
    choose(undefined);
  }
  return (
    <li class={own && "table-kind-tablet"}>
      <ScoringSelect table={table} value={chosen ?? scoringOf(day, table)} onValue={pick} />
      <Failure action={action} />
      {(own || day.contacts.has(table)) && <TableKind table={table} />}
      {own && (
        <div class="spread tight">
          <span class="code">{spaced(own.code)}</span>
          <Button size="small" aria-label={`Show the code for table ${table}`} onClick={() => onShow(own.id)}>
            Show the code
          </Button>
        </div>
      )}
      {chosen === "paper" && (
        <FormDialog
          title={`Score table ${table} on paper?`}
          submit="End the code"
          danger
          work={() => set("paper")}
          onClose={() => choose(undefined)}
        >
          <p>The code stops working at once, on its printed card too. What was entered with it stays.</p>
        </FormDialog>
      )}
    </li>
  );
}
