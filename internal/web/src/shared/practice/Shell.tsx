import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { classes } from "../words";
import { LinkNotice } from "./LinkNotice";
import { who } from "./player";
import "./shell.css";

interface Props {
  title: string;
  /** The words on the way back to the start. Left out, this is the start. */
  back?: string;
  tools?: ComponentChildren;
  /** What is printed in place of the page. */
  paper?: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({ title, back, tools, paper, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <header class="top">
        {back ? (
          <a class="button button-quiet" href="#start">
            <Icon name="back" /> {back}
          </a>
        ) : (
          <Logo />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="top-tools">{tools}</div>
      </header>
      <main class={classes("page", Boolean(paper) && "screen-only")}>
        {!back && who() === "child" && <LinkNotice />}
        {children}
      </main>
      {paper && <div class="paper-only">{paper}</div>}
    </>
  );
}
