import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, LoadFailure, useLoad } from "../../shared/data/load";
import { Radios, Select } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Name } from "../../shared/ui/Name";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, dotted, isolated, levelOf, ordinal, some } from "../../shared/words";
import { type Source, Ways } from "./Ways";
import "./winners.css";

type Winner = Schema<"OurWinner">;

interface Choice {
  best: number;
  by: "total" | "mean";
  leftOut: string[];
}

const amounts = [...upTo(10).map((n) => [n, `The best ${n}`] as const), [1000, "Everyone who has a place"] as const];

/** Chooses a finished tournament's or a season's winners, shows all that would be told of them, and sends them to a regional. */
export function SendWinners({ source, season }: { source: Source; season?: boolean }) {
  const [choice, choose] = useStored<Choice>(tabStore, `contig.desk.winners.${source.id}`, {
    best: 4,
    by: "total",
    leftOut: [],
  });
  const { best, by, leftOut } = choice;
  const pick = { best, by, leave_out: leftOut.length > 0 ? leftOut : undefined };
  const load = useLoad(
    [...source.key, "winners", pick],
    () => api.get("/tournaments/{id}/winners", { path: { id: source.id }, query: pick }),
    { keepLast: true },
  );
  return (
    <div class="halves">
      <Card
        title="1. Who is sent"
        icon="people"
        about="The regional gets what you see here, and nothing of your other children. It takes its qualifiers from the top, and keeps the rest as alternates."
      >
        {season && (
          <Radios
            label="Rank the season by"
            options={[
              ["total", "Total", "Every game added up, so coming every week counts."],
              ["mean", "Mean", "Points a game, so a missed week costs nothing."],
            ]}
            value={by}
            onValue={(value) => choose({ ...choice, by: value })}
          />
        )}
        <Select
          label="From each grade or age"
          options={amounts}
          value={best}
          onValue={(value) => choose({ ...choice, best: value })}
        />
        {load.data && <LoadFailure load={load} />}
        <Loaded load={load} wait="Finding the winners…">
          {(winners) => (
            <List winners={winners} onLeaveOut={(id) => choose({ ...choice, leftOut: [...leftOut, id] })} />
          )}
        </Loaded>
        {leftOut.length > 0 && (
          <div class="spread">
            <p class="soft">You have left out {childCount(new Set(leftOut).size)}.</p>
            <Button size="small" icon="undo" onClick={() => choose({ ...choice, leftOut: [] })}>
              Put them back
            </Button>
          </div>
        )}
      </Card>
      <Ways source={source} pick={pick} winners={load.fresh ? load.data?.children : undefined} />
    </div>
  );
}

function List({
  winners: { children, unplaced },
  onLeaveOut,
}: {
  winners: Schema<"OurWinners">;
  onLeaveOut(id: string): void;
}) {
  return (
    <>
      {unplaced.length > 0 && (
        <Notice tone="warn">
          A regional needs a grade or an age, so these are not sent until the roster has one:{" "}
          {some(unplaced.map(isolated))}.
        </Notice>
      )}
      {children.length === 0 && <p>There is nobody to send. Children appear here once they have played a game.</p>}
      <Paged items={children} size={40} what="children">
        {(page) => (
          <ol class="lines">
            {page.map((child) => (
              <li key={child.player_id} class="our-winner">
                <div>
                  <Name of={child} />
                  <p class="soft small">{details(child)}</p>
                </div>
                <b>{child.total}</b>
                <Button size="small" aria-label={`Leave out ${child.name}`} onClick={() => onLeaveOut(child.player_id)}>
                  Leave out
                </Button>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </>
  );
}

function details(child: Winner): string {
  return dotted(
    `${ordinal(child.place)} in ${child.division}`,
    levelOf(child) !== child.division && levelOf(child),
    child.grade !== null && child.age !== null && `Age ${child.age}`,
    child.external_id && `Student id ${child.external_id}`,
    child.hidden && "Hidden from the public",
    child.extra_seconds > 0 && `${child.extra_seconds} extra seconds`,
  );
}
