function words(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase();
  return plain.split(/[\s,]+/).filter(Boolean);
}

/** 2 for a good match, 1 for a possible one, and 0 for none. */
function score(shortName: string, typed: string[]): number {
  const parts = words(shortName);
  const initials = parts.filter((part) => part.endsWith(".")).map((part) => part.slice(0, -1));
  const given = parts.find((part) => !part.endsWith("."));
  const begins = (initial: string) => typed.some((word) => word.startsWith(initial));

  if (given === undefined) {
    if (typed.length === 1) return initials.some(begins) ? 1 : 0;
    return initials.every(begins) ? 2 : 0;
  }
  if (given.startsWith("*")) return typed.some((word) => word.includes(given.slice(1))) ? 2 : 0;
  const at = typed.findIndex((word) => given.startsWith(word) && (typed.length === 1 || word.length > 1));
  if (at < 0) return 0;
  const others = typed.filter((_, i) => i !== at);
  return initials.every((initial) => others.some((word) => word.startsWith(initial))) ? 2 : 1;
}

/**
 * The children whom a parent may mean. The page has only short names, such as "Ada L.", "N. Á." and "*明",
 * and the parent may well type a whole one, without its accents.
 */
export function search<Named extends { name: string }>(children: readonly Named[], query: string): Named[] {
  const typed = words(query).map((word) => word.replace(/\.$/, ""));
  if (typed.length === 0) return [...children];
  const scores = children.map((child) => score(child.name, typed));
  const least = typed.length > 1 && scores.includes(2) ? 2 : 1;
  return children.filter((_, i) => (scores[i] ?? 0) >= least);
}
