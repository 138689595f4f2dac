import { useLayoutEffect, useState } from "preact/hooks";
import { useAction } from "../../shared/data/action";
import { readFragment, replaceFragment } from "../../shared/fragment";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Loading, Notice } from "../../shared/ui/Notice";
import { Lobby } from "../frame/Frame";
import { entries, SaveOutbox } from "../frame/OutboxStatus";
import type { Tablet } from "../state/tablet";
import "./between.css";

/** Takes the code out of the address, so that it stays out of the history. The tablet's own code needs no new sign-in. */
function takeLinkCode(tablet: Tablet): string | undefined {
  const code = readFragment().get("code");
  if (!code) return undefined;
  replaceFragment({ code: undefined });
  return code === tablet.saved.session?.code && !tablet.connection.passEnded ? undefined : code;
}

/** The code of a card that was just scanned, and a way to be done with it. */
export function useLinkCode(tablet: Tablet): [code: string | undefined, forget: () => void] {
  const [code, setCode] = useState(() => takeLinkCode(tablet));
  useLayoutEffect(() => {
    const look = () => setCode(takeLinkCode(tablet));
    window.addEventListener("hashchange", look);
    return () => window.removeEventListener("hashchange", look);
  }, [tablet]);
  return [code, () => setCode(undefined)];
}

interface Props {
  tablet: Tablet;
  linkCode?: string;
  onJoined(): void;
  onBack?(): void;
}

export function Join({ tablet, linkCode, onJoined, onBack }: Props) {
  const [code, setCode] = useState(linkCode ?? "");
  const [joined, setJoined] = useState(false);
  const { busy, error, run } = useAction();
  const { passEnded } = tablet.connection;
  const waiting = tablet.outbox.in("waiting").length;

  const join = () =>
    run(async () => {
      if (!code.trim()) throw new Error("Type the code that is on the table's card.");
      await tablet.join(code.trim());
      setJoined(true);
    });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a scanned code is tried once
  useLayoutEffect(() => {
    if (linkCode) void join();
  }, []);
  // Through an effect, so that a reply for a form that has gone cannot close the one that took its place.
  useLayoutEffect(() => {
    if (joined) onJoined();
  }, [joined, onJoined]);

  if ((busy || joined) && code === linkCode) {
    return (
      <Lobby>
        <Loading>Finding your table…</Loading>
      </Lobby>
    );
  }
  return (
    <Lobby>
      <h2 class="join-title">{passEnded ? "This tablet needs a new code" : "Keep score at a table"}</h2>
      {passEnded && <p>{passEnded}</p>}
      {waiting > 0 && <Notice>This tablet has {entries(waiting)} waiting. Nothing is lost.</Notice>}
      <form
        class="stack join-form"
        onSubmit={(event) => {
          event.preventDefault();
          void join();
        }}
      >
        <TextField
          label="Table code"
          hint="Scan the table's card with the camera, or type its code."
          value={code}
          onValue={setCode}
          error={error}
          maxLength={24}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
        />
        <Button type="submit" kind="primary" size="large" busy={busy || joined}>
          Start scoring
        </Button>
      </form>
      {(onBack || waiting > 0) && (
        <div class="row join-others">
          {waiting > 0 && <SaveOutbox tablet={tablet} />}
          {onBack && (
            <Button kind="quiet" onClick={onBack}>
              {passEnded ? "Keep scoring for now" : "Back"}
            </Button>
          )}
        </div>
      )}
    </Lobby>
  );
}
