import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./notice.css";

export type Tone = "info" | "good" | "warn" | "bad";

const toneIcons: Record<Tone, IconName> = { info: "info", good: "check", warn: "warning", bad: "warning" };

interface Toned {
  tone?: Tone;
  icon?: IconName;
  children: ComponentChildren;
}

/** A message in the flow of the page. */
export function Notice({ tone = "info", icon, children }: Toned) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={icon ?? toneIcons[tone]} />
      <div>{children}</div>
    </div>
  );
}

/** A word or two of status. */
export function Badge({ tone = "info", icon, children }: Toned) {
  return (
    <span class={`badge tone-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export function Spinner() {
  return <span class="spinner" aria-hidden="true" />;
}

/** A wait, and what it is for. */
export function Loading({ children }: { children: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      <Spinner /> {children}
    </p>
  );
}

/** Stands where there is nothing yet, and says what to do. */
export function Empty({ icon, title, children }: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="empty-picture">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
