import { useState } from "preact/hooks";
import { Opens } from "../../shared/forms/actions";
import { Button } from "../../shared/ui/Button";
import { type Player, useDay } from "../day/day";
import { AddChild } from "../roster/AddChild";
import { Arrives } from "./Arrives";
import { ChooseChild } from "./ChooseChild";
import { WentHome } from "./WentHome";

/** The two changes that every day has, once there is a seating for them to change. */
export function ComingAndGoing({ size }: { size?: "small" }) {
  const { tournament } = useDay();
  if (tournament.final || tournament.rounds_seated === 0) return null;
  return (
    <>
      <Opens size={size} icon="plus" dialog={(close) => <CameLate onClose={close} />}>
        Came late
      </Opens>
      <Opens size={size} icon="pass" dialog={(close) => <WentHome onClose={close} />}>
        Went home
      </Opens>
    </>
  );
}

function CameLate({ onClose }: { onClose(): void }) {
  const { players } = useDay();
  const [child, choose] = useState<Player | "new">();
  if (child === "new") return <AddChild here onClose={onClose} />;
  if (child) return <Arrives child={child} onClose={onClose} />;
  return (
    <ChooseChild
      title="Who came late?"
      among={players.filter(({ status, erased }) => status !== "checked_in" && !erased)}
      nobody="Everyone on the roster is here already."
      actions={
        <Button icon="plus" onClick={() => choose("new")}>
          Someone who is not on the roster
        </Button>
      }
      onChoose={choose}
      onClose={onClose}
    />
  );
}
