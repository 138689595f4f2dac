import type { Rules } from "../../shared/api/types";
import { spaced, unbracketed } from "../../shared/game/signs";
import { Die } from "../../shared/ui/Die";
import { isJunior } from "../setup/age";
import "./teaching.css";

/** How a square is made. A junior sees the dice's dots, and no brackets. */
export function Sum({ rules, equation, square }: { rules: Rules; equation: string; square: number }) {
  if (!isJunior(rules)) return <span class="sum">{spaced(`${equation}=${square}`)}</span>;
  return (
    <span class="sum sum-dots">
      {[...unbracketed(equation).split(/(\d+)/).entries()].map(([place, part]) =>
        place % 2 ? <Die key={place} value={Number(part)} faces={Math.max(...rules.dice)} /> : part,
      )}
      {` = ${square}`}
    </span>
  );
}
