import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm } from "../../shared/forms/actions";
import { href } from "../../shared/fragment";
import { Frame } from "../../shared/page/Frame";
import { Icon } from "../../shared/ui/Icon";
import { Replay } from "../game/Replay";

/** A game turn by turn, with the best squares of each roll. `from` is the child whose report it was opened from. */
export function ReplayPage({ id, from }: { id: string; from?: string }) {
  const back = href(from ? { child: from } : { page: "practice" });
  const path = { id };
  const replay = useLoad(["replay", id], () => api.get("/games/{id}/replay", { path }));
  return (
    <Frame title="Replay">
      <div>
        <a class="button button-small" href={back}>
          <Icon name="back" /> {from ? "Back to the report" : "Back to Practice"}
        </a>
      </div>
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
            work={() => api.delete("/games/{id}", { path }).then(() => location.replace(back))}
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
