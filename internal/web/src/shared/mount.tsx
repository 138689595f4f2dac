import { type ComponentChildren, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "./ui/Button";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import { Empty } from "./ui/Notice";
import "./styles/tokens.css";
import "./styles/base.css";

function Guard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((cause) => {
    // Thrown again outside rendering, so that the console and the browser tests see it.
    setTimeout(() => {
      throw cause;
    });
  });
  if (!error) return <>{children}</>;
  return (
    <main>
      <Empty icon="warning" title="Something went wrong on this page">
        <p>What was already entered is kept.</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Empty>
    </main>
  );
}

/** Shows a screen. Import this first in main.tsx, so that the screen's CSS follows the shared CSS. */
export function mount(screen: ComponentChildren): void {
  // static/too-old.js has found that this browser would draw the screen wrongly, and says so in its place.
  if (document.documentElement.hasAttribute("data-too-old")) return;
  const root = document.getElementById("app");
  if (!root) throw new Error("The page has no #app.");
  root.textContent = "";
  ignoreDoubleTaps();
  render(<Guard>{screen}</Guard>, root);
}
