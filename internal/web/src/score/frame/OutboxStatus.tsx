import { download } from "../../shared/download";
import { writeOutboxFile } from "../../shared/outbox/file";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";
import { Notice } from "../../shared/ui/Notice";
import { count, listed } from "../../shared/words";
import type { Tablet } from "../state/tablet";
import type { AppState } from "./appState";

export const entries = (n: number) => count(n, "entry", "entries");

/** Saves everything, sent or not, since the server that takes the file may be a restored one. */
export function SaveOutbox({ tablet }: { tablet: Tablet }) {
  const save = () => {
    const name = `contig-outbox-table-${tablet.saved.place?.table ?? 0}.json`;
    download(name, new Blob([writeOutboxFile(tablet.outbox.entries, new Date())], { type: "application/json" }));
  };
  return (
    <Button icon="download" onClick={save}>
      Save as a file
    </Button>
  );
}

/** Says which games have entries that do not count yet. The tablet may have left those games long ago. */
export function Held({ tablet }: { tablet: Tablet }) {
  const held = tablet.held();
  if (held.length === 0) return null;
  const games = [...new Set(held.map((entry) => entry.game_id))].flatMap((id) => tablet.saved.games[id]?.game ?? []);
  const where = listed(games.map(({ round, table }) => `round ${round} at table ${table}`));
  return (
    <Notice tone="warn">
      <strong>Please tell the organizer.</strong> The desk is holding {entries(held.length)}
      {where && ` from ${where}`}. Nothing is lost, but nothing held counts until the organizer settles it.
    </Notice>
  );
}

/** The corner that says "Saved" or "3 waiting", and explains itself when it is tapped. */
export function OutboxStatus({ app, onOpen }: { app: AppState; onOpen(): void }) {
  const { outbox, connection } = app.tablet;
  const waiting = outbox.in("waiting").length;
  const refused = outbox.in("refused").length;
  const held = app.tablet.held().length;
  const offline = connection.status === "offline";
  const stuck = refused > 0 || held > 0 || (waiting > 0 && (offline || app.tablet.unsendable().length > 0));
  return (
    <button
      type="button"
      class={`bar-button ${stuck ? "bar-stuck" : waiting ? "bar-sending" : "bar-saved"}`}
      onClick={onOpen}
    >
      <Icon name={offline ? "offline" : stuck ? "warning" : waiting ? "upload" : "check"} />
      {waiting ? `${waiting} waiting` : refused ? `${refused} refused` : held ? `${held} held` : "Saved"}
    </button>
  );
}

export function OutboxDialog({ app, onClose }: { app: AppState; onClose(): void }) {
  const { tablet } = app;
  const { status, passEnded, diskFull } = tablet.connection;
  const waiting = tablet.outbox.in("waiting").length;
  const held = tablet.held().length;
  const refused = tablet.outbox.in("refused").length;
  const unsendable = tablet.unsendable().length;
  const next = passEnded ? (
    <Button kind="primary" onClick={app.onNewCode}>
      Enter a new code
    </Button>
  ) : (
    status === "offline" && (
      <Button kind="primary" icon="reroll" onClick={() => tablet.retry()}>
        Try now
      </Button>
    )
  );
  return (
    <Dialog
      title={
        waiting
          ? `${entries(waiting)} waiting to be sent`
          : refused
            ? "Not everything is saved"
            : held
              ? `${entries(held)} held for the organizer`
              : "Everything is saved"
      }
      onClose={onClose}
      actions={
        tablet.outbox.entries.length > 0 || next ? (
          <>
            <SaveOutbox tablet={tablet} />
            {next}
          </>
        ) : undefined
      }
    >
      {passEnded ? (
        <Notice tone="warn">{passEnded}</Notice>
      ) : status === "offline" && diskFull ? (
        <Notice tone="warn">
          <strong>Keep scoring, and tell the organizer that their computer's disk is full.</strong> Every turn is kept
          on this tablet, and is sent by itself once there is room. Keep this page open until then.
        </Notice>
      ) : status === "offline" ? (
        <Notice tone="warn" icon="offline">
          <strong>No connection. Keep scoring.</strong> Every turn is kept on this tablet, and is sent by itself when
          the Wi-Fi is back.
          {!isSecureContext && " Keep this page open until then. If it closes, scan the table's card again."}
        </Notice>
      ) : (
        <Notice tone="good">This tablet is connected to the organizer's computer.</Notice>
      )}
      <Held tablet={tablet} />
      {unsendable > 0 && (
        <Notice tone="warn">
          This code cannot send {entries(unsendable)} from another game. Enter that table's code, or save the file.
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="bad">The server refused {entries(refused)}. Save the file, and tell the organizer.</Notice>
      )}
      <p class="soft">
        If the organizer's computer has a new address, save this tablet's entries as a file. The organizer's desk can
        take it in.
      </p>
    </Dialog>
  );
}
