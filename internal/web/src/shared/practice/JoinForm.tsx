import { useEffect, useState } from "preact/hooks";
import { anonymous, createApi } from "../api/client";
import { useAction } from "../data/action";
import { submitting } from "../forms/actions";
import { replaceFragment } from "../fragment";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { keptForChildren, link } from "./player";

async function signIn(code: string): Promise<void> {
  const { token } = await anonymous.post("/sessions", { body: { code } });
  const trial = createApi(() => token);
  if ((await trial.get("/sessions/current")).role !== "practice") {
    await trial.delete("/sessions/current");
    throw new Error("That code is for a tournament's table. Ask your coach for a practice code.");
  }
  // A game that was open belongs to whoever was here before.
  replaceFragment({ code: undefined, game: undefined, race: undefined });
  link.set(token);
}

/** Takes a practice link's code, from the link itself or typed in. */
export function JoinForm({ title, code = "" }: { title: string; code?: string }) {
  const [typed, setTyped] = useState(code);
  const action = useAction();
  const join = () => action.run(() => signIn(typed));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a link's code is tried once
  useEffect(() => void (code && join()), []);
  return (
    <form class="card stack" onSubmit={submitting(join)}>
      <h2>{title}</h2>
      {link.lapsed && !code && (
        <Notice tone="warn">This practice link has ended. Ask your coach for a new code.</Notice>
      )}
      <TextField
        label="Practice code"
        hint="Your coach has it."
        error={action.error}
        value={typed}
        onValue={setTyped}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        required
      />
      <Button type="submit" kind="primary" size="large" busy={action.busy}>
        Let's play
      </Button>
      {/* Children are given no link to a desk that may be signed in. */}
      {keptForChildren() ? (
        <p class="soft">Coaches: open Practice at the desk, and choose “Play as myself”.</p>
      ) : (
        <a class="button button-quiet" href="/desk#page=practice">
          I am a coach: sign in
        </a>
      )}
    </form>
  );
}
