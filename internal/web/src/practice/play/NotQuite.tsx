import type { Reason } from "../../shared/game/arithmetic";
import { upTo } from "../../shared/lists";
import { Say } from "../voice/ReadAloud";
import "./teaching.css";

/** Any more are too many to count. */
const mostDots = 40;

function Dots({ count }: { count: number }) {
  return (
    <span class="dots" aria-hidden="true">
      {count <= mostDots && upTo(count).map((dot) => <i key={dot} />)}
    </span>
  );
}

interface Props {
  fault: Reason;
  /** What the sum comes to, if that is a whole number. */
  made?: number;
  square: number;
  /** Shows both numbers as dots to count. */
  dots: boolean;
}

function why({ fault, made, square }: Props): string {
  if (fault === "division_by_zero") return "Nothing can be divided by zero.";
  if (fault === "negative_step" || (made ?? 0) < 0) return "That takes away more than you have.";
  if (fault === "fraction_step" || made === undefined) return "That does not divide evenly.";
  return `That makes ${made}, not ${square}.`;
}

/** A wrong sum, told kindly: what it makes, beside what the square needs. */
export function NotQuite(props: Props) {
  const { fault, made, square, dots } = props;
  const words = `Good try! ${why(props)}`;
  const countable = fault === "wrong_result" && made !== undefined && made >= 0;
  return (
    <div class="not-quite" role="status">
      <svg class="not-quite-face" viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="22" />
        <path d="M16 19v3m16-3v3M12 14l7-2m10-1 7 3M17 32q8 4 15-2" />
      </svg>
      <p>{words}</p>
      <Say>{`${words} Try again.`}</Say>
      {dots && (
        <div class="not-quite-counts">
          {countable && (
            <>
              <b>= {made}</b>
              <Dots count={made} />
            </>
          )}
          <b class="not-quite-square">{square}</b>
          <Dots count={square} />
        </div>
      )}
    </div>
  );
}
