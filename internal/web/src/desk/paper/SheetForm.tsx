import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../shared/api/client";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { SeatMark } from "../../shared/ui/SeatMark";
import { score } from "../../shared/words";
import type { Sheet } from "../day/day";
import {
  AbsenceEffect,
  AbsenceMarks,
  type Absences,
  absencesOf,
  afterTyping,
  markOfKey,
  switched,
  withZeros,
} from "./absences";
import { doubts, type Scoring } from "./checks";

interface Props {
  client: Api;
  sheets: Sheet[];
  /** The sheet's number as typed. The list of missing sheets can set it too. */
  number: string;
  onNumber(number: string): void;
  /** Totals for a void sheet lead to restoring its game, which only an organizer can do. */
  restores: boolean;
  onSave(sheet: Sheet, totals: number[], absences: Absences): void;
}

/** Keys that move on: Enter, and those that a number pad has beside its digits. */
const onward = ["Enter", " ", "+", "-", ",", "/"];

/** A game's rules are fetched while its totals are typed. If the typist is quicker, the last game's stand in. */
function useScoring(client: Api, id: string | undefined): { current: Scoring } {
  const scoring = useRef<Scoring>({ scoring: "standard", turns: 10 });
  useLayoutEffect(() => {
    if (!id) return;
    let wanted = true;
    client.get("/games/{id}", { path: { id } }).then(
      ({ rules }) => {
        if (wanted) scoring.current = rules;
      },
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [client, id]);
  return scoring;
}

/** Nothing here waits for the network, so no key is ever lost or lands in the wrong box. */
export function SheetForm({ client, sheets, number, onNumber, restores, onSave }: Props) {
  const [typed, setTyped] = useState<string[]>([]);
  const [asking, setAsking] = useState<string[]>();
  const [slip, setSlip] = useState<string>();
  const form = useRef<HTMLDivElement>(null);
  const query = useRef<HTMLDivElement>(null);
  const sheet = number ? sheets.find((one) => one.number === Number(number)) : undefined;
  const scoring = useScoring(client, sheet?.game_id);
  const [marked, setMarked] = useState<Absences>();
  const absences = marked ?? absencesOf(sheet);
  const totals = withZeros(sheet?.seats.map((_, i) => typed[i] ?? "") ?? [], absences);

  /** Box 0 is the sheet's number, and the seats follow. */
  function focus(box: number) {
    const input = form.current?.querySelectorAll("input")[box];
    input?.focus();
    input?.select();
  }

  // A yes is about the game as the query described it, so the query is withdrawn when someone else changes the game.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change to the game withdraws it
  useLayoutEffect(() => {
    if (!asking || !sheet) return;
    setAsking(undefined);
    setSlip(`Someone else has just changed this game. ${about(sheet)} Press Enter to go on with your totals.`);
    // The total is not selected, or a Y that was on its way to the query would wipe it out.
    const last = form.current?.querySelectorAll("input")[totals.length];
    last?.focus();
    last?.setSelectionRange(last.value.length, last.value.length);
  }, [sheet && about(sheet)]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another number starts the sheet afresh
  useLayoutEffect(() => {
    setTyped([]);
    setMarked(undefined);
    setAsking(undefined);
    setSlip(undefined);
    form.current?.querySelector("input")?.focus();
  }, [number]);
  useLayoutEffect(() => {
    if (asking) query.current?.focus();
  }, [asking]);

  function save() {
    if (sheet) onSave(sheet, totals.map(Number), absences);
    onNumber("");
  }

  function type(seat: number, digits: string) {
    setTyped(totals.map((total, i) => (i + 1 === seat ? digits : total)));
    setMarked(afterTyping(absences, seat, digits));
  }

  function mark(next: Absences, seat: number) {
    setMarked(next);
    setAsking(undefined);
    focus(seat);
  }

  // Totals typed under the wrong number match the sheet in hand, so asking about them would get a yes.
  const doubtsNumber = sheet?.round_started === false && asking?.length === 1;

  function retype() {
    setAsking(undefined);
    focus(doubtsNumber ? 0 : 1);
  }

  function moveOn(box: number, finishing: boolean) {
    if (!sheet) {
      setSlip(number ? `There is no sheet ${number}. Its number is printed at the top.` : undefined);
      return focus(0);
    }
    if (box > 0 && !totals[box - 1]) return;
    if (box < totals.length) return focus(box + 1);
    if (totals.includes("")) return focus(totals.indexOf("") + 1);
    if (!finishing) return;
    setSlip(undefined);
    const questions = doubts(sheet, totals.map(Number), scoring.current, absences, restores);
    if (questions.length > 0) setAsking(questions);
    else save();
  }

  const box = (at: number, value: string, onValue: (digits: string) => void) => ({
    class: "control",
    inputMode: "numeric" as const,
    autocomplete: "off",
    maxLength: 6,
    value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      currentTarget.value = currentTarget.value.normalize("NFKC").replace(/\D/g, "");
      onValue(currentTarget.value);
      setAsking(undefined);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey) return;
      const kind = at > 0 && markOfKey(event.key);
      if (kind) mark(switched(absences, kind, at), at);
      else if (onward.includes(event.key)) moveOn(at, event.key === "Enter");
      else if (event.key === "Escape") onNumber("");
      else if (event.key === "Backspace" && value === "" && at > 0) focus(at - 1);
      else return;
      event.preventDefault();
    },
  });

  // Enter does not answer a query, or someone typing without looking would confirm it with their next sheet.
  function answer({ key }: KeyboardEvent) {
    if (key.toLowerCase() === "y") save();
    if (key.toLowerCase() === "n" || key === "Escape") retype();
  }

  return (
    <div class="card stack sheet-form" ref={form}>
      <label class="sheet-line">
        <span>Sheet number</span>
        <input {...box(0, number, onNumber)} aria-invalid={Boolean(slip) && !sheet} aria-describedby="sheet-about" />
      </label>
      <p id="sheet-about" class={slip ? "field-error" : "soft"} role="status">
        {slip ?? (sheet ? about(sheet) : "Type the number, and the names appear here.")}
      </p>
      {sheet?.seats.map(({ name, player_id }, i) => (
        <Fragment key={player_id ?? "stand-in"}>
          <label class={`sheet-line sheet-seat seat-${i + 1}`}>
            <SeatMark seat={i + 1} />
            <span>
              <bdi>{name}</bdi>
            </span>
            <input {...box(i + 1, totals[i] ?? "", (digits) => type(i + 1, digits))} />
          </label>
          <AbsenceMarks keys name={name} seat={i + 1} absences={absences} onAbsences={(next) => mark(next, i + 1)} />
        </Fragment>
      ))}
      {sheet && <AbsenceEffect seats={sheet.seats} absences={absences} />}
      {sheet && asking && (
        <div
          class="sheet-query stack"
          ref={query}
          role="alertdialog"
          aria-label="Are these totals right?"
          aria-describedby="sheet-doubts"
          tabIndex={-1}
          onKeyDown={(event) => {
            if (/^[yn]$/i.test(event.key)) event.preventDefault();
            answer(event);
          }}
        >
          <p id="sheet-doubts">
            <Icon name="warning" /> {asking.join(" ")}{" "}
            <b>Does the sheet say {doubtsNumber ? `${sheet.number} at the top` : score(totals.map(Number))}?</b>
          </p>
          <div class="row">
            <Button onClick={save}>
              Yes, save <kbd>Y</kbd>
            </Button>
            <Button onClick={retype}>
              No, retype <kbd>N</kbd>
            </Button>
          </div>
        </div>
      )}
      {sheet && !asking && (
        <Button kind="primary" onClick={() => moveOn(totals.length, true)}>
          Save <kbd>Enter</kbd>
        </Button>
      )}
    </div>
  );
}

function about({ round, table, status, paper, totals }: Sheet): string {
  const where = `Round ${round}, table ${table}`;
  if (status === "void") return `${where}. This sheet is out of date: its game was reseated or voided.`;
  if (status === "ready") return where;
  return `${where}. ${paper ? "Already typed in" : "Scored on a tablet"}: ${score(totals)}.`;
}
