import { useLayoutEffect, useState } from "preact/hooks";
import { anonymous } from "../../shared/api/client";
import { signIn } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Radios } from "../../shared/forms/inputs";
import { readFragment, replaceFragment } from "../../shared/fragment";
import { EntranceForm } from "../../shared/page/SignInForm";
import { tabStore } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Welcome } from "./Welcome";

const key = "contig.desk.reset-code";

/** What a second double-click brings in its link, to prove that this is the person at the laptop. */
export interface ResetCode {
  code?: string;
  forget(): void;
}

/** Moves the code from the address bar to the tab's storage, where it outlives a reload and signing out. */
function takeCode(): string | undefined {
  const code = readFragment().get("reset");
  if (code) {
    tabStore.setText(key, code);
    replaceFragment({ reset: null });
  }
  return tabStore.text(key);
}

export function useResetCode(): ResetCode {
  const [code, setCode] = useState(takeCode);
  useLayoutEffect(() => {
    const follow = () => setCode(takeCode());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function forget() {
    tabStore.setText(key, undefined);
    setCode(undefined);
  }
  return { code, forget };
}

interface Props {
  code: string;
  onUsed(): void;
}

export function ResetPassword({ code, onUsed, onClose }: Props & { onClose(): void }) {
  const accounts = useLoad(["reset", code], () => anonymous.post("/password-resets/accounts", { body: { code } }));
  return (
    <Welcome
      title="Choose a new password"
      about="The account is then signed out on every other device."
      footer={
        <Button kind="quiet" onClick={onClose}>
          Back to signing in
        </Button>
      }
    >
      <Loaded load={accounts} wait="Looking for your account…">
        {({ items }) => (
          <NewPassword accounts={items.filter(({ disabled }) => !disabled)} code={code} onUsed={onUsed} />
        )}
      </Loaded>
    </Welcome>
  );
}

function NewPassword({ accounts, code, onUsed }: Props & { accounts: Schema<"Account">[] }) {
  const [email, setEmail] = useState(accounts[0]?.email ?? "");
  const [password, setPassword] = useState("");
  async function save() {
    await anonymous.post("/password-resets", { body: { code, email, new_password: password } });
    await signIn(email, password);
    onUsed();
  }
  return (
    <EntranceForm submit="Save it and sign in" work={save}>
      <Radios
        label="Account"
        value={email}
        options={accounts.map((account) => [account.email, account.email, account.name])}
        onValue={setEmail}
      />
      <TextField
        label="New password"
        hint="At least 8 characters. A few words in a row make a good one."
        type="password"
        autocomplete="new-password"
        minLength={8}
        required
        value={password}
        onValue={setPassword}
      />
    </EntranceForm>
  );
}
