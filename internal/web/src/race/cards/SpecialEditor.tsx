import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { FormDialog } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { api } from "../../shared/practice/player";
import { TextField } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";

type Effect = Schema<"RaceSpecialBody">["effect"];

const effects: [Effect, string][] = [
  ["forward", "Go forward"],
  ["back", "Go back"],
  ["roll_again", "Roll again"],
  ["miss_turn", "Miss a turn"],
  ["swap_ahead", "Swap with the player ahead"],
  ["swap_behind", "Swap with the player behind"],
  ["catch_up", "Jump to the player ahead"],
  ["leader_back", "The leader goes back"],
];
const counted: Effect[] = ["forward", "back", "leader_back"];

export function SpecialEditor({ card, onClose }: { card?: Schema<"RaceSpecial">; onClose(): void }) {
  const [newID] = useState(uuid);
  const [text, setText] = useState(card?.text ?? "");
  const [effect, setEffect] = useState<Effect>(card && card.effect !== "oracle" ? card.effect : "forward");
  const [squares, setSquares] = useState(card?.squares ?? 3);

  async function save() {
    const body = { text, effect, squares: counted.includes(effect) ? squares : undefined };
    if (card) await api.put("/race-specials/{id}", { path: { id: card.id }, body });
    else await api.post("/race-specials", { body: { ...body, id: newID } });
    await refresh(["cards"]);
  }

  return (
    <FormDialog
      title={card ? "Change the special" : "New special"}
      submit="Save the special"
      work={save}
      onClose={onClose}
    >
      <TextField
        label="What happened?"
        hint="Such as: The dog ate your shoe."
        value={text}
        onValue={setText}
        maxLength={100}
      />
      <Select label="What does the player do?" value={effect} options={effects} onValue={setEffect} />
      {counted.includes(effect) && (
        <Select
          label="How many squares?"
          value={squares}
          options={upTo(10).map((n) => [n, `${n}`])}
          onValue={setSquares}
        />
      )}
    </FormDialog>
  );
}
