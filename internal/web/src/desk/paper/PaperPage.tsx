import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { ActionButton } from "../../shared/forms/actions";
import { Heading } from "../../shared/page/blocks";
import { Icon } from "../../shared/ui/Icon";
import { useDay } from "../day/day";
import { Locked, Next, To } from "../day/links";
import { RecountList } from "../recount/RecountList";
import { TotalsOrTurns } from "../recount/TotalsOrTurns";
import { PassDialog } from "../tablets/PassDialog";
import { createPass } from "../tablets/passes";
import { PaperEntry } from "./PaperEntry";
import { RestoreDialog, type Stray } from "./RestoreDialog";
import type { Typist } from "./useSaving";

export const howToType = "The sheet's number, Enter. Each total or turn, Enter. No mouse needed.";

export const organizerTyping = (tournament: string): Typist => ({ client: api, role: "organizer", tournament });

export function PaperPage() {
  const day = useDay();
  const [shown, show] = useState<string>();
  const pass = day.passes.find(({ id }) => id === shown);
  const allIn = day.sheets.length > 0 && day.sheets.every(({ status }) => status === "complete");
  const [stray, setStray] = useState<Stray>();
  async function share() {
    show((day.passes.find(({ tables }) => tables.length === 0) ?? (await day.change(createPass(day, [])))).id);
  }
  return (
    <>
      <Heading title="Paper sheets" about={howToType}>
        <To page="play" class="button">
          <Icon name="back" /> Back to the tables
        </To>
        {allIn &&
        day.tournament.kind === "tournament" &&
        day.tournament.rounds_seated === day.tournament.round_count ? (
          <Next page="ribbons">Next: ribbons</Next>
        ) : (
          <ActionButton icon="people" work={share}>
            Share the typing
          </ActionButton>
        )}
      </Heading>
      <Locked />
      {!day.tournament.final && (
        <TotalsOrTurns client={api} sheets={[...day.sheet.values()]} aside={<RecountList />}>
          <PaperEntry
            typist={organizerTyping(day.path.id)}
            sheets={[...day.sheet.values()]}
            tablets={day.contacts}
            onStray={setStray}
          />
        </TotalsOrTurns>
      )}
      {stray && <RestoreDialog stray={stray} onClose={() => setStray(undefined)} />}
      {pass && <PassDialog typing pass={pass} onReplaced={show} onClose={() => show(undefined)} />}
    </>
  );
}
