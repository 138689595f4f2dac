import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Game, Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { useLoad } from "../../shared/data/load";
import { ownTurnNumber } from "../../shared/game/scoresheet";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { count, moment, names } from "../../shared/words";
import { useDay } from "../day/day";
import { Totals } from "../game/Totals";
import { gameState, moveWords, senderOf } from "../game/words";
import { UnknownGames } from "./UnknownGames";

type Conflict = Schema<"Conflict">;

/** The games whose held entries wait for the organizer. */
export function Conflicts() {
  const { conflicts: all } = useDay();
  const conflicts = all.filter(({ recorded }) => !recorded.unknown);
  // The dialog keeps the versions as they were when it opened, so a choice is always about what was on the screen.
  const [open, setOpen] = useState<Conflict>();
  return (
    <>
      <UnknownGames />
      {conflicts.length > 0 && (
        <Card
          class="card-attention"
          icon="warning"
          title={`${count(conflicts.length, "game has", "games have")} two versions`}
          about="Nothing was lost. Look at both, and choose the one that counts."
        >
          <Paged items={conflicts} size={5} what="games">
            {(page) => (
              <ul class="lines">
                {page.map((conflict) => (
                  <li key={conflict.id} class="spread">
                    <p>
                      <b>
                        Round {conflict.round}, table {conflict.table}:
                      </b>{" "}
                      {names(conflict.recorded.seats)}
                    </p>
                    <Button kind="sunny" onClick={() => setOpen(conflict)}>
                      Settle it
                    </Button>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Card>
      )}
      {open && <Settle conflict={open} onRenew={setOpen} onClose={() => setOpen(undefined)} />}
    </>
  );
}

interface SettleProps {
  conflict: Conflict;
  onRenew(conflict: Conflict): void;
  onClose(): void;
}

function Settle({ conflict, onRenew, onClose }: SettleProps) {
  const { reseat } = useDay();
  const action = useAction();
  const { recorded, held } = conflict;
  const log = useLoad(["log", recorded.id, recorded.version, held.head], () =>
    api.get("/games/{id}/log", { path: { id: recorded.id } }),
  );
  const entries = log.data?.items ?? [];

  async function keep(version: "recorded" | "held") {
    // Any score that would stop counting is shown before the change, and going ahead then is the confirmation.
    const body = { keep: version, version: recorded.version, confirm: true };
    try {
      await reseat((query) => api.post("/conflicts/{id}/resolve", { path: { id: conflict.id }, query, body }));
      onClose();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "stale_version") throw error;
      const { items } = await api.get("/games/{id}/conflicts", { path: { id: conflict.game_id } });
      onRenew(items.find(({ id }) => id === conflict.id) ?? conflict);
      throw new Error("The game has just changed. Both versions are now up to date, so look again.");
    }
  }

  return (
    <Dialog wide title={`Round ${conflict.round}, table ${conflict.table}: which version counts?`} onClose={onClose}>
      <p>{conflict.explanation} The version that you do not choose stays in the game's log.</p>
      {conflict.problems.length > 0 && <Notice tone="warn">{conflict.problems.join(" ")}</Notice>}
      <Failure action={action} />
      <div class="versions">
        <Version
          title="What counts now"
          game={recorded}
          other={held}
          entries={entries.filter(({ standing }) => standing === "applied")}
        >
          <Button kind="primary" disabled={action.busy} onClick={() => action.run(() => keep("recorded"))}>
            Keep what counts now
          </Button>
        </Version>
        <Version
          title="The held version"
          entries={entries.filter((entry) => entry.standing === "held" && entry.conflict_id === conflict.id)}
          game={held}
          other={recorded}
        >
          <Button kind="primary" disabled={action.busy} onClick={() => action.run(() => keep("held"))}>
            Use the held version
          </Button>
        </Version>
      </div>
    </Dialog>
  );
}

interface VersionProps {
  title: string;
  game: Game;
  other: Game;
  /** What was sent for this version. */
  entries: Schema<"Entry">[];
  children: ComponentChildren;
}

/** Turns are counted for each child, as they are on the tablet and on paper. */
function Version(props: VersionProps) {
  const lastHeard = new Map(props.entries.map((entry) => [senderOf(entry), entry.at]));
  const line = ({ seats, turns }: Game, turn: Game["turns"][number]) =>
    `${names(seats.slice(turn.seat - 1, turn.seat))}, turn ${ownTurnNumber(turns, turn.seat, turn.number)}: ${turn.dice.join("·")}, ${moveWords(turn)}, ${count(turn.points, "point")}${turn.challenge ? ", challenged" : ""}`;
  const shared = new Set(props.other.turns.map((turn) => line(props.other, turn)));
  const own = props.game.turns.map((turn) => line(props.game, turn)).filter((text) => !shared.has(text));
  return (
    <section class="version stack">
      <div>
        <h3>{props.title}</h3>
        <p class="soft">{gameState(props.game)}</p>
        {[...lastHeard].map(([sender, at]) => (
          <p key={sender} class="soft small">
            {sender}. The last entry arrived {moment(at)}.
          </p>
        ))}
      </div>
      <Totals game={props.game} />
      {props.children}
      {own.length > 0 && (
        <details open={own.length <= 4}>
          <summary class="summary-snug">What only this version has</summary>
          <ul class="lines small">
            {own.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
