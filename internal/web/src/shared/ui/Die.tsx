import "./die.css";

/** Each face's pips, as places on a three by three grid. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face, 1em wide. A die with more than six faces shows its number, as the real one does. */
export function Die({ value, faces = 6 }: { value: number; faces?: number }) {
  const spots = faces <= 6 ? pips[value - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 48 48" role="img" aria-label={String(value)}>
      <rect x="1.5" y="1.5" width="45" height="45" rx="11" />
      {spots?.map((spot) => (
        <circle key={spot} cx={13 + (spot % 3) * 11} cy={13 + Math.floor(spot / 3) * 11} r="4.3" />
      )) ?? (
        <text x="24" y="33">
          {value}
        </text>
      )}
    </svg>
  );
}

/** A roll, side by side. */
export function Dice({ values }: { values: readonly number[] }) {
  return (
    <span class="dice">
      {[...values.entries()].map(([place, value]) => (
        <Die key={place} value={value} />
      ))}
    </span>
  );
}
