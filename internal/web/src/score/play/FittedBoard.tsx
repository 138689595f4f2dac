import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Mark } from "../../shared/api/types";
import { Board } from "../../shared/ui/Board";
import { wholeName } from "../../shared/words";

const largestSquare = 120;
/** Below this a square cannot be read or hit, so a very large board scrolls instead. */
const smallestSquare = 22;

/** On a short screen the squares spread sideways, up to this many times their height, to stay easy to hit. */
const widest = 1.5;

interface Props {
  game: Game;
  marks: readonly Mark[];
  ringed?: readonly number[];
  onPick(square: number, cell: [number, number]): void;
}

/** The board, as large as its box allows. */
export function FittedBoard({ game, ...board }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [[size, width], setSize] = useState([smallestSquare, smallestSquare]);
  const { grid } = game.rules;
  const rows = grid.length;
  const columns = Math.max(...grid.map((row) => row.length));

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fit = () => {
      const across = element.offsetWidth / columns;
      const side = Math.min(Math.max(Math.min(across, element.offsetHeight / rows), smallestSquare), largestSquare);
      setSize([Math.floor(side), Math.floor(Math.min(Math.max(across, side), side * widest))]);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, columns]);

  return (
    <div ref={box} class="board-box" style={{ "--square": `${size}px`, "--square-width": `${width}px` }}>
      <div class={size > smallestSquare ? undefined : "board-scrolls"}>
        <Board grid={grid} names={game.seats.map(wholeName)} {...board} />
      </div>
    </div>
  );
}
