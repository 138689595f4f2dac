import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton, Opens } from "../../shared/forms/actions";
import { Tabs } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Empty, Notice } from "../../shared/ui/Notice";
import { childCount, count } from "../../shared/words";
import { ComingAndGoing } from "../changes/CameLate";
import { currentRound, type Day, isPlaying, useDay } from "../day/day";
import { Locked, Next, To } from "../day/links";
import { PrintLink } from "../print/PrintLink";
import { Outlook } from "../setup/GroupingChoice";
import { RoomWarnings } from "../setup/RoomWarnings";
import { RoundView } from "./RoundView";
import { Substitute } from "./Substitute";
import "./seating.css";

function drawThrough({ path, tournament, change }: Day, last: number): Promise<void> {
  async function draw() {
    for (let number = tournament.rounds_seated + 1; number <= last; number++) {
      await api.post("/tournaments/{id}/rounds", { path, body: { number } });
    }
  }
  return change(draw());
}

export function SeatingStep() {
  const day = useDay();
  const { rounds_seated: seated, round_count: rounds, final } = day.tournament;
  const [picked, pick] = useState<number>();
  if (seated === 0) return final ? <Locked /> : <BeforeTheDraw />;
  const round = Math.min(picked ?? currentRound(day), seated);
  return (
    <>
      <Heading title="Seating" about="Choose two children to swap them.">
        <PrintLink what="sheets">Score sheets</PrintLink>
        <PrintLink what="seating">Seating list</PrintLink>
        <Next page="play">Next: play</Next>
      </Heading>
      <Locked />
      <div class="spread">
        <div class="row">
          <Tabs
            label="Round"
            value={String(round)}
            options={upTo(seated).map((n) => [String(n), `Round ${n}`] as const)}
            onValue={(n) => pick(Number(n))}
          />
          {!final && seated < rounds && (
            <ActionButton kind="sunny" size="small" work={() => drawThrough(day, rounds)}>
              {seated + 1 === rounds ? `Draw round ${rounds}` : "Draw the other rounds"}
            </ActionButton>
          )}
        </div>
        {!final && (
          <div class="row tight">
            <ComingAndGoing size="small" />
            <Opens size="small" icon="swap" dialog={(close) => <Substitute onClose={close} />}>
              Put in a substitute
            </Opens>
          </div>
        )}
      </div>
      <RoundView key={round} number={round} />
    </>
  );
}

function BeforeTheDraw() {
  const day = useDay();
  const { path, players, tournament } = day;
  const forecast = useLoad([...day.rosterKey, "forecast"], () =>
    api.post("/tournaments/{id}/forecast", { path, body: {} }),
  );
  const playing = players.filter(isPlaying);
  const expected = playing.filter(({ status }) => status === "registered").length;
  if (playing.length === 0) {
    return (
      <Empty icon="people" title="Nobody to seat yet">
        <p>Add the children, or check them in, first.</p>
        <Next page="roster">Go to the roster</Next>
      </Empty>
    );
  }
  return (
    <div class="card draw">
      <Empty icon="reroll" title="Ready to draw the seating">
        <Loaded load={forecast} wait="Trying out the draw…">
          {(data) => (
            <>
              <p>
                {childCount(playing.length)} at {count(data.tables, "table")}, for{" "}
                {count(tournament.round_count, "round")}. You can still add or swap a child afterwards.
              </p>
              <Outlook forecast={data} />
              <RoomWarnings forecast={data} />
              {data.rematches + data.children_alone > 0 && (
                <Notice tone="warn">
                  Some divisions are too small for a new partner every round. <To page="set-up">See other divisions</To>
                </Notice>
              )}
            </>
          )}
        </Loaded>
        {expected > 0 && expected < playing.length && (
          <Notice>
            {childCount(expected)} not checked in will be seated too. <To page="check-in">Back to check-in</To>
          </Notice>
        )}
        <ActionButton kind="primary" size="large" work={() => drawThrough(day, tournament.round_count)}>
          Draw all rounds
        </ActionButton>
        {tournament.round_count > 1 && (
          <ActionButton kind="quiet" size="small" work={() => drawThrough(day, 1)}>
            Draw only round 1
          </ActionButton>
        )}
      </Empty>
    </div>
  );
}
