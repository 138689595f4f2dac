import type { VNode } from "preact";
import type { Rules } from "../shared/api/types";
import { Fit } from "../shared/ui/Fit";
import { count, isolated, listed } from "../shared/words";
import { type Day, ruleSets, type Tournament } from "./day";
import { Foot, Head, Page } from "./Page";
import { scoringWords } from "./ruleWords";
import { Topic } from "./Topic";

/** A sentence about the rules, said once, or once for each group of divisions where they differ. */
function byDivision(tournament: Tournament, sentence: (rules: Rules) => string): string[] {
  return ruleSets(tournament, sentence).map(({ rules, divisions }) =>
    divisions.length > 0 ? `${listed(divisions.map(isolated))}: ${sentence(rules)}` : sentence(rules),
  );
}

function pace({ turns, seconds }: Rules): string {
  const time = seconds ? `${count(seconds, "second")} a turn` : "no time limit";
  return turns ? `${count(turns, "turn")} each, with ${time}.` : `No set number of turns, and ${time}.`;
}

function mistakes(rules: Rules): string {
  return rules.mistakes === "zero"
    ? "Check every calculation. A wrong one scores 0, and its mark comes off the board."
    : "Say nothing about a wrong calculation. It scores unless the other child challenges it.";
}

export function instructions({ tournament }: Day): VNode[] {
  return [
    <Page key="instructions">
      <Head tournament={tournament} title="For the scorekeeper" />
      <Fit class="page-prose guide">
        <p class="guide-lead">
          Thank you for helping! The children roll, calculate and mark the board. You keep the time and the score.{" "}
          <b>Never hint at a square.</b>
        </p>
        <Topic
          title="Today's games"
          lines={[pace, scoringWords, mistakes].flatMap((sentence) => byDivision(tournament, sentence))}
        />
        <div class="guide-columns">
          <Topic
            title="With a tablet"
            steps
            lines={[
              "Scan the code on the table's card, or type its short code. Check the children's names.",
              "For each turn, tap the three dice, then the square that the child marks. The first die starts the clock.",
              "If the child finds nothing, tap “No move”. For a challenge, tap “Challenge” before the next roll.",
              "At the chime, you decide: “Time's up”, or “Marked in time” if the pen beat your tap.",
              "A wrong tap does no harm. Tap “Undo”, or correct any turn before you confirm the sheet.",
              "After the last turn, confirm the sheet and tell the children their next tables.",
            ]}
          />
          <Topic
            title="On paper"
            steps
            lines={[
              "Check the round, the table and the names on the sheet. If a name is wrong, ask at the desk.",
              "Time each turn from the roll, or follow the room's clock. Allow any extra seconds that the sheet gives a child.",
              "Write each turn's square and points in its row. A pass, or running out of time, is 0.",
              "Put points won in a challenge in the winner's Challenge box.",
              "Add up each child's points and challenge points. Both children initial the totals, and so do you.",
              "Take the sheet to the desk straight away.",
            ]}
          />
        </div>
        <Topic
          title="If something goes wrong"
          lines={[
            <>
              <b>The Wi-Fi drops.</b> Keep scoring, and do not reload or close the page. The corner counts what is
              waiting, and says “Saved” once it is sent.
            </>,
            <>
              <b>The tablet dies.</b> Scan the card with another one. Or ask the desk for the scores so far, and finish
              on a blank score sheet.
            </>,
            <>
              <b>The children disagree, or one is missing.</b> Pause the clock, and raise your hand for the organizer.
            </>,
          ]}
        />
      </Fit>
      <Foot>The page “How to play Contig” has the full rules.</Foot>
    </Page>,
  ];
}
