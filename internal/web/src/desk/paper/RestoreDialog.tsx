import { api } from "../../shared/api/session";
import { Button } from "../../shared/ui/Button";
import { names, score } from "../../shared/words";
import { ReseatDialog } from "../changes/ReseatDialog";
import { type Sheet, sheetsName } from "../day/day";

/** Totals that were typed for a void sheet. */
export interface Stray {
  sheet: Sheet;
  totals: number[];
  /** Saves them against this version of the game. While the game is void, the server holds them. */
  save(version: number): void;
}

/** A void sheet that comes in with totals on it was probably played, so its game is offered back at once. */
export function RestoreDialog({ stray: { sheet, totals, save }, onClose }: { stray: Stray; onClose(): void }) {
  const replacements = (sheet.replaced_by ?? []).map((number) => ({ number }));
  function hold() {
    save(sheet.version);
    onClose();
  }
  return (
    <ReseatDialog
      title={`Was sheet ${sheet.number} really played?`}
      submit={`Yes, count it as ${score(totals)}`}
      // The dialog itself shows any score that would stop counting, and going ahead is the confirmation.
      send={(query) => api.post("/games/{id}/restore", { path: { id: sheet.game_id }, query, body: { confirm: true } })}
      onDone={({ version }) => save(version)}
      onClose={onClose}
    >
      <p>
        It is the game of <b>{names(sheet.seats)}</b> in round {sheet.round}, which was{" "}
        {replacements.length > 0 ? `replaced by ${sheetsName(replacements)}` : "made void"}. If they played it, it
        should count.
      </p>
      <div class="row">
        <Button size="small" icon="clock" onClick={hold}>
          Keep the totals, and decide later
        </Button>
      </div>
    </ReseatDialog>
  );
}
