import type { VNode } from "preact";
import type { Game, Rules } from "../shared/api/types";
import { Fit } from "../shared/ui/Fit";
import { isolated, listed } from "../shared/words";
import { type Choice, chosenGames, type Day, divisionsAt, ruleSets, type Tournament } from "./day";
import { aboutGame, Box, Foot, Head, Page } from "./Page";
import { diceWords, operationWords, scoringWords } from "./ruleWords";
import "./boards.css";

/** The space for a board, in millimetres. */
export interface Space {
  width: number;
  height: number;
}

const wholePage: Space = { width: 183, height: 176 };
const largestSquareMm = 36;

function columnsOf(grid: Rules["grid"]): number {
  return Math.max(...grid.map((row) => row.length));
}

export function squareMm(grid: Rules["grid"], { width, height }: Space): number {
  return Math.min(width / columnsOf(grid), height / grid.length, largestSquareMm);
}

export function Grid({ grid, space }: { grid: Rules["grid"]; space: Space }) {
  const columns = columnsOf(grid);
  const size = squareMm(grid, space);
  const digits = Math.max(...grid.flat().map((number) => String(number ?? "").length));
  const cells = grid.flatMap((row, r) => row.flatMap((number, c) => (number === null ? [] : { number, r, c })));
  return (
    <svg
      class="paper-board"
      viewBox={`0 0 ${columns * 100} ${grid.length * 100}`}
      style={{ width: `${size * columns}mm`, height: `${size * grid.length}mm` }}
      font-size={Math.min(38, 135 / digits)}
      role="img"
      aria-label={`A board of ${cells.length} squares`}
    >
      {cells.map(({ number, r, c }) => (
        <g key={`${r},${c}`} transform={`translate(${c * 100} ${r * 100})`}>
          <rect width="100" height="100" />
          <text x="50" y="50" dy="0.36em">
            {number}
          </text>
        </g>
      ))}
    </svg>
  );
}

interface Props {
  tournament: Tournament;
  rules: Rules;
  game?: Game;
  about?: string;
  caption: string;
}

function BoardPage({ tournament, rules, game, about, caption }: Props) {
  return (
    <Page>
      <Head tournament={tournament} title="Contig board" about={about}>
        <Box label="Round">{game?.round}</Box>
        <Box label="Table">{game?.table}</Box>
      </Head>
      <Fit class="board-caption">{caption}</Fit>
      <Grid grid={rules.grid} space={wholePage} />
      <Foot>
        Roll {diceWords(rules)}. Use each die once, with {operationWords(rules)}. {scoringWords(rules)}
      </Foot>
    </Page>
  );
}

export function gameBoard(tournament: Tournament, game: Game, division: string): VNode {
  return (
    <BoardPage
      key={game.id}
      tournament={tournament}
      rules={game.rules}
      game={game}
      about={aboutGame(tournament, game, division)}
      caption={listed(game.seats.map((seat) => isolated(seat.name)))}
    />
  );
}

/** A board for each game. Before any seating, or on request, one of each kind. */
export function boards(day: Day, choice: Choice): VNode[] {
  const { tournament } = day;
  if (choice.option || (day.rounds.length === 0 && !choice.round && !choice.gameIds)) {
    return ruleSets(tournament, (rules) => [rules.grid, rules.dice, rules.operations, rules.scoring]).map(
      ({ rules, divisions }) => (
        <BoardPage
          key={divisions.join()}
          tournament={tournament}
          rules={rules}
          caption={listed(divisions.map(isolated))}
        />
      ),
    );
  }
  const divisionOf = divisionsAt(day);
  return chosenGames(day, choice).map((game) => gameBoard(tournament, game, divisionOf(game)));
}
