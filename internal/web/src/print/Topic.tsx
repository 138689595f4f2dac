import type { ComponentChildren } from "preact";
import "./topic.css";

type Line = ComponentChildren;

/** A heading and its points, leaving out those that are false or empty. */
export function Topic({ title, steps, lines }: { title: string; steps?: boolean; lines: Line[] }) {
  const List = steps ? "ol" : "ul";
  return (
    <section class="topic">
      <h3>{title}</h3>
      <List>{[...lines.entries()].map(([place, line]) => line && <li key={place}>{line}</li>)}</List>
    </section>
  );
}
