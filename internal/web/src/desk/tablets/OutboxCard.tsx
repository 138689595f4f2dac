import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Failure, useAction } from "../../shared/data/action";
import { FileButton } from "../../shared/forms/inputs";
import { importOutboxFile, type OutboxReport } from "../../shared/outbox/file";
import { Card } from "../../shared/page/blocks";
import { Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import { useDay } from "../day/day";
import { To } from "../day/links";

export function OutboxCard() {
  const { change } = useDay();
  const action = useAction();
  const [progress, setProgress] = useState("");
  const [report, setReport] = useState<OutboxReport>();

  async function takeIn(file: File) {
    setReport(undefined);
    setProgress("");
    const text = await file.text();
    setReport(await change(importOutboxFile(api, text, (done, all) => setProgress(`${done} of ${all}`))));
  }

  return (
    <Card
      title="A tablet that cannot send"
      icon="offline"
      about="It can save its waiting entries as a file. Bring that here. Taking a file in twice does no harm."
    >
      <div class="row">
        <FileButton accept=".json" busy={action.busy} onFile={(file) => action.run(() => takeIn(file))}>
          Take in a tablet's file
        </FileButton>
        {action.busy && <span role="status">{progress}</span>}
      </div>
      <Failure action={action} />
      {report && (
        <Notice tone={report.held + report.refused.length > 0 ? "warn" : "good"}>
          {count(report.applied, "entry", "entries")} added, and {report.known} already here.{" "}
          {report.held > 0 && (
            <To page="play">{count(report.held, "entry waits", "entries wait")} for you to settle.</To>
          )}{" "}
          {report.refused.length > 0 &&
            `${report.refused.length} could not be used: ${[...new Set(report.refused.map(({ why }) => why))].join(" ")}`}
        </Notice>
      )}
    </Card>
  );
}
