import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../../shared/api/client";
import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { LoadFailure, useLoad } from "../../../shared/data/load";
import { FormDialog } from "../../../shared/forms/actions";
import { FileButton } from "../../../shared/forms/inputs";
import { Rows } from "../../../shared/schools/Outcome";
import { tabStore, useStored } from "../../../shared/storage";
import { Button } from "../../../shared/ui/Button";
import { Field } from "../../../shared/ui/Field";
import { Name } from "../../../shared/ui/Name";
import { Badge, Loading } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { uuid } from "../../../shared/uuid";
import { count, dotted } from "../../../shared/words";
import { useRegion } from "../region";

type Imported = Schema<"ImportedSchools">;

const typingPauseMs = 300;

const outcomes = { added: "New", updated: "Changed", unchanged: "Already here" };

function tally({ items }: Imported, words: Record<keyof typeof outcomes, string>): string {
  return (["added", "updated", "unchanged"] as const)
    .flatMap((outcome) => {
      const n = items.filter((school) => school.outcome === outcome).length;
      return n > 0 ? `${count(n, "school")} ${words[outcome]}.` : [];
    })
    .join(" ");
}

/** Takes a pasted list or a file, and shows what the server makes of it before any school is added. */
export function AddSchools({ onClose }: { onClose(): void }) {
  const { path, change, announce } = useRegion();
  const [text, setText] = useStored<string | undefined>(tabStore, `contig.desk.schools.${path.id}`, undefined);
  const [file, setFile] = useState<{ key: string; file: File }>();
  const typed = text?.trim() ? text : "";
  const [rested, setRested] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setRested(typed), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  const body = file?.file ?? (rested ? new Blob([rested]) : undefined);
  const send = (list: Blob, dry_run: boolean) =>
    api.post("/tournaments/{id}/schools/import", { path, query: { dry_run }, body: list });
  const preview = useLoad(
    ["adding schools", path.id, file?.key ?? rested],
    async () => (body ? send(body, true) : null),
    {
      keepLast: true,
    },
  );
  const current = preview.fresh && (file !== undefined || rested === typed);
  const badRows = preview.error instanceof ApiError ? preview.error.problem.rows : undefined;

  async function add() {
    if (!body) return;
    const reply = await change(send(body, false));
    setText(undefined);
    announce(tally(reply, { added: "added", updated: "changed", unchanged: "already here" }));
  }

  return (
    <FormDialog
      wide
      title="Add schools"
      submit="Add them"
      disabled={!current || !preview.data || Boolean(preview.error)}
      work={add}
      onClose={onClose}
    >
      {!file && (
        <Field
          label="Names of schools"
          hint="One on each line. Or paste from a spreadsheet, with columns for the school, contact, e-mail and quota."
        >
          {(control) => (
            <textarea
              {...control}
              autofocus
              rows={5}
              value={text ?? ""}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <div class="row">
        <FileButton accept=".xlsx,.csv,.tsv,.txt" onFile={(chosen) => setFile({ key: uuid(), file: chosen })}>
          {file ? "Choose another file" : "Or choose a file"}
        </FileButton>
        {file && (
          <>
            <bdi>{file.file.name}</bdi>
            <Button size="small" onClick={() => setFile(undefined)}>
              Paste instead
            </Button>
          </>
        )}
      </div>
      {badRows ? <Rows tone="bad" title="Mend these rows first" rows={badRows} /> : <LoadFailure load={preview} />}
      {!preview.error && preview.data && <Preview list={preview.data} />}
      {!current && !preview.error && <Loading>Reading the list…</Loading>}
    </FormDialog>
  );
}

function Preview({ list }: { list: Imported }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list
    <section class="stack tight" tabIndex={0} aria-label="Preview">
      <p role="status">
        <b>{tally(list, { added: "to add", updated: "to change", unchanged: "already here" })}</b>
      </p>
      <Paged items={list.items} size={25} what="schools in the list">
        {(page) => (
          <ul class="lines">
            {page.map((school) => (
              <li key={school.row} class="spread">
                <div class="line-text">
                  <Name of={school} />
                  <p class="soft small">
                    {dotted(
                      school.contact,
                      school.email,
                      school.phone,
                      school.own_quota ? `Quota of ${school.quota}` : `The usual quota of ${school.quota}`,
                    )}
                  </p>
                </div>
                <Badge tone={school.outcome === "added" ? "good" : "info"}>{outcomes[school.outcome]}</Badge>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <Rows tone="warn" title="Worth a look" rows={list.warnings} />
    </section>
  );
}
