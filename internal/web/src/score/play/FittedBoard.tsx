import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Mark } from "../../shared/api/types";
import { Board } from "../../shared/ui/Board";

const largestSquare = 120;
/** Below this a square cannot be read or hit, so a very large board scrolls instead. */
const smallestSquare = 22;

interface Props {
  game: Game;
  marks: readonly Mark[];
  ringed?: readonly number[];
  onPick(square: number, cell: [number, number]): void;
}

/** The board, as large as its box allows. */
export function FittedBoard({ game, ...board }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(smallestSquare);
  const { grid } = game.rules;
  const rows = grid.length;
  const columns = Math.max(...grid.map((row) => row.length));

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fit = () => {
      const room = Math.floor(Math.min(element.offsetWidth / columns, element.offsetHeight / rows));
      setSize(Math.min(Math.max(room, smallestSquare), largestSquare));
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, columns]);

  return (
    <div ref={box} class="board-box" style={{ "--square": `${size}px` }}>
      <div class={size > smallestSquare ? undefined : "board-scrolls"}>
        <Board grid={grid} names={game.seats.map(({ name }) => name)} {...board} />
      </div>
    </div>
  );
}
