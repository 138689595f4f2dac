import { useState } from "preact/hooks";
import { api, organizer } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { download } from "../../shared/download";
import { ActionButton, SaveForm } from "../../shared/forms/actions";
import { CopyField, useFields } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { TextField } from "../../shared/ui/Field";
import { Name } from "../../shared/ui/Name";
import { Badge } from "../../shared/ui/Notice";
import { moment } from "../../shared/words";
import { AutomaticBackups } from "../machine/AutomaticBackups";
import { Stopped, StopServer } from "../machine/StopServer";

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
        <Password />
        {account.role === "admin" && (
          <div class="page-stack">
            <Organizers />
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

function Organizers() {
  const accounts = useLoad(["accounts"], () => api.get("/accounts"));
  const [invitation, setInvitation] = useState<{ link: string; until: string }>();
  async function invite() {
    const [made, address] = await Promise.all([api.post("/invitations", { body: {} }), api.get("/address")]);
    setInvitation({ link: `${address.url}/desk#invite=${made.code}`, until: made.expires_at });
  }
  return (
    <Card top title="Organizers" icon="people" about="Each sees their own tournaments, and those shared with them.">
      <Loaded load={accounts} wait="Loading the organizers…">
        {({ items }) => (
          <ul class="lines">
            {items.map(({ id, name, email, role }) => (
              <li key={id} class="spread">
                <p>
                  <Name of={{ name }} /> <span class="soft">{email}</span>
                </p>
                {role === "admin" && <Badge>Admin</Badge>}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {invitation && (
        <div class="stack tight">
          <CopyField label="Invitation link" value={invitation.link} />
          <p class="soft small">Send it to one person. It works once, until {moment(invitation.until)}.</p>
        </div>
      )}
      <div class="row">
        <ActionButton icon="plus" work={invite}>
          Invite an organizer
        </ActionButton>
      </div>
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
