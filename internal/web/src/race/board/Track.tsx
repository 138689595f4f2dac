import type { Square } from "../types";
import { middle } from "./geometry";
import "./track.css";

const signs: Record<Square, string> = { start: "Start", plain: "", question: "?", special: "!", win: "WIN!" };

/** A twelve-pointed burst, so that a special differs in shape as well as color. */
const burst = Array.from({ length: 24 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 33 : 40, (i * Math.PI) / 12];
  return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

function Shape({ square }: { square: Square }) {
  if (square === "special") return <polygon points={burst} />;
  if (square === "question") return <rect x="-34" y="-34" width="68" height="68" rx="19" />;
  return <circle r={square === "plain" ? 34 : 41} />;
}

/** The road and its squares, for the inside of an SVG. The screen and the paper both draw this. */
export function Track({ track, startIsQuestion }: { track: Square[]; startIsQuestion?: boolean }) {
  const stops = track.map((square, position) => ({ square, position, ...middle(position, track.length) }));
  const road = stops.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <g>
      <polyline class="road road-edge" points={road} />
      <polyline class="road" points={road} />
      {stops.slice(1).map(({ position, x, y }) => {
        const from = middle(position - 1, track.length);
        const angle = (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI;
        const place = `translate(${(x + from.x) / 2} ${(y + from.y) / 2}) rotate(${angle})`;
        return <path key={position} class="road-arrow" d="m-3-7 6 7-6 7" transform={place} />;
      })}
      {stops.map(({ square, position, x, y }) => (
        <g key={position} class={`square square-${square}`} transform={`translate(${x} ${y})`}>
          <Shape square={square} />
          <text dy="0.35em">{square === "start" && startIsQuestion ? "Start?" : signs[square]}</text>
        </g>
      ))}
    </g>
  );
}
