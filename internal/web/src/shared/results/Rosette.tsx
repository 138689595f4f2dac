import { upTo } from "../lists";
import "./rosette.css";

const pleats = upTo(32)
  .map((i) => {
    const [angle, radius] = [(i * Math.PI) / 16, i % 2 ? 42 : 48];
    return `${(50 + radius * Math.sin(angle)).toFixed(1)},${(50 - radius * Math.cos(angle)).toFixed(1)}`;
  })
  .join(" ");

/** A prize ribbon, 1em high, with its place or else a star. The words beside it must say the same. */
export function Rosette({ place }: { place?: number }) {
  return (
    <svg class={`rosette place-${place ?? "none"}`} viewBox="0 0 100 130" aria-hidden="true">
      <path class="rosette-tails" d="M28 76 12 121l17-4 10 11 14-44zM72 76l16 45-17-4-10 11-14-44z" />
      <polygon points={pleats} />
      <circle cx="50" cy="50" r="32" />
      {place ? (
        <text x="50" y={place < 10 ? 67 : 63} font-size={place < 10 ? 48 : 36}>
          {place}
        </text>
      ) : (
        <path class="rosette-star" d="m50 27 7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z" />
      )}
    </svg>
  );
}
