import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import { FormDialog } from "../../../shared/forms/actions";
import { SchoolTables } from "../../../shared/schools/ChildTable";
import { Outcome, type Received } from "../../../shared/schools/Outcome";
import { useWinners } from "../../../shared/schools/Winners";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { Notice } from "../../../shared/ui/Notice";
import { isolated } from "../../../shared/words";
import { type School, useRegion } from "../region";

/** For a school that gives its winners by phone or in a message. */
export function TypeWinners({ school, onClose }: { school: School; onClose(): void }) {
  const { reported, change } = useRegion();
  const [received, setReceived] = useState<Received>();
  const winners = useWinners((school.source === "typed" && reported.get(school.id)?.results) || [], (body) =>
    change(api.put("/schools/{id}/winners", { path: { id: school.id }, body })),
  );
  const title = `The winners of ${isolated(school.name)}`;

  if (received) {
    return (
      <Dialog
        title={title}
        onClose={onClose}
        actions={
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
        }
      >
        <Notice tone="good">Saved. The roster follows when you next enroll.</Notice>
        <Outcome received={received} />
        <SchoolTables results={received.items.flatMap(({ results }) => results)} />
      </Dialog>
    );
  }
  let saved = false;
  async function save() {
    setReceived(await winners.send());
    saved = true;
  }
  return (
    <FormDialog wide title={title} submit="Save the winners" work={save} onClose={() => saved || onClose()}>
      {school.reported_at && <Notice tone="warn">These replace the results that the school has sent.</Notice>}
      {winners.fields}
    </FormDialog>
  );
}
