import { useState } from "preact/hooks";
import { api, organizer } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { download } from "../../shared/download";
import { ActionButton, SaveForm } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { TextField } from "../../shared/ui/Field";
import { AutomaticBackups } from "../machine/AutomaticBackups";
import { Stopped, StopServer } from "../machine/StopServer";
import { ApiKeys } from "./ApiKeys";
import { Organizers } from "./Organizers";

export function AccountPage({ account }: { account: Schema<"Account"> }) {
  const [stopped, setStopped] = useState(false);
  if (stopped) return <Stopped onBack={() => setStopped(false)} />;
  async function signOut() {
    await organizer.signOut();
    go({});
  }
  return (
    <Frame title="Your account">
      <div class="spread">
        <div>
          <h1>Your account</h1>
          <p class="soft">
            <bdi>{account.name}</bdi> {account.name && "·"} {account.email}
          </p>
        </div>
        <div class="row">
          <StopServer onStopped={() => setStopped(true)} />
          <ActionButton work={signOut}>Sign out</ActionButton>
        </div>
      </div>
      <div class="halves">
        <div class="page-stack">
          <Password />
          <ApiKeys />
        </div>
        {account.role === "admin" && (
          <div class="page-stack">
            <Organizers me={account.id} />
            <Backup />
            <AutomaticBackups />
          </div>
        )}
      </div>
      <p class="soft">
        Writing a program for Contig? See the <a href="/reference">API reference</a>.
      </p>
    </Frame>
  );
}

function Password() {
  const [form, field] = useFields({ password: "", new_password: "" });
  async function change() {
    await api.put("/accounts/current/password", { body: form });
    field("password").onValue("");
    field("new_password").onValue("");
  }
  return (
    <Card top title="Change your password" icon="edit" about="This signs you out on every other device.">
      <SaveForm submit="Change password" done="Password changed" work={change}>
        <TextField
          label="Present password"
          type="password"
          autocomplete="current-password"
          required
          {...field("password")}
        />
        <TextField
          label="New password"
          hint="At least 8 characters."
          type="password"
          autocomplete="new-password"
          minLength={8}
          required
          {...field("new_password")}
        />
      </SaveForm>
    </Card>
  );
}

function Backup() {
  async function save() {
    const body = await api.file("/backup", { timeoutMs: 15 * 60_000 });
    download(`contig-backup-${new Date().toISOString().slice(0, 10)}.zip`, body);
  }
  return (
    <Card
      top
      title="A backup of everything"
      icon="download"
      about="Every account and tournament in one file. It has children's names and is not encrypted, so keep it as carefully as this computer."
    >
      <div class="row">
        <ActionButton icon="download" work={save}>
          Save a backup
        </ActionButton>
      </div>
    </Card>
  );
}
