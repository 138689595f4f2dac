import type { ComponentChildren } from "preact";
import { Agree } from "../../shared/game/Agree";
import { nameOf, opponentOf, type Race } from "../types";

interface Props {
  race: Race;
  /** The speller. */
  seat: number;
  children: ComponentChildren;
  onHanded(): void;
}

/** Stands in front of a word to spell, until its reader says that the speller cannot see the screen. */
export function HandOver({ race, seat, children, onHanded }: Props) {
  const reader = opponentOf(race, seat);
  return (
    <>
      {children}
      <h2>{nameOf(race, seat)}, look away!</h2>
      <p>
        Give the screen to <strong>{nameOf(race, reader)}</strong>, who will read you a word to spell.
      </p>
      <Agree players={race.seats.filter((each) => each.seat === reader)} says="Only I can see" onAgreed={onHanded} />
    </>
  );
}
