import { useEffect, useRef } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog, Opens } from "../../shared/forms/actions";
import { Notice } from "../../shared/ui/Notice";
import { Welcome } from "../account/Welcome";
import { useStatus } from "./status";

/** Shown to an admin at the computer that runs Contig. */
export function StopServer({ onStopped }: { onStopped(): void }) {
  const { data, reload } = useStatus();
  if (!data?.can_stop) return null;
  async function stop() {
    await api.post("/stop", { body: {} });
    onStopped();
  }
  const dialog = (close: () => void) => (
    <FormDialog title="Stop Contig?" submit="Stop it now" danger work={stop} onClose={close}>
      {data.play_under_way && (
        <Notice tone="warn">
          <b>A round is under way.</b> Tables can play on: tablets keep their turns, and send them when Contig is back.
          Until then there is no desk or projector, and no tablet can join. Leave the tablets' pages open.
        </Notice>
      )}
      <p>
        It stops for everyone.{" "}
        {data.backups ? "Everything is saved, and Contig makes a backup as it stops. " : undefined}
        To start it again, double-click Contig.
      </p>
    </FormDialog>
  );
  return (
    // A round may have begun since the last look.
    <Opens icon="close" dialog={dialog} onFocus={reload}>
      Stop Contig
    </Opens>
  );
}

/** Stands in for the page until the server, having gone, answers again. */
export function Stopped({ onBack }: { onBack(): void }) {
  const { error } = useStatus();
  const gone = useRef(false);
  useEffect(() => {
    if (error) gone.current = true;
    else if (gone.current) onBack();
  }, [error, onBack]);
  return (
    <Welcome title="Contig has stopped" about="You can close this page.">
      <p>If backups go to a memory stick, give it a few seconds before you pull it out.</p>
      <p>To start again, double-click Contig.</p>
    </Welcome>
  );
}
