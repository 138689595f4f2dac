import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { browserStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { useStatus } from "./status";
import "./machine.css";

const tones = { failure: "bad", warning: "warn", news: "good" } as const;

/** Stands above every page of the desk while the disk or the backups need attention. */
export function ServerNotices() {
  const { data, error } = useStatus();
  const [read, setRead] = useStored<string[]>(browserStore, "contig.desk.news-read", []);
  // A full disk can stop the database, and the server can then only refuse.
  const notices: Schema<"ServerNotice">[] =
    error instanceof ApiError && error.code === "disk_full"
      ? [{ code: error.code, severity: "failure", detail: error.message }]
      : (data?.notices ?? []).filter(({ detail }) => !read.includes(detail));
  if (notices.length === 0) return null;
  return (
    <aside class="column stack tight server-notices" aria-label="The computer that runs Contig">
      {notices.map(({ code, severity, detail }) => (
        <Notice key={code} tone={tones[severity]}>
          <div class="spread">
            <p>{detail}</p>
            {severity === "news" && (
              <Button size="small" onClick={() => setRead([...read, detail])}>
                Got it
              </Button>
            )}
          </div>
        </Notice>
      ))}
    </aside>
  );
}
