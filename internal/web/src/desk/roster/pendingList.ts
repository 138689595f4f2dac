// A sign-up list that has not been added yet. The tab keeps it, so that a reload loses neither the list nor the answers about it.

import { tabStore } from "../../shared/storage";

const prefix = (roster: string) => `contig.desk.list.${roster}.`;

/** Where the tab keeps one part of a roster's pending list. */
export const listKey = (roster: string, part: "text" | "file" | "draft" | "worksheets") => prefix(roster) + part;

export const hasPendingList = (roster: string) =>
  Boolean(tabStore.text(listKey(roster, "file")) ?? tabStore.text(listKey(roster, "text")));

export function forgetList(roster: string): void {
  for (const key of tabStore.keysStarting(prefix(roster))) tabStore.setText(key, undefined);
}

/** Forgets the file and all that was said about it, but not what was pasted. */
export function forgetFile(roster: string): void {
  for (const part of ["file", "draft", "worksheets"] as const) tabStore.setText(listKey(roster, part), undefined);
}

/** No browser's storage has room for more. A larger file lasts as long as the page. */
const mostBytes = 4_000_000;

/** Storage holds only text, so each byte is kept as one character. */
export async function keepFile(roster: string, file: Blob): Promise<void> {
  forgetFile(roster);
  if (file.size > mostBytes) return;
  const bytes = new Uint8Array(await file.arrayBuffer());
  tabStore.setText(listKey(roster, "file"), Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function keptFile(roster: string): Blob | undefined {
  const text = tabStore.text(listKey(roster, "file"));
  return text === undefined ? undefined : new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
}
