import { useRef, useState } from "preact/hooks";
import { anonymous } from "../shared/api/client";
import { Failure, useAction } from "../shared/data/action";
import { submitting } from "../shared/forms/actions";
import { Download } from "../shared/forms/Download";
import { Card, Heading } from "../shared/page/blocks";
import { Files } from "../shared/schools/Files";
import type { Received } from "../shared/schools/Outcome";
import { longUploadMs, type Send } from "../shared/schools/useFiles";
import { useWinners } from "../shared/schools/Winners";
import { Button } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";
import { OwnTournaments } from "./OwnTournaments";
import type { WayProps } from "./way";

const ways = [
  { icon: "edit", title: "Type in the winners", about: "The quickest, if you played on paper.", View: Typing },
  { icon: "upload", title: "Send a file", about: "A spreadsheet, or an archive from Contig.", View: Uploading },
  { icon: "screen", title: "Pick a tournament", about: "If you ran yours on this same site.", View: OwnTournaments },
] as const;

export function Sending({ onCancel, ...props }: WayProps & { onCancel?(): void }) {
  const [way, setWay] = useState<(typeof ways)[number]>();
  const about = onCancel
    ? "They replace all that you sent before."
    : `Your best ${props.school.quota} in each division qualify. You can send corrections later.`;
  return (
    <>
      <Heading title={onCancel ? "Send corrected results" : "Send your results"} about={about}>
        {(way || onCancel) && (
          <Button size="small" icon="back" onClick={way ? () => setWay(undefined) : onCancel}>
            {way ? "Choose another way" : "Keep what I sent"}
          </Button>
        )}
      </Heading>
      {way ? (
        <Card title={way.title} icon={way.icon}>
          <way.View {...props} />
        </Card>
      ) : (
        <div class="ways">
          {ways.map((one) => (
            <button key={one.title} type="button" class="card way" onClick={() => setWay(one)}>
              <span class="empty-picture">
                <Icon name={one.icon} />
              </span>
              <span>
                <b>{one.title}</b> <span class="soft">{one.about}</span>
              </span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Typing({ code, school, onSent }: WayProps) {
  const action = useAction();
  const winners = useWinners(school.source === "typed" ? school.results : [], (body) =>
    anonymous.put("/school-entries/{code}/winners", { path: { code }, body }),
  );
  return (
    <form class="stack" onSubmit={submitting(() => action.run(() => winners.send().then(onSent)))}>
      {winners.fields}
      <Failure action={action} />
      <div class="row">
        <Button type="submit" kind="primary" busy={action.busy}>
          Send the winners
        </Button>
      </div>
    </form>
  );
}

function Uploading({ code, onSent }: WayProps) {
  const path = { code };
  const stored = useRef<Received>();
  const send: Send = async (body, { dry_run }) => {
    const query = { dry_run };
    const received = await anonymous.post("/school-entries/{code}/file", {
      path,
      query,
      body,
      timeoutMs: longUploadMs,
    });
    if (!dry_run) stored.current = received;
    return received;
  };
  return (
    <>
      <Files send={send} onSent={() => stored.current && onSent(stored.current)}>
        <p>A spreadsheet needs each child's name, grade and total, or just names and grades with the best first.</p>
      </Files>
      <div class="spread">
        <p class="soft">No spreadsheet yet? Fill in the blank one.</p>
        <Download
          api={anonymous}
          route="/school-entries/{code}/template"
          path={path}
          name="Blank results spreadsheet"
          what="the blank spreadsheet"
        />
      </div>
    </>
  );
}
