import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../words";
import { Button } from "./Button";
import "./dialog.css";

interface Props {
  title: ComponentChildren;
  /** Left out, the dialog has no Close button and must be answered. */
  onClose?(): void;
  /** Buttons that stay in view under the body. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

const focusable = ":is(button, input, select, textarea, a[href], summary, [tabindex]):not(:disabled, [tabindex='-1'])";

function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(focusable)];
  const [leaving, wrapTo] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
  const at = document.activeElement;
  if (at === leaving || at === dialog || !dialog.contains(at)) {
    event.preventDefault();
    wrapTo?.focus();
  }
}

/**
 * A modal dialog, open for as long as it is rendered. A child with `autofocus` gets the focus.
 * It is not a <dialog>, which Safari lacks before 15.4.
 */
export function Dialog({ title, onClose, actions, wide, class: extra, children }: Props) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    (box.current?.querySelector<HTMLElement>("[autofocus]") ?? box.current)?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const topmost = [...document.querySelectorAll(".dialog")].pop();
      if (!box.current || box.current !== topmost) return;
      if (event.key === "Escape") onClose?.();
      if (event.key === "Tab") keepFocusIn(box.current, event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [onClose]);

  return (
    <div class="dialog-shade">
      <div
        ref={box}
        class={classes("dialog", wide && "dialog-wide", extra)}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        tabIndex={-1}
      >
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          {onClose && <Button kind="quiet" icon="close" aria-label="Close" onClick={onClose} />}
        </div>
        {children && <div class="dialog-body">{children}</div>}
        {actions && <div class="dialog-actions">{actions}</div>}
      </div>
    </div>
  );
}
