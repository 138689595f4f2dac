import type { Schema } from "../api/types";
import { Name } from "../ui/Name";
import { Notice, type Tone } from "../ui/Notice";
import { Paged } from "../ui/Paged";
import { statusWords } from "./labels";

export type Received = Schema<"Received">;

/** Problems or warnings, each with its row. Row 0 is the whole file. */
export function Rows({ tone, title, rows }: { tone: Tone; title: string; rows: Schema<"Row">[] }) {
  if (rows.length === 0) return null;
  return (
    <Notice tone={tone}>
      <b>{title}</b>
      <Paged items={rows} size={10} what="rows">
        {(page) => (
          <ul class="bullets">
            {page.map(({ row, message }) => (
              <li key={`${row} ${message}`}>{row > 0 ? `Row ${row}: ${message}` : message}</li>
            ))}
          </ul>
        )}
      </Paged>
    </Notice>
  );
}

/** What to know about results that were read: their warnings, who is respelled, and who crosses the cut. */
export function Outcome({ received: { warnings, changes, respelled, items } }: { received: Received }) {
  return (
    <>
      <Rows tone="warn" title="Worth a look" rows={warnings} />
      {respelled.length > 0 && (
        <Notice icon="check">
          <b>The same children, with new spellings</b>
          <Paged items={respelled} size={10} what="spellings">
            {(page) => (
              <ul class="bullets">
                {page.map(({ id, from, to, school }) => (
                  <li key={id}>
                    <bdi>{from}</bdi> is now <bdi>{to}</bdi>
                    {items.length > 1 && <bdi> ({school})</bdi>}
                  </li>
                ))}
              </ul>
            )}
          </Paged>
          Each keeps their settings, seats and scores.
        </Notice>
      )}
      {changes.length > 0 && (
        <Notice icon="swap">
          <b>This changes who qualifies</b>
          <Paged items={changes} size={10} what="changes">
            {(page) => (
              <ul class="bullets">
                {page.map((change) => (
                  <li key={change.id}>
                    <Name of={change} /> ({change.division}
                    {items.length > 1 && <bdi>, {change.school}</bdi>}): was {statusWords(change.from)}, now{" "}
                    {statusWords(change.to)}
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Notice>
      )}
    </>
  );
}
