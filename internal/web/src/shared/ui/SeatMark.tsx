import "./seat-mark.css";

/** Circle, diamond, triangle, square, hexagon, shield, star and cross, each wide enough to hold a number. */
const shapes = [
  "M4 24a20 20 0 1 0 40 0 20 20 0 1 0-40 0",
  "M24 3 45 24 24 45 3 24z",
  "M24 4 45 40H3z",
  "M7 7h34v34H7z",
  "M14 6h20l11 18-11 18H14L3 24z",
  "M6 6h36v23L24 44 6 29z",
  "m24 3 8 11 13 5-8 11v13l-13-4-13 4V30L3 19l13-5z",
  "M16 4h16v11h12v18H32v11H16V33H4V15h12z",
];

/** A seat's shape in its color, 1em wide. The class seat-N gives any element that color as --seat and --seat-tint. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg class={`seat-mark seat-${seat}`} viewBox="0 0 48 48" aria-hidden="true">
      <path d={shapes[(seat - 1) % shapes.length]} />
    </svg>
  );
}
