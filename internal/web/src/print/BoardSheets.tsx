import type { VNode } from "preact";
import type { Rules } from "../shared/api/types";
import { upTo } from "../shared/lists";
import { Fit } from "../shared/ui/Fit";
import { count } from "../shared/words";
import { Grid, gameBoard, type Space, squareMm } from "./Boards";
import type { Choice, Day } from "./day";
import { Box, Page } from "./Page";
import { diceWords, operationWords, scoringWords, stepWords } from "./ruleWords";
import { chosenSheets, type GameSheet, SheetHead, sheetPages, Totals, TurnGrid } from "./Sheets";
import "./board-sheets.css";

/** As board-sheets.css has it. */
const boardSpace: Space = { width: 118, height: 106 };
/** Past these, a child could not write in a row or mark a square. */
const mostTurns = 10;
const smallestSquareMm = 10;

function fitsOnePage({ turns, grid }: Rules): boolean {
  return Boolean(turns && turns <= mostTurns) && squareMm(grid, boardSpace) >= smallestSquareMm;
}

function briefRules(rules: Rules): string[] {
  const { turns, seconds, ends, line, mistakes } = rules;
  return [
    `Roll ${diceWords(rules)}. Use each die once, with ${operationWords(rules)}.`,
    stepWords(rules),
    ends === "line" ? `The first with ${line} in a line wins.` : scoringWords(rules),
    ends === "all_out" ? "Three of your turns in a row with no mark put you out." : "",
    `${count(turns ?? 0, "turn")} each, with ${seconds ? `${count(seconds, "second")} a turn` : "no time limit"}.`,
    mistakes === "zero" ? "A wrong calculation scores 0." : "A wrong calculation stands unless it is challenged.",
    "Points won in a challenge go in the winner's Challenge box, and count in the total.",
  ].filter(Boolean);
}

function BoardSheet({ sheet }: { sheet: GameSheet }) {
  const { rules, division } = sheet;
  return (
    <Page class="board-sheet">
      <SheetHead sheet={sheet} title="Contig game" />
      <div class="board-sheet-top">
        <Grid grid={rules.grid} space={boardSpace} />
        <div class="board-sheet-side">
          <Fit class="board-sheet-rules">
            <h3>
              Rules for <bdi>{division}</bdi>
            </h3>
            {briefRules(rules).map((words) => (
              <p key={words}>{words}</p>
            ))}
            <p>
              <b>Hand this sheet in at the desk.</b>
            </p>
          </Fit>
          <Box label="Scorekeeper's initials" />
        </div>
      </div>
      <TurnGrid sheet={sheet} turns={upTo(rules.turns ?? 0)} />
      <Totals sheet={sheet} last />
    </Page>
  );
}

/** A game that is too long for half a page, or whose board is too large, gets a board and a sheet apart. */
export function boardSheets(day: Day, choice: Choice): VNode[] {
  return chosenSheets(day, choice).flatMap((sheet) =>
    fitsOnePage(sheet.rules) ? (
      <BoardSheet key={sheet.game.id} sheet={sheet} />
    ) : (
      [gameBoard(day.tournament, sheet.game, sheet.division), ...sheetPages(sheet, sheet.game.id)]
    ),
  );
}
