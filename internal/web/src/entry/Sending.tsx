import { useRef } from "preact/hooks";
import { anonymous } from "../shared/api/client";
import { Failure, useAction } from "../shared/data/action";
import { Confirm, submitting } from "../shared/forms/actions";
import { Download } from "../shared/forms/Download";
import { Card, Heading } from "../shared/page/blocks";
import { Files } from "../shared/schools/Files";
import type { Received } from "../shared/schools/Outcome";
import { longUploadMs, type Send } from "../shared/schools/useFiles";
import { useSending } from "../shared/schools/useSending";
import { useWinners } from "../shared/schools/Winners";
import { Button } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";
import { OwnTournaments } from "./OwnTournaments";
import type { WayProps } from "./way";

const ways = [
  {
    id: "typing",
    icon: "edit",
    title: "Type in the winners",
    about: "The quickest, if you played on paper.",
    View: Typing,
  },
  {
    id: "file",
    icon: "upload",
    title: "Send a file",
    about: "A spreadsheet, or an archive from Contig.",
    View: Uploading,
  },
  {
    id: "tournament",
    icon: "screen",
    title: "Pick a tournament",
    about: "If you ran yours on this same site.",
    View: OwnTournaments,
  },
] as const;

interface Props extends WayProps {
  /** The id of the way that was chosen. Anything else shows the choice. */
  way: string | null;
  onWay(way: string): void;
  onCancel?(): void;
}

export function Sending({ way: chosen, onWay, onCancel, ...props }: Props) {
  const way = ways.find(({ id }) => id === chosen);
  const about = onCancel
    ? "They replace all that you sent before. You see what changes first."
    : `Your best ${props.entry.school.quota} in each division qualify. You can send corrections later.`;
  return (
    <>
      <Heading title={onCancel ? "Send corrected results" : "Send your results"} about={about}>
        {way && (
          <Button size="small" icon="back" onClick={() => onWay("choose")}>
            Choose another way
          </Button>
        )}
        {onCancel && (
          <Button size="small" icon="close" onClick={onCancel}>
            Keep what I sent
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
            <button key={one.title} type="button" class="card way" onClick={() => onWay(one.id)}>
              <span class="empty-picture">
                <Icon name={one.icon} />
              </span>
              <span>
                <b>{one.title}</b>{" "}
                <span class="soft">
                  {onCancel && one.id === "typing" ? "It opens with what you last sent." : one.about}
                </span>
              </span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Typing({ code, entry, onSent }: WayProps) {
  const action = useAction();
  const winners = useWinners(`contig.entry.${code}.winners`, entry.sent);
  const sending = useSending(async (received) => {
    await onSent(received);
    winners.discard();
  });
  const send = () =>
    winners.send((body) =>
      sending.start(code, (query) => anonymous.put("/school-entries/{code}/winners", { path: { code }, query, body })),
    );
  return (
    <>
      <form class="stack" onSubmit={submitting(() => action.run(send))}>
        {winners.fields}
        <Failure action={action} />
        <div class="row">
          <Button type="submit" kind="primary" busy={action.busy}>
            {entry.sent ? "Check the changes" : "Send the winners"}
          </Button>
          {entry.sent && winners.touched && (
            <Confirm
              question="Start again?"
              about="What you have typed is lost, and the form shows what was last sent."
              submit="Start again"
              work={winners.discard}
            >
              Back to what was sent
            </Confirm>
          )}
        </div>
      </form>
      {sending.dialog}
    </>
  );
}

function Uploading({ code, entry, onSent }: WayProps) {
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
      <Files send={send} before={entry.school.results} onSent={() => stored.current && onSent(stored.current)}>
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
