// What the Go steps need inside a page. It runs before the page's own scripts.
(() => {
  const controls = "button, a[href], input, select, textarea, summary, [role=button], [role=tab], [role=option]";
  const tidy = (text) => (text ?? "").replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim();
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const nameOf = (element) => tidy(element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).innerText);
  const front = () => [...document.querySelectorAll("[aria-modal=true], dialog[open]")].pop() ?? document;
  const visibleControls = () => [...front().querySelectorAll(controls)].filter(shown);

  function find(selector, name) {
    const candidates = visibleControls().filter((element) => !selector || element.closest(selector));
    const exact = candidates.filter((element) => nameOf(element) === name);
    const starts = (element) => nameOf(element).startsWith(name) && !/[\p{L}\p{N}]/u.test(nameOf(element)[name.length]);
    return (exact.length > 0 ? exact : candidates.filter(starts)).find((element) => !element.matches(":disabled"));
  }

  function inScrollingList(element) {
    for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
      if (/auto|scroll/.test(getComputedStyle(box).overflowY)) return true;
    }
    return false;
  }

  // The layout can shift between aiming at a control and pressing. A press that
  // lands anywhere else is swallowed, so that the step can aim again.
  let aimedAt = null;
  const isOn = (element, target) => element.contains(target) || element.labels?.[0]?.contains(target);
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const guard = (event) => {
      if (!aimedAt || !event.isTrusted) return;
      if (!isOn(aimedAt, event.target)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (type === "click") {
        aimedAt = null;
      }
    };
    window.addEventListener(type, guard, true);
  }

  window.browsertest = {
    text: () => tidy(document.body.innerText),

    painted: () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))),

    /** The middle of a control, once nothing covers it. */
    aim(selector, name) {
      const element = find(selector, name);
      if (!element) return [];
      // The mouse comes from elsewhere, so that no step is taken for the second half of a double tap.
      window.dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX: -1000, clientY: -1000 }));
      for (const block of ["nearest", "center"]) {
        element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
        const box = element.getBoundingClientRect();
        const point = [box.x + box.width / 2, box.y + box.height / 2];
        if (isOn(element, document.elementFromPoint(...point))) {
          aimedAt = element;
          return point;
        }
      }
      return [];
    },

    /** Whether the control last aimed at is still without its click. */
    missed() {
      const missed = aimedAt !== null;
      aimedAt = null;
      return missed;
    },

    choose(label, text) {
      const select = find("select", label);
      const option = [...(select?.options ?? [])].find((candidate) => tidy(candidate.text) === text);
      if (!option) return false;
      select.value = option.value;
      for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    },

    async violations() {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      // Preloading would fetch style sheets, which fails while a test has the network cut.
      const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${tidy(node.failureSummary)}`),
      );
    },

    wrongWords() {
      if (location.pathname === "/reference") return [];
      const found = tidy(document.body.innerText).match(/(?<![\w@/.=-])[a-z]+_[a-z_]+(?![\w@]|\.\w)|\bspare adults?\b|\bgroups?\b/gi);
      return (found ?? []).map((word) => `"${word}" is not a word for the screens`);
    },

    overflows() {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const faults = visibleControls()
        .filter((element) => {
          const box = element.getBoundingClientRect();
          const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
          return outside && !inScrollingList(element);
        })
        .map((element) => `"${nameOf(element)}" is off the screen`);
      if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
        faults.push(`the page scrolls: it is ${scrollWidth} by ${scrollHeight}`);
      }
      return faults;
    },

    smallTargets(except) {
      return visibleControls()
        .filter((element) => !except || !element.matches(except))
        .flatMap((element) => {
          const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
          return Math.min(width, height) < 43.99 ? [`"${nameOf(element)}" is only ${width} by ${height}`] : [];
        });
    },

    // The time that has passed is kept in window.name, which outlives a reload.
    freezeClock(epoch) {
      const passed = () => Number(window.name) || 0;
      const atLoad = passed();
      performance.now = () => 1000 + passed() - atLoad;
      Date.now = () => epoch + passed();
    },

    advance(ms) {
      window.name = String((Number(window.name) || 0) + ms);
    },
  };
})();
