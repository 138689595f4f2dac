import { useMemo, useState } from "preact/hooks";
import type { Api } from "../api/client";
import type { Schema } from "../api/types";
import { FormDialog, Opens } from "../forms/actions";
import { TextField } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { uuid } from "../uuid";
import { refreshBoards, type SavedBoard } from "./saved";

interface Props {
  api: Api;
  /** It may throw why the board cannot be read. */
  layout(): Omit<Schema<"BoardBody">, "name">;
  /** The boards that this person may overwrite, by giving the same name. */
  replaceable: SavedBoard[];
  disabled?: boolean;
  onSaved?(board: SavedBoard): void;
}

/** A button that asks for a name, and keeps the board on the server. */
export function SaveBoard(props: Props) {
  return (
    <Opens size="small" disabled={props.disabled} dialog={(close) => <NameDialog {...props} onClose={close} />}>
      Save this board
    </Opens>
  );
}

function NameDialog({ api, layout, replaceable, onSaved, onClose }: Props & { onClose(): void }) {
  const [name, setName] = useState("");
  // The id lasts as long as the name does, so that trying again after a lost reply saves no second board.
  const named = useMemo(() => ({ id: uuid(), name }), [name]);
  const namesake = replaceable.find(
    (board) => board.id !== named.id && board.name.toLowerCase() === name.trim().toLowerCase(),
  );
  async function save() {
    const board = namesake
      ? await api.put("/boards/{id}", { path: { id: namesake.id }, body: { name, ...layout() } })
      : await api.post("/boards", { body: { ...named, ...layout() } });
    await refreshBoards();
    onSaved?.(board);
  }
  return (
    <FormDialog
      title="Save this board"
      submit={namesake ? "Replace it" : "Save it"}
      danger={Boolean(namesake)}
      work={save}
      onClose={onClose}
    >
      <TextField label="Board's name" value={name} onValue={setName} maxLength={100} autocomplete="off" required />
      {namesake && (
        <Notice tone="warn">
          There is already a board called “{namesake.name}”. Its numbers will be lost, unless you choose another name.
        </Notice>
      )}
    </FormDialog>
  );
}
