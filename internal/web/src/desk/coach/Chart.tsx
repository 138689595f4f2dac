import { dayOf } from "../../shared/practice/words";

interface Props {
  title: string;
  /** A day with no value leaves a gap. */
  days: { date: string; value: number | undefined }[];
  unit: string;
  /** The least that the scale may go up to. */
  top: number;
}

const box = { width: 300, height: 150, left: 24, right: 24, above: 22, below: 26 };
const mostLabels = 5;

/** One measure over the season's days, on a scale from 0. */
export function Chart({ title, days, unit, top }: Props) {
  const highest = Math.max(top, ...days.map(({ value }) => value ?? 0));
  const floor = box.height - box.below;
  const every = Math.ceil(days.length / mostLabels);
  const points = days.flatMap(({ date, value }, i) => {
    if (value === undefined) return [];
    const x = box.left + (days.length > 1 ? i / (days.length - 1) : 0.5) * (box.width - box.left - box.right);
    const y = floor - (value / highest) * (floor - box.above);
    return { date, value, x, y, labelled: (days.length - 1 - i) % every === 0 };
  });
  const inWords = points.map(({ date, value }) => `${dayOf(date)}: ${value}${unit}`).join(", ");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      {points.length === 0 ? (
        <p class="soft">Nothing recorded yet.</p>
      ) : (
        <svg viewBox={`0 0 ${box.width} ${box.height}`} role="img" aria-label={inWords}>
          <path class="chart-floor" d={`M0 ${floor}H${box.width}`} />
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          {points.map(({ date, value, x, y, labelled }) => (
            <g key={date}>
              <circle cx={x} cy={y} r={labelled ? 5 : 3} />
              {labelled && (
                <>
                  <text class="chart-value" x={x} y={y - 10}>
                    {value}
                    {unit}
                  </text>
                  <text x={x} y={box.height - 6}>
                    {dayOf(date)}
                  </text>
                </>
              )}
            </g>
          ))}
        </svg>
      )}
    </figure>
  );
}
