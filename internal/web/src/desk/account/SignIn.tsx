import { useState } from "preact/hooks";
import { anonymous } from "../../shared/api/client";
import { organizer, signIn } from "../../shared/api/session";
import { useFields } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { EntranceForm, SignInForm } from "../../shared/page/SignInForm";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { type ResetCode, ResetPassword } from "./ResetPassword";
import { Welcome } from "./Welcome";

export function SignIn({ reset }: { reset: ResetCode }) {
  const [resetting, setResetting] = useState(false);
  if (resetting && reset.code) {
    return <ResetPassword code={reset.code} onUsed={reset.forget} onClose={() => setResetting(false)} />;
  }
  const footer = (
    <>
      <p>
        Keeping score at a table? <a href="/score">Open the scorekeeper's page</a>
      </p>
      <p>
        Helping with paper sheets? <a href={href({ page: "typing" })}>Type in sheets with a code</a>
      </p>
      <details>
        <summary>No account, or no password?</summary>
        <p>
          Go to the computer that runs Contig. Leave Contig running, and double-click it again. The page that opens lets
          you choose a new password, or make the first account. Whoever has that account can invite others.
        </p>
        <p class="soft small">
          On a hosted server, whoever runs it uses the command <code>contig user reset-password</code>.
        </p>
      </details>
    </>
  );
  return (
    <Welcome title="The organizer's desk" about="Sign in to run your tournament." footer={footer}>
      {organizer.lapsed && <Notice>You were signed out. Sign in again to carry on where you were.</Notice>}
      <SignInForm />
      {reset.code && <Button onClick={() => setResetting(true)}>I forgot my password</Button>}
    </Welcome>
  );
}

export function NewAccount({ invitation, first, onDone }: { invitation: string; first: boolean; onDone(): void }) {
  const [form, field] = useFields({ name: "", email: "", password: "" });
  const [id] = useState(uuid);
  async function create() {
    await anonymous.post("/accounts", { body: { id, invitation, ...form } });
    await signIn(form.email, form.password);
    onDone();
  }
  return (
    <Welcome
      title={first ? "Welcome to Contig" : "You are invited"}
      about={first ? "Make the first account, and you are ready." : "Make your organizer's account."}
      footer={
        <Button kind="quiet" onClick={onDone}>
          I already have an account
        </Button>
      }
    >
      <EntranceForm submit="Make my account" work={create}>
        <TextField label="Your name" autocomplete="name" maxLength={100} required {...field("name")} />
        <TextField
          label="E-mail address"
          hint="Only for signing in. Contig sends no e-mail."
          type="email"
          autocomplete="username"
          required
          {...field("email")}
        />
        <TextField
          label="Password"
          hint="At least 8 characters. A few words in a row make a good one."
          type="password"
          autocomplete="new-password"
          minLength={8}
          required
          {...field("password")}
        />
      </EntranceForm>
    </Welcome>
  );
}
