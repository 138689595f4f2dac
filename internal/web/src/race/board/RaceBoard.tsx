import { SeatMark } from "../../shared/ui/SeatMark";
import { classes } from "../../shared/words";
import type { Race } from "../types";
import { box, middle } from "./geometry";
import { Track } from "./Track";

export function Token({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="token" aria-hidden="true">
      <SeatMark seat={seat} />
      <svg class="token-letter" viewBox="0 0 48 48" aria-hidden="true">
        <text x="24" y={seat === 3 ? 35 : 32}>
          {/^(Player \d)?$/.test(name.trim()) ? seat : [...name.trim()][0]?.toUpperCase()}
        </text>
      </svg>
    </span>
  );
}

/** Tokens that share a square stand in a ring, so that none is hidden. */
function placeOf(index: number, positions: number[], length: number) {
  const position = positions[index] ?? 0;
  const company = positions.filter((other) => other === position).length;
  const turn = positions.slice(0, index).filter((other) => other === position).length / company;
  const spread = company === 1 ? 0 : 16 + 3 * company;
  const { x, y } = middle(position, length);
  return {
    left: `${(100 * (x - spread * Math.cos(2 * Math.PI * turn))) / box.width}%`,
    top: `${(100 * (y - spread * Math.sin(2 * Math.PI * turn))) / box.height}%`,
    width: `${company === 1 ? 9 : company < 4 ? 7 : 5.6}%`,
  };
}

export function RaceBoard({ race, positions, mover }: { race: Race; positions: number[]; mover?: number }) {
  const goal = race.track.length - 1;
  const places = race.seats.map(({ name }, i) => `${name} is ${goal - (positions[i] ?? 0)} from WIN!`);
  return (
    <div class="race-board" role="img" aria-label={`The track. ${places.join(" ")}`}>
      <svg viewBox={`0 0 ${box.width} ${box.height}`} aria-hidden="true">
        <Track track={race.track} startIsQuestion={race.start_is_question} />
      </svg>
      {race.seats.map(({ seat, name }, i) => (
        <span
          key={seat}
          class={classes("runner", seat === mover && "runner-moving")}
          style={placeOf(i, positions, race.track.length)}
        >
          <Token seat={seat} name={name} />
        </span>
      ))}
    </div>
  );
}
