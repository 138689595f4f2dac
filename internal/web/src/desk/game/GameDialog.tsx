import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm } from "../../shared/forms/actions";
import { Dialog } from "../../shared/ui/Dialog";
import { useDay } from "../day/day";
import { PrintLink } from "../print/PrintLink";
import { OutOfContact } from "../tablets/contact";
import { ScoreSheet } from "./ScoreSheet";

/** Any game of the tournament, live. */
export function GameDialog({ id, onClose }: { id: string; onClose(): void }) {
  const day = useDay();
  const sheet = day.sheet.get(id);
  const game = useLoad(["game", id, sheet?.version, sheet?.status], () => api.get("/games/{id}", { path: { id } }), {
    keepLast: true,
  });
  const title = sheet ? `Round ${sheet.round}, table ${sheet.table} · Sheet ${sheet.number}` : "Score sheet";
  const about = (
    <>
      <p>
        It stops counting, and its log is kept. If the round has started, its children score 0 for it unless you add a
        table for them under Seating.
      </p>
      <OutOfContact />
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Loaded load={game} wait="Loading the score sheet…">
        {(data) => (
          <ScoreSheet game={data} locked={day.tournament.final} onChanged={() => day.change(game.reload())}>
            <PrintLink what="sheets" games={[id]} class="button-small">
              Print its sheet
            </PrintLink>
            <Confirm
              size="small"
              icon="trash"
              question="Void this game?"
              about={about}
              submit="Void it"
              danger
              work={() => day.change(api.post("/games/{id}/void", { path: { id }, body: {} })).then(onClose)}
            >
              Void the game
            </Confirm>
          </ScoreSheet>
        )}
      </Loaded>
    </Dialog>
  );
}
