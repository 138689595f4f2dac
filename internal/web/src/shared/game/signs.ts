// How arithmetic is written and said for children.

export const operations = {
  "+": { sign: "+", said: "plus", doing: "adding" },
  "-": { sign: "−", said: "minus", doing: "subtracting" },
  "*": { sign: "×", said: "times", doing: "multiplying" },
  "/": { sign: "÷", said: "divided by", doing: "dividing" },
} as const;

/** For a sum of only + and −, where brackets round the first step change nothing. */
export function unbracketed(equation: string): string {
  return equation.replace(/^\((.*)\)/, "$1");
}

/** Spaces an equation out for young readers. */
export function spaced(equation: string): string {
  return equation.replace(/\s*([+−×÷=])\s*/g, "\u00a0$1\u00a0");
}
