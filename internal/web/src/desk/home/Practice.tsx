import { useState } from "preact/hooks";
import { isMissing } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Select, useFields } from "../../shared/forms/inputs";
import { go, href } from "../../shared/fragment";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { moment } from "../../shared/words";
import { ScoreSheet } from "../game/ScoreSheet";
import { Card, Frame } from "../parts/Frame";
import { recall, remember } from "../parts/stored";
import { presets } from "../settings/rules";

type Account = Schema<"Account">;

/** The games that were started from this browser's desk. The coach's page lists them all. */
function started(account: Account): { id: string; at: string }[] {
  return recall(`practice.${account.id}`, []);
}

export function PracticeCard({ account }: { account: Account }) {
  const games = started(account);
  return (
    <Card
      top
      title="Practice"
      icon="play"
      about="Games outside any tournament, and what each child is learning from them."
    >
      <div class="row">
        <a class="button button-sunny" href="/practice">
          Play on one screen
        </a>
        <a class="button" href="/coach">
          Reports and practice links
        </a>
      </div>
      {games.length > 0 && (
        <ul class="lines">
          {games.map(({ id, at }) => (
            <li key={id}>
              <a href={href({ practice: id })}>The game of {moment(at)}</a>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Opens icon="plus" dialog={(close) => <NewPractice account={account} onClose={close} />}>
          Start a practice game
        </Opens>
      </div>
    </Card>
  );
}

function NewPractice({ account, onClose }: { account: Account; onClose(): void }) {
  const [form, field] = useFields({ players: "", preset: "tournament" });
  const [id] = useState(uuid);
  async function create() {
    const players = form.players.split(",").flatMap((name) => name.trim() || []);
    await api.post("/games", { body: { id, players, rules: { preset: form.preset } } });
    remember(`practice.${account.id}`, [{ id, at: new Date().toISOString() }, ...started(account)]);
    go({ practice: id });
  }
  return (
    <FormDialog title="A practice game" submit="Start the game" work={create} onClose={onClose}>
      <TextField label="Players" hint="With commas between: Ada, Ben" autofocus required {...field("players")} />
      <Select label="Game" options={presets} {...field("preset")} />
    </FormDialog>
  );
}

export function PracticePage({ id, account }: { id: string; account: Account }) {
  const game = useLoad(["game", id], () => api.get("/games/{id}", { path: { id } }));
  async function remove() {
    if (!isMissing(game.error)) await api.delete("/games/{id}", { path: { id } });
    remember(
      `practice.${account.id}`,
      started(account).filter((other) => other.id !== id),
    );
    go({});
  }
  return (
    <Frame title="A practice game" account={account}>
      <div class="spread">
        <h1>A practice game</h1>
        <Confirm
          icon="trash"
          question="Delete this practice game?"
          about="Its turns and its players' names go for good."
          submit="Delete it"
          danger
          work={remove}
        >
          Delete the game
        </Confirm>
      </div>
      {isMissing(game.error) ? (
        <Notice>This game is no longer on the server.</Notice>
      ) : (
        <Loaded load={game} wait="Loading the game…">
          {(data) => (
            <div class="card stack">
              <ScoreSheet game={data} onChanged={game.reload} />
            </div>
          )}
        </Loaded>
      )}
    </Frame>
  );
}
