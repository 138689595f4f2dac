// The second half of a double tap does nothing, on every screen. It would land on whatever the first half put under
// the finger, or do the same thing again. `mount` installs this, so no button needs a guard of its own.

/** How long after a tap, or after the change that it caused, another is taken for its second half. */
const doubleMs = 500;
/** A finger does not land twice on one pixel. */
const spotPixels = 40;
/** How long a tap's change may wait for the server. */
const answerMs = 5_000;

const controls = "button, a[href], input, select, textarea, label, summary, [role=button], [role=tab], [role=option]";
/** What is meant to be tapped twice running. Put `data-repeats` on such a button, or on a group of them. */
const repeating = "[data-repeats], select, textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface Tap {
  control: Element;
  x: number;
  y: number;
  /** On the events' own clock, which says when the finger came down, however busy the page was. */
  at: number;
  /** Its control is no longer under the finger. */
  replaced?: boolean;
}

const controlOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(controls) : null);
const isReplaced = ({ control, x, y }: Tap) => controlOf(document.elementFromPoint(x, y)) !== control;
const isNear = ({ x, y }: Tap, event: MouseEvent) => Math.hypot(event.clientX - x, event.clientY - y) <= spotPixels;

function isSecondHalf(first: Tap, press: PointerEvent): boolean {
  if (press.timeStamp - first.at > doubleMs) return false;
  const control = controlOf(press.target);
  if (control === first.control) return isNear(first, press) && !control.closest(repeating);
  // A question can open between two quick taps on a pad, so all of a new dialog counts as the same spot.
  const dialog = control?.closest("[role=dialog]");
  return isReplaced(first) && (isNear(first, press) || dialog?.contains(first.control) === false);
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  /** The press under way. A click from a keyboard, a label or a script has none, and is never ignored. */
  let press: "first" | "second" | undefined;
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, listener, true);

  listen("pointerdown", (event) => {
    press = last && isSecondHalf(last, event) ? "second" : "first";
  });
  // Otherwise it would still move the focus, and could open a list or the system's keyboard.
  listen("mousedown", (event) => press === "second" && event.preventDefault());
  listen("click", (event) => {
    if (press === "second") {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (press === "first") {
      const control = controlOf(event.target);
      last = control ? { control, x: event.clientX, y: event.clientY, at: event.timeStamp } : undefined;
    }
    press = undefined;
  });

  // Someone who has typed, or taken the mouse away, means the next click.
  listen("keydown", () => {
    last = press = undefined;
  });
  listen("pointermove", (event) => {
    if (last && event.pointerType === "mouse" && !isNear(last, event)) last = undefined;
  });

  new MutationObserver(() => {
    if (!last || last.replaced) return;
    const now = new Event("change").timeStamp;
    if (now - last.at < answerMs && isReplaced(last)) last = { ...last, at: now, replaced: true };
  }).observe(document.body, { childList: true, subtree: true });
}
