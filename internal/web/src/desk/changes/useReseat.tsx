import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { uuid } from "../../shared/uuid";
import type { Day } from "../day/day";
import { ReseatDialog } from "./ReseatDialog";
import { disturbs, rehearse, roomQuery, type Send } from "./reseating";

/** The organizer saw what a change would do, and said no. It has no message, so the form stays as it was. */
export class CalledOff extends Error {}

/** Gives a Day its `reseat`, and the dialog that must be drawn for it, above all others. */
export function useReseat(change: Day["change"]): [Day["reseat"], ComponentChildren] {
  const [dialogs, setDialogs] = useState<ComponentChildren[]>([]);

  async function reseat<Reply>(send: Send<Reply>): Promise<Reply> {
    const first = await rehearse(send, []);
    if (first.effects && first.questions.length === 0 && !disturbs(first.effects)) return change(send(roomQuery([])));
    return new Promise((resolve, reject) => {
      const dialog = (
        <ReseatDialog
          key={uuid()}
          title="Before anything changes"
          submit="Go ahead"
          send={send}
          first={first}
          onDone={resolve}
          onClose={() => {
            setDialogs((all) => all.filter((other) => other !== dialog));
            reject(new CalledOff());
          }}
        />
      );
      setDialogs((all) => [...all, dialog]);
    });
  }

  return [reseat, dialogs[0]];
}
