import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { Dialog } from "../../shared/ui/Dialog";
import { withNumbers } from "../../shared/words";
import { ConfirmReseat } from "../changes/ReseatDialog";
import { useDay } from "../day/day";
import { PrintLink } from "../print/PrintLink";
import { ScoreSheet } from "./ScoreSheet";

/** Any game of the tournament, live. */
export function GameDialog({ id, onClose }: { id: string; onClose(): void }) {
  const day = useDay();
  const sheet = day.sheet.get(id);
  const game = useLoad(["game", id, sheet?.version, sheet?.status], () => api.get("/games/{id}", { path: { id } }), {
    keepLast: true,
  });
  const title = sheet ? `Round ${sheet.round}, table ${sheet.table} · Sheet ${sheet.number}` : "Score sheet";
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Loaded load={game} wait="Loading the score sheet…">
        {(data) => (
          <ScoreSheet
            game={withNumbers(data)}
            locked={day.tournament.final}
            onChanged={() => day.change(game.reload())}
          >
            <PrintLink what="sheets" games={[id]} class="button-small">
              Print its sheet
            </PrintLink>
            <ConfirmReseat
              size="small"
              icon="trash"
              question="Void this game?"
              about="It stops counting, and its log is kept."
              submit="Void it"
              danger
              send={(query) => api.post("/games/{id}/void", { path: { id }, query, body: {} })}
              onDone={onClose}
            >
              Void the game
            </ConfirmReseat>
          </ScoreSheet>
        )}
      </Loaded>
    </Dialog>
  );
}
