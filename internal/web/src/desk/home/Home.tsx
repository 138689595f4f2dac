import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Loaded } from "../../shared/data/load";
import { usePages } from "../../shared/data/usePages";
import { ActionButton, FormDialog, Opens } from "../../shared/forms/actions";
import { FileButton, Select, useFields } from "../../shared/forms/inputs";
import { go, href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { TextField } from "../../shared/ui/Field";
import { Badge, Empty } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { childCount, dotted, longDate } from "../../shared/words";
import { useSeasonOptions } from "../season/SeasonChoice";
import { Seasons } from "../season/Seasons";
import "./home.css";

export function Home() {
  const tournaments = usePages(["tournaments"], (cursor) =>
    api.get("/tournaments", { query: { cursor, limit: 24, without_days: true } }),
  );
  const create = (
    <Opens kind="primary" size="large" icon="plus" dialog={(close) => <NewTournament onClose={close} />}>
      New tournament
    </Opens>
  );
  return (
    <Frame title="Your tournaments">
      <div class="spread">
        <h1>Your tournaments</h1>
        {Boolean(tournaments.data?.items.length) && create}
      </div>
      <Loaded load={tournaments} wait="Loading your tournaments…">
        {({ items }) =>
          items.length === 0 ? (
            <div class="card">
              <Empty icon="ribbon" title="No tournaments yet">
                <p>Give yours a name, paste in the children, and Contig takes you through the rest of the day.</p>
                {create}
              </Empty>
            </div>
          ) : (
            <ul class="tiles tournaments">
              {items.map((tournament) => (
                <TournamentTile key={tournament.id} tournament={tournament} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {tournaments.more && <ActionButton work={tournaments.more}>Show older tournaments</ActionButton>}
      <Seasons />
      <ArchiveCard />
    </Frame>
  );
}

function TournamentTile({ tournament }: { tournament: Schema<"Tournament"> }) {
  const { id, name, date, school, final, rounds_seated, player_count } = tournament;
  return (
    <li>
      <a class="card tournament" href={href({ tournament: id })}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="soft">{dotted(longDate(date), school)}</p>
        <div class="spread">
          <b>{childCount(player_count)}</b>
          {final ? (
            <Badge tone="good" icon="ribbon">
              Finished
            </Badge>
          ) : (
            <Badge tone={rounds_seated > 0 ? "warn" : "info"}>
              {rounds_seated > 0 ? "Under way" : "Getting ready"}
            </Badge>
          )}
        </div>
      </a>
    </li>
  );
}

function NewTournament({ onClose }: { onClose(): void }) {
  const [form, field] = useFields({ name: "", date: "", school: "" });
  const [id] = useState(uuid);
  const seasons = useSeasonOptions();
  const [season, setSeason] = useState("");
  async function create() {
    const { name, date } = form;
    if (season) await api.post("/seasons/{id}/tournaments", { path: { id: season }, body: { id, name, date } });
    else await api.post("/tournaments", { body: { id, ...form } });
    go({ tournament: id, page: "roster" });
  }
  return (
    <FormDialog title="New tournament" submit="Make the tournament" work={create} onClose={onClose}>
      <TextField label="Name" placeholder="Spring Contig Day" maxLength={100} autofocus required {...field("name")} />
      <TextField label="Date" hint="Optional. It goes on the certificates." type="date" {...field("date")} />
      {seasons.length > 0 && (
        <Select
          label="Start with the children of"
          options={[["", "No season: I will add them"], ...seasons]}
          value={season}
          onValue={setSeason}
        />
      )}
      {!season && <TextField label="School or co-op" hint="Optional." maxLength={100} {...field("school")} />}
    </FormDialog>
  );
}

function ArchiveCard() {
  const action = useAction();
  async function restore(file: File) {
    const { id } = await api.post("/archives", { body: file, timeoutMs: 15 * 60_000 });
    go({ tournament: id });
  }
  return (
    <Card
      top
      title="From another computer"
      icon="upload"
      about="An archive holds a whole tournament in one file. Open one, and carry on where it left off."
    >
      <div class="row">
        <FileButton accept=".json" busy={action.busy} onFile={(file) => action.run(() => restore(file))}>
          Open an archive
        </FileButton>
      </div>
      <Failure action={action} />
    </Card>
  );
}
