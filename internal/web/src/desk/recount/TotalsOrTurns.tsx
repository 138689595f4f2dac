import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../shared/api/client";
import { submitting } from "../../shared/forms/actions";
import { Tabs } from "../../shared/forms/inputs";
import { replaceFragment, useFragment } from "../../shared/fragment";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import type { Sheet } from "../day/day";
import { TurnsForm } from "./TurnsForm";
import "./recount.css";

interface Props {
  client: Api;
  /** Void ones too. */
  sheets: Sheet[];
  /** Goes beside the question of which sheet. */
  aside?: ComponentChildren;
  /** The form for totals. */
  children: ComponentChildren;
}

const ways = [
  ["totals", "Totals only"],
  ["turns", "Turn by turn"],
] as const;

/** The two ways to type in a paper sheet. The address keeps which is in use, and which sheet is open. */
export function TotalsOrTurns({ children, ...turns }: Props) {
  const fragment = useFragment();
  const way = fragment.get("type") === "turns" ? "turns" : "totals";
  const choose = (type: string) => replaceFragment({ type: type === "turns" ? type : undefined, sheet: undefined });
  return (
    <>
      <Tabs label="What to type" value={way} options={ways} onValue={choose} />
      {way === "totals" ? children : <TurnByTurn {...turns} number={Number(fragment.get("sheet"))} />}
    </>
  );
}

function TurnByTurn({ client, sheets, aside, number }: Omit<Props, "children"> & { number: number }) {
  const [saved, setSaved] = useState<{ number: number; outcome: string }>();
  const sheet = sheets.find((one) => one.number === number && one.status !== "void");
  const leave = () => replaceFragment({ sheet: undefined });
  if (sheet) {
    const onSaved = (outcome: string) => {
      setSaved({ number, outcome });
      leave();
    };
    return <TurnsForm key={sheet.game_id} client={client} sheet={sheet} onSaved={onSaved} onLeave={leave} />;
  }
  return (
    <div class="halves">
      <div class="stack">
        <WhichSheet sheets={sheets} />
        {saved && (
          <Notice tone="good">
            <b>Sheet {saved.number} is saved.</b> {saved.outcome}
          </Notice>
        )}
      </div>
      {aside}
    </div>
  );
}

function WhichSheet({ sheets }: { sheets: Sheet[] }) {
  const [text, setText] = useState("");
  const [slip, setSlip] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  function open() {
    if (!text) return;
    const sheet = sheets.find(({ number }) => number === Number(text.normalize("NFKC")));
    if (sheet && sheet.status !== "void") return replaceFragment({ sheet: sheet.number });
    setSlip(
      sheet
        ? `Sheet ${text} is out of date. If its game was played, type its totals under “Totals only” first.`
        : `There is no sheet ${text}. Its number is printed at the top.`,
    );
    input.current?.select();
  }
  return (
    <form class="card stack sheet-form" onSubmit={submitting(open)}>
      <label class="sheet-line">
        <span>Sheet number</span>
        <input
          ref={input}
          class="control"
          inputMode="numeric"
          autocomplete="off"
          maxLength={6}
          value={text}
          aria-invalid={Boolean(slip)}
          aria-describedby="which-sheet"
          onInput={({ currentTarget }) => setText(currentTarget.value.trim())}
        />
      </label>
      <p id="which-sheet" class={slip ? "field-error" : "soft"} role="status">
        {slip ?? "Then type each turn's dice and square, and Contig counts the points."}
      </p>
      <Button kind="primary" type="submit">
        Open the sheet <kbd>Enter</kbd>
      </Button>
    </form>
  );
}
