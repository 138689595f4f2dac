import { Fragment } from "preact";
import { useContext, useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Game } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, numberOrNull, Select, useFields } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Check } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { score } from "../../shared/words";
import { DayContext } from "../day/day";
import { AbsenceEffect, AbsenceMarks, absencesOf, afterTyping, wholeGames, withZeros } from "../paper/absences";
import { tooEarly, unusual } from "../paper/checks";
import { EndDialog } from "./EndDialog";
import { useGuard } from "./guard";
import { TurnDialog } from "./TurnDialog";

interface Props {
  game: Game;
  onChanged(): Promise<unknown>;
}
type TaskProps = Props & { onClose(): void };

const byTurns = ({ paper }: Game) => !paper;

/** What the desk can do to a game, and when each is on offer. */
const tasks = [
  { label: "Type the totals", Task: TotalsDialog, offered: (game: Game) => !game.paper },
  { label: "Change the totals", Task: TotalsDialog, offered: (game: Game) => game.paper },
  { label: "Take the totals away", Task: ClearDialog, offered: (game: Game) => game.paper },
  { label: "Who starts", Task: StartDialog, offered: (game: Game) => byTurns(game) && game.turns.length === 0 },
  { label: "Add a turn", Task: TurnDialog, offered: (game: Game) => byTurns(game) && game.next !== null },
  { label: "Challenge", Task: ChallengeDialog, offered: (game: Game) => byTurns(game) && game.challengeable },
  {
    label: "Undo",
    Task: UndoDialog,
    offered: (game: Game) => byTurns(game) && (game.turns.length > 0 || game.ended_early),
  },
  { label: "End early", Task: EndDialog, offered: (game: Game) => game.status === "playing" },
];

export function GameActions(props: Props) {
  const [open, setOpen] = useState<(typeof tasks)[number]>();
  return (
    <>
      {tasks
        .filter(({ offered }) => offered(props.game))
        .map((task) => (
          <Button key={task.label} size="small" onClick={() => setOpen(task)}>
            {task.label}
          </Button>
        ))}
      {open && <open.Task {...props} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function TotalsDialog({ game, onChanged, onClose }: TaskProps) {
  const [typed, setTyped] = useState(game.totals.map((total) => (game.paper ? String(total) : "")));
  const guarded = useGuard(game);
  const [absences, setAbsences] = useState(absencesOf(game));
  const shown = withZeros(typed, absences);
  const totals = shown.map(Number);
  const doubt = shown.every(Boolean) ? unusual(wholeGames(totals, absences), game.rules) : undefined;
  const sheet = useContext(DayContext)?.sheet.get(game.id);
  const early = sheet && tooEarly(sheet);
  const save = () =>
    guarded((version) =>
      api.put("/games/{id}/result", { path: { id: game.id }, body: { totals, ...absences, version } }),
    ).then(onChanged);
  return (
    <FormDialog title="Totals from paper" submit="Save the totals" work={save} onClose={onClose}>
      {early && <Notice tone="warn">{early}</Notice>}
      {!game.paper && game.turns.length > 0 && (
        <Notice>
          Type each child's total for the whole game. It replaces the {score(game.totals)} that the entered turns come
          to.
        </Notice>
      )}
      {game.seats.map(({ seat, name }, i) => (
        <Fragment key={seat}>
          <NumberField
            label={name}
            required
            autofocus={i === 0}
            value={shown[i] ?? ""}
            onValue={(value) => {
              setTyped(typed.map((text, at) => (at === i ? value : text)));
              setAbsences(afterTyping(absences, seat, value));
            }}
          />
          <AbsenceMarks name={name} seat={seat} absences={absences} onAbsences={setAbsences} />
        </Fragment>
      ))}
      <AbsenceEffect seats={game.seats} absences={absences} />
      {doubt && <Notice tone="warn">{doubt}</Notice>}
    </FormDialog>
  );
}

function ClearDialog({ game, onChanged, onClose }: TaskProps) {
  const guarded = useGuard(game);
  const clear = () =>
    guarded((version) => api.post("/games/{id}/result/clear", { path: { id: game.id }, body: { version } })).then(
      onChanged,
    );
  return (
    <FormDialog title="Take the paper totals away?" submit="Take them away" danger work={clear} onClose={onClose}>
      <p>This is for totals that went into the wrong game. Any turns that were entered count again.</p>
    </FormDialog>
  );
}

function UndoDialog({ game, onChanged, onClose }: TaskProps) {
  const [id] = useState(uuid);
  const last = game.turns[game.turns.length - 1];
  const what = game.ended_early ? "the early end" : `${last?.challenge ? "the challenge of " : ""}turn ${last?.number}`;
  const undo = () => api.post("/games/{id}/undo", { path: { id: game.id }, body: { id } }).then(onChanged);
  return (
    <FormDialog title={`Undo ${what}?`} submit="Undo it" work={undo} onClose={onClose}>
      <p>The game's log keeps it. To change what a turn says while its table plays on, correct the turn instead.</p>
    </FormDialog>
  );
}

function seatOptions(seats: Game["seats"]) {
  return seats.map(({ seat, name }) => [String(seat), name] as const);
}

function StartDialog({ game, onChanged, onClose }: TaskProps) {
  const [seat, setSeat] = useState(String(game.first_seat));
  const start = () =>
    api.post("/games/{id}/start", { path: { id: game.id }, body: { first_seat: Number(seat) } }).then(onChanged);
  return (
    <FormDialog title="Who starts?" submit="Save" work={start} onClose={onClose}>
      <Select label="First turn" options={seatOptions(game.seats)} value={seat} onValue={setSeat} />
    </FormDialog>
  );
}

function ChallengeDialog({ game, onChanged, onClose }: TaskProps) {
  const last = game.turns.filter(({ ignored }) => !ignored).pop();
  const others = game.seats.filter(({ seat }) => seat !== last?.seat && !game.out.includes(seat));
  const [form, field] = useFields({ seat: String(others[0]?.seat), square: "", wrong: false });
  const [id] = useState(uuid);
  const steal = last?.verdict === "pass" || last?.verdict === "timeout";
  function challenge() {
    const body = {
      id,
      seat: Number(form.seat),
      square: numberOrNull(form.square) ?? undefined,
      wrong: form.wrong || undefined,
    };
    return api.post("/games/{id}/challenges", { path: { id: game.id }, body }).then(onChanged);
  }
  return (
    <FormDialog title={`Challenge turn ${last?.number}`} submit="Save the challenge" work={challenge} onClose={onClose}>
      <Select label="Who challenges?" options={seatOptions(others)} {...field("seat")} />
      {steal && <NumberField label="The square that they take" required {...field("square")} />}
      {!steal && !last?.equation && (
        <Check label="The child's calculation was wrong" checked={form.wrong} onChecked={field("wrong").onValue} />
      )}
    </FormDialog>
  );
}
