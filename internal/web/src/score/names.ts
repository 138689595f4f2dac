import type { Seat } from "../shared/api/types";
import { isolated } from "../shared/words";

const longest = 18;
const rightToLeft = /[\u0590-\u08ff]/;

/** Gives the name to call a seat by in a sentence. */
export type Namer = (seat: number | undefined) => string;

/** Only a name of two words is cut to its first: in a longer one, the first may be the family's. */
function familiar(name: string): string {
  const [first, ...rest] = name.split(" ");
  return first && rest.length === 1 && !first.endsWith(",") ? first : name;
}

export function namer(seats: readonly Seat[]): Namer {
  const names = seats.map(({ seat, name }) => {
    const shared = seats.some((other) => other.seat !== seat && familiar(other.name) === familiar(name));
    const letters = [...(shared ? name : familiar(name))];
    const text =
      letters.length > longest
        ? `${letters
            .slice(0, longest - 1)
            .join("")
            .trim()}…`
        : letters.join("");
    // Without isolating marks, the numbers and stops beside an Arabic or Hebrew name change places.
    return rightToLeft.test(text) ? isolated(text) : text;
  });
  return (seat) => names[(seat ?? 0) - 1] ?? "The player";
}
