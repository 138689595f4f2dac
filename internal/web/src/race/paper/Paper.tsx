import { useState } from "preact/hooks";
import { Loaded, useLoad } from "../../shared/data/load";
import { Select } from "../../shared/forms/inputs";
import { api, type Who } from "../../shared/practice/player";
import { printPage } from "../../shared/printPage";
import { Button } from "../../shared/ui/Button";
import { SpecialFace } from "../cards/SpecialFace";
import type { Kit, Question, Special } from "../types";
import { BoardSheet, BoardTiles } from "./BoardSheets";
import { CardSheets, QuestionFace } from "./CardSheets";
import { RulesSheet } from "./RulesSheet";
import "./paper.css";

const parts = [
  ["all", "The whole game"],
  ["board", "The board, on one page"],
  ["tiles", "The big board, on four pages"],
  ["questions", "Question cards"],
  ["specials", "Special cards"],
  ["rules", "The rules"],
] as const;
type Part = (typeof parts)[number][0];

/** A practice link may not read its owner's answers, so only an organizer prints their own cards. */
async function loadBox(who: Who) {
  const own = who === "organizer" && Promise.all([api.get("/race-decks"), api.get("/race-specials")]);
  const [kit, [decks, specials]] = await Promise.all([api.get("/race-kit"), own || []]);
  return {
    kit,
    decks: [...kit.decks, ...(decks?.items ?? [])],
    specials: [...kit.specials, ...(specials?.items ?? [])],
  };
}

export function Paper({ who }: { who: Who }) {
  const box = useLoad(["box"], () => loadBox(who));
  return (
    <main class="paper">
      <Loaded load={box} wait="Laying out the pages…">
        {(data) => <Sheets {...data} />}
      </Loaded>
    </main>
  );
}

function Sheets({ kit, decks, specials }: { kit: Kit; decks: { id: string; name: string }[]; specials: Special[] }) {
  const [part, setPart] = useState<Part>("all");
  const [id, setID] = useState("easy");
  const deck = useLoad<{ name: string; questions: Question[] }>(
    ["deck", id],
    async () => kit.decks.find((builtIn) => builtIn.id === id) ?? api.get("/race-decks/{id}", { path: { id } }),
  );
  const has = (wanted: Part) => part === wanted || part === "all";
  return (
    <>
      <section class="card stack paper-choices">
        <h2>Print the game</h2>
        <div class="pair">
          <Select label="What to print" value={part} options={parts} onValue={setPart} />
          {has("questions") && (
            <Select label="Deck" value={id} options={decks.map(({ id, name }) => [id, name])} onValue={setID} />
          )}
        </div>
        <p class="soft">Letter or A4, on one side of the paper. Thick paper makes better cards.</p>
        <Button kind="primary" icon="print" disabled={has("questions") && !deck.data} onClick={printPage}>
          Print
        </Button>
      </section>
      {has("rules") && <RulesSheet />}
      {has("board") && <BoardSheet track={kit.track} />}
      {part === "tiles" && <BoardTiles track={kit.track} />}
      {has("questions") && (
        <Loaded load={deck} wait="Fetching the deck…">
          {({ name, questions }) => <CardSheets title={name} sign="?" cards={questions} Face={QuestionFace} />}
        </Loaded>
      )}
      {has("specials") && <CardSheets title="Specials" sign="!" cards={specials} Face={SpecialFace} />}
    </>
  );
}
