// The few routes that a server has while it cannot open its data. They are no part of the API, and are gone once it can.

import { createApi } from "../shared/api/client";
import { readFragment, replaceFragment } from "../shared/fragment";
import { tabStore } from "../shared/storage";

/** The twin of `diagnosis` in internal/machine/server. */
export interface Diagnosis {
  fault: "damaged" | "missing" | "version_gone" | "disk_full";
  cause?: string;
  install?: string;
  partly?: boolean;
  folders?: string[];
  backup?: { path: string; made: string; tournaments: number; games: number; stray?: boolean };
  skipped: number;
  working: boolean;
}

const codeKey = "contig.recovery.code";

/** The link's code leaves the address bar, and is kept for a reload. A link may also be pasted into an open page. */
function code(): string | undefined {
  const given = location.pathname === "/recovery" && readFragment().get("code");
  if (given) {
    tabStore.setText(codeKey, given);
    replaceFragment({ code: null });
  }
  return tabStore.text(codeKey);
}

const api = createApi(code);

export function diagnose(): Promise<Diagnosis> {
  return api.send("get", "/recovery") as Promise<Diagnosis>;
}

export function takeStep(step: "retry" | "restore" | "open-anyway" | "start-empty"): Promise<Diagnosis> {
  return api.send("post", `/recovery/${step}`, { timeoutMs: 30 * 60_000 }) as Promise<Diagnosis>;
}
