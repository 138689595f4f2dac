import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { browserStore } from "../../shared/storage";
import { Icon } from "../../shared/ui/Icon";
import { Logo } from "../../shared/ui/Logo";
import type { AppState } from "./appState";
import { Menu } from "./Menu";
import { OutboxDialog, OutboxStatus } from "./OutboxStatus";
import { Overruled } from "./Overruled";
import "./frame.css";

interface Props {
  app: AppState;
  round?: number | null;
  /** Follows the table and the round in the title. */
  detail?: string;
  onSheet?(): void;
  children: ComponentChildren;
}

/** The bar that says where the table is and whether all is saved, over the rest of the screen. */
export function Frame({ app, round, detail, onSheet, children }: Props) {
  const { tablet } = app;
  const [open, setOpen] = useState<"menu" | "outbox">();
  const close = () => setOpen(undefined);
  const table = tablet.saved.place?.table;
  const where = [round && `Round ${round}`, detail].filter(Boolean).join(" · ");
  return (
    <div class="frame">
      <header class="bar">
        <h1>
          <span class="bar-table">{table ? `Table ${table}` : <Logo />}</span> <span class="bar-where">{where}</span>
        </h1>
        <OutboxStatus app={app} onOpen={() => setOpen("outbox")} />
        {onSheet && (
          <button type="button" class="bar-button" aria-label="Sheet" onClick={onSheet}>
            <Icon name="sheet" /> <span>Sheet</span>
          </button>
        )}
        {app.corner ?? (
          <button type="button" class="bar-button" aria-label="Menu" onClick={() => setOpen("menu")}>
            <Icon name="menu" /> <span>Menu</span>
          </button>
        )}
        {tablet.connection.status === "offline" && !isSecureContext && (
          <p class="bar-note" role="status">
            No connection: keep this page open
          </p>
        )}
      </header>
      <main>
        {app.above}
        {!browserStore.works && (
          <Banner>This browser is not keeping anything. Leave this page open until it says Saved.</Banner>
        )}
        {children}
      </main>
      {open === "menu" && <Menu app={app} onClose={close} />}
      {open === "outbox" && <OutboxDialog app={app} onClose={close} />}
      <Overruled tablet={tablet} />
    </div>
  );
}

/** A warning across the top, which does not stop the game. */
export function Banner({ action, children }: { action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="banner" role="status">
      <Icon name="warning" />
      <p>{children}</p>
      {action}
    </div>
  );
}

/** The screen before the tablet has a table. */
export function Lobby({ children }: { children: ComponentChildren }) {
  return (
    <main class="lobby">
      <h1>
        <Logo />
      </h1>
      <div class="card stack">{children}</div>
    </main>
  );
}
