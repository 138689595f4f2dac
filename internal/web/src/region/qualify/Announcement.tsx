import { useLayoutEffect } from "preact/hooks";
import { NewTab } from "../../desk/parts/Frame";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { count, names } from "../../shared/words";
import { deskHref, type Reseating, useRegion } from "../region";

/** What was just done to the roster, whom it moved, and which sheets to print again. */
export function Announcement({ words, reseating, onDone }: { words: string; reseating: Reseating; onDone(): void }) {
  const { id } = useRegion().path;
  const moved = [...new Map(reseating.moved.map((move) => [move.player_id, move])).values()];
  const games = reseating.new_game_ids;
  useLayoutEffect(() => {
    if (words) scrollTo(0, 0);
  }, [words]);
  return (
    <div class="screen-only">
      <Notice tone="good">
        <div class="spread announcement">
          <p>
            <b>{words}</b>{" "}
            {moved.length > 0 && (
              <>
                The <a href={deskHref(id, "seating")}>seating</a> changed for {names(moved)}.
              </>
            )}
          </p>
          <div class="row tight">
            {games.length > 0 && (
              <NewTab
                href={`/print#tournament=${id}&what=sheets&games=${games}`}
                icon="print"
                class="button-sunny button-small"
              >
                {`Print ${count(games.length, "new sheet")}`}
              </NewTab>
            )}
            <Button size="small" onClick={onDone}>
              Got it
            </Button>
          </div>
        </div>
      </Notice>
    </div>
  );
}
