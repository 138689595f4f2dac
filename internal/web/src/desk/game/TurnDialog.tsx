import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Game, Schema, Turn } from "../../shared/api/types";
import { useLoad } from "../../shared/data/load";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, type Option, Select, useFields } from "../../shared/forms/inputs";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { count, names, score } from "../../shared/words";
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

function bodyOf(game: Game, form: ReturnType<typeof formOf>, turn?: Turn): Schema<"TurnBody"> {
  const dice = form.dice.map(Number);
  if (form.happened === "timeout") return { dice, clock: "expired" };
  const timing = turn?.verdict === "timeout" ? { clock: "in_time" } : {};
  if (form.happened === "pass") return { dice, pass: true, ...timing };
  const cells = cellsOf(game, form.square);
  const cell = cells.length > 1 ? (cells.find((at) => at === form.cell) ?? cells[0]) : undefined;
  return {
    dice,
    square: form.square === "" ? undefined : Number(form.square),
    cell: cell?.split(",").map(Number),
    equation: form.equation || undefined,
    wrong: form.happened === "wrong" || undefined,
    ...timing,
  };
}

interface Props {
  game: Game;
  /** The turn to correct. Left out, this is the game's next turn. */
  turn?: Turn;
  onChanged(): Promise<unknown>;
  onClose(): void;
}

export function TurnDialog({ game, turn, onChanged, onClose }: Props) {
  const [form, field] = useFields(() => formOf(turn));
  const [id] = useState(uuid);
  const [seat] = useState(turn?.seat ?? game.next?.seat ?? 1);
  const guarded = useGuard(game);
  const body = bodyOf(game, form, turn);
  const cells = cellsOf(game, form.square);
  const moved = form.happened === "marked" || form.happened === "wrong";
  const edited = JSON.stringify(form) !== JSON.stringify(formOf(turn));

  async function save() {
    if (turn) {
      const path = { id: game.id, number: turn.number };
      await guarded((version) => api.put("/games/{id}/turns/{number}", { path, body: { ...body, version } }));
    } else {
      await api.post("/games/{id}/turns", { path: { id: game.id }, body: { ...body, id } });
    }
    await onChanged();
  }

  return (
    <FormDialog
      title={`${turn ? `Correct turn ${turn.number}` : "The next turn"}: ${names(game.seats.slice(seat - 1, seat))}`}
      submit={turn ? "Save the correction" : "Save the turn"}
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
      {moved && cells.length > 1 && (
        <Select
          label={`Which ${form.square}?`}
          options={cells.map((at) => [at, `Row ${at.replace(",", ", column ")}`] as const)}
          value={String(body.cell)}
          onValue={field("cell").onValue}
        />
      )}
      {turn && edited && <Effect game={game} number={turn.number} body={body} />}
      {!turn && game.table !== null && (
        <p class="soft small">If a tablet is scoring this game too, its later turns will be held for you to settle.</p>
      )}
    </FormDialog>
  );
}

/** What a correction would do, from a dry run. A slip says nothing here, since it is usually half-typed. */
function Effect({ game, number, body }: { game: Game; number: number; body: Schema<"TurnBody"> }) {
  const { data, error } = useLoad(
    ["correction", game.id, game.version, number, body],
    () => api.put("/games/{id}/turns/{number}", { path: { id: game.id, number }, query: { dry_run: true }, body }),
    { keepLast: true },
  );
  if (!data || error) return null;
  const others = data.changed?.filter((turn) => turn.number !== number).length ?? 0;
  return (
    <Notice>
      {data.turn?.explanation}{" "}
      <b>
        {score(data.totals) === score(game.totals)
          ? `The totals stay ${score(game.totals)}.`
          : `The totals go from ${score(game.totals)} to ${score(data.totals)}.`}
      </b>{" "}
      {others > 0 && `${count(others, "later turn changes", "later turns change")} too.`}
    </Notice>
  );
}
