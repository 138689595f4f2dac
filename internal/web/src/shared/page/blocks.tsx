// What a page inside a Frame is made of.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../ui/Icon";
import { classes } from "../words";

/** A page's title and a line about it, with its buttons alongside. */
export function Heading(props: { title: string; about?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="spread heading">
      <div>
        <h2>{props.title}</h2>
        {props.about && <p class="soft">{props.about}</p>}
      </div>
      {props.children && <div class="row">{props.children}</div>}
    </div>
  );
}

interface CardProps {
  title: ComponentChildren;
  icon?: IconName;
  about?: ComponentChildren;
  /** The card is straight under the page's h1. */
  top?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, icon, about, top, class: extra, children }: CardProps) {
  const Title = top ? "h2" : "h3";
  return (
    <section class={classes("card stack", extra)}>
      <div>
        <Title class="card-title">
          {icon && <Icon name={icon} />}
          <span>{title}</span>
        </Title>
        {about && <p class="soft">{about}</p>}
      </div>
      {children}
    </section>
  );
}

/** A link that opens in a new tab, and looks like a button. */
export function NewTab(props: { href: string; icon: IconName; class?: string; onClick?(): void; children: string }) {
  return (
    <a class={classes("button", props.class)} href={props.href} target="_blank" rel="noopener" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.children}
    </a>
  );
}
