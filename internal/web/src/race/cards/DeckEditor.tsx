import { useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { Failure, reveal, useAction } from "../../shared/data/action";
import { refresh } from "../../shared/data/cache";
import { FileButton } from "../../shared/forms/inputs";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { count } from "../../shared/words";
import { type Question, spellingCard } from "../types";

const blank: Question = { text: "", answer: "" };

function isFilled({ text, answer }: Question): boolean {
  return Boolean(text.trim() || answer.trim());
}

/** There is always an empty row to type the next card in. */
function withSpare(cards: Question[]): Question[] {
  const last = cards[cards.length - 1];
  return last && !isFilled(last) ? cards : [...cards, blank];
}

export function DeckEditor({ deck, onClose }: { deck?: Schema<"RaceDeck">; onClose(): void }) {
  const [newID] = useState(uuid);
  const [name, setName] = useState(deck?.name ?? "");
  const [cards, setCards] = useState(withSpare(deck?.questions ?? [blank, blank, blank]));
  const [imported, setImported] = useState<Schema<"RaceDeck">>();
  const [refused, setRefused] = useState<{ rows: Schema<"Row">[]; from: "form" | "file" }>();
  const action = useAction();

  /** A refusal that names rows is shown as a list of them. */
  function send(from: "form" | "file", work: () => Promise<void>) {
    return action.run(async () => {
      setImported(undefined);
      setRefused(undefined);
      await work().catch((error: unknown) => {
        if (!(error instanceof ApiError && error.problem.rows?.length)) throw error;
        setRefused({ rows: error.problem.rows, from });
      });
    });
  }

  async function save() {
    const body = { name, questions: cards };
    if (deck?.id) await api.put("/race-decks/{id}", { path: { id: deck.id }, body });
    else await api.post("/race-decks", { body: { ...body, id: newID } });
    await refresh(["cards"]);
    onClose();
  }

  async function take(file: Blob, title = "") {
    const read = await api.post("/race-decks/import", { query: { dry_run: true }, body: file });
    setCards((old) => withSpare([...old.filter(isFilled), ...read.questions]));
    setName((old) => old || title.replace(/\.\w+$/, ""));
    setImported(read);
  }

  function pasteRows(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    send("file", () => take(new Blob([text])));
  }

  const filled = cards.filter(isFilled);
  const onlyWords = filled.length > 0 && filled.every(({ text, answer }) => !answer.trim() && !/[\d?]/.test(text));
  function makeSpelling() {
    setCards(withSpare(filled.map(({ text }) => spellingCard(text.trim().replace(/^spell\s+/i, "")))));
    setRefused(undefined);
  }

  const cell = (row: number, field: keyof Question, label: string) => (
    <input
      class="control"
      dir="auto"
      autocomplete="off"
      aria-label={`${label} ${row + 1}`}
      aria-invalid={refused?.from === "form" && refused.rows.some((problem) => problem.row === row + 1)}
      value={cards[row]?.[field]}
      onPaste={pasteRows}
      onInput={({ currentTarget: { value } }) =>
        setCards((old) => withSpare(old.map((card, i) => (i === row ? { ...card, [field]: value } : card))))
      }
    />
  );

  return (
    <Dialog
      wide
      title={deck ? "Change the deck" : "New deck"}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" busy={action.busy} onClick={() => send("form", save)}>
            Save the deck
          </Button>
        </>
      }
    >
      <div class="stack">
        <Failure action={action} />
        {/* A long deck is scrolled far from its top when it is refused. */}
        {refused && (
          <div ref={reveal}>
            <Notice tone="bad">
              {refused.from === "file"
                ? "Nothing was added. Mend these rows in the spreadsheet:"
                : "Mend these rows, then save again:"}
              <Remarks rows={refused.rows} />
            </Notice>
          </div>
        )}
        {imported && (
          <Notice tone={imported.warnings?.length ? "warn" : "good"}>
            Added {count(imported.questions.length, "question")}. Look them over, then save.
            <Remarks rows={imported.warnings ?? []} />
          </Notice>
        )}
        <TextField label="Name of the deck" value={name} onValue={setName} maxLength={100} />
        <div class="row">
          <FileButton
            accept=".csv,.tsv,.txt,.xlsx"
            busy={action.busy}
            onFile={(file) => send("file", () => take(file, file.name))}
          >
            Add from a spreadsheet
          </FileButton>
          <small class="soft">
            Or type below, or paste two columns, or a list of words to spell. Clear a row to remove it.
          </small>
        </div>
        <div class="deck-rows">
          <div aria-hidden="true">
            <span />
            <strong>Question</strong>
            <strong>Answer</strong>
          </div>
          {[...cards.keys()].map((row) => (
            <div key={row}>
              <small class="soft">{row + 1}</small>
              {cell(row, "text", "Question")}
              {cell(row, "answer", "Answer")}
            </div>
          ))}
        </div>
        {onlyWords && <Button onClick={makeSpelling}>These are words to spell</Button>}
      </div>
    </Dialog>
  );
}

function Remarks({ rows }: { rows: Schema<"Row">[] }) {
  if (rows.length === 0) return null;
  return (
    <ul class="remarks">
      {rows.map(({ row, message }) => (
        <li key={`${row} ${message}`}>
          <strong>Row {row}:</strong> {message}
        </li>
      ))}
    </ul>
  );
}
