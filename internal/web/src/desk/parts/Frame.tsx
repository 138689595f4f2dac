import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { href } from "../../shared/fragment";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { Logo } from "../../shared/ui/Logo";
import { classes } from "../../shared/words";
import "./frame.css";

interface Props {
  /** For the browser's tab. */
  title?: string;
  account?: Schema<"Account">;
  /** Goes on in the header's color, under the top line. */
  banner?: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

/** The header and the column of every page. */
export function Frame({ title, account, banner, narrow, children }: Props) {
  useEffect(() => {
    document.title = title ? `${title} · Contig` : "Contig";
  }, [title]);
  return (
    <>
      <header class="masthead">
        <div class="column masthead-line">
          <a href={href({})} class="masthead-logo">
            <Logo />
          </a>
          {account && (
            <nav aria-label="Desk">
              <a href={href({})}>Tournaments</a>
              <a href={href({ page: "account" })}>Account</a>
            </nav>
          )}
        </div>
        {banner && <div class="column">{banner}</div>}
      </header>
      <main class={classes("column page", narrow && "page-narrow")}>{children}</main>
    </>
  );
}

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

/** A link that opens beside the desk, and looks like a button. */
export function NewTab(props: { href: string; icon: IconName; class?: string; onClick?(): void; children: string }) {
  return (
    <a class={classes("button", props.class)} href={props.href} target="_blank" rel="noopener" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.children}
    </a>
  );
}
