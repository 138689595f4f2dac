import type { Schema } from "../../shared/api/types";
import { operations, spaced } from "../../shared/game/signs";
import { dayOf } from "../../shared/practice/words";
import { Dice } from "../../shared/ui/Die";
import { count, listed } from "../../shared/words";
import { Chart } from "./Chart";
import "./season.css";

type Tally = Schema<"Tally">;

const share = ({ points, offered }: Tally) => (offered > 0 ? Math.round((100 * points) / offered) : undefined);
const seconds = ({ median_ms }: Tally) => (median_ms === null ? undefined : Math.round(median_ms / 1000));

const sum = (scores: number[]) => scores.reduce((total, score) => total + score, 0);
const mean = (scores: number[]) =>
  scores.length > 0 ? Math.round((10 * sum(scores)) / scores.length) / 10 : undefined;

function Figure({ value, unit = "", children }: { value?: number; unit?: string; children: string }) {
  return (
    <li>
      <strong>{value === undefined ? "–" : `${value}${unit}`}</strong> {children}
    </li>
  );
}

/** The page that goes home to a parent. However long the season, it fits one sheet. */
export function Season({ report }: { report: Schema<"ChildReport"> }) {
  const { child, season, days, games } = report;
  const span = [...new Set([days[0], days[days.length - 1]])].map((day) => day && dayOf(day.date)).join(" to ");
  const scoresOf = (some: typeof games) => some.flatMap(({ score }) => score ?? []);
  const scores = scoresOf(games);
  const onPaper = games.filter(({ paper }) => paper).length;
  return (
    <article class="card season">
      <header>
        <h2>{child.name}</h2>
        <p class="soft">
          Contig, {span} · {count(games.length, "game")}
          {onPaper > 0 && `, ${onPaper} of them on paper`}
          {season.turns > 0 && ` · ${count(season.turns, "turn")}`}
          {season.turns > 0 && scores.length > 0 && ` · ${mean(scores)} points a game`}
        </p>
      </header>
      {season.turns > 0 ? (
        <Turns report={report} />
      ) : (
        <>
          <ul class="figures">
            <Figure value={mean(scores)}>points a game</Figure>
            <Figure value={sum(scores)}>points in all</Figure>
            <Figure value={Math.max(...scores)}>in the best game</Figure>
          </ul>
          <div class="one-chart">
            <Chart
              title="Points a game"
              days={days.map(({ date }) => ({
                date,
                value: mean(scoresOf(games.filter((game) => game.date === date))),
              }))}
              unit=""
              top={30}
            />
          </div>
          <p class="soft small">
            These games have totals alone. Score one on a tablet, or type its sheet in turn by turn, to see which
            squares were found and which were missed.
          </p>
        </>
      )}
    </article>
  );
}

/** What only recorded turns can show. */
function Turns({ report }: { report: Schema<"ChildReport"> }) {
  const { season, days, examples, never_used } = report;
  const over = (measure: (tally: Tally) => number | undefined) =>
    days.filter(({ tally }) => tally.turns > 0).map(({ date, tally }) => ({ date, value: measure(tally) }));
  const busiest = Math.max(1, ...report.operations.map(({ turns }) => turns));
  const squaresOnly = season.turns - season.passes - season.timeouts - season.mistakes - season.equations;
  return (
    <>
      <ul class="figures">
        <Figure value={share(season)} unit="%">
          {`of the points on offer: ${season.points}\u00a0of\u00a0${season.offered}`}
        </Figure>
        <Figure value={season.found_best}>{`of ${count(season.turns_with_move, "turn")} found the best square`}</Figure>
        <Figure
          value={season.missed_passes}
        >{`of ${count(season.passes, "pass", "passes")} had a move to find`}</Figure>
        <Figure value={seconds(season)} unit=" s">
          for a typical turn
        </Figure>
      </ul>
      <div class="charts">
        <Chart title="Points, of those on offer" days={over(share)} unit="%" top={100} />
        <Chart title="Passes that had a move" days={over((tally) => tally.missed_passes)} unit="" top={4} />
        <Chart title="Time for a turn" days={over(seconds)} unit=" s" top={20} />
      </div>
      <div class="season-pair">
        <section>
          <h3>Operations used</h3>
          <ul class="uses">
            {report.operations.map(({ operation, turns }) => (
              <li key={operation}>
                <span>
                  <strong>{operations[operation].sign}</strong> {operations[operation].doing}
                </span>
                <span class="uses-bar" style={{ "--part": turns / busiest }} />
                <span>{turns > 0 ? count(turns, "turn") : squaresOnly > 0 ? "not seen" : "never"}</span>
              </li>
            ))}
          </ul>
          {never_used.length > 0 && (
            <p>
              <strong>Next to try:</strong> {listed(never_used.map((operation) => operations[operation].doing))}.
            </p>
          )}
          {squaresOnly > 0 && (
            <p class="soft small">
              On {count(squaresOnly, "turn")} only the square was recorded. Those count an operation only if the square
              cannot be made without it.
            </p>
          )}
        </section>
        <section>
          <h3>Rolls to try again at home</h3>
          {examples.length === 0 && <p>None: no better square was missed.</p>}
          <ul class="rolls-again">
            {examples.map(({ turn, best }) => (
              <li key={turn.id}>
                <Dice values={turn.dice} />
                <span>
                  <strong>{spaced(`${best.equation}=${best.square}`)}</strong>
                  <span class="soft small">
                    Worth {best.points}; the turn scored {turn.verdict === "valid" ? turn.points : 0}.
                  </span>
                </span>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <p class="soft small">
        In Contig a child rolls three dice, and uses each once to make a number on the board. The points on offer are
        what the best square of each roll would have scored.
      </p>
    </>
  );
}
