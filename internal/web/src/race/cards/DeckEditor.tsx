import { useRef, useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { count } from "../../shared/words";
import { api } from "../session";
import type { Question } from "../types";
import { useAction } from "../useLoad";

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
  const [fromFile, setFromFile] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const { busy, error, run, notice } = useAction();
  const problems = (error instanceof ApiError && error.problem.rows) || [];

  async function save() {
    setFromFile(false);
    setImported(undefined);
    const body = { name, questions: cards };
    if (deck?.id) await api.put("/race-decks/{id}", { path: { id: deck.id }, body });
    else await api.post("/race-decks", { body: { ...body, id: newID } });
    onClose();
  }

  async function take(file: Blob, title = "") {
    setFromFile(true);
    setImported(undefined);
    const read = await api.post("/race-decks/import", { query: { dry_run: true }, body: file });
    setCards((old) => withSpare([...old.filter(isFilled), ...read.questions]));
    setName((old) => old || title.replace(/\.\w+$/, ""));
    setImported(read);
  }

  function pasteRows(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    run(() => take(new Blob([text])));
  }

  const cell = (row: number, field: keyof Question, label: string) => (
    <input
      class="control"
      dir="auto"
      autocomplete="off"
      aria-label={`${label} ${row + 1}`}
      aria-invalid={!fromFile && problems.some((problem) => problem.row === row + 1)}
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
          <Button kind="primary" busy={busy} onClick={() => run(save)}>
            Save the deck
          </Button>
        </>
      }
    >
      <div class="stack">
        {/* A long deck is scrolled far from its top when it is refused. */}
        {error !== undefined && (
          <div ref={reveal}>
            {problems.length === 0 ? (
              notice
            ) : (
              <Notice tone="bad">
                {fromFile
                  ? "Nothing was added. Mend these rows in the spreadsheet:"
                  : "Mend these rows, then save again:"}
                <Remarks rows={problems} />
              </Notice>
            )}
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
          <Button icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
            Add from a spreadsheet
          </Button>
          <small class="soft">Or type below, or paste two columns. Clear a row to remove it.</small>
          <input
            ref={picker}
            hidden
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) run(() => take(file, file.name).finally(() => (input.value = "")));
            }}
          />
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
      </div>
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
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
