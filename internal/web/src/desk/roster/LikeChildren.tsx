import type { ComponentChildren } from "preact";
import { ApiError } from "../../shared/api/client";
import { Name } from "../../shared/ui/Name";
import { dotted, levelOf } from "../../shared/words";
import { gamesOf, type Player, startedRound, useDay } from "../day/day";
import { StatusBadge } from "./status";

/** The children for whom the server took a typed name, if that is why it refused to add it. */
export function likeChildrenIn(error: unknown): string[] | undefined {
  return error instanceof ApiError && error.code === "like_child" ? error.problem.player_ids : undefined;
}

/** Children whom a typed name may mean, each with enough to tell them by, and something to do. */
export function LikeChildren({ ids, action }: { ids: string[]; action(child: Player): ComponentChildren }) {
  const day = useDay();
  const round = startedRound(day);
  return (
    <ul class="lines">
      {ids
        .flatMap((id) => day.player.get(id) ?? [])
        .map((child) => {
          const seat = gamesOf(day, child).find((game) => game.round >= round && game.status !== "complete");
          return (
            <li key={child.id} class="spread">
              <div>
                <Name of={child} /> <StatusBadge status={child.status} />
                <p class="soft small">
                  {dotted(
                    levelOf(child) || child.division,
                    child.school,
                    child.external_id && `Student id ${child.external_id}`,
                    seat && `Table ${seat.table} in round ${seat.round}`,
                  )}
                </p>
              </div>
              {action(child)}
            </li>
          );
        })}
    </ul>
  );
}
