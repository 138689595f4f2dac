import { Icon, type IconName } from "../../shared/ui/Icon";
import type { Special } from "../types";
import "./cards.css";

const pictures: Record<Special["effect"], IconName | undefined> = {
  forward: "next",
  back: "back",
  roll_again: "reroll",
  miss_turn: "pause",
  swap_ahead: "swap",
  swap_behind: "swap",
  catch_up: "people",
  leader_back: "undo",
  oracle: undefined,
};

/** The face of a special, on the screen and on paper. */
export function SpecialFace({ card }: { card: Special }) {
  const picture = pictures[card.effect];
  return (
    <div class={`special special-${card.effect} ${card.text.length > 45 ? "special-long" : ""}`}>
      <span class="special-picture" aria-hidden="true">
        {picture ? <Icon name={picture} /> : "★"}
      </span>
      <p class="special-story" dir="auto">
        {card.text}
      </p>
      <p>{card.instruction}</p>
    </div>
  );
}
