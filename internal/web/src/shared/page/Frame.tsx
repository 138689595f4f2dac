import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { href } from "../fragment";
import { Logo } from "../ui/Logo";
import { classes } from "../words";
import "./layout.css";
import "./frame.css";

export interface Section {
  label: string;
  href: string;
  current: boolean;
}

/** The links at the top of every page of an app. A page that stands alone has none, and its logo leads nowhere. */
export const Navigation = createContext<Section[] | undefined>(undefined);

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** Goes on in the header's color, under the top line. */
  banner?: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

/** The header and the column of every page. */
export function Frame({ title, banner, narrow, children }: Props) {
  const sections = useContext(Navigation);
  useEffect(() => {
    document.title = title ? `${title} · Contig` : "Contig";
  }, [title]);
  return (
    <>
      <header class="masthead">
        <div class="column masthead-line">
          <a href={sections && href({})} class="masthead-logo">
            <Logo />
          </a>
          {sections && sections.length > 0 && (
            <nav aria-label="Desk">
              {sections.map(({ label, href, current }) => (
                <a key={label} href={href} aria-current={current || undefined}>
                  {label}
                </a>
              ))}
            </nav>
          )}
        </div>
        {banner && <div class="column masthead-banner">{banner}</div>}
      </header>
      <main class={classes("column page", narrow && "page-narrow")}>{children}</main>
    </>
  );
}

/** A page's h1 in the banner, over a line about it. */
export function BannerTitle({ name, children }: { name: string; children?: ComponentChildren }) {
  return (
    <div class="banner-title">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}
