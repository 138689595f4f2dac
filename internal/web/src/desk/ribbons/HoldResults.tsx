import { api } from "../../shared/api/session";
import { ActionButton, Confirm } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { Notice } from "../../shared/ui/Notice";
import { useDay } from "../day/day";

/** Releasing asks first, since a result that a family has seen cannot be taken back. */
export function HoldResults({ final }: { final: boolean }) {
  const { path, tournament, change } = useDay();
  const hold = (hold_results: boolean) => change(api.patch("/tournaments/{id}", { path, body: { hold_results } }));
  if (!tournament.hold_results) {
    return (
      <Card
        title="Results are on show"
        about="The projector and the public page show scores and places as they come in."
      >
        <ActionButton work={() => hold(true)}>Hold results back</ActionButton>
      </Card>
    );
  }
  const releasing = (
    <>
      <p>Every score, place and ribbon appears on the public page and the projector at once.</p>
      {!final && <Notice tone="warn">The tournament is not finished, so places may still change.</Notice>}
    </>
  );
  return (
    <Card
      class={final ? "card-attention" : undefined}
      title="Results are held back"
      about="The projector and the public page show the seating and no scores. The ceremony reveals the ribbons. Release the results after it."
    >
      <Confirm question="Release the results?" about={releasing} submit="Release them" work={() => hold(false)}>
        Release the results
      </Confirm>
    </Card>
  );
}
