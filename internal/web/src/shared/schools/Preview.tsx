import { Notice } from "../ui/Notice";
import { isolated, listed } from "../words";
import { SchoolTables } from "./ChildTable";
import type { Qualifier } from "./labels";
import { Outcome, type Received } from "./Outcome";

function missingFrom(these: Qualifier[], others: Qualifier[]): string {
  const ids = new Set(others.flatMap(({ id, status }) => (status === "dropped" ? [] : id)));
  return listed(these.flatMap(({ id, name, status }) => (status === "dropped" || ids.has(id) ? [] : isolated(name))));
}

/** Who would leave a school's list, and who would arrive. A child who stays keeps their id, however they are spelled. */
export function Turnover({ before, received }: { before: Qualifier[]; received: Received }) {
  if (before.length === 0) return null;
  const after = received.items.flatMap(({ results }) => results);
  const [leaving, arriving] = [missingFrom(before, after), missingFrom(after, before)];
  return (
    <Notice tone={leaving ? "warn" : "info"} icon="people">
      <b>These replace what was sent before.</b>
      {leaving && <p>Leaving the list: {leaving}.</p>}
      {arriving && <p>New on the list: {arriving}.</p>}
      {!leaving && !arriving && <p>Nobody leaves the list, and nobody is new.</p>}
    </Notice>
  );
}

/** What one school's results would do, from a dry run. */
export function Preview({ before, received }: { before: Qualifier[]; received: Received }) {
  return (
    <>
      <Turnover before={before} received={received} />
      <Outcome received={received} />
      <SchoolTables results={received.items.flatMap(({ results }) => results)} />
    </>
  );
}
