import type { ComponentChildren } from "preact";
import { Frame } from "../../shared/page/Frame";
import { Dice } from "../../shared/ui/Die";
import "./account.css";

interface WelcomeProps {
  title: string;
  about: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The page before any other: a greeting and one form. */
export function Welcome({ title, about, footer, children }: WelcomeProps) {
  return (
    <Frame title={title} narrow>
      <div class="welcome-greeting">
        <span aria-hidden="true">
          <Dice values={[3, 4, 2]} />
        </span>
        <h1>{title}</h1>
        <p class="soft">{about}</p>
      </div>
      <div class="card stack">{children}</div>
      {footer && <div class="welcome-footer stack tight">{footer}</div>}
    </Frame>
  );
}
