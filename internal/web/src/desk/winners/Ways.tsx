import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, reveal, useAction } from "../../shared/data/action";
import { Loaded, useLoad } from "../../shared/data/load";
import { download } from "../../shared/download";
import { SaveForm, submitting } from "../../shared/forms/actions";
import { Card, NewTab } from "../../shared/page/blocks";
import { type EntryLink, entryAddress, readEntryLink } from "../../shared/schools/entryLink";
import type { Received } from "../../shared/schools/Outcome";
import { useSending } from "../../shared/schools/useSending";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Loading, Notice } from "../../shared/ui/Notice";
import { childCount, names } from "../../shared/words";

/** The tournament or the season whose winners are sent. */
export interface Source {
  id: string;
  name: string;
  school: string;
  /** The beginning of a key for useLoad, which is fetched again when its children or its scores change. */
  key: readonly unknown[];
}

interface Props {
  source: Source;
  pick: Omit<Schema<"SendingWinners">, "from_id">;
  /** Those who are on show. Nothing can be sent while the list is behind the choice. */
  winners?: Schema<"OurWinner">[];
}

const route = "/tournaments/{id}/winners";

/** The ways to a regional: its link, on this site or another, or a file. */
export function Ways(props: Props) {
  return (
    <div class="page-stack">
      <ByLink {...props} />
      <ByFile {...props} />
    </div>
  );
}

function ByLink(props: Props) {
  const { source, pick, winners } = props;
  const [text, setText] = useStored(tabStore, `contig.desk.winners.${source.id}.link`, "");
  const address = useLoad(["address"], () => api.get("/address"));
  const [sent, setSent] = useState<Received>();
  const sending = useSending(setSent);
  const action = useAction();
  const link = readEntryLink(text);
  const elsewhere = link && link.origin !== location.origin && link.origin !== address.data?.url;

  async function check() {
    if (!link)
      throw new Error(
        "That is not a whole entry link. Copy all of it from the organizer's message: it has “/entry#code=” in the middle.",
      );
    if (elsewhere || !winners?.length) return;
    const request = { path: { code: link.code }, body: { from_id: source.id, ...pick } };
    setSent(undefined);
    await sending.start(link.code, (query) => api.post("/school-entries/{code}/our-winners", { ...request, query }), {
      alwaysAsk: true,
    });
  }

  return (
    <Card
      title="2. Send them with your link"
      icon="flag"
      about="The regional's organizer gives each school an entry link."
    >
      <form class="stack" onSubmit={submitting(() => action.run(check))}>
        <TextField
          label="Your school's entry link"
          inputMode="url"
          autocomplete="off"
          required
          value={text}
          onValue={(value) => {
            setText(value);
            setSent(undefined);
            action.clear();
          }}
        />
        <Failure action={action} />
        {!elsewhere && (
          <div class="row">
            <Button type="submit" kind={sent ? undefined : "primary"} busy={action.busy} disabled={!winners?.length}>
              Check and send
            </Button>
          </div>
        )}
      </form>
      {elsewhere && <OtherSite {...props} link={link} />}
      {sent && link && <Sent received={sent} link={link} />}
      {sending.dialog}
    </Card>
  );
}

function Sent({ received, link }: { received: Received; link: EntryLink }) {
  const children = received.items.flatMap(({ results }) => results).filter(({ status }) => status !== "dropped");
  const [qualified, tied] = [
    children.filter(({ status }) => status === "qualified"),
    children.filter(({ status }) => status === "tied"),
  ];
  return (
    <div class="stack" ref={reveal}>
      <Notice tone="good">
        <b>Sent. The regional has {childCount(children.length)} of yours.</b>{" "}
        {qualified.length > 0 && `Qualified: ${names(qualified)}.`}{" "}
        {tied.length > 0 && `Tied for your last place: ${names(tied)}.`}
      </Notice>
      <div class="row">
        <NewTab href={entryAddress(link)} icon="next" class="button-primary">
          Open your school's page
        </NewTab>
      </div>
    </div>
  );
}

function OtherSite({ source, pick, winners, link }: Props & { link: EntryLink }) {
  // The winners are in the key, so that the file is never of other children than those on show.
  const file = useLoad(["winners file", source.id, pick, winners], async () =>
    (
      await api.file(route, {
        path: { id: source.id },
        query: { ...pick, leave_out: pick.leave_out?.join(), format: "csv" },
      })
    ).text(),
  );
  if (!winners) return <Loading>Finding the winners…</Loading>;
  if (winners.length === 0) return null;
  return (
    <>
      <p>
        This regional is on another site, <b>{new URL(link.origin).host}</b>. Its page opens with these{" "}
        {childCount(winners.length)}, and you send them from there.
      </p>
      <Loaded load={file} wait="Getting the winners ready…">
        {(text) => (
          <div class="row">
            <NewTab href={entryAddress(link, text)} icon="next" class="button-primary">
              Take them to the regional's page
            </NewTab>
          </div>
        )}
      </Loaded>
      <p class="soft small">If that page does not list them, save the file below, and choose “Send a file” there.</p>
    </>
  );
}

function ByFile({ source, pick, winners }: Props) {
  const [typed, setSchool] = useStored<string | null>(tabStore, `contig.desk.winners.${source.id}.school`, null);
  const school = typed ?? source.school;
  async function save() {
    if (!winners?.length) throw new Error("There is nobody to send yet.");
    download(
      `${school} winners.xlsx`,
      await api.file(route, {
        path: { id: source.id },
        query: { ...pick, leave_out: pick.leave_out?.join(), school, format: "xlsx" },
      }),
    );
  }
  return (
    <Card
      title="No link? E-mail a file"
      icon="download"
      about="The regional's organizer adds it to their Contig, or opens it as a spreadsheet."
    >
      <SaveForm submit="Save the file" done="Saved. Attach it to your e-mail." work={save}>
        <TextField label="Your school's name" maxLength={100} required value={school} onValue={setSchool} />
      </SaveForm>
    </Card>
  );
}
