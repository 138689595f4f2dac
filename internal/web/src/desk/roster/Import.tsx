import { useState } from "preact/hooks";
import { Opens } from "../../shared/forms/actions";
import { FileButton } from "../../shared/forms/inputs";
import { Heading } from "../../shared/page/blocks";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Field } from "../../shared/ui/Field";
import { classes } from "../../shared/words";
import { useDay } from "../day/day";
import { AddChild } from "./AddChild";
import { Preview } from "./Preview";
import { forgetFile, keepFile, keptFile, listKey } from "./pendingList";

/** Takes a file or pasted cells. It is done with a sentence about who was added, or with none if nobody was. */
export function Import({ onDone }: { onDone(report?: string): void }) {
  const { path, players } = useDay();
  const first = players.length === 0;
  const [text = "", setText] = useStored<string | undefined>(tabStore, listKey(path.id, "text"), undefined);
  const [file, setFile] = useState(() => keptFile(path.id));
  const [dragging, setDragging] = useState(false);

  function check(list: Blob | undefined) {
    // A file that cannot be read goes on too, since the preview says what is wrong with it.
    const show = () => setFile(list);
    if (list) keepFile(path.id, list).then(show, show);
  }

  function startAgain() {
    forgetFile(path.id);
    setFile(undefined);
  }

  if (file) return <Preview file={file} onBack={startAgain} onDone={onDone} />;

  const carriesFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return (
    <>
      <Heading
        title={first ? "Who is playing?" : "Add a list"}
        about="Your sign-up list will do as it is. Each child needs a name, and a grade or an age."
      >
        {first ? (
          <Opens icon="plus" dialog={(close) => <AddChild onClose={close} />}>
            Add one child
          </Opens>
        ) : (
          <Button icon="back" onClick={() => onDone()}>
            Back to the roster
          </Button>
        )}
      </Heading>
      <section
        class={classes("card import", dragging && "import-dragging")}
        aria-label="Sign-up list"
        onDragOver={(event) => {
          if (!carriesFile(event)) return;
          event.preventDefault();
          setDragging(true);
        }}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => {
          if (!carriesFile(event)) return;
          event.preventDefault();
          setDragging(false);
          check(event.dataTransfer?.files[0]);
        }}
      >
        <div class="stack">
          <Field label="Paste the children here" hint="Copy the cells from a spreadsheet, with their headings.">
            {(control) => (
              <textarea
                {...control}
                rows={8}
                spellcheck={false}
                placeholder={"Name, Grade\nAda Lindqvist, 4\nBen Okafor, 5"}
                value={text}
                onInput={(event) => setText(event.currentTarget.value || undefined)}
              />
            )}
          </Field>
          <div class="row">
            <Button kind="primary" disabled={!text.trim()} onClick={() => check(new Blob([text]))}>
              Check the list
            </Button>
            <span class="soft">Nobody is added until you have seen it.</span>
          </div>
        </div>
        <div class="import-drop">
          <h3>Or drop a file here</h3>
          <p class="soft">
            Excel (.xlsx) or CSV. Contig keeps only what the day needs, such as names, grades and schools.
          </p>
          <FileButton accept=".xlsx,.csv,.tsv,.txt" onFile={check}>
            Choose a file
          </FileButton>
        </div>
      </section>
    </>
  );
}
