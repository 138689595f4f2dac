import type { ComponentChildren } from "preact";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { Waiting } from "../../shared/data/load";
import { ActionButton } from "../../shared/forms/actions";
import { Heading } from "../../shared/page/blocks";
import { Badge, Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import { useDay } from "../day/day";
import { To } from "../day/links";
import { useStatus } from "../machine/status";
import { PrintLink } from "../print/PrintLink";
import { type Check, checksOf } from "./checks";
import "./ready.css";

export function ReadyPage() {
  const status = useStatus();
  return (
    <>
      <Heading title="Ready for the day?" about="Look here in the hall, before the children come." />
      {/* An old answer must not say "ready" for a server that has stopped answering. */}
      {status.data && !status.error ? <Checks status={status.data} /> : <Waiting load={status}>Checking…</Waiting>}
    </>
  );
}

async function backUp() {
  await api.post("/backups", { body: {}, timeoutMs: 2 * 60_000 });
  await refresh(["status"]);
}

const badges: Record<Check["state"], ComponentChildren> = {
  ready: (
    <Badge tone="good" icon="check">
      Ready
    </Badge>
  ),
  "to do": (
    <Badge tone="warn" icon="warning">
      To do
    </Badge>
  ),
  skipped: <Badge icon="pass">Skipped</Badge>,
};

function Action({ action }: Pick<Check, "action">) {
  switch (action) {
    case "tablets":
      return (
        <To page="tablets" class="button">
          Go to Tablets
        </To>
      );
    case "share":
      return (
        <To page="share" class="button">
          Go to Share
        </To>
      );
    case "print":
      return <PrintLink what="table-cards">Print the table cards</PrintLink>;
    case "back up":
      return (
        <ActionButton icon="download" work={backUp}>
          Back up now
        </ActionButton>
      );
    default:
      return null;
  }
}

function Checks({ status }: { status: Schema<"ServerStatus"> }) {
  const checks = checksOf(useDay(), status);
  const left = checks.filter(({ state }) => state === "to do").length;
  return (
    <>
      <Notice tone={left > 0 ? "warn" : "good"}>
        <b>{left > 0 ? `${count(left, "thing")} to do first.` : "You are ready."}</b>
      </Notice>
      <ul class="card lines ready-checks">
        {checks.map(({ title, state, says, action }) => (
          <li key={title}>
            <span class="ready-state">{badges[state]}</span>
            <div class="ready-words">
              <h3>{title}</h3>
              <p>{says}</p>
            </div>
            <Action action={action} />
          </li>
        ))}
      </ul>
      {status.stays_awake === true && (
        <Notice>
          Contig keeps its computer awake while a round is under way. <b>A closed lid still puts it to sleep</b>, so
          leave the lid open, and plug it in.
        </Notice>
      )}
      {status.stays_awake === false && (
        <Notice tone="warn">
          <b>Contig could not keep its computer awake.</b> Switch sleep off in its power settings, and leave the lid
          open.
        </Notice>
      )}
    </>
  );
}
