import type { Judged } from "../../shared/game/judge";
import { upTo } from "../../shared/lists";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";
import { Empty, Notice } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes, points } from "../../shared/words";
import { NewsCard } from "./Players";
import type { Table } from "./useTurn";
import { diceInWords, resultInWords } from "./words";
import "./sheet.css";

interface Props {
  table: Table;
  onFix(turn: Judged): void;
}

/** The sheet itself needs only this much of a table, which the children's has too. */
type SheetProps = Pick<Props, "onFix"> & { table: Pick<Table, "game" | "sheet" | "view" | "name"> };

/** What became of a turn, in a word. A right one needs none. */
function remark(turn: Judged): string | undefined {
  if (turn.ignored) return "not counted";
  return { valid: undefined, pass: "no move", timeout: "time", mistake: turn.marked ? "stands" : "wrong" }[
    turn.verdict
  ];
}

function TurnButton({ table, turn, row, onFix }: SheetProps & { turn: Judged; row: number }) {
  const { name, view } = table;
  const open = turn.id === view.last?.id ? view.open : undefined;
  const word = open ? undefined : remark(turn);
  const gainer = turn.challenge?.awarded_to;
  const spoken = [
    `${name(turn.seat)}, turn ${row}: dice ${diceInWords(turn.dice)}`,
    turn.square !== undefined && `square ${turn.square}`,
    word,
    open ? `worth ${open.worth}` : points(turn.points),
    gainer && `challenge gives ${name(gainer)} ${turn.challenge?.points}`,
  ];
  return (
    <button type="button" class="sheet-turn" onClick={() => onFix(turn)}>
      <span class="visually-hidden">{spoken.filter(Boolean).join(", ")}</span>
      <span class="sheet-dice" aria-hidden="true">
        {diceInWords(turn.dice)}
      </span>
      <span class="sheet-claim" aria-hidden="true">
        {turn.square !== undefined && (
          <strong class={classes(!open && !turn.marked && "sheet-struck")}>{turn.square}</strong>
        )}
        {word && !gainer && <small>{word}</small>}
        {gainer && (
          <small class={`sheet-challenge seat-${gainer}`}>
            <Icon name="flag" />
            <SeatMark seat={gainer} />+{turn.challenge?.points}
          </small>
        )}
      </span>
      <span class={classes("sheet-points", !open && turn.points === 0 && "sheet-zero")} aria-hidden="true">
        {open ? `${open.worth}?` : turn.points}
      </span>
    </button>
  );
}

/** A column a player and a row a turn, like the paper sheet. Each turn is a button that corrects it. */
export function ScoreSheet({ table, onFix }: SheetProps) {
  const { game, sheet, view, name } = table;
  const columns = game.seats.map(({ seat }) => ({ seat, turns: sheet.turns.filter((turn) => turn.seat === seat) }));
  const rows = upTo(Math.max(...columns.map(({ turns }) => turns.length)));
  return (
    <div class={classes("sheet", columns.length > 2 && "sheet-many")}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Turn</span>
            </th>
            {columns.map(({ seat }) => (
              <th key={seat} scope="col" class={`seat-${seat}`}>
                <div>
                  <SeatMark seat={seat} /> <span>{name(seat)}</span> <strong>{view.totals[seat - 1]}</strong>
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map(({ seat, turns }) => {
                const turn = turns[row - 1];
                return (
                  <td key={seat} class={`seat-${seat}`}>
                    {turn && <TurnButton table={table} turn={turn} row={row} onFix={onFix} />}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function SheetDialog({ table, onFix, onClose }: Props & { onClose(): void }) {
  return (
    <Dialog title="Score sheet" class="sheet-dialog" onClose={onClose}>
      {table.sheet.turns.length === 0 ? (
        <Empty icon="sheet" title="No turns yet">
          <p>Close this, and tap the first player's dice.</p>
        </Empty>
      ) : (
        <>
          <p class="soft">Tap a turn to fix it, or to add or remove one.</p>
          <ScoreSheet table={table} onFix={onFix} />
        </>
      )}
    </Dialog>
  );
}

/** The sheet to confirm, after the last turn. */
export function FinalSheet({ table, onFix, onConfirm }: Props & { onConfirm(): void }) {
  const { game, sheet, name } = table;
  return (
    <div class="final">
      <div class="final-head">
        <h2>{resultInWords(sheet, name)}</h2>
        <p class="soft">Check it together. Tap a turn to fix it.</p>
      </div>
      <ScoreSheet table={table} onFix={onFix} />
      <div class="final-news">
        {game.ended_early ? <Notice>The organizer ended this game early.</Notice> : <NewsCard table={table} />}
      </div>
      <div class="final-actions">
        {!game.ended_early && (
          <Button icon="undo" onClick={table.undo}>
            Undo
          </Button>
        )}
        <Button kind="primary" size="large" icon="check" onClick={onConfirm}>
          Confirm the scores
        </Button>
      </div>
    </div>
  );
}
