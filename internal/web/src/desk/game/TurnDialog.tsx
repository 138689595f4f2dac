import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Game, Schema, Turn } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, type Option, Select, useFields } from "../../shared/forms/inputs";
import { sheetBefore } from "../../shared/game/scoresheet";
import { TextField } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { names } from "../../shared/words";
import { Effect, Renumbers } from "./Effect";
import { useGuard } from "./guard";

type Happening = "marked" | "wrong" | "pass" | "timeout";

const happenings: Option<Happening>[] = [
  ["marked", "Marked a square in time"],
  ["wrong", "Said a wrong calculation"],
  ["pass", "Found no move"],
  ["timeout", "Ran out of time"],
];

function formOf(turn?: Turn) {
  const happened: Happening =
    turn?.verdict === "timeout" || turn?.verdict === "pass" ? turn.verdict : turn?.wrong ? "wrong" : "marked";
  return {
    dice: turn?.dice.map(String) ?? ["", "", ""],
    happened: happened as Happening,
    square: String(turn?.square ?? ""),
    equation: turn?.equation ?? "",
    cell: String(turn?.cell ?? ""),
  };
}

/** Where a number is on the board, as "row,column". Some boards have a number more than once. */
function cellsOf({ rules }: Game, square: string): string[] {
  return rules.grid.flatMap((row, r) => row.flatMap((n, c) => (String(n) === square ? `${r + 1},${c + 1}` : [])));
}

type Claimed = { square: string; cell: string };

/** The chosen cell, where the number alone does not say which. */
export function cellOf(game: Game, { square, cell }: Claimed): number[] | undefined {
  const cells = cellsOf(game, square);
  return cells.length > 1 ? (cells.find((at) => at === cell) ?? cells[0])?.split(",").map(Number) : undefined;
}

export function WhichCell({ game, form, onCell }: { game: Game; form: Claimed; onCell(cell: string): void }) {
  const cell = cellOf(game, form);
  if (!cell) return null;
  const options = cellsOf(game, form.square).map((at) => [at, `Row ${at.replace(",", ", column ")}`] as const);
  return <Select label={`Which ${form.square}?`} options={options} value={String(cell)} onValue={onCell} />;
}

function bodyOf(game: Game, form: ReturnType<typeof formOf>, turn?: Turn): Schema<"TurnBody"> {
  const dice = form.dice.map(Number);
  if (form.happened === "timeout") return { dice, clock: "expired" };
  const timing = turn?.verdict === "timeout" ? { clock: "in_time" } : {};
  if (form.happened === "pass") return { dice, pass: true, ...timing };
  return {
    dice,
    square: form.square === "" ? undefined : Number(form.square),
    cell: cellOf(game, form),
    equation: form.equation || undefined,
    wrong: form.happened === "wrong" || undefined,
    ...timing,
  };
}

interface Props {
  game: Game;
  /** The turn to correct. Left out, this is the game's next turn. */
  turn?: Turn;
  /** This is a forgotten turn, which goes before that one. */
  inserting?: boolean;
  onChanged(): Promise<unknown>;
  onClose(): void;
}

export function TurnDialog({ game, turn, inserting, onChanged, onClose }: Props) {
  const old = inserting ? undefined : turn;
  const [form, field] = useFields(() => formOf(old));
  const [id] = useState(uuid);
  const [nextSeat] = useState(game.next?.seat ?? 1);
  const seat = old?.seat ?? (turn && sheetBefore(game, game, turn.number).next?.seat) ?? nextSeat;
  const guarded = useGuard(game);
  const body = bodyOf(game, form, old);
  const moved = form.happened === "marked" || form.happened === "wrong";
  const edited = JSON.stringify(form) !== JSON.stringify(formOf(old));

  /** With no version, it is a dry run. */
  function mend({ number }: Turn, version?: number) {
    const at = { path: { id: game.id, number }, query: { dry_run: version === undefined } };
    return inserting
      ? api.post("/games/{id}/turns/{number}/insert", { ...at, body: { ...body, id, version } })
      : api.put("/games/{id}/turns/{number}", { ...at, body: { ...body, version } });
  }

  async function save() {
    if (turn) await guarded((version) => mend(turn, version));
    else await api.post("/games/{id}/turns", { path: { id: game.id }, body: { ...body, id } });
    await onChanged();
  }

  const what = turn ? `${inserting ? "Insert" : "Correct"} turn ${turn.number}` : "The next turn";
  return (
    <FormDialog
      title={`${what}: ${names(game.seats.slice(seat - 1, seat))}`}
      submit={old ? "Save the correction" : "Save the turn"}
      disabled={!edited}
      work={save}
      onClose={onClose}
    >
      <div class="three">
        {game.rules.dice.map((faces, i) => (
          <NumberField
            key={`Die ${i + 1}`}
            label={`Die ${i + 1}`}
            min={1}
            max={faces}
            required
            autofocus={i === 0}
            value={form.dice[i] ?? ""}
            onValue={(value) => field("dice").onValue(form.dice.map((die, at) => (at === i ? value : die)))}
          />
        ))}
      </div>
      <Select label="What the child did" options={happenings} {...field("happened")} />
      {moved && (
        <div class="fields">
          <NumberField label="Square" {...field("square")} />
          <TextField label="Equation (optional)" placeholder="(3+4)×2" autocomplete="off" {...field("equation")} />
        </div>
      )}
      {moved && <WhichCell game={game} form={form} onCell={field("cell").onValue} />}
      {turn && edited && <Effect game={game} change={[inserting, turn.id, body]} dryRun={() => mend(turn)} />}
      {inserting && <Renumbers game={game} />}
      {!turn && game.table !== null && (
        <p class="soft small">If a tablet is scoring this game too, its later turns will be held for you to settle.</p>
      )}
    </FormDialog>
  );
}
