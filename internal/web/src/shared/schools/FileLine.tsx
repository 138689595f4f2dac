import { useId, useState } from "preact/hooks";
import { ApiError, explain } from "../api/client";
import { submitting } from "../forms/actions";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Name } from "../ui/Name";
import { Badge, Notice, type Tone } from "../ui/Notice";
import { childCount, count, names } from "../words";
import { SchoolTables } from "./ChildTable";
import { type Qualifier, Verification } from "./labels";
import { Outcome, type Received, Rows } from "./Outcome";
import { Turnover } from "./Preview";
import type { Upload } from "./useFiles";

interface Props {
  upload: Upload;
  schools?: { id: string; name: string; reported_at: string | null }[];
  before?: Qualifier[];
  /** The name of a later file that has the same school. */
  overruledBy?: string;
  onCheck(school?: string): void;
  onRemove(): void;
}

const states: Record<Upload["state"], [string, Tone]> = {
  checking: ["Checking…", "info"],
  ready: ["Ready", "info"],
  refused: ["Not taken in", "bad"],
  sending: ["Sending…", "info"],
  sent: ["Taken in", "good"],
};

/** One file: what was read from it, or why it was refused. */
export function FileLine(props: Props) {
  const { file, state, received } = props.upload;
  const [words, tone] = states[state];
  return (
    <li class="stack tight">
      <div class="file-head">
        <Name of={file} />
        <Badge tone={tone} icon={state === "sent" ? "check" : undefined}>
          {words}
        </Badge>
        <Button
          kind="quiet"
          size="small"
          icon="close"
          aria-label={`${state === "sent" ? "Hide" : "Leave out"} ${file.name}`}
          disabled={state === "sending"}
          onClick={props.onRemove}
        />
      </div>
      {received && <Read {...props} received={received} />}
      {state === "refused" && <Refusal {...props} />}
    </li>
  );
}

function Read({ upload, received, schools, before, overruledBy }: Props & { received: Received }) {
  const { items } = received;
  const [open, setOpen] = useState(!schools);
  const only = items.length === 1 ? items[0] : undefined;
  const earlier = schools?.filter(({ id, reported_at }) => reported_at && items.some((school) => school.id === id));
  const preview = upload.state === "ready";
  return (
    <>
      <div class="row tight">
        <span>
          {childCount(items.reduce((sum, school) => sum + school.results.length, 0))} of{" "}
          {only ? names(items) : `${count(items.length, "school")}: ${names(items)}`}
        </span>
        {only && <Verification of={only.verification} />}
      </div>
      {preview && earlier && earlier.length > 0 && (
        <p class="soft">Replaces the earlier results of {names(earlier)}.</p>
      )}
      {overruledBy && (
        <Notice tone="warn">
          <bdi>{overruledBy}</bdi> has the same school, and will replace these results. Leave out the one that is wrong.
        </Notice>
      )}
      {preview && before && <Turnover before={before} received={received} />}
      <Outcome received={received} />
      {only && preview && (
        <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary class="summary-snug">The children, as they were read</summary>
          {open && <SchoolTables results={only.results} />}
        </details>
      )}
    </>
  );
}

function Refusal({ upload: { error }, schools, onCheck }: Props) {
  const [school, setSchool] = useState("");
  const list = useId();
  const refusal = error instanceof ApiError ? error : undefined;
  if (refusal?.code === "school_needed") {
    return (
      <form class="inline-form" onSubmit={submitting(() => onCheck(school))}>
        <TextField
          label="Which school is this file from?"
          hint="The file does not say."
          list={list}
          maxLength={100}
          required
          value={school}
          onValue={setSchool}
        />
        <datalist id={list}>
          {schools?.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
        <Button type="submit">Check the file</Button>
      </form>
    );
  }
  if (refusal?.problem.rows?.length) {
    return <Rows tone="bad" title="Mend these rows, and choose the file again" rows={refusal.problem.rows} />;
  }
  return (
    <Notice tone="bad">
      <div class="spread">
        <p>{explain(error)}</p>
        {refusal?.temporary && (
          <Button size="small" onClick={() => onCheck()}>
            Try again
          </Button>
        )}
      </div>
    </Notice>
  );
}
