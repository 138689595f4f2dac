import type { Rules } from "../../shared/api/types";
import { Die } from "../../shared/ui/Die";
import { Icon } from "../../shared/ui/Icon";
import { SeatMark } from "../../shared/ui/SeatMark";
import "./pictures.css";

/** Three rows of three squares. A digit is a seat's mark, and a dot is a free square. */
function Corner({ squares }: { squares: string }) {
  return (
    <span class="corner">
      {[...[...squares].entries()].map(([place, square]) => (
        <span key={place} class={square === "O" ? "seat-2" : "seat-1"}>
          {/\d/.test(square) ? <SeatMark seat={Number(square)} /> : square !== "." && square}
        </span>
      ))}
    </span>
  );
}

/** What tells a game from the others, without words. */
export function GamePicture({ preset }: { preset: Rules["preset"] }) {
  return {
    classic: <Corner squares="1..21..32" />,
    junior: (
      <>
        <Die value={4} />−<Die value={1} />
      </>
    ),
    tic_tac_toe: <Corner squares="XO..XO..X" />,
    tournament: (
      <>
        <Icon name="clock" />
        <Icon name="ribbon" />
      </>
    ),
    neighbors: <Corner squares="222212222" />,
    hybrid: <>+216</>,
    extended: (
      <>
        <Icon name="close" />
        <Icon name="close" />
        <Icon name="close" />
      </>
    ),
  }[preset];
}
