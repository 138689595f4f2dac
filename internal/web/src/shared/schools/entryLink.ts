// A school's entry link, and how the desk of one Contig hands winners to the entry page of another.
//
// Neither server may call the other, and a page may call only its own. So the winners travel as a spreadsheet's text after
// the # of the link, which a browser sends to nobody. The entry page takes them out of the address, and asks before it sends.

import { href } from "../fragment";

export interface EntryLink {
  /** The site, such as https://contig.example.org. */
  origin: string;
  /** The address of the entry page, without its code. */
  page: string;
  code: string;
}

/** Finds an entry link in what was pasted, which may be a whole line of an e-mail. */
export function readEntryLink(text: string): EntryLink | undefined {
  const [, page, code] = /(https?:\/\/[^\s<>"#?]+\/entry)(?:\?[^\s#]*)?#code=([\w-]+)/i.exec(text) ?? [];
  if (!page || !code) return undefined;
  try {
    return { origin: new URL(page).origin, page, code };
  } catch {
    return undefined;
  }
}

export function entryAddress({ page, code }: EntryLink, winners?: string): string {
  return page + href({ code, winners });
}
