import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Logo } from "../../shared/ui/Logo";
import "../../desk/desk.css";
import "../../desk/parts/frame.css";
import "../../desk/day/day.css";
import "./parts.css";

interface Props {
  /** For the browser's tab. */
  tab: string;
  title: string;
  about?: string;
  /** Goes beside the logo. */
  links?: ComponentChildren;
  /** Goes under the title. */
  steps?: ComponentChildren;
  children: ComponentChildren;
}

/** The header and the column of the regional's page, and of a school's. */
export function Shell({ tab, title, about, links, steps, children }: Props) {
  useEffect(() => {
    document.title = `${tab} · Contig`;
  }, [tab]);
  return (
    <>
      <header class="masthead">
        <div class="column masthead-line">
          <span class="masthead-logo">
            <Logo />
          </span>
          {links && <nav aria-label="Desk">{links}</nav>}
        </div>
        <div class="column shell-banner">
          <div class="day-title">
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {about && <p>{about}</p>}
          </div>
          {steps}
        </div>
      </header>
      <main class="column page">{children}</main>
    </>
  );
}
