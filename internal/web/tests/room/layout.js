// Lists what is cut off, spills out of its place, or is too small to read.
(frames, smallestPx) => {
  const faults = [];
  const say = (element, what) => faults.push(`"${element.textContent.slice(0, 50)}" (${element.tagName}) ${what}`);

  for (const frame of document.querySelectorAll(frames)) {
    const outer = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    const inset = (side) => (frame.matches(".page") ? Number.parseFloat(style[`padding${side}`]) : 0) - 2;
    for (const element of frame.querySelectorAll(":not(svg *, col, colgroup, .visually-hidden, .confetti *)")) {
      const box = element.getBoundingClientRect();
      if (box.width === 0) continue;
      const outside =
        box.left < outer.left + inset("Left") ||
        box.right > outer.right - inset("Right") ||
        box.top < outer.top + inset("Top") ||
        box.bottom > outer.bottom - inset("Bottom");
      if (outside) say(element, `spills out of .${frame.className}`);
      if (element.matches("td, th, .fit > div") && element.scrollWidth > element.clientWidth + 1) say(element, "is too wide");
      if (element.matches(".fit > div") && box.height > element.parentElement.clientHeight + 2) say(element, "is too tall");
      const hasWords = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (hasWords && size < smallestPx) say(element, `is only ${size}px`);
    }
  }
  return [...new Set(faults)].slice(0, 8);
}
