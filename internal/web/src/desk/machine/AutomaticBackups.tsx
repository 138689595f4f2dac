import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Badge } from "../../shared/ui/Notice";
import { moment } from "../../shared/words";
import { useStatus } from "./status";
import "./machine.css";

async function choose(folder: string) {
  await api.put("/backups/second-folder", { body: { folder } });
  await refresh(["status"]);
}

/** Shows an admin where the automatic backups go, on a server that makes them. */
export function AutomaticBackups() {
  const backups = useStatus().data?.backups;
  if (!backups) return null;
  const { second } = backups;
  return (
    <Card
      top
      title="Automatic backups"
      icon="clock"
      about="Contig makes one as soon as a round is seated or a pass is made, and every ten minutes of play."
    >
      <Place name="On this server" {...backups} />
      {second ? (
        <div>
          <Place name="Second folder" {...second} />
          {!second.working && <Badge tone="warn">Not working</Badge>}
          {second.working && second.same_disk && (
            <p>This is on the same disk as the data, and would be lost with it. A memory stick is safer.</p>
          )}
        </div>
      ) : (
        <p>They are on the same disk as the data. A second folder, on a memory stick, outlives this computer.</p>
      )}
      {backups.can_choose ? (
        <div class="row">
          <Opens dialog={(close) => <FolderDialog backups={backups} onClose={close} />}>
            {second ? "Change the second folder" : "Choose a second folder"}
          </Opens>
          {second && (
            <Confirm
              kind="quiet"
              question="Stop copying backups?"
              about="Those already in the second folder stay there."
              submit="Stop copying"
              work={() => choose("")}
            >
              Stop using it
            </Confirm>
          )}
        </div>
      ) : (
        <p class="soft small">
          {backups.fixed
            ? "The second folder was set when Contig was started."
            : "To choose a second folder, open this page on the computer that runs Contig."}
        </p>
      )}
    </Card>
  );
}

function Place({ name, folder, last_at }: { name: string; folder?: string; last_at?: string }) {
  return (
    <div>
      <p>
        <strong>{name}:</strong> {last_at ? `the newest is from ${moment(last_at)}` : "none yet"}
      </p>
      <code class="soft small folder-path">{folder}</code>
    </div>
  );
}

function FolderDialog({ backups, onClose }: { backups: Schema<"AutomaticBackups">; onClose(): void }) {
  const [folder, setFolder] = useState(backups.second?.folder ?? backups.suggested?.[0] ?? "");
  return (
    <FormDialog
      title="A second folder for backups"
      submit="Use this folder"
      work={() => choose(folder)}
      onClose={onClose}
    >
      <p>Backups have children's names and are not encrypted, so keep the stick as carefully as this computer.</p>
      {backups.suggested ? (
        backups.suggested.map((path) => (
          <Button key={path} class="folder-path" aria-pressed={path === folder} onClick={() => setFolder(path)}>
            {path}
          </Button>
        ))
      ) : (
        <p>Plug in a memory stick, and it will show here in a moment. Or type a folder's path.</p>
      )}
      <TextField
        label="Folder"
        hint="Such as E:\Contig on Windows, or /Volumes/STICK/Contig on a Mac."
        required
        value={folder}
        onValue={setFolder}
      />
    </FormDialog>
  );
}
