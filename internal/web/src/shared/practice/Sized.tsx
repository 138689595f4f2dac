import type { ComponentChildren } from "preact";
import type { Rules } from "../api/types";
import { classes } from "../words";
import "./sized.css";

/** Sizes a board to the --board-width and --board-height that its page sets. One too large to read scrolls instead. */
export function Sized({ rules, children }: { rules: Rules; children: ComponentChildren }) {
  const [rows, columns] = [rules.grid.length, rules.grid[0]?.length ?? 1];
  return (
    <div
      class={classes("sized", rules.ends === "line" && "noughts")}
      style={{ "--across": columns, "--down": rows }}
      tabIndex={Math.max(rows, columns) > 12 ? 0 : undefined}
    >
      {children}
    </div>
  );
}
