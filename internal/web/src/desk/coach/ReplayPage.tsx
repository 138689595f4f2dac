import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm } from "../../shared/forms/actions";
import { href } from "../../shared/fragment";
import { Frame } from "../../shared/page/Frame";
import { Replay } from "../game/Replay";

/** A game turn by turn, with the best squares of each roll. */
export function ReplayPage({ id }: { id: string }) {
  const path = { id };
  const replay = useLoad(["replay", id], () => api.get("/games/{id}/replay", { path }));
  return (
    <Frame title="Replay">
      <div class="spread">
        <h1>Replay</h1>
        {replay.data?.game.tournament_id === null && (
          <Confirm
            size="small"
            icon="trash"
            question="Delete this game?"
            about="Its turns leave the children's reports, for good."
            submit="Delete it"
            danger
            work={() => api.delete("/games/{id}", { path }).then(() => location.replace(href({ page: "practice" })))}
          >
            Delete
          </Confirm>
        )}
      </div>
      <div class="card">
        <Loaded load={replay} wait="Going through the game…">
          {({ game, steps }) => <Replay game={game} review={steps} />}
        </Loaded>
      </div>
    </Frame>
  );
}
