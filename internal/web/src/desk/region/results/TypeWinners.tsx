import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { FormDialog } from "../../../shared/forms/actions";
import { SchoolTables } from "../../../shared/schools/ChildTable";
import type { Qualifier } from "../../../shared/schools/labels";
import { Outcome, type Received } from "../../../shared/schools/Outcome";
import { useWinners } from "../../../shared/schools/Winners";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { Notice } from "../../../shared/ui/Notice";
import { isolated } from "../../../shared/words";
import { type School, useRegion } from "../region";

function asSent({ name, grade, age, total, external_id, status }: Qualifier): Schema<"SentWinner">[] {
  return status === "dropped"
    ? []
    : [{ name, grade: grade ?? undefined, age: age ?? undefined, total: total ?? undefined, external_id }];
}

/** For a school that gives its winners by phone or in a message. */
export function TypeWinners({ school, onClose }: { school: School; onClose(): void }) {
  const { reported, change } = useRegion();
  const [received, setReceived] = useState<Received>();
  const typed = (school.source === "typed" && reported.get(school.id)?.results) || [];
  const winners = useWinners(`contig.desk.winners.typed.${school.id}`, { children: typed.flatMap(asSent) });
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
  function cancel() {
    winners.discard();
    onClose();
  }
  let saved = false;
  async function save() {
    setReceived(
      await winners.send((body) => change(api.put("/schools/{id}/winners", { path: { id: school.id }, body }))),
    );
    winners.discard();
    saved = true;
  }
  return (
    <FormDialog wide title={title} submit="Save the winners" work={save} onClose={() => saved || cancel()}>
      {school.reported_at && <Notice tone="warn">These replace the results that the school has sent.</Notice>}
      {winners.fields}
    </FormDialog>
  );
}
