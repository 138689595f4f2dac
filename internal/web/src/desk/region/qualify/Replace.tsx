import { useState } from "preact/hooks";
import { ApiError } from "../../../shared/api/client";
import { api } from "../../../shared/api/session";
import { FormDialog } from "../../../shared/forms/actions";
import { Select } from "../../../shared/forms/inputs";
import type { Qualifier } from "../../../shared/schools/labels";
import { Notice } from "../../../shared/ui/Notice";
import { count, isolated } from "../../../shared/words";
import type { RoomQuery } from "../../changes/reseating";
import { type Region, useRegion } from "../region";

/** Who could take a child's place, in order. One who has just moved up counts if the child has lost the place. */
export function alternatesOf({ reported }: Region, child: Qualifier): Qualifier[] {
  const free = ({ status }: Qualifier) =>
    status === "alternate" || status === "tied" || (status === "qualified" && child.status !== "qualified");
  const others = (reported.get(child.school_id)?.results ?? []).filter(
    (other) => other.id !== child.id && other.division === child.division && !other.player_id && free(other),
  );
  const passedOver = ({ status, chosen }: Qualifier) => Number(status === "alternate" && chosen);
  return others.sort((a, b) => passedOver(a) - passedOver(b));
}

/** The first of the alternates, unless another is level. */
export function nextOf([first, second]: Qualifier[]): Qualifier | undefined {
  return first?.rank === second?.rank && first?.status === second?.status ? undefined : first;
}

export function Replace({ child, onClose }: { child: Qualifier; onClose(): void }) {
  const region = useRegion();
  // The list stays as it was shown, so that the name on the screen is the one that is sent.
  const [alternates] = useState(() => alternatesOf(region, child));
  const next = nextOf(alternates);
  const [pick, setPick] = useState(next?.id ?? "");
  const name = isolated(child.name);

  async function replace() {
    const send = (query: RoomQuery, alternate_id?: string) =>
      api.post("/qualifiers/{id}/replace", { path: { id: child.id }, query, body: { alternate_id } });
    // Naming the next in line would record as a choice what is only the school's order.
    const inOrder = child.status === "qualified" && pick === nextOf(alternatesOf(region, child))?.id;
    const reply = await region.reseat((query) =>
      send(query, inOrder ? undefined : pick).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === "choice_needed") return send(query, pick);
        throw error;
      }),
    );
    const alternate = reply.alternate ? isolated(reply.alternate.name) : "An alternate";
    region.announce(`${alternate} takes the place of ${name}.`);
  }

  const label = ({ name, total }: Qualifier) => (total === null ? name : `${name} (${count(total, "point")})`);
  return (
    <FormDialog
      title={`Replace ${name}`}
      submit="Put the alternate in"
      disabled={!pick}
      work={replace}
      onClose={onClose}
    >
      {!next && <Notice tone="warn">The next alternates are level, so the choice is yours.</Notice>}
      <Select
        label="Who takes the place?"
        options={[
          ...(next ? [] : [["", "Choose a child"] as const]),
          ...alternates.map((alternate) => [alternate.id, label(alternate)] as const),
        ]}
        value={pick}
        onValue={setPick}
      />
      <p>
        {name} is marked as not coming.{" "}
        {child.player_id && "The alternate joins the roster now, and takes every seat whose game has not begun."}
      </p>
    </FormDialog>
  );
}
