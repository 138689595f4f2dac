import "./icon.css";

const ring = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

/** Strokes on a 24 by 24 grid. */
const icons = {
  back: "M19 12H5m6-6-6 6 6 6",
  backspace: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  check: "m5 13 4.5 4.5L19 7",
  clock: `${ring}M12 7v5l3.5 2`,
  close: "m6 6 12 12M18 6 6 18",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1.5 4.5v.1M12 12v.1m3.5 3.4v.1",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  equation: "M4 7h6M7 4v6m7-3h6M5 15l4 4m0-4-4 4m9-4h6m-6 4h6",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  hand: "M10.5 11V4a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V11.5 8.5a1.5 1.5 0 0 1 3 0V15c0 4-2.5 6.5-6 6.5-3 0-4.5-1-6-3l-3.5-4.5c-1-1.5 1-3 2.2-1.7L7.5 14V6a1.5 1.5 0 0 1 3 0z",
  info: `${ring}M12 11v6m0-9.5v.1`,
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M5 12h14m-6-6 6 6-6 6",
  offline: "M3 9.5a14 14 0 0 1 3-2m5-1.5a14 14 0 0 1 10 3.5M6.5 13.5a9 9 0 0 1 3.5-2M12 18v.1M4 3l16 17",
  pass: `${ring}M8 12h8`,
  pause: "M8 5v14m8-14v14",
  people: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0m1-15a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  reroll: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 14",
  ribbon: "M6 9a6 6 0 1 0 12 0A6 6 0 1 0 6 9m2.5 5L7 21l5-2 5 2-1.5-7",
  screen: "M3 5h18v11H3zm9 11v4m-4 0h8",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
  sheet: "M5 3h14v18H5zm4 5h6m-6 4h6m-6 4h3",
  sound: "M4 9v6h4l5 4V5L8 9zm13-1a6 6 0 0 1 0 8",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  tablet: "M5 3h14v18H5zm6 14.5h2",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 3.5 2.5 20h19zm0 6.5v4m0 3v.1",
};

export type IconName = keyof typeof icons;

/** A picture beside words. It says nothing to a screen reader. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}
