import { useRef, useState } from "preact/hooks";
import { explain } from "../api/client";
import { Notice } from "../ui/Notice";

export interface Action {
  busy: boolean;
  /** Why the last run failed, as a sentence to show. */
  error?: string;
  /** Does the work, unless it is already under way, and says whether it succeeded. */
  run(work: () => unknown): Promise<boolean>;
  clear(): void;
}

/** The state of a button or a form that changes something. A second tap while it is busy does nothing. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const running = useRef(false);
  async function run(work: () => unknown) {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
      return true;
    } catch (error) {
      setState({ busy: false, error: explain(error) });
      return false;
    } finally {
      running.current = false;
    }
  }
  return { ...state, run, clear: () => setState({ busy: false }) };
}

/** A ref that scrolls its element into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function Failure({ action }: { action: Action }) {
  if (!action.error) return null;
  return (
    <div ref={reveal}>
      <Notice tone="bad">{action.error}</Notice>
    </div>
  );
}
