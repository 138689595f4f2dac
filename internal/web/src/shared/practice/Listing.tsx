import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import "./listing.css";

/** A list of Lines. With none, it shows nothing. */
export function Listing({ children }: { children: ComponentChildren[] }) {
  return children.length > 0 ? <ul class="listing">{children}</ul> : null;
}

/** A name and a few words about it. It is a link as a whole, or it has buttons alongside. */
export function Line(props: { name: string; detail: string; href?: string; children?: ComponentChildren }) {
  const words = (
    <span class="listing-words">
      <strong>{props.name}</strong>
      <small class="soft">{props.detail}</small>
    </span>
  );
  return (
    <li>
      {props.href ? (
        <a class="listing-link" href={props.href}>
          {words}
          <Icon name="next" />
        </a>
      ) : (
        words
      )}
      {props.children}
    </li>
  );
}
