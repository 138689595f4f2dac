import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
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

function readFragment(): Partial<Record<string, string>> {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The fields of the address's fragment, as they change. */
export function useFragment(): Partial<Record<string, string>> {
  const [fields, setFields] = useState(readFragment);
  useLayoutEffect(() => {
    const follow = () => setFields(readFragment());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fields;
}
