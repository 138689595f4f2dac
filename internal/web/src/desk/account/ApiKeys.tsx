import { useState } from "preact/hooks";
import { isMissing } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { CopyField, Radios, useFields } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { TextField } from "../../shared/ui/Field";
import { Name } from "../../shared/ui/Name";
import { Badge, Notice } from "../../shared/ui/Notice";
import { moment } from "../../shared/words";

type Made = Schema<"CreatedAPIKey">;

export function ApiKeys() {
  const keys = useLoad(["api-keys"], () => api.get("/api-keys"));
  // A token is never stored, so a reload forgets it.
  const [made, setMade] = useState<Made>();
  return (
    <Card
      top
      title="API keys"
      icon="lock"
      about="A key lets another program use your account without your password. Most people need none."
    >
      <Loaded load={keys} wait="Loading your keys…">
        {({ items }) =>
          items.length === 0 ? (
            <p class="soft">You have no keys. Make one when a program asks for it.</p>
          ) : (
            <ul class="lines">
              {items.map((key) => (
                <KeyLine key={key.id} of={key} token={key.id === made?.id ? made.token : undefined} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <div class="row">
        <Opens icon="plus" dialog={(close) => <NewKey onMade={setMade} onClose={close} />}>
          Make a key
        </Opens>
      </div>
    </Card>
  );
}

function KeyLine({ of: key, token }: { of: Schema<"APIKey">; token?: string }) {
  async function revoke() {
    await api.delete("/api-keys/{id}", { path: { id: key.id } }).catch((error) => {
      if (!isMissing(error)) throw error;
    });
    await refresh(["api-keys"]);
  }
  return (
    <li class="stack tight">
      <div class="spread">
        <div>
          <p>
            <Name of={key} /> <Badge>{key.read_only ? "Reads only" : "Reads and changes"}</Badge>
          </p>
          <p class="soft small">
            Made {moment(key.created_at)}. {key.last_seen_at ? `Last used ${moment(key.last_seen_at)}.` : "Never used."}
          </p>
        </div>
        <Confirm
          size="small"
          danger
          aria-label={`Revoke: ${key.name}`}
          question={`Revoke ${key.name}?`}
          about="Any program that has this key stops working at once. The key cannot be brought back, but you can make another."
          submit="Revoke the key"
          work={revoke}
        >
          Revoke
        </Confirm>
      </div>
      {token && (
        <>
          <CopyField label="Your new key" value={token} />
          <Notice>Copy it now. It is not shown again, so if you lose it, revoke it and make another.</Notice>
        </>
      )}
    </li>
  );
}

const powers = [
  ["read", "Only read", "It sees children's names and scores, and gets no backup, code or link."],
  ["change", "Read and change", "It can do what you can, but for making keys and changing passwords or accounts."],
] as const;

function NewKey({ onMade, onClose }: { onMade(key: Made): void; onClose(): void }) {
  const [form, field] = useFields<{ name: string; may: "read" | "change" }>({ name: "", may: "read" });
  async function make() {
    onMade(await api.post("/api-keys", { body: { name: form.name, read_only: form.may === "read" } }));
    await refresh(["api-keys"]);
  }
  return (
    <FormDialog title="Make an API key" submit="Make the key" work={make} onClose={onClose}>
      <TextField label="What it is for" hint="Such as: Results on our website" required autofocus {...field("name")} />
      <Radios label="What it may do" options={powers} {...field("may")} />
    </FormDialog>
  );
}
