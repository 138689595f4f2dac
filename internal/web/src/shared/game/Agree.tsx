import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { SeatMark } from "../ui/SeatMark";
import { classes } from "../words";
import type { Child } from "./TurnSteps";
import "./agree.css";

interface Props {
  players: readonly Child[];
  /** What a child says by tapping, such as "That's me". */
  says: string;
  /** Goes under a child's name. */
  detail?(seat: number): ComponentChildren;
  onAgreed(): void;
}

/** A button for each child, all of which must be tapped. Give it a key that changes with the thing agreed to. */
export function Agree({ players, says, detail, onAgreed }: Props) {
  const [agreed, setAgreed] = useState<number[]>([]);
  function agree(seat: number): void {
    if (agreed.includes(seat)) return;
    setAgreed([...agreed, seat]);
    if (agreed.length + 1 === players.length) onAgreed();
  }
  return (
    <div class={classes("agree", players.length > 2 && !detail && "agree-many")}>
      {players.map(({ seat, name }) => (
        <button
          key={seat}
          type="button"
          class={`agree-child seat-${seat}`}
          aria-pressed={agreed.includes(seat)}
          onClick={() => agree(seat)}
        >
          <SeatMark seat={seat} />
          <strong dir="auto">{name}</strong> {detail && <span class="agree-detail">{detail(seat)}</span>}{" "}
          <span class="agree-says">
            <span class="agree-box">{agreed.includes(seat) && <Icon name="check" />}</span> {says}
          </span>
        </button>
      ))}
    </div>
  );
}
