import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Game, Turn } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, type Option, Select, useFields } from "../../shared/forms/inputs";
import { leavesDice } from "../../shared/game/judge";
import { uuid } from "../../shared/uuid";
import { names } from "../../shared/words";
import { Effect, Renumbers } from "./Effect";
import { useGuard } from "./guard";
import { cellOf, TurnDialog, WhichCell } from "./TurnDialog";
import { moveWords } from "./words";

export type Mend = "correct" | "challenge" | "insert" | "remove";

interface Props {
  game: Game;
  turn: Turn;
  onChanged(): Promise<unknown>;
  onClose(): void;
}

/** The dialog for one way of mending a turn. It follows the turn, whose number changes if a tablet inserts another. */
export function Mending({ how, ...given }: Props & { how: Mend }) {
  const turn = given.game.turns.find(({ id }) => id === given.turn.id);
  if (!turn) return null;
  const props = { ...given, turn };
  if (how === "challenge") return <ChallengeDialog {...props} />;
  return how === "remove" ? <RemoveDialog {...props} /> : <TurnDialog {...props} inserting={how === "insert"} />;
}

const playerOf = (game: Game, turn: Turn) => names(game.seats.slice(turn.seat - 1, turn.seat));

function formOf({ challenge }: Turn) {
  return {
    seat: String(challenge?.seat ?? ""),
    said: challenge?.wrong ? "wrong" : "right",
    square: String(challenge?.square ?? ""),
    cell: String(challenge?.cell ?? ""),
  };
}

const calls: Option<string>[] = [
  ["right", "Right"],
  ["wrong", "Wrong"],
];

function ChallengeDialog({ game, turn, onChanged, onClose }: Props) {
  const [form, field] = useFields(() => formOf(turn));
  const guarded = useGuard(game);
  const steal = leavesDice(turn);
  /** Otherwise the verdict follows from the turn as it was entered. */
  const needsCall = steal || !(turn.equation || turn.wrong);
  const edited = JSON.stringify(form) !== JSON.stringify(formOf(turn));
  const rivals = game.seats.filter(({ seat }) => seat !== turn.seat);

  function send(version?: number) {
    const at = { path: { id: game.id, number: turn.number }, query: { dry_run: version === undefined } };
    if (!form.seat) return api.post("/games/{id}/turns/{number}/challenge/remove", { ...at, body: { version } });
    const taken = steal && form.square !== "" ? { square: Number(form.square), cell: cellOf(game, form) } : {};
    const body = { seat: Number(form.seat), wrong: needsCall && form.said === "wrong", ...taken, version };
    return api.put("/games/{id}/turns/{number}/challenge", { ...at, body });
  }

  return (
    <FormDialog
      title={`The challenge of turn ${turn.number}: ${playerOf(game, turn)}`}
      submit="Save the challenge"
      disabled={!edited}
      work={() => guarded(send).then(onChanged)}
      onClose={onClose}
    >
      <Select
        label="Who challenged"
        options={[["", "Nobody"], ...rivals.map(({ seat, name }) => [String(seat), name] as const)]}
        {...field("seat")}
      />
      {form.seat && steal && (
        <>
          <NumberField label="The challenger's square" {...field("square")} />
          <WhichCell game={game} form={form} onCell={field("cell").onValue} />
        </>
      )}
      {form.seat && needsCall && (
        <Select label={`The ${steal ? "challenger" : "player"}'s calculation was`} options={calls} {...field("said")} />
      )}
      {edited && <Effect game={game} change={["challenge", turn.id, form]} dryRun={() => send()} />}
    </FormDialog>
  );
}

function RemoveDialog({ game, turn, onChanged, onClose }: Props) {
  const guarded = useGuard(game);
  const [id] = useState(uuid);
  const send = (version?: number) =>
    api.post("/games/{id}/turns/{number}/remove", {
      path: { id: game.id, number: turn.number },
      query: { dry_run: version === undefined },
      body: { id, version },
    });
  return (
    <FormDialog
      title={`Remove turn ${turn.number}?`}
      submit="Remove the turn"
      danger
      work={() => guarded(send).then(onChanged)}
      onClose={onClose}
    >
      <p>
        {playerOf(game, turn)}: {turn.dice.join("·")}, {moveWords(turn)}. The log keeps it, and you can insert it again.
      </p>
      <Effect game={game} change={["remove", turn.id]} dryRun={() => send()} />
      <Renumbers game={game} />
    </FormDialog>
  );
}
