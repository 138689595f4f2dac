import { useState } from "preact/hooks";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Meter } from "../../shared/ui/Meter";
import { Badge, Empty, type Tone } from "../../shared/ui/Notice";
import { count, dotted, number as inFigures, names, score } from "../../shared/words";
import type { Sheet } from "../day/day";
import { absenceWords } from "./absences";
import type { Stray } from "./RestoreDialog";
import { SheetForm } from "./SheetForm";
import { Unsaved } from "./Unsaved";
import { type Typed, type Typist, useSaving, withTyped } from "./useSaving";
import "./paper.css";

interface Props {
  typist: Typist;
  /** Void ones too. */
  sheets: Sheet[];
  /** The tables whose games should come from a tablet, where the caller may know that. */
  tablets?: ReadonlyMap<number, unknown>;
  /** Takes the totals of a void sheet, where the caller may restore its game. Otherwise the server holds them. */
  onStray?(stray: Stray): void;
}

/** Typing in paper sheets, for an organizer or for a helper with a pass. */
export function PaperEntry({ typist, sheets: listed, tablets, onStray }: Props) {
  const { client } = typist;
  const [number, setNumber] = useState("");
  const { typed, save } = useSaving(typist);
  const sheets = withTyped(listed, typed);
  const enter: typeof save = (sheet, totals, absences) => {
    if (sheet.status !== "void" || !onStray) return save(sheet, totals, absences);
    onStray({ sheet, totals, save: (version) => save({ ...sheet, version }, totals, absences) });
  };
  if (sheets.length === 0) {
    return (
      <Empty icon="sheet" title="No score sheets yet">
        <p>They appear here once the seating is drawn.</p>
      </Empty>
    );
  }
  return (
    <div class="halves">
      <div class="stack">
        <SheetForm
          client={client}
          sheets={sheets}
          number={number}
          onNumber={setNumber}
          restores={Boolean(onStray)}
          onSave={enter}
        />
        <Unsaved typist={typist} />
        {typed.length > 0 && <JustTyped typed={typed} sheets={sheets} />}
      </div>
      <Missing sheets={sheets.filter(({ status }) => status !== "void")} tablets={tablets} onPick={setNumber} />
    </div>
  );
}

const states: Record<Typed["state"], [Tone, string]> = {
  saving: ["info", "Saving…"],
  waiting: ["warn", "Waiting"],
  saved: ["good", "Saved"],
  held: ["warn", "Held to settle"],
  refused: ["bad", "Not saved"],
};

function JustTyped({ typed, sheets }: { typed: Typed[]; sheets: Sheet[] }) {
  const seatsOf = (number: number) => sheets.find((sheet) => sheet.number === number)?.seats ?? [];
  return (
    <Card
      title="Just typed"
      about="To change one, type its number again. If it was the wrong sheet, an organizer can take its totals away under Play."
    >
      <ul class="lines just-typed" aria-live="polite">
        {typed.slice(0, 5).map(({ id, number, totals, absences, state }) => (
          <li key={id}>
            <b>{number}</b>
            <span class="small">{dotted(names(seatsOf(number)), absenceWords(seatsOf(number), absences))}</span>
            <b>{score(totals)}</b>
            <Badge tone={states[state][0]}>{states[state][1]}</Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** How many of a round's missing sheets are listed before the rest are asked for. */
const listedAtFirst = 60;

function Missing({ sheets, tablets, onPick }: Pick<Props, "sheets" | "tablets"> & { onPick(number: string): void }) {
  const [whole, showWhole] = useState<number>();
  const open = sheets.filter(({ status }) => status !== "complete");
  const missing = open.filter(({ status, table }) => status === "ready" && !tablets?.has(table));
  const rounds = [...new Set(missing.map(({ round }) => round))].sort((a, b) => a - b);
  const onTablets = open.length - missing.length;
  return (
    <Card
      class="missing"
      icon={missing.length > 0 ? "search" : "check"}
      title={missing.length > 0 ? `${count(missing.length, "sheet")} still missing` : "No sheets are missing"}
      about={`${inFigures(sheets.length - open.length)} of ${inFigures(sheets.length)} games are in.${onTablets > 0 ? ` ${count(onTablets, "more is", "more are")} to come from tablets.` : ""}`}
    >
      <Meter done={sheets.length - open.length} of={sheets.length} />
      {rounds.map((round) => {
        const own = missing.filter((sheet) => sheet.round === round);
        const shown = round === whole ? own : own.slice(0, listedAtFirst);
        return (
          <div key={round} class="stack tight">
            <h4>Round {round}</h4>
            <ul class="sheet-chips">
              {shown.map(({ number, table, seats }) => (
                <li key={number}>
                  <button type="button" title={names(seats)} onClick={() => onPick(String(number))}>
                    <b>{number}</b> table {table}
                  </button>
                </li>
              ))}
            </ul>
            {shown.length < own.length && (
              <Button kind="quiet" size="small" onClick={() => showWhole(round)}>
                Show all {inFigures(own.length)} of round {round}
              </Button>
            )}
          </div>
        );
      })}
    </Card>
  );
}
