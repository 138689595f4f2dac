import { useRef } from "preact/hooks";
import { api } from "../../shared/api/session";
import { gridText, readGrid } from "../../shared/boards/gridText";
import { SaveBoard } from "../../shared/boards/SaveBoard";
import { boardOptions, type SavedBoard, useSavedBoards } from "../../shared/boards/saved";
import { LoadFailure } from "../../shared/data/load";
import { type Binder, Select } from "../../shared/forms/inputs";
import { Field } from "../../shared/ui/Field";
import { boards as builtIn, type RulesForm } from "./rules";

type Layout = Pick<RulesForm, "grid" | "dice" | "operations">;

function layoutOf({ grid, dice, operations }: SavedBoard): Layout {
  return { grid: gridText(grid), dice: dice.map(String), operations };
}

/** The rules' board. A saved board is copied into the form, and is known again by what the form holds. */
export function BoardField({ field }: { field: Binder<RulesForm> }) {
  const [board, grid, dice, operations] = [field("board"), field("grid"), field("dice"), field("operations")];
  const load = useSavedBoards(api);
  const boards = load.data ?? [];
  const own = board.value === "custom";
  const layout: Layout = { grid: grid.value, dice: dice.value, operations: operations.value };
  const picked = useRef<string>();
  const alike = own ? boards.filter((one) => JSON.stringify(layoutOf(one)) === JSON.stringify(layout)) : [];
  const saved = alike.find(({ id }) => id === picked.current) ?? alike[0];
  // What was typed waits under "My own" while a saved board is tried.
  const typed = useRef<Layout>();
  if (own && !saved) typed.current = layout;

  function pick(next: string) {
    const found = boards.find(({ id }) => id === next);
    const taken = found ? layoutOf(found) : next === "custom" && typed.current;
    picked.current = next;
    board.onValue(found ? "custom" : next);
    if (!taken) return;
    grid.onValue(taken.grid);
    dice.onValue(taken.dice);
    operations.onValue(taken.operations);
  }
  return (
    <>
      <Select
        label="Board"
        value={saved?.id ?? board.value}
        options={[...builtIn, ...boardOptions(boards)]}
        onValue={pick}
      />
      <LoadFailure load={load} />
      {own && (
        <>
          <Field label="Your board" hint="A line for each row, spaces between the numbers, and a dot for a hole.">
            {(control) => (
              <textarea
                {...control}
                rows={8}
                value={grid.value}
                onInput={(event) => grid.onValue(event.currentTarget.value)}
              />
            )}
          </Field>
          <div class="row">
            <SaveBoard
              api={api}
              layout={() => ({ ...layout, grid: readGrid(layout.grid), dice: layout.dice.map(Number) })}
              replaceable={boards}
            />
          </div>
        </>
      )}
    </>
  );
}
