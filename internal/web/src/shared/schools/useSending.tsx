import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { anonymous } from "../api/client";
import type { Schema } from "../api/types";
import { FormDialog } from "../forms/actions";
import { isolated } from "../words";
import type { Received } from "./Outcome";
import { Preview } from "./Preview";

export type SendResults = (query: { dry_run: boolean }) => Promise<Received>;

interface Pending {
  entry: Schema<"SchoolEntry">;
  received: Received;
  send: SendResults;
}

/**
 * Sends results through a school's entry link, and previews them first if they would replace any, or if asked to.
 * It reads the entry afresh each time, since someone else with the link may have sent since this page was opened.
 */
export function useSending(onSent: (received: Received, code: string) => unknown) {
  const [pending, setPending] = useState<Pending & { code: string }>();

  async function start(code: string, send: SendResults, { alwaysAsk = false } = {}): Promise<void> {
    const entry = await anonymous.get("/school-entries/{code}", { path: { code } });
    if (alwaysAsk || entry.school.reported_at)
      setPending({ code, entry, send, received: await send({ dry_run: true }) });
    else await onSent(await send({ dry_run: false }), code);
  }

  const dialog: ComponentChildren = pending && (
    <FormDialog
      wide
      title={`Send these to ${isolated(pending.entry.tournament)}?`}
      submit={pending.entry.school.reported_at ? "Replace what was sent" : "Send them"}
      work={async () => onSent(await pending.send({ dry_run: false }), pending.code)}
      onClose={() => setPending(undefined)}
    >
      <p>
        They count as the results of <b>{isolated(pending.entry.school.name)}</b>. Nothing has been changed yet.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll a long list only if it takes the focus */}
      <section class="stack" aria-label="What would change" tabIndex={0}>
        <Preview before={pending.entry.school.results} received={pending.received} />
      </section>
    </FormDialog>
  );
  return { start, dialog };
}
