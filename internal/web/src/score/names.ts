import type { Seat } from "../shared/api/types";
import { isolated, wholeName } from "../shared/words";

const longest = 18;
const rightToLeft = /[\u0590-\u08ff]/;

/** Gives the name to call a seat by in a sentence. */
export type Namer = (seat: number | undefined) => string;

/** Only a name of two words is cut to its first: in a longer one, the first may be the family's. */
function familiar(name: string): string {
  const [first, ...rest] = name.split(" ");
  return first && rest.length === 1 && !first.endsWith(",") ? first : name;
}

function cutShort(name: string): string {
  const letters = [...name];
  if (letters.length <= longest) return name;
  return `${letters
    .slice(0, longest - 1)
    .join("")
    .trim()}…`;
}

/** Each seat gets the shortest form of its name that no other at the table has. */
export function namer(seats: readonly Seat[]): Namer {
  const forms = seats.map((seat) => [
    cutShort(familiar(seat.name)),
    cutShort(seat.name),
    wholeName({ ...seat, name: cutShort(seat.name) }),
  ]);
  const names = seats.map((seat, i) => {
    const text = forms[i]?.find((form, n) => forms.every((other, j) => j === i || other[n] !== form)) ?? seat.name;
    // Without isolating marks, the numbers and stops beside an Arabic or Hebrew name change places.
    return rightToLeft.test(text) ? isolated(text) : text;
  });
  return (seat) => names[(seat ?? 0) - 1] ?? "The player";
}
