import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Select } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { count, names } from "../../shared/words";
import { type Day, type Sheet, useDay } from "../day/day";
import { To } from "../day/links";
import { Totals } from "../game/Totals";

type Conflict = Schema<"Conflict">;

/** Who played, if the tablet said so and all of them are on the roster. */
function playersOf({ held }: Conflict, { player }: Day): { name: string }[] | undefined {
  if (!held.seats.some(({ player_id }) => player_id)) return undefined;
  return held.seats.map(({ player_id }) => player.get(player_id ?? "") ?? { name: "Stand-in" });
}

/** The games that tablets have sent, and that this computer has no record of seating. */
export function UnknownGames() {
  const day = useDay();
  const [openId, setOpenId] = useState<string>();
  const games = day.conflicts
    .filter(({ recorded }) => recorded.unknown)
    .sort((a, b) => (a.round ?? 0) - (b.round ?? 0) || (a.table ?? 0) - (b.table ?? 0));
  const open = games.find(({ id }) => id === openId);
  if (games.length === 0) return null;
  const nextRound = day.tournament.rounds_seated + 1;
  return (
    <Card
      class="card-attention"
      icon="warning"
      title={`Tablets have ${count(games.length, "game")} that this computer has not seated`}
      about="This happens after a backup is restored. No turn is lost."
    >
      {games.some(({ round }) => (round ?? 0) >= nextRound) && (
        <Notice>
          First <To page="seating">seat round {nextRound} again</To>. Where the children sit as they did, their turns
          then count by themselves.
        </Notice>
      )}
      <Paged items={games} size={5} what="games">
        {(page) => (
          <ul class="lines">
            {page.map((conflict) => {
              const players = playersOf(conflict, day);
              return (
                <li key={conflict.id} class="spread">
                  <p>
                    {players && (
                      <b>
                        Round {conflict.round}, table {conflict.table}:{" "}
                      </b>
                    )}
                    {players ? names(players) : "Children not known"}, {count(conflict.held.turns.length, "turn")}
                  </p>
                  <Button kind="sunny" onClick={() => setOpenId(conflict.id)}>
                    Look at it
                  </Button>
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
      {open && <Place key={open.id} conflict={open} onClose={() => setOpenId(undefined)} />}
    </Card>
  );
}

function Place({ conflict, onClose }: { conflict: Conflict; onClose(): void }) {
  const day = useDay();
  const action = useAction();
  const [gameId, setGameId] = useState("");
  const [dropping, setDropping] = useState(false);
  const said = playersOf(conflict, day);
  const seatsOf = (sheet: Sheet) => sheet.seats.map(({ name }) => ({ name }));
  const chosen = day.sheets.find(({ game_id }) => game_id === gameId);
  const players = said ?? (chosen && seatsOf(chosen));
  const seats = conflict.held.seats.map((seat, i) => ({ ...seat, name: players?.[i]?.name ?? seat.name }));

  const settle = (keep: "recorded" | "held") =>
    action.run(async () => {
      if (keep === "held" && !players) throw new Error("Choose the game that these turns belong to.");
      // Any score that would stop counting is shown before the change, and going ahead then is the confirmation.
      const body = { keep, confirm: true, game_id: keep === "held" ? chosen?.game_id : undefined };
      await day.reseat((query) => api.post("/conflicts/{id}/resolve", { path: { id: conflict.id }, query, body }));
      onClose();
    });

  if (dropping) {
    return (
      <Dialog
        title="Leave these turns out?"
        onClose={() => setDropping(false)}
        actions={
          <Button kind="danger" busy={action.busy} onClick={() => settle("recorded")}>
            Leave them out for good
          </Button>
        }
      >
        <p>They will not count for anybody. If the game was really played, its totals must then be typed in.</p>
        <Failure action={action} />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={
        said ? `Round ${conflict.round}, table ${conflict.table}: does this game count?` : "Whose turns are these?"
      }
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => setDropping(true)}>Leave them out</Button>
          <Button kind="primary" busy={action.busy} onClick={() => settle("held")}>
            Count these turns
          </Button>
        </>
      }
    >
      <p>
        A tablet has {count(conflict.held.turns.length, "turn")} of this game.{" "}
        {said
          ? "If you count them, these children's other games of that round are called off. Before anything changes, you will see who must move."
          : `It may have been at table ${conflict.table}. Find its children by their scores, and seat them together if they are not. Then choose their game, and check that each has the right score.`}
      </p>
      {!said && (
        <Select
          label="The game that they belong to"
          value={gameId}
          onValue={setGameId}
          options={[
            ["", "Choose a game"],
            ...day.sheets.map((sheet): [string, string] => [
              sheet.game_id,
              `Round ${sheet.round}, table ${sheet.table}: ${names(seatsOf(sheet))}`,
            ]),
          ]}
        />
      )}
      <Totals game={{ ...conflict.held, seats }} />
      {chosen && chosen.status !== "ready" && (
        <Notice tone="warn">That game has scores already. You will then be asked which version counts.</Notice>
      )}
      <Failure action={action} />
    </Dialog>
  );
}
