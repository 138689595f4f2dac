import type { VNode } from "preact";
import type { Rules } from "../shared/api/types";
import { Die } from "../shared/ui/Die";
import { Fit } from "../shared/ui/Fit";
import { count, isolated, listed } from "../shared/words";
import { type Day, type RuleSet, ruleSets, type Tournament } from "./day";
import { Foot, Head, Page } from "./Page";
import { diceWords, endingWords, example, operationWords, scoreExample, scoringWords, stepWords } from "./ruleWords";
import { Topic } from "./Topic";

const tiebreakWords = {
  wins: "more games won",
  best_round: "the best single round",
  fewest_zeros: "fewer scoreless turns",
};

const oddWords = {
  stand_in: "If a child has no partner, an adult plays as a stand-in, and is not ranked.",
  trio: "With an odd number of children, one table plays with three.",
  bye: "If you have no partner for a round, it counts as the average of your other games.",
};

function WorkedExample({ rules }: { rules: Rules }) {
  const move = example(rules);
  if (!move) return null;
  return (
    <div class="example">
      <span class="dice">
        {[...move.dice.entries()].map(([place, value]) => (
          <Die key={place} value={value} faces={rules.dice[place]} />
        ))}
      </span>
      <p>
        <b>“{move.working}”</b>
        Touching two marks, {move.square} scores {scoreExample(rules, move.square)}.
      </p>
      <svg
        class="example-board"
        viewBox="0 0 90 90"
        role="img"
        aria-label="A square with marks at one side and one corner"
      >
        <path d="M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90" />
        <path class="example-marks" d="m8 38 14 14m0-14L8 52M68 8l14 14m0-14L68 22" />
        <circle cx="45" cy="45" r="13" />
        <text x="45" y="50">
          {move.square}
        </text>
      </svg>
    </div>
  );
}

function turnLines(rules: Rules): string[] {
  return [
    `Roll ${diceWords(rules)}.${rules.dice.includes(10) ? " On a 10-sided die, 0 means 10." : ""}`,
    `Make the number of a free square. Use each die exactly once, in two steps, with ${operationWords(rules)}.`,
    "Try a few ways, to find the square that scores most.",
    "Mark the square, and say your calculation out loud as you do. If you find nothing, pass and score 0.",
  ];
}

function challengeLines({ mistakes, steal }: Rules): (string | false)[] {
  return [
    mistakes === "zero"
      ? "A wrong calculation scores 0, and marks nothing."
      : "A mistake keeps its mark and its points unless someone challenges it. A square that is already marked never scores again.",
    "Think the other player is wrong? Challenge before the next roll. A turn can be challenged only once.",
    "If it was a mistake, the points for that square go to you, and the square is not marked.",
    "If it was right, the player gains 1 bonus point.",
    steal &&
      "When a player passes or runs out of time, you may challenge with a move of your own from the same dice. If it is right, you mark the square and take its points.",
  ];
}

function ribbonLines(tournament: Tournament): (string | false)[] {
  const { round_count: rounds, places, tiebreaks, participant_ribbons } = tournament;
  const winners = places === 1 ? "the highest total" : `the ${places} highest totals`;
  return [
    rounds > 1 && `You play ${rounds} rounds, each on a fresh board, and your points are added up.`,
    places > 0 &&
      `Ribbons go to ${winners} in each division${participant_ribbons ? ", and one to everyone else who plays" : ""}.`,
    tiebreaks.length > 0
      ? `A tie goes to ${tiebreaks.map((name) => tiebreakWords[name]).join(", then ")}. If it still stands, it is shared or played off.`
      : "Equal totals share a place, unless the organizer calls a play-off.",
    oddWords[tournament.odd_player],
  ];
}

function RulesPage({ tournament, set: { rules, divisions } }: { tournament: Tournament; set: RuleSet }) {
  const timed = rules.seconds !== null;
  return (
    <Page>
      <Head tournament={tournament} title="How to play Contig" />
      <Fit class="page-prose guide">
        {divisions.length > 0 && (
          <p class="guide-lead">
            These rules are for <b>{listed(divisions.map(isolated))}</b>.
          </p>
        )}
        <WorkedExample rules={rules} />
        <div class="guide-columns">
          <div>
            <Topic title="On your turn" steps lines={turnLines(rules)} />
            <Topic
              title="Scoring"
              lines={[scoringWords(rules), "Squares touch along a side or at a corner. Anyone's marks count."]}
            />
            <Topic
              title="At the table"
              lines={[
                tournament.first_turn === "roll"
                  ? "To see who starts, roll one die each. The lowest goes first, and a tie is rolled again."
                  : "The first name on the score sheet starts.",
                timed
                  ? `You have ${count(rules.seconds ?? 0, "second")} for a turn. If time runs out, you score 0.`
                  : "There is no time limit.",
                `If a die leaves the table or does not lie flat, roll all three again${timed ? ", with the clock started afresh" : ""}.`,
                "Hands off the dice once they are rolled. You may push them closer with a pencil.",
                rules.ends !== "line" && "Everyone may mark in the same color.",
              ]}
            />
          </div>
          <div>
            <Topic
              title="Fair arithmetic"
              lines={[
                "Dice are not digits: a 1 and a 2 do not make 12.",
                rules.operations.includes("/") && "Answers are exact, with no rounding and no remainders.",
                stepWords(rules),
              ]}
            />
            <Topic title="Mistakes and challenges" lines={challengeLines(rules)} />
            <Topic title="The end of a game" lines={endingWords(rules)} />
            <Topic title="Ribbons" lines={ribbonLines(tournament)} />
          </div>
        </div>
      </Fit>
      <Foot>Shake hands, and have fun!</Foot>
    </Page>
  );
}

/** A page for each rule set in use. Divisions that differ only in their board share one, if its example suits both. */
export function rulePages({ tournament }: Day): VNode[] {
  const worded = (rules: Rules) => ({ ...rules, preset: "", board: "", grid: example(rules), max_players: 0 });
  return ruleSets(tournament, worded).map((set) => (
    <RulesPage key={set.divisions.join()} tournament={tournament} set={set} />
  ));
}
