import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { number } from "../words";
import { Button } from "./Button";

interface Props<T> {
  items: readonly T[];
  size: number;
  /** What the items are, in the plural. */
  what: string;
  /** When this changes, as a search does, the list goes back to its first page. */
  filter?: string;
  children(items: T[]): ComponentChildren;
}

/** Draws a page of a list at a time, so that a gym of thousands is as quick as a classroom. */
export function Paged<T>({ items, size, what, filter, children }: Props<T>) {
  const [chosen, setChosen] = useState({ page: 0, filter });
  const top = useRef<HTMLDivElement>(null);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(chosen.filter === filter ? chosen.page : 0, last);
  function turn(by: number) {
    setChosen({ page: page + by, filter });
    top.current?.scrollIntoView({ block: "start" });
  }
  return (
    <div class="stack paged" ref={top}>
      {children(items.slice(page * size, (page + 1) * size))}
      {last > 0 && (
        <div class="pager" data-repeats>
          <Button
            size="small"
            icon="back"
            aria-label={`Previous ${what}`}
            disabled={page === 0}
            onClick={() => turn(-1)}
          />
          <span role="status">
            {number(page * size + 1)}–{number(Math.min((page + 1) * size, items.length))} of {number(items.length)}{" "}
            {what}
          </span>
          <Button
            size="small"
            icon="next"
            aria-label={`Next ${what}`}
            disabled={page === last}
            onClick={() => turn(1)}
          />
        </div>
      )}
    </div>
  );
}
