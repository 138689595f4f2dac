// Searching, sorting and dividing lists.

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A test for texts that hold every word of a search, whatever the case and accents. */
export function matcher(search: string): (...texts: string[]) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = words.length > 0 ? folded(texts.join(" ")) : "";
    return words.every((word) => text.includes(word));
  };
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

/** Reads "1, 3-5". It throws a sentence to show for anything else, or for a number out of range. */
export function readNumbers(text: string, least: number, most: number): number[] {
  const parts = text.replace(/\s*[-–]\s*/g, "-").split(/[\s,]+/);
  return parts.filter(Boolean).flatMap((part) => {
    const [, first, last = first] = part.match(/^(\d+)(?:-(\d+))?$/) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(least <= from && from <= to && to <= most)) {
      throw new Error(`“${part}” is not a number from ${least} to ${most}. Write a list such as “5, 7-9”.`);
    }
    return upTo(to - from + 1).map((n) => from + n - 1);
  });
}

/** Full pages of a size, and then the rest. */
export function inPages<Item>(items: readonly Item[], size: number): Item[][] {
  return upTo(Math.ceil(items.length / size)).map((page) => items.slice((page - 1) * size, page * size));
}

/** As few pages as inPages gives, but evenly filled, so that no child is alone on the last. */
export function inEvenPages<Item>(items: readonly Item[], most: number): Item[][] {
  const pages = Math.ceil(items.length / most);
  const edge = (page: number) => Math.ceil((page * items.length) / pages);
  return upTo(pages).map((page) => items.slice(edge(page - 1), edge(page)));
}

/** 1, 2, … n. */
export function upTo(n: number): number[] {
  return Array.from({ length: n }, (_, i) => i + 1);
}
