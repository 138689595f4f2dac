import { useEffect, useLayoutEffect } from "preact/hooks";

type Action = "next" | "back" | "space";

/** A presenter's clicker sends Page Down and Page Up. */
const keyActions: Record<string, Action> = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "space",
};

/** Works a view from the keyboard or a clicker, except where the control in focus needs the key. */
export function useKeys(actions: Record<Action, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = keyActions[event.key];
      if (!action || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
      const owner = action === "space" ? "button, select, [role=dialog]" : "select, [role=dialog]";
      if (event.target instanceof Element && event.target.closest(owner)) return;
      event.preventDefault();
      actions[action]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [actions]);
}

/** Keeps the display on where the browser allows it, which it does not over plain http on a network. */
export function useStayAwake(): void {
  useEffect(() => {
    // The browser lets go of the lock whenever the tab is hidden.
    const hold = () => navigator.wakeLock?.request("screen").catch(() => undefined);
    void hold();
    document.addEventListener("visibilitychange", hold);
    return () => document.removeEventListener("visibilitychange", hold);
  }, []);
}
