// One child who taps anything on the children's table, but for the partner's own buttons. The taps come from a script,
// so the guard against double taps lets both halves of one through.
(() => {
  const randomFrom = (seed) => () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  const drawn = () => new Promise((done) => setTimeout(done));
  const partners = ".agree-child:not(.seat-1)";

  function aim(random) {
    const front = [...document.querySelectorAll(".dialog")].pop() ?? document;
    const all = [...front.querySelectorAll("button:enabled, input")].filter((control) => !control.matches(partners));
    // Picked evenly, nearly every tap would be on a square, and a game would be spent waiting for judges.
    const chance = random();
    const part = chance < 0.25 ? ".square" : chance < 0.29 ? ".bar-button" : ":not(.square, .bar-button)";
    const some = all.filter((control) => control.matches(part));
    const from = some.length > 0 ? some : all.filter((control) => !control.matches(".bar-judge"));
    return from[Math.floor(random() * from.length)];
  }

  /** The dice that the turn in play shows, with the number of turns that came before it. */
  function rollShown() {
    const own = document.querySelector(".player-up") && !document.querySelector(".step-row .button:first-child")?.innerText.includes("Go back");
    const dice = [...document.querySelectorAll(".step-dice .die")].map((die) => Number(die.ariaLabel));
    if (!own || dice.length === 0) return [];
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith("contig.outbox."));
    return [{ after: entries.filter(([, entry]) => JSON.parse(entry).kind === "turn").length, dice }];
  }

  /** Taps until the child has had so many goes, or the game is over. Returns every roll that was shown. */
  window.tapAtRandom = async (seed, goes) => {
    const random = randomFrom(seed);
    Math.random = randomFrom(seed + 1);
    const rolls = [];
    for (let go = 0; go < goes && !document.querySelector(".seat-card-next"); go++) {
      const control = aim(random);
      const { x, y, width, height } = control.getBoundingClientRect();
      control.click();
      await drawn();
      rolls.push(...rollShown());
      const under = random() < 0.3 && document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
      if (under && !under.matches(partners)) under.click();
      browsertest.advance(random() < 0.02 ? 31_000 : 700);
      // The table's clocks are read ten times a second.
      await (document.querySelector(".step-go:disabled") && random() < 0.2 ? new Promise((done) => setTimeout(done, 110)) : drawn());
      rolls.push(...rollShown());
    }
    return rolls;
  };
})();
