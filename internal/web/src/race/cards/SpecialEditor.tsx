import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Field, TextField } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { api } from "../session";
import { useAction } from "../useLoad";

type Effect = Schema<"RaceSpecialBody">["effect"];

const effects: Record<Effect, string> = {
  forward: "Go forward",
  back: "Go back",
  roll_again: "Roll again",
  miss_turn: "Miss a turn",
  swap_ahead: "Swap with the player ahead",
  swap_behind: "Swap with the player behind",
  catch_up: "Jump to the player ahead",
  leader_back: "The leader goes back",
};
const counted: Effect[] = ["forward", "back", "leader_back"];

export function SpecialEditor({ card, onClose }: { card?: Schema<"RaceSpecial">; onClose(): void }) {
  const [newID] = useState(uuid);
  const [text, setText] = useState(card?.text ?? "");
  const [effect, setEffect] = useState<Effect>(card && card.effect !== "oracle" ? card.effect : "forward");
  const [squares, setSquares] = useState(card?.squares ?? 3);
  const { busy, run, notice } = useAction();

  async function save() {
    const body = { text, effect, squares: counted.includes(effect) ? squares : undefined };
    if (card) await api.put("/race-specials/{id}", { path: { id: card.id }, body });
    else await api.post("/race-specials", { body: { ...body, id: newID } });
    onClose();
  }

  return (
    <Dialog
      title={card ? "Change the special" : "New special"}
      onClose={onClose}
      actions={
        <Button kind="primary" busy={busy} onClick={() => run(save)}>
          Save the special
        </Button>
      }
    >
      <div class="stack">
        <TextField
          label="What happened?"
          hint="Such as: The dog ate your shoe."
          value={text}
          onValue={setText}
          maxLength={100}
        />
        <Field label="What does the player do?">
          {(control) => (
            <select {...control} value={effect} onChange={(event) => setEffect(event.currentTarget.value as Effect)}>
              {Object.entries(effects).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          )}
        </Field>
        {counted.includes(effect) && (
          <Field label="How many squares?">
            {(control) => (
              <select {...control} value={squares} onChange={(event) => setSquares(Number(event.currentTarget.value))}>
                {Array.from({ length: 10 }, (_, i) => i + 1).map((n) => (
                  <option key={n}>{n}</option>
                ))}
              </select>
            )}
          </Field>
        )}
        {notice}
      </div>
    </Dialog>
  );
}
