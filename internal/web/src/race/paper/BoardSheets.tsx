import { box } from "../board/geometry";
import { Track } from "../board/Track";
import type { Square } from "../types";

/** About four units to the millimeter on one page, where a pack's place is just larger than a card. */
const page = { width: 744, height: 1000 };
const place = { width: 264, height: 172, top: 812 };

function Drawing({ track }: { track: Square[] }) {
  const packs = [
    { x: 66, sign: "?", name: "Questions" },
    { x: page.width - 66 - place.width, sign: "!", name: "Specials" },
  ];
  return (
    <>
      <text class="board-title" x={page.width / 2} y="72">
        The Great Race
      </text>
      <g transform={`translate(${(page.width - box.width) / 2} 96)`}>
        <Track track={track} />
      </g>
      {packs.map(({ x, sign, name }) => (
        <g key={name} class="pack-place" transform={`translate(${x} ${place.top})`}>
          <rect width={place.width} height={place.height} rx="14" />
          <text class="pack-sign" x={place.width / 2} y="92">
            {sign}
          </text>
          <text x={place.width / 2} y="138">
            {name}
          </text>
        </g>
      ))}
    </>
  );
}

export function BoardSheet({ track }: { track: Square[] }) {
  return (
    <div class="sheet">
      <svg class="whole-board" viewBox={`0 0 ${page.width} ${page.height}`} role="img" aria-label="The board">
        <Drawing track={track} />
      </svg>
    </div>
  );
}

const corners = ["top left", "top right", "bottom left", "bottom right"];

/** Each tile is a window on the same drawing, so the four meet edge to edge. */
export function BoardTiles({ track }: { track: Square[] }) {
  const [width, height] = [page.width / 2, page.height / 2];
  return (
    <>
      {corners.map((corner, i) => (
        <div key={corner} class="sheet">
          <p class="sheet-note">
            <strong>
              {i + 1} of 4: {corner}.
            </strong>{" "}
            Cut along the dashed line, lay the pieces edge to edge, and tape the back.
          </p>
          <div class="tile">
            <svg
              viewBox={`${(i % 2) * width} ${Math.floor(i / 2) * height} ${width} ${height}`}
              role="img"
              aria-label={`The board, ${corner}`}
            >
              <Drawing track={track} />
            </svg>
          </div>
        </div>
      ))}
    </>
  );
}
