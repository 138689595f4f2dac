import { useState } from "preact/hooks";
import { Failure, useAction } from "../shared/data/action";
import { Confirm } from "../shared/forms/actions";
import { Card } from "../shared/page/blocks";
import { Button } from "../shared/ui/Button";
import { Loading, Notice } from "../shared/ui/Notice";
import { count } from "../shared/words";
import { type Diagnosis, takeStep } from "./server";
import "./recovery.css";

const stories: Record<Diagnosis["fault"], [title: string, story: string]> = {
  damaged: [
    "Contig's data is damaged",
    "Some of the files that hold your tournaments cannot be read. A power cut, a failing disk or a copy that did not finish can do this.",
  ],
  missing: [
    "Contig's data is missing",
    "The folder that held your tournaments has been moved, emptied or deleted, or this is another computer. If you moved it, put it back and choose Look again.",
  ],
  version_gone: [
    "A program that Contig needs is gone",
    "Your tournaments are unharmed. They were saved with a version of the Postgres database that this computer no longer has, perhaps since an update.",
  ],
  disk_full: [
    "This computer's disk is full",
    "Contig cannot start without some room. Delete some large files, such as videos or downloads, and empty the trash. Leave Contig's own folder alone. Contig then starts by itself.",
  ],
};

/** Says what happened, and offers the ways on, best first. */
export function Choices({ found, reload }: { found: Diagnosis; reload(): Promise<void> }) {
  const action = useAction();
  const [looked, setLooked] = useState(false);
  const [title, story] = stories[found.fault];
  const take = (step: Parameters<typeof takeStep>[0]) =>
    action.run(async () => {
      setLooked(false);
      await takeStep(step);
      await reload();
      setLooked(step === "retry");
    });

  if (found.working || action.busy) {
    return (
      <>
        <h1>{title}</h1>
        <Loading>Working on it. This can take a minute, so leave Contig running.</Loading>
      </>
    );
  }
  const full = found.fault === "disk_full";
  return (
    <div class="page-stack recovery">
      <div class="stack">
        <h1>{title}</h1>
        <p>{story}</p>
        <p>Tables can play on. Tablets keep their turns, and send them when Contig is back.</p>
      </div>
      <Failure action={action} />
      {!full && <Backup found={found} restore={() => take("restore")} />}
      {found.install && (
        <Card top title="Or lose nothing" about="With the internet, install that version. Then choose Look again.">
          <code>{found.install}</code>
        </Card>
      )}
      <div class="row">
        <Button onClick={() => take("retry")}>Look again</Button>
        {found.partly && (
          <Confirm
            kind="quiet"
            question="Open the damaged data?"
            about="Only part of it is damaged, so you may be able to save archives of your tournaments. Some pages will fail, and no backup can be made. This page comes back when Contig is next started."
            submit="Open it"
            work={() => takeStep("open-anyway")}
          >
            Open it anyway
          </Confirm>
        )}
        {!full && (
          <Confirm
            kind="quiet"
            question="Start with no tournaments?"
            about="You will make a new account, from the link in Contig's window. The backups and any damaged data are kept."
            submit="Start empty"
            danger
            work={() => takeStep("start-empty")}
          >
            Start with nothing
          </Confirm>
        )}
      </div>
      {looked && <Notice>Contig looked again, and still cannot open the data.</Notice>}
      {found.cause && (
        <details>
          <summary>Details, for someone who knows computers</summary>
          <pre>{found.cause}</pre>
        </details>
      )}
    </div>
  );
}

function Backup({ found: { backup, skipped, folders, fault }, restore }: { found: Diagnosis; restore(): void }) {
  if (!backup) {
    return (
      <Card top title="No good backup was found" icon="search">
        {skipped > 0 && <p>Contig found {count(skipped, "damaged backup")}, which it cannot use.</p>}
        <p>
          If backups went to a memory stick, plug it in. If you saved one yourself, copy it into{" "}
          {folders?.length === 1 ? "this folder" : "one of these folders"}, making the folder if need be. Then choose
          Look again.
        </p>
        {folders?.map((folder) => (
          <code key={folder}>{folder}</code>
        ))}
        <p>
          With no backup at all, start with nothing. You can then import any archives that you saved, and type in the
          paper sheets.
        </p>
      </Card>
    );
  }
  // With the year, since many laptops run Contig once a year.
  const made = new Date(backup.made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Card top title={`There is a good backup from ${made}`} icon="check">
      <p>
        It has {count(backup.tournaments, "tournament")} and {count(backup.games, "game")}. Tablets send their later
        turns again. Anything else since then, such as check-ins and paper sheets, must be entered again.
      </p>
      {backup.stray && (
        <p>
          It is on a memory stick, and may be from another computer. You will need the password that you used there. If
          the stick is someone else's, take it out and choose Look again.
        </p>
      )}
      {skipped > 0 && (
        <p>Contig passed over {count(skipped, backup.stray ? "backup" : "newer backup")}, which cannot be read.</p>
      )}
      {fault !== "missing" && <p>The old data is set aside in Contig's folder, and is never deleted.</p>}
      <Button kind="primary" size="large" icon="undo" onClick={restore}>
        Restore this backup
      </Button>
      <code class="soft small">{backup.path}</code>
    </Card>
  );
}
