import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { classes, count } from "../words";
import { FileLine } from "./FileLine";
import type { Qualifier, SchoolResults } from "./labels";
import { type Send, type Upload, useFiles } from "./useFiles";
import "./files.css";

interface Props {
  send: Send;
  /** Called once the files that were ready have gone. */
  onSent(): unknown;
  /** The regional's schools. Without them, this takes one file, of one school. */
  schools?: { id: string; name: string; reported_at: string | null }[];
  /** What the one school has sent before. */
  before?: Qualifier[];
  /** Goes inside the place to drop files. */
  children: ComponentChildren;
}

/** A school that is only previewed has a new id in each reply, so its name stands for it. */
function spelling({ name }: SchoolResults): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Takes archives and spreadsheets, and shows what each would do before it counts. */
export function Files({ send, onSent, schools, before, children }: Props) {
  const files = useFiles(send);
  const input = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);
  const add = (list?: FileList | null) => files.add([...(list ?? [])].slice(0, schools ? undefined : 1), !schools);

  const lastFor = new Map(
    files.ready.flatMap((upload) => upload.received?.items.map((s) => [spelling(s), upload]) ?? []),
  );
  const overruledBy = (upload: Upload) =>
    upload.received?.items.map((school) => lastFor.get(spelling(school))).find((last) => last !== upload)?.file.name;

  const sent = files.uploads.filter(({ state }) => state === "sent").length;
  // A file that is in keeps its line only if there is something to know about it.
  const listed = files.uploads.filter(
    ({ state, received }) =>
      state !== "sent" || received?.warnings.length || received?.changes.length || received?.respelled.length,
  );

  return (
    <>
      <section
        class={classes("drop", dragging && "drop-over")}
        aria-label="Files of results"
        onDragOver={(event) => {
          event.preventDefault();
          setDragging(true);
        }}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDragging(false);
          add(event.dataTransfer?.files);
        }}
      >
        {children}
        <Button icon="upload" onClick={() => input.current?.click()}>
          {schools ? "Choose files" : "Choose a file"}
        </Button>
        <input
          ref={input}
          hidden
          type="file"
          multiple={Boolean(schools)}
          accept=".json,.xlsx,.csv,.tsv,.txt"
          onChange={(event) => {
            add(event.currentTarget.files);
            event.currentTarget.value = "";
          }}
        />
      </section>
      {sent > 0 && <Notice tone="good">{count(sent, "file")} taken in.</Notice>}
      {listed.length > 0 && (
        <ul class="lines files">
          {listed.map((upload) => (
            <FileLine
              key={upload.key}
              upload={upload}
              schools={schools}
              before={before}
              overruledBy={upload.state === "ready" ? overruledBy(upload) : undefined}
              onCheck={(school) => files.check(upload, school)}
              onRemove={() => files.remove(upload)}
            />
          ))}
        </ul>
      )}
      {files.ready.length + files.waiting > 0 && (
        <div class={classes("row", schools && "files-send")}>
          <Button kind="primary" busy={files.waiting > 0} onClick={() => files.sendReady().then(onSent)}>
            {files.waiting > 0
              ? `${count(files.waiting, "file")} to go…`
              : schools
                ? `Take in ${count(files.ready.length, "file")}`
                : "Send these results"}
          </Button>
          {files.waiting === 0 && <span class="soft">Nothing counts until you do.</span>}
        </div>
      )}
    </>
  );
}
