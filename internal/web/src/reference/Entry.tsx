import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  id: string;
  /** The address's fragment. The entry opens when that names it. */
  target: string;
  summary: ComponentChildren;
  /** Called only while it is open, which keeps the page small. */
  children: () => ComponentChildren;
}

export function Entry({ id, target, summary, children }: Props) {
  const [open, setOpen] = useState(false);
  const heading = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (target !== id) return;
    setOpen(true);
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [target, id]);
  return (
    <details id={id} class="entry" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={heading}>{summary}</summary>
      {open && <div class="entry-body">{children()}</div>}
    </details>
  );
}
