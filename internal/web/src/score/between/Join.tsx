import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../../shared/api/client";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Loading, Notice } from "../../shared/ui/Notice";
import { Lobby } from "../frame/Frame";
import { entries, SaveOutbox } from "../frame/OutboxStatus";
import type { Tablet } from "../state/tablet";
import "./between.css";

/** Takes the code out of the address, so that it stays out of the history. The tablet's own code needs no new sign-in. */
function takeLinkCode(tablet: Tablet): string | undefined {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return undefined;
  history.replaceState(null, "", location.pathname);
  return code === tablet.saved.session?.code && !tablet.link.passEnded ? undefined : code;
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
  const [state, setState] = useState<"typing" | "busy" | "joined">(linkCode ? "busy" : "typing");
  const [error, setError] = useState<string>();
  const { passEnded } = tablet.link;
  const waiting = tablet.outbox.in("waiting").length;

  const join = useCallback(
    async (typed: string) => {
      setError(undefined);
      setState("busy");
      try {
        if (!typed.trim()) throw new Error("Type the code that is on the table's card.");
        await tablet.join(typed.trim());
        setState("joined");
      } catch (cause) {
        setError(explain(cause));
        setState("typing");
      }
    },
    [tablet],
  );
  useLayoutEffect(() => {
    if (linkCode) void join(linkCode);
  }, [linkCode, join]);
  useLayoutEffect(() => {
    if (state === "joined") onJoined();
  }, [state, onJoined]);

  if (state !== "typing" && code === linkCode) {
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
          void join(code);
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
        <Button type="submit" kind="primary" size="large" busy={state !== "typing"}>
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
