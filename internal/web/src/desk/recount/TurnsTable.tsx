import type { Judged } from "../../shared/game/judge";
import { upTo } from "../../shared/lists";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes } from "../../shared/words";
import type { Sheet } from "../day/day";
import { miscount, type Reading } from "./reading";

function moveWords({ verdict, square }: Judged): string {
  if (verdict === "pass") return "pass";
  if (verdict === "timeout") return "time";
  return verdict === "mistake" ? `${square ?? ""} wrong` : String(square);
}

interface TurnProps {
  turn: Judged;
  /** What the sheet has for its points, where that is wrong. */
  written?: number;
  names: string[];
  chosen: boolean;
  onPick(): void;
}

function Turn({ turn, written, names, chosen, onPick }: TurnProps) {
  const differs = written !== undefined;
  const { challenge } = turn;
  return (
    <button
      type="button"
      class={classes("typed-turn", differs && "typed-turn-differs")}
      aria-pressed={chosen}
      onClick={onPick}
    >
      <span class="soft">{turn.dice.join("·")}</span> <span>{moveWords(turn)}</span> <b>{turn.points}</b>
      {differs && <small>The sheet says {written}</small>}
      {challenge && (
        <small>
          Challenged
          {challenge.awarded_to && (
            <>
              : +{challenge.points} <bdi>{names[challenge.awarded_to - 1]}</bdi>
            </>
          )}
        </small>
      )}
    </button>
  );
}

interface Props {
  sheet: Sheet;
  reading: Reading;
  editing?: number;
  onPick(line: number): void;
}

/** The turns with the engine's points, laid out as on the paper so that the two can be read side by side. */
export function TurnsTable({ sheet, reading, editing, onPick }: Props) {
  const { judge } = reading;
  const names = sheet.seats.map(({ name }) => name);
  const columns = upTo(names.length).map((seat) => ({ seat, own: judge.turns.filter((turn) => turn.seat === seat) }));
  return (
    <table class="typed-turns">
      <thead>
        <tr>
          <th scope="col">Turn</th>
          {columns.map(({ seat }) => (
            <th key={seat} scope="col" class={`seat-${seat}`}>
              <SeatMark seat={seat} /> <bdi>{names[seat - 1]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {upTo(Math.max(...columns.map(({ own }) => own.length))).map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {columns.map(({ seat, own }) => {
              const turn = own[row - 1];
              return (
                <td key={seat}>
                  {turn && (
                    <Turn
                      turn={turn}
                      written={miscount(reading, turn)}
                      names={names}
                      chosen={editing === turn.number - 1}
                      onPick={() => onPick(turn.number - 1)}
                    />
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {judge.players.map(({ total }, i) => (
            <td key={columns[i]?.seat}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
