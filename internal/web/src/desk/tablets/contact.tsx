import { Badge, Notice } from "../../shared/ui/Notice";
import { capitalized, count, tablesName } from "../../shared/words";
import { type Day, type Pass, useDay } from "../day/day";

/** A tablet is heard every 15 seconds, that is noted to within 10, and the desk asks every 15. */
const quietAfterMs = 60_000;

/** The last contact of each table that has a pass to itself. These are the tablets that Set-up counts. */
export function tabletsOf(passes: Pass[]): Map<number, string | null> {
  const tablets = new Map<number, string | null>();
  for (const { tables, last_seen_at: seen } of passes) {
    const [table] = tables;
    if (table === undefined || tables.length > 1) continue;
    const other = tablets.get(table);
    if (!other || (seen && Date.parse(seen) > Date.parse(other))) tablets.set(table, seen);
  }
  return tablets;
}

/** The last contact of each table that has a tablet: by a pass of its own, or by one for many. The rest are on paper. */
export function contactsOf(passes: Pass[]): Map<number, string | null> {
  const contacts = tabletsOf(passes);
  for (const { table, last_seen_at: seen } of passes.flatMap((pass) => pass.tablets ?? [])) {
    const other = contacts.get(table);
    if (!other || Date.parse(seen) > Date.parse(other)) contacts.set(table, seen);
  }
  return contacts;
}

/** How long a tablet has been silent by the server's clock, or 0 for one that is in touch or was never used. */
export function silence({ address }: Day, seen: string | null | undefined): number {
  const ms = seen ? Date.parse(address.now) - Date.parse(seen) : 0;
  return ms > quietAfterMs ? ms : 0;
}

function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? count(Math.floor(minutes / 60), "hour") : count(Math.floor(minutes / (24 * 60)), "day");
}

export function Contact({ seen }: { seen: string | null }) {
  const silent = silence(useDay(), seen);
  if (!seen) return <Badge icon="tablet">Not connected yet</Badge>;
  return silent ? (
    <Badge tone="warn" icon="offline">
      Last heard {ago(silent)} ago
    </Badge>
  ) : (
    <Badge tone="good" icon="tablet">
      Connected
    </Badge>
  );
}

/** Whether a table has a tablet, and how that is doing. */
export function TableKind({ table }: { table: number }) {
  const seen = useDay().contacts.get(table);
  return seen === undefined ? <Badge icon="sheet">Paper</Badge> : <Contact seen={seen} />;
}

/** Goes before any change that may reseat: a silent tablet may have begun a game that looks untouched from here. */
export function OutOfContact() {
  const day = useDay();
  // A visitor's phone that is in touch says nothing of what the table's own tablet holds.
  const silent = (table: number) => silence(day, day.tablets.get(table)) || silence(day, day.contacts.get(table));
  const atRisk = day.sheets.filter(({ status, table }) => status === "ready" && silent(table));
  const tables = [...new Set(atRisk.map(({ table }) => table))].sort((a, b) => a - b);
  if (tables.length === 0) return null;
  return (
    <Notice tone="warn" icon="offline">
      <b>
        {capitalized(tablesName(tables))} {tables.length === 1 ? "is" : "are"} out of contact.
      </b>{" "}
      A game may have begun there that the desk cannot see, and this change may reseat it. Walk over and look first.
    </Notice>
  );
}
