// What the page asks of the device and of its server, besides the API.

import { useEffect, useState } from "preact/hooks";
import { browserStore } from "../../shared/storage";
import { reloadNow } from "./stayOpen";

const releaseCheckMs = 60_000;
const timeoutMs = 10_000;
const triedKey = "contig.score.update";

/** Over HTTPS, lets the page reload with no network, and asks the browser not to clear its storage. */
export function installWhereAllowed(): void {
  if (!isSecureContext) return;
  navigator.serviceWorker?.register("/assets/score.worker.js", { scope: "/score" }).catch(() => undefined);
  // Firefox would put a question to the scorekeeper, so only an installed app asks.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => undefined);
}

/** Keeps the screen on, where the browser can. It lets go whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** The release that the server has, if it is not the one running. Undefined too when the server does not answer. */
async function newRelease(): Promise<string | undefined> {
  const running = document.querySelector<HTMLMetaElement>("meta[name=contig-release]")?.content;
  // A request left hanging on dead Wi-Fi would hold one of the browser's six connections.
  const control = new AbortController();
  setTimeout(() => control.abort(), timeoutMs);
  const reply = await fetch("/score", { method: "HEAD", cache: "no-store", signal: control.signal }).catch(
    () => undefined,
  );
  const served = reply?.ok ? reply.headers.get("Contig-Release") : null;
  return served && served !== running ? served : undefined;
}

/** Over plain http a reload with no network leaves a dead page, so this asks the server just before. */
export async function update(): Promise<void> {
  if (browserStore.works && (await newRelease())) reloadNow();
}

/**
 * Looks for a new release, also on each new connection to the server, and takes it while no game is being scored.
 * Returns whether one is waiting.
 */
export function useRelease(idle: boolean, connections: number): boolean {
  const [waiting, setWaiting] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new connection is a reason to look again
  useEffect(() => {
    let current = true;
    const look = async () => {
      const release = await newRelease();
      if (!current) return;
      setWaiting(Boolean(release));
      // Once a release: a cache that keeps serving the old page must not cause a loop of reloads.
      if (release && idle && browserStore.works && browserStore.get(triedKey, "") !== release) {
        browserStore.set(triedKey, release);
        reloadNow();
      }
    };
    void look();
    const timer = setInterval(look, releaseCheckMs);
    return () => {
      current = false;
      clearInterval(timer);
    };
  }, [idle, connections]);
  return waiting;
}
