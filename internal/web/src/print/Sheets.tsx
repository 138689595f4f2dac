import type { VNode } from "preact";
import type { Game, Rules, Seat } from "../shared/api/types";
import { inEvenPages, upTo } from "../shared/lists";
import { ordinalWord } from "../shared/results/wording";
import { roomOf, roundTime } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { count, dotted, isolated } from "../shared/words";
import { type Choice, chosenGames, type Day, divisionsAt, ruleSets, type Tournament } from "./day";
import { aboutGame, Box, Foot, Head, Page } from "./Page";
import "./sheets.css";

/** Also the rows of a game that has no set length. */
const rowsPerPage = 20;

export interface Sheet {
  tournament: Tournament;
  rules: Rules;
  seats: number;
  /** Left out for a blank sheet, as is its number. */
  game?: Game;
  number?: number;
  division?: string;
}

export interface GameSheet extends Sheet {
  game: Game;
  division: string;
}

/** A tournament's table has at most three seats, and a recount needs the dice of each. A fuller one has room for less. */
function columnsFor(seats: number): string[] {
  return seats <= 3 ? ["Dice", "Square", "Points", "Challenge"] : ["Points", "Challenge"];
}

/** It names the room only for a child who changes rooms. */
function nextWords({ tournament, game }: Sheet, seat: Seat | undefined): string {
  if (seat?.next_bye) return "Next round: a bye";
  if (!seat?.next_table) return "";
  const room = roomOf(tournament, seat.next_table);
  const time = roundTime(tournament, (game?.round ?? 0) + 1);
  const where = room && room !== game?.room ? `, ${isolated(room)}` : "";
  return `Next round: table ${seat.next_table}${where}${time && `, at ${time}`}`;
}

function SeatHead({ tournament, game, seat }: Sheet & { seat: number }) {
  const player = game?.seats[seat - 1];
  const byRoll = tournament.first_turn === "roll";
  return (
    <>
      <Fit class="sheet-role">
        {byRoll && <span class="tick" />}
        {dotted(
          byRoll ? "Started" : `${ordinalWord(seat)} player`,
          player?.stand_in && "not ranked",
          Boolean(player?.extra_seconds) && `${count(player?.extra_seconds ?? 0, "extra second")} a turn`,
        )}
      </Fit>
      <Fit class="sheet-name">{player?.name}</Fit>
    </>
  );
}

export function TurnGrid({ sheet, turns }: { sheet: Sheet; turns: number[] }) {
  const seats = upTo(sheet.seats);
  const columns = columnsFor(sheet.seats);
  const cells = seats.flatMap((seat) =>
    columns.map((column, i) => ({ key: `${seat} ${column}`, column, class: i === 0 ? "sheet-edge" : undefined })),
  );
  return (
    <table class="sheet-turns" style={{ "--rows": Math.max(turns.length, 8) }}>
      <colgroup>
        <col class="sheet-turn" />
        {cells.map(({ key, column }) => (
          <col key={key} class={column === "Dice" && sheet.seats < 3 ? "sheet-dice" : undefined} />
        ))}
      </colgroup>
      <thead>
        <tr>
          <th rowSpan={2}>Turn</th>
          {seats.map((seat) => (
            <th key={seat} colSpan={columns.length} class="sheet-edge sheet-seat">
              <SeatHead {...sheet} seat={seat} />
            </th>
          ))}
        </tr>
        <tr>
          {cells.map(({ key, column, class: edge }) => (
            <th key={key} class={edge}>
              <Fit class="sheet-column">{column}</Fit>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {turns.map((turn) => (
          <tr key={turn}>
            <th scope="row">{turn}</th>
            {cells.map(({ key, column, class: edge }) => (
              <td key={key} class={edge}>
                {column === "Challenge" && <span class="challenge-box">+</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Totals({ sheet, last }: { sheet: Sheet; last: boolean }) {
  return (
    <div class={sheet.seats > 3 ? "sheet-totals sheet-crowded" : "sheet-totals"}>
      {upTo(sheet.seats).map((seat) => (
        <div key={seat}>
          <Box label={last ? "Total" : "Total so far"} heavy />
          {last && <Box label="Initials" />}
          {last && <Fit class="sheet-next">{nextWords(sheet, sheet.game?.seats[seat - 1])}</Fit>}
        </div>
      ))}
    </div>
  );
}

export function SheetHead({ sheet, title }: { sheet: Sheet; title: string }) {
  const { tournament, game, number, division = "" } = sheet;
  return (
    <Head tournament={tournament} title={title} about={game && aboutGame(tournament, game, division)}>
      <Box label="Round">{game?.round}</Box>
      <Box label="Table">{game?.table}</Box>
      <Box label="Sheet number" heavy>
        {number}
      </Box>
    </Head>
  );
}

/** A game too long for one page goes on to more. */
export function sheetPages(sheet: Sheet, key: string): VNode[] {
  const { rules, game } = sheet;
  const pages = inEvenPages(upTo(rules.turns ?? rowsPerPage), rowsPerPage);
  return pages.map((turns, i) => (
    <Page key={`${key} ${turns[0]}`}>
      <SheetHead sheet={sheet} title="Score sheet" />
      <TurnGrid sheet={sheet} turns={turns} />
      <Totals sheet={sheet} last={i === pages.length - 1} />
      <div class="sheet-end">
        <p>
          Points won in a challenge go in the Challenge box of the player who won them. A total is that player's points
          and challenge points together.
        </p>
        <Box label="Scorekeeper's initials" />
      </div>
      <Foot page={i + 1} of={pages.length}>
        {game
          ? "Hand this sheet in at the desk."
          : "Fill in the names, round and table, and hand this sheet in at the desk."}
      </Foot>
    </Page>
  ));
}

export function chosenSheets(day: Day, choice: Choice): GameSheet[] {
  const numbers = new Map(day.sheets.map((sheet) => [sheet.game_id, sheet.number]));
  const divisionOf = divisionsAt(day);
  return chosenGames(day, choice).map((game) => ({
    tournament: day.tournament,
    rules: game.rules,
    seats: game.seats.length,
    game,
    number: numbers.get(game.id),
    division: divisionOf(game),
  }));
}

export function sheets(day: Day, choice: Choice): VNode[] {
  return chosenSheets(day, choice).flatMap((sheet) => sheetPages(sheet, sheet.game.id));
}

/** One of each length of game, and one more for a table of three where there may be one. */
export function blankSheets({ tournament }: Day): VNode[] {
  const sizes = tournament.odd_player === "trio" ? [2, 3] : [2];
  return ruleSets(tournament, (rules) => rules.turns ?? rowsPerPage).flatMap(({ rules }) =>
    sizes.flatMap((seats) => sheetPages({ tournament, rules, seats }, `${rules.turns} ${seats}`)),
  );
}
