import { useCallback, useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Field } from "../../shared/ui/Field";
import { SpecialFace } from "../cards/SpecialFace";
import { api, type Visitor } from "../session";
import type { Kit, Question, Special } from "../types";
import { useLoad, Waiting } from "../useLoad";
import { BoardSheet, BoardTiles } from "./BoardSheets";
import { CardSheets, QuestionFace } from "./CardSheets";
import { RulesSheet } from "./RulesSheet";
import "./paper.css";

const parts = {
  all: "The whole game",
  board: "The board, on one page",
  tiles: "The big board, on four pages",
  questions: "Question cards",
  specials: "Special cards",
  rules: "The rules",
};
type Part = keyof typeof parts;

/** A practice link may not read its owner's answers, so only an organizer prints their own cards. */
async function loadBox(who: Visitor) {
  const own = who === "organizer" && Promise.all([api.get("/race-decks"), api.get("/race-specials")]);
  const [kit, [decks, specials]] = await Promise.all([api.get("/race-kit"), own || []]);
  return {
    kit,
    decks: [...kit.decks, ...(decks?.items ?? [])],
    specials: [...kit.specials, ...(specials?.items ?? [])],
  };
}

export function Paper({ who }: { who: Visitor }) {
  const box = useLoad(useCallback(() => loadBox(who), [who]));
  return (
    <main class="paper">
      {box.value ? <Sheets {...box.value} /> : <Waiting on={box}>Laying out the pages…</Waiting>}
    </main>
  );
}

function Sheets({ kit, decks, specials }: { kit: Kit; decks: { id: string; name: string }[]; specials: Special[] }) {
  const [part, setPart] = useState<Part>("all");
  const [id, setID] = useState("easy");
  const deck = useLoad<{ name: string; questions: Question[] }>(
    useCallback(
      async () => kit.decks.find((builtIn) => builtIn.id === id) ?? api.get("/race-decks/{id}", { path: { id } }),
      [kit, id],
    ),
  );
  const has = (wanted: Part) => part === wanted || part === "all";
  return (
    <>
      <section class="card stack paper-choices">
        <h2>Print the game</h2>
        <div class="pair">
          <Field label="What to print">
            {(control) => (
              <select {...control} value={part} onChange={(event) => setPart(event.currentTarget.value as Part)}>
                {Object.entries(parts).map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
              </select>
            )}
          </Field>
          {has("questions") && (
            <Field label="Deck">
              {(control) => (
                <select {...control} value={id} onChange={(event) => setID(event.currentTarget.value)}>
                  {decks.map((choice) => (
                    <option key={choice.id} value={choice.id}>
                      {choice.name}
                    </option>
                  ))}
                </select>
              )}
            </Field>
          )}
        </div>
        <p class="soft">Letter or A4, on one side of the paper. Thick paper makes better cards.</p>
        <Button kind="primary" icon="print" disabled={has("questions") && !deck.value} onClick={() => print()}>
          Print
        </Button>
      </section>
      {has("rules") && <RulesSheet />}
      {has("board") && <BoardSheet track={kit.track} />}
      {part === "tiles" && <BoardTiles track={kit.track} />}
      {has("questions") &&
        (deck.value ? (
          <CardSheets title={deck.value.name} sign="?" cards={deck.value.questions} Face={QuestionFace} />
        ) : (
          <Waiting on={deck}>Fetching the deck…</Waiting>
        ))}
      {has("specials") && <CardSheets title="Specials" sign="!" cards={specials} Face={SpecialFace} />}
    </>
  );
}
