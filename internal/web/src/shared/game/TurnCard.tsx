// A finished turn in pictures, for children who read little.

import type { Rules } from "../api/types";
import { Icon, type IconName } from "../ui/Icon";
import type { Tone } from "../ui/Notice";
import { classes } from "../words";
import { type Judged, leavesDice } from "./judge";
import { Rolled, Who } from "./TurnSteps";
import "./turn-card.css";

interface Outcome {
  tone: Tone;
  icon: IconName;
  word: string;
}

const outcomes = {
  valid: { tone: "good", icon: "check", word: "Right!" },
  mistake: { tone: "bad", icon: "close", word: "Not quite" },
  stands: { tone: "warn", icon: "info", word: "Wrong, but it stays" },
  pass: { tone: "info", icon: "pass", word: "No move" },
  timeout: { tone: "warn", icon: "clock", word: "Time's up" },
  open: { tone: "info", icon: "edit", word: "Marked" },
} satisfies Record<string, Outcome>;

interface Props {
  rules: Rules;
  turn: Judged;
  name(seat: number): string;
  /** While the move can be challenged: what its square would score. Nothing shown then depends on whether it is right. */
  open?: { worth: number };
  large?: boolean;
}

/** What was claimed, whether it was right, and who gains. After a try at passed dice, it is about that try. */
export function TurnCard({ rules, turn, name, open, large }: Props) {
  const challenge = turn.challenge?.ignored ? undefined : turn.challenge;
  const steal = leavesDice(turn) ? challenge : undefined;
  const stolen = steal && (steal.outcome === "upheld" ? "valid" : "mistake");
  const verdict = turn.verdict === "mistake" && turn.marked ? "stands" : turn.verdict;
  const { tone, icon, word } = outcomes[open ? "open" : (stolen ?? verdict)];
  const { square, equation } = steal ?? turn;
  const gainer = challenge?.awarded_to ?? steal?.seat ?? turn.seat;
  const gain = open ? open.worth : (gainer === turn.seat ? turn.points : 0) + (challenge?.points ?? 0);
  return (
    <div class={classes("turn-card", `tone-${tone}`, large && "turn-card-large")} role="status">
      <span class="turn-card-icon">
        <Icon name={icon} />
      </span>
      <strong class={classes("turn-card-word", !large && square !== undefined && "visually-hidden")}>{word}</strong>{" "}
      {square !== undefined && (
        <span class="turn-card-claim">
          {equation ?? <Rolled rules={rules} dice={turn.dice} />} <Icon name="next" /> <b>{square}</b>
        </span>
      )}{" "}
      <span class="turn-card-gain">
        {challenge && <Icon name="flag" />}
        <Who child={{ seat: gainer, name: name(gainer) }} />{" "}
        <b>
          +{gain}
          {open && "?"}
        </b>
      </span>
    </div>
  );
}
