import type { ComponentChildren } from "preact";
import { Icon } from "../shared/ui/Icon";

interface Props {
  back?: { href: string; words: string };
  /** A tool, which takes the title's place on a phone. */
  children?: ComponentChildren;
}

export function Top({ back = { href: "#home", words: "Menu" }, children }: Props) {
  return (
    <header class={children ? "top top-with-tool" : "top"}>
      <a class="button button-quiet" href={back.href}>
        <Icon name="back" />
        {back.words}
      </a>
      <h1>
        <Icon name="flag" /> The Great Race
      </h1>
      {children}
    </header>
  );
}
