import { useState } from "preact/hooks";
import { ApiError } from "../../../shared/api/client";
import { api } from "../../../shared/api/session";
import { FormDialog } from "../../../shared/forms/actions";
import { Select } from "../../../shared/forms/inputs";
import type { Qualifier } from "../../../shared/schools/labels";
import { Notice } from "../../../shared/ui/Notice";
import { count, isolated } from "../../../shared/words";
import { ReseatDialog } from "../../changes/ReseatDialog";
import type { RoomQuery } from "../../changes/reseating";
import { isPlaying } from "../../day/day";
import { type Region, useRegion } from "../region";

/** The school's others who are to play fill its quota, so the child has no place to hand on. */
export function placeIsFilled({ reported, players, player }: Region, child: Qualifier): boolean {
  const school = reported.get(child.school_id);
  const own = player.get(child.player_id ?? "");
  if (!school || !own || (child.status === "qualified" && isPlaying(own))) return false;
  const others = players.filter(
    (p) => p !== own && p.school === own.school && p.division === child.division && !p.guest,
  );
  return others.filter(isPlaying).length >= school.quota;
}

/** Who could take a child's place, in order. One who has just moved up counts if the child has lost the place. */
export function alternatesOf(region: Region, child: Qualifier): Qualifier[] {
  if (placeIsFilled(region, child)) return [];
  const free = ({ status }: Qualifier) =>
    status === "alternate" || status === "tied" || (status === "qualified" && child.status !== "qualified");
  const others = (region.reported.get(child.school_id)?.results ?? []).filter(
    (other) => other.id !== child.id && other.division === child.division && !other.player_id && free(other),
  );
  const passedOver = ({ status, chosen }: Qualifier) => Number(status === "alternate" && chosen);
  return others.sort((a, b) => passedOver(a) - passedOver(b));
}

/** The first of the alternates, unless another is level. */
export function nextOf([first, second]: Qualifier[]): Qualifier | undefined {
  return first?.rank === second?.rank && first?.status === second?.status ? undefined : first;
}

/** For a child whose place nobody is to take. */
function TakeOff({ child, onClose }: { child: Qualifier; onClose(): void }) {
  const region = useRegion();
  const [filled] = useState(() => placeIsFilled(region, child));
  const name = isolated(child.name);
  return (
    <ReseatDialog
      title={`Take ${name} off?`}
      submit="Take the child off"
      send={(query) =>
        api.post("/qualifiers/{id}/replace", { path: { id: child.id }, query, body: { or_nobody: true } })
      }
      onDone={() => region.announce(`${name} is taken off.`)}
      onClose={onClose}
    >
      <p>
        {isolated(child.school)} {filled ? `has its quota without ${name}` : "has no alternate left"}, so nobody comes
        in. {name} is marked as not coming, and keeps any scores.
      </p>
    </ReseatDialog>
  );
}

/** Takes a child out, and puts in an alternate if the school has one and a place to give. */
export function Replace({ child, onClose }: { child: Qualifier; onClose(): void }) {
  const region = useRegion();
  // The list stays as it was shown, so that the name on the screen is the one that is sent.
  const [alternates] = useState(() => alternatesOf(region, child));
  if (alternates.length === 0) return <TakeOff child={child} onClose={onClose} />;
  return <PutIn child={child} alternates={alternates} onClose={onClose} />;
}

function PutIn({ child, alternates, onClose }: { child: Qualifier; alternates: Qualifier[]; onClose(): void }) {
  const region = useRegion();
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
    region.announce(
      reply.alternate ? `${isolated(reply.alternate.name)} takes the place of ${name}.` : `${name} is taken off.`,
    );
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
