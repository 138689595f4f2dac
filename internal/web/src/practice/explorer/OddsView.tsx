import { useState } from "preact/hooks";
import type { Rules, Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { spaced } from "../../shared/game/signs";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Dice } from "../../shared/ui/Die";
import { TextField } from "../../shared/ui/Field";
import { ShadedBoard, Ways } from "./ShadedBoard";

/** The shares of the rolls at which a square turns one shade hotter. */
const heats = [0, 0.03, 0.1, 0.25, 0.5];

function percent(share: number): string {
  return share > 0 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}

/** The board as a heat map, and every roll that makes a number. */
export function OddsView({ rules }: { rules: Rules }) {
  const [typed, setTyped] = useState("");
  const number = typed ? Number(typed) : undefined;
  const odds = useLoad(["odds", rules], () => api.post("/explorer/odds", { body: { rules } }), { keepLast: true });
  const facts = useLoad(["number", rules, number], () => api.post("/explorer/number", { body: { rules, number } }), {
    keepLast: true,
  });
  const usual = rules.board === "standard" && String(rules.dice) === "6,6,6" && rules.operations.includes("*");
  return (
    <div class="explorer">
      <div class="stack">
        <Loaded load={odds} wait="Counting every roll…">
          {({ rolls, squares }) => {
            const shares = new Map(squares.map((square) => [square.square, square.rolls / rolls]));
            const shade = (square: number) => {
              const share = shares.get(square) ?? 0;
              const note = percent(share);
              return { heat: heats.filter((least) => share > least).length, note, unseen: "of rolls" };
            };
            return <ShadedBoard rules={rules} shade={shade} picked={number} onPick={(n) => setTyped(String(n))} />;
          }}
        </Loaded>
        <p class="heat-key">
          Rare
          {heats.map((least, i) => (
            <span key={least} class={`heat-${i + 1}`} />
          ))}
          Most rolls make it
        </p>
      </div>
      <div class="card stack">
        <TextField
          label="Tap a square, or type any number"
          inputMode="numeric"
          maxLength={5}
          autocomplete="off"
          value={typed}
          onValue={(text) => setTyped(text.replace(/\D/g, ""))}
        />
        <div class="questions">
          <Button size="small" onClick={() => setTyped("")}>
            {usual ? "Why is 216 the largest?" : "What is the largest?"}
          </Button>
          {usual && (
            <Button size="small" onClick={() => setTyped("200")}>
              Why is 200 missing?
            </Button>
          )}
        </div>
        <Loaded load={facts} wait="Trying every roll…">
          {(value) => <Facts {...value} />}
        </Loaded>
      </div>
    </div>
  );
}

function Facts({ number, ways, of, rolls, why, on_board }: Schema<"NumberFacts">) {
  return (
    <>
      <h2 aria-live="polite">
        {ways === 0 ? "No roll makes" : `${ways} of the ${of} rolls ${ways === 1 ? "makes" : "make"}`} {number}
      </h2>
      {ways > 0 && !on_board && <p class="soft">It is not on this board.</p>}
      {why.length > 0 && (
        <div class="why">
          {why.map((step) => (
            <p key={step}>{spaced(step)}</p>
          ))}
        </div>
      )}
      {rolls.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls
        <ul class="bare findings" tabIndex={0} aria-label="Rolls">
          {rolls.map(({ dice, equations }) => (
            <li key={String(dice)}>
              <Dice values={dice} />
              <Ways equations={equations} />
            </li>
          ))}
        </ul>
      )}
      {ways > rolls.length && <p class="soft">The same dice in another order count as another roll.</p>}
    </>
  );
}
