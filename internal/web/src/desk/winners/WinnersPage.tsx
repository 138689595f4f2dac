import { Heading } from "../../shared/page/blocks";
import { Empty } from "../../shared/ui/Notice";
import { useDay } from "../day/day";
import { Next, To } from "../day/links";
import { SendWinners } from "./SendWinners";

/** A tournament's way to a regional that someone else hosts. */
export function WinnersPage() {
  const { tournament, rosterKey } = useDay();
  return (
    <>
      <Heading
        title="Send our winners on"
        about={
          <>
            To a regional that someone else runs. If other schools are coming to you,{" "}
            <To page="regional">host the regional</To>.
          </>
        }
      />
      {tournament.final ? (
        <SendWinners source={{ ...tournament, key: rosterKey }} />
      ) : (
        <div class="card">
          <Empty icon="ribbon" title="There are no winners yet">
            <p>Finish the tournament first. Then send its best children from here, with no names to type.</p>
            <Next page="ribbons">Go to the ribbons</Next>
          </Empty>
        </div>
      )}
    </>
  );
}
