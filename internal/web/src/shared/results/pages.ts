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
