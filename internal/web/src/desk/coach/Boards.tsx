import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { refreshBoards, type SavedBoard, useSavedBoards } from "../../shared/boards/saved";
import { Loaded } from "../../shared/data/load";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { Line, Listing } from "../../shared/practice/Listing";
import { TextField } from "../../shared/ui/Field";
import { dotted } from "../../shared/words";

/** The boards that the organizer and their links have saved, to rename or delete. */
export function Boards() {
  const boards = useSavedBoards(api);
  return (
    <Card top title="Saved boards" icon="dice" about="Choose them under Board, at practice or in a tournament's rules.">
      <Loaded load={boards} wait="Finding your boards…">
        {(all) =>
          all.length > 0 ? (
            <Listing>
              {all.map((board) => (
                <BoardLine key={board.id} board={board} />
              ))}
            </Listing>
          ) : (
            <p class="soft">To save one, start a practice game and choose “Make my own” as its board.</p>
          )
        }
      </Loaded>
    </Card>
  );
}

function BoardLine({ board }: { board: SavedBoard }) {
  const { id, name, grid, link_name } = board;
  return (
    <Line name={name} detail={dotted(`${grid[0]?.length} by ${grid.length}`, link_name && `from ${link_name}`)}>
      <Opens size="small" aria-label={`Rename ${name}`} dialog={(close) => <Rename board={board} onClose={close} />}>
        Rename
      </Opens>
      <Confirm
        size="small"
        aria-label={`Delete ${name}`}
        question={`Delete the board “${name}”?`}
        about="It is gone for good. Games and tournaments that use it keep their copy."
        submit="Delete it"
        danger
        work={() => api.delete("/boards/{id}", { path: { id } }).then(refreshBoards)}
      >
        Delete
      </Confirm>
    </Line>
  );
}

function Rename({ board, onClose }: { board: SavedBoard; onClose(): void }) {
  const { id, grid, dice, operations } = board;
  const [name, setName] = useState(board.name);
  const save = () => api.put("/boards/{id}", { path: { id }, body: { name, grid, dice, operations } });
  return (
    <FormDialog title="Rename the board" submit="Save it" work={() => save().then(refreshBoards)} onClose={onClose}>
      <TextField label="Board's name" value={name} onValue={setName} maxLength={100} required />
    </FormDialog>
  );
}
