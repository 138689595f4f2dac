import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { count, score } from "../../shared/words";
import { isUnsent, type Typist, useSaving } from "./useSaving";

/** The typed totals that the server does not have: those that wait for it, and those that it refused. */
export function Unsaved({ typist }: { typist: Typist }) {
  const { typed, forget } = useSaving(typist);
  return (
    <>
      {typed.some(({ state }) => state === "waiting") && (
        <Notice tone="warn" icon="offline">
          {count(typed.filter(isUnsent).length, "sheet is", "sheets are")} waiting for the server. This browser keeps
          what you type, and sends it when it can.
        </Notice>
      )}
      {typed
        .filter(({ state }) => state === "refused")
        .map((one) => (
          <Notice key={one.id} tone="bad">
            <div class="spread">
              <p>
                <b>Sheet {one.number} was not saved</b> as {score(one.totals)}. {one.why}
              </p>
              <Button size="small" aria-label={`Dismiss sheet ${one.number}`} onClick={() => forget(one)}>
                Dismiss
              </Button>
            </div>
          </Notice>
        ))}
    </>
  );
}
