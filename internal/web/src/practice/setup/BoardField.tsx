import { explain } from "../../shared/api/client";
import type { Rules } from "../../shared/api/types";
import { gridText } from "../../shared/boards/gridText";
import { SaveBoard } from "../../shared/boards/SaveBoard";
import { boardOptions, type SavedBoard, useSavedBoards } from "../../shared/boards/saved";
import { LoadFailure } from "../../shared/data/load";
import { Confirm } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { api, who } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Field } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { forgetUnsaved, unsavedBoard } from "./ownBoard";
import { isPlayable, type RuleChoice } from "./useRules";

const builtIn = Object.entries({
  standard: "Standard",
  spiral: "Spiral",
  junior: "Junior",
  tic_tac_toe_math: "Little four by four",
  grade3: "The big 3",
  grade4: "The big 4",
  grade5: "The big 5",
  grade6: "The big 6",
  d10: "For ten-sided dice",
  large: "Giant, for twelve-sided dice",
});

/** Which board: built in, saved or typed. It also says anything that is wrong with the rules. */
export function BoardField({ rules, ...choice }: RuleChoice & { rules: Rules }) {
  const { chosen, choose, checked } = choice;
  const load = useSavedBoards(api);
  const boards = load.data ?? [];
  const saved = boards.find(({ id }) => id === chosen.saved);
  const board = saved?.id ?? chosen.board ?? rules.board;
  const others = { ...chosen, typed: undefined, saved: undefined, dice: undefined, operations: undefined };
  const copy = {
    ...others,
    board: "custom",
    typed: gridText(rules.grid),
    dice: rules.dice,
    operations: rules.operations,
  };

  function takeSaved({ id, grid, dice, operations }: SavedBoard) {
    choose({ ...others, board: "custom", saved: id, typed: gridText(grid), dice, operations });
  }
  function pick(next: string) {
    const found = boards.find(({ id }) => id === next);
    if (found) takeSaved(found);
    // One's own begins as a copy of the last board, and a built-in one brings its own dice and operations.
    else choose(next === "custom" ? { ...copy, ...unsavedBoard() } : { ...others, board: next });
  }
  function changeCopy() {
    forgetUnsaved();
    choose(copy);
  }
  return (
    <>
      <Select
        label="Board"
        value={board}
        options={[...builtIn, ...boardOptions(boards), ["custom", "Make my own"]]}
        onValue={pick}
      />
      <LoadFailure load={load} />
      {board === "custom" && (
        <Field label="Your numbers" hint="One row on each line, with spaces between. A dot leaves a hole.">
          {(control) => (
            <textarea
              {...control}
              rows={6}
              wrap="off"
              value={chosen.typed}
              onInput={(event) => choose({ ...chosen, saved: undefined, typed: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
      {checked.error !== undefined && <Notice tone="bad">{explain(checked.error)}</Notice>}
      {checked.data?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {board === "custom" ? (
        <div class="row">
          <SaveBoard
            api={api}
            layout={() => ({ grid: rules.grid, dice: rules.dice, operations: rules.operations })}
            replaceable={who() === "organizer" ? boards : []}
            disabled={!isPlayable(choice)}
            onSaved={(kept) => {
              forgetUnsaved();
              takeSaved(kept);
            }}
          />
        </div>
      ) : (
        (saved || unsavedBoard()) && <ChangeCopy disabled={!checked.fresh} work={changeCopy} />
      )}
    </>
  );
}

function ChangeCopy({ disabled, work }: { disabled: boolean; work(): void }) {
  const button = { size: "small", icon: "edit", disabled, children: "Change a copy" } as const;
  return (
    <div class="row">
      {unsavedBoard() ? (
        <Confirm
          {...button}
          question="Start again from this board?"
          about="The numbers that you typed under “Make my own” are not saved, and will be lost."
          submit="Yes, start again"
          danger
          work={work}
        />
      ) : (
        <Button {...button} onClick={work} />
      )}
    </div>
  );
}
