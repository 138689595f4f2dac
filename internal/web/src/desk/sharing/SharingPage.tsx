import { useState } from "preact/hooks";
import { isMissing } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { download } from "../../shared/download";
import { ActionButton, Confirm, SaveForm } from "../../shared/forms/actions";
import { CopyField } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { Card, Heading, NewTab } from "../../shared/page/blocks";
import { TextField } from "../../shared/ui/Field";
import { Name } from "../../shared/ui/Name";
import { Badge } from "../../shared/ui/Notice";
import { Qr } from "../../shared/ui/Qr";
import { isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { ProjectorLink } from "../print/PrintLink";
import { ResultsPage } from "./ResultsPage";

export function SharingPage() {
  return (
    <>
      <Heading title="Share" about="With the room, with families, with another organizer, or as a file." />
      <div class="halves">
        <div class="page-stack">
          <Card
            title="The projector"
            icon="screen"
            about="Seating, a turn clock, live standings and the ceremony, for the big screen."
          >
            <div class="row">
              <ProjectorLink />
            </div>
          </Card>
          <PublicLink />
        </div>
        <div class="page-stack">
          <ResultsPage />
          <Files />
          <Organizers />
        </div>
      </div>
    </>
  );
}

function PublicLink() {
  const { path, change, rosterKey } = useDay();
  const link = useLoad([...rosterKey, "public link"], () =>
    api
      .get("/tournaments/{id}/public-link", { path })
      .catch((error: unknown) => (isMissing(error) ? null : Promise.reject(error))),
  );
  return (
    <Card
      title="A page for families"
      icon="people"
      about="Anyone with the link can find a child's table and results. Names are shortened, as in “Ada L.”, and you can hide a child on the roster."
    >
      <Loaded load={link} wait="Looking for the link…">
        {(made) =>
          made ? (
            <>
              <Qr text={made.url} label="QR code of the public page" />
              <CopyField label="Public link" value={made.url} />
              <div class="row">
                <NewTab href={`/public/${made.slug}`} icon="next">
                  Open the page
                </NewTab>
                <Confirm
                  question="Switch the public page off?"
                  about="This link never works again. Switching on later makes a new one."
                  submit="Switch it off"
                  danger
                  work={() => change(api.delete("/tournaments/{id}/public-link", { path })).then(link.reload)}
                >
                  Switch off
                </Confirm>
              </div>
            </>
          ) : (
            <div class="row">
              <ActionButton
                kind="primary"
                work={() => change(api.post("/tournaments/{id}/public-link", { path, body: {} })).then(link.reload)}
              >
                Switch the page on
              </ActionButton>
              <span class="soft">It is off.</span>
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}

const files = [
  { title: "Standings", route: "standings", formats: ["xlsx", "csv"] },
  { title: "Every turn", route: "turns", formats: ["xlsx", "csv"] },
  { title: "The whole tournament", route: "archive", formats: [undefined] },
] as const;

const formatNames = { xlsx: "Excel", csv: "CSV" };

function Files() {
  const { path, tournament } = useDay();
  async function save(route: string, format?: string) {
    const body = await api.file(`/tournaments/{id}/${route}`, {
      path,
      query: { format },
      timeoutMs: 300_000,
    });
    download(format ? `${tournament.name} ${route}.${format}` : `${tournament.name}.contig.json`, body);
  }
  return (
    <Card
      title="Save a file"
      icon="download"
      about="These have the children's full names. An archive opens on any other Contig, and makes a good backup."
    >
      <ul class="lines">
        {files.map(({ title, route, formats }) => (
          <li key={route} class="spread">
            <b>{title}</b>
            <div class="row tight">
              {formats.map((format) => {
                const name = format ? formatNames[format] : "Archive";
                return (
                  <ActionButton
                    key={name}
                    size="small"
                    icon="download"
                    aria-label={`${title}: ${name}`}
                    work={() => save(route, format)}
                  >
                    {name}
                  </ActionButton>
                );
              })}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Organizers() {
  const { path, account, tournament, rosterKey } = useDay();
  const organizers = useLoad([...rosterKey, "organizers"], () => api.get("/tournaments/{id}/organizers", { path }));
  const [email, setEmail] = useState("");
  const inCharge = account.role === "admin" || account.id === tournament.owner_id;

  async function share() {
    await api.post("/tournaments/{id}/organizers", { path, body: { email } });
    setEmail("");
    await organizers.reload();
  }

  async function takeOff(id: string) {
    await api.delete("/tournaments/{id}/organizers/{account_id}", { path: { ...path, account_id: id } });
    if (id === account.id) go({});
    else await organizers.reload();
  }

  return (
    <Card
      title="Organizers"
      icon="edit"
      about={`A second organizer can do everything but share or delete the ${tournament.kind === "season" ? "season. They get the days that are made from then on" : "tournament"}.`}
    >
      <Loaded load={organizers} wait="Loading the organizers…">
        {({ items }) => (
          <ul class="lines">
            {items.map(({ id, name, email: address, owner }) => (
              <li key={id} class="spread">
                <p>
                  <Name of={{ name }} /> <span class="soft">{address}</span>
                </p>
                {owner && <Badge>Owner</Badge>}
                {!owner && (inCharge || id === account.id) && (
                  <Confirm
                    size="small"
                    question={id === account.id ? "Leave this tournament?" : `Take ${isolated(name || address)} off?`}
                    about="It can be shared again later."
                    submit={id === account.id ? "Leave it" : "Take them off"}
                    danger
                    work={() => takeOff(id)}
                  >
                    {id === account.id ? "Leave" : "Take off"}
                  </Confirm>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {inCharge && (
        <SaveForm submit="Add the organizer" done="Shared" work={share}>
          <TextField
            label="Their e-mail address"
            hint="They need an account first. An admin can invite them, under Account."
            type="email"
            required
            value={email}
            onValue={setEmail}
          />
        </SaveForm>
      )}
    </Card>
  );
}
