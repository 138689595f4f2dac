import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Failure, useAction } from "../../shared/data/action";
import { FormDialog } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { uuid } from "../../shared/uuid";
import { isolated, wholeName } from "../../shared/words";
import { Arrives } from "../changes/Arrives";
import { useFirstRound } from "../changes/FirstRound";
import { type Player, useDay } from "../day/day";
import { ChildDialog } from "./ChildDialog";
import { bodyOf, ChildFields, formOf } from "./ChildFields";
import { LikeChildren, likeChildrenIn } from "./LikeChildren";

/** Adds a child, after asking about any on the roster with a like name. One who is here is checked in at once. */
export function AddChild({ here, onClose }: { here?: boolean; onClose(): void }) {
  const { path, tournament, reseat } = useDay();
  const [id] = useState(uuid);
  const [form, field] = useFields(() => ({ ...formOf(), ...(here && { status: "checked_in" as const }) }));
  const [alike, setAlike] = useState<string[]>();
  const [known, setKnown] = useState<Player>();
  const adding = useAction();
  const seated = tournament.rounds_seated > 0;
  const [question, missed] = useFirstRound();
  const missed_rounds = [...new Set([...form.missedRounds, ...missed])];

  const add = (if_new: boolean) =>
    reseat((query) =>
      api.post("/tournaments/{id}/players", {
        path,
        query,
        body: { ...bodyOf(form), id, if_new, missed_rounds, division_id: form.division || undefined },
      }),
    );

  async function addIfNew() {
    try {
      await add(true);
    } catch (error) {
      const ids = likeChildrenIn(error);
      setAlike(ids);
      // An error with no message keeps the form, and all that was typed in it.
      throw ids ? new Error("") : error;
    }
  }

  function choice(child: Player) {
    const name = isolated(wholeName(child));
    if (here && child.status === "checked_in") {
      return (
        <Button kind="primary" aria-label={`Yes, ${name} is here already`} onClick={onClose}>
          Yes, here already
        </Button>
      );
    }
    return (
      <Button kind="primary" onClick={() => setKnown(child)}>
        {here ? `Check in ${name}` : `Open ${name}`}
      </Button>
    );
  }

  if (known)
    return here ? <Arrives child={known} onClose={onClose} /> : <ChildDialog child={known} onClose={onClose} />;
  if (alike) {
    const back = () => {
      adding.clear();
      setAlike(undefined);
    };
    const actions = (
      <>
        <Button onClick={back}>Back</Button>
        <Button busy={adding.busy} onClick={async () => (await adding.run(() => add(false))) && onClose()}>
          No, add another child
        </Button>
      </>
    );
    return (
      <Dialog title={`Is ${isolated(form.name.trim())} on the roster already?`} actions={actions} onClose={back}>
        <p>Nobody has been added yet. The roster has {alike.length === 1 ? "this child" : "these children"}:</p>
        <LikeChildren ids={alike} action={choice} />
        <Failure action={adding} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={here && seated ? "Add a late child" : "Add a child"}
      submit="Add the child"
      work={addIfNew}
      onClose={onClose}
    >
      {seated && <p>You will see who would move before anything changes.</p>}
      <ChildFields field={field} />
      {question}
    </FormDialog>
  );
}
