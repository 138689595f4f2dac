import { useEffect, useState } from "preact/hooks";
import { createApi } from "../shared/api/client";
import { useWork } from "../shared/practice/asking";
import { Shell } from "../shared/practice/Shell";
import { linkKey, save } from "../shared/practice/session";
import { Button } from "../shared/ui/Button";
import { TextField } from "../shared/ui/Field";

async function signIn(code: string): Promise<void> {
  const { token } = await createApi().post("/sessions", { body: { code } });
  const trial = createApi(() => token);
  if ((await trial.get("/sessions/current")).role !== "practice") {
    await trial.delete("/sessions/current");
    throw new Error("That code is for a tournament's table. Ask your coach for a practice code.");
  }
  save(linkKey, token);
  history.replaceState(null, "", location.pathname);
}

/** Takes a practice link's code, from the link itself or typed in. */
export function Join({ code, onJoined }: { code: string; onJoined(): void }) {
  const [typed, setTyped] = useState(code);
  const { busy, failure, run } = useWork();
  const join = () => run(() => signIn(typed).then(onJoined));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a link's code is tried once
  useEffect(() => void (code && join()), []);
  return (
    <Shell title="Practice">
      <form
        class="card stack narrow"
        onSubmit={(event) => {
          event.preventDefault();
          void join();
        }}
      >
        <h2>Ready to roll?</h2>
        <TextField
          label="Practice code"
          hint="Your coach has it."
          error={failure}
          value={typed}
          onValue={setTyped}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <Button type="submit" kind="primary" size="large" busy={busy}>
          Let's play
        </Button>
        <p class="soft">
          Coaches need no code: <a href="/desk">sign in at the desk</a>.
        </p>
      </form>
    </Shell>
  );
}
