// The lines of "Ready for the day?". Each that fails has one thing to do.

import type { Schema } from "../../shared/api/types";
import { moment } from "../../shared/words";
import type { Day } from "../day/day";

type Status = Schema<"ServerStatus">;

export interface Check {
  title: string;
  /** A check is skipped where it does not apply, or Contig cannot tell. */
  state: "ready" | "to do" | "skipped";
  /** How it stands or, if it fails, what to do. */
  says: string;
  action?: "tablets" | "print" | "back up" | "share";
}

type Outcome = Omit<Check, "title">;

const hour = 60 * 60_000;
/** A tablet that connected at home last night says nothing about the hall's Wi-Fi. */
const tabletCountsFor = 3 * hour;
const backupCountsFor = 12 * hour;

const ready = (says: string): Outcome => ({ state: "ready", says });
const skipped = (says: string, action?: Check["action"]): Outcome => ({ state: "skipped", says, action });
const toDo = (says: string, action?: Check["action"]): Outcome => ({ state: "to do", says, action });

const age = ({ address }: Day, time: string) => Date.parse(address.now) - Date.parse(time);
const has = ({ notices }: Status, ...codes: string[]) => notices.some(({ code }) => codes.includes(code));

function tablet(day: Day): Outcome {
  if (day.passes.length === 0) return skipped("Every table scores on paper.");
  if (day.passes.some(({ last_seen_at: seen }) => seen && age(day, seen) < tabletCountsFor)) {
    return ready("One has reached this computer in the last three hours.");
  }
  if (day.address.local_only) return toDo("Join this computer to the tablets' Wi-Fi.");
  return toDo(`On one tablet, open ${day.address.url}/score and type its table's code.`, "tablets");
}

function cards({ passes, address, notes: { printed_address: printed } }: Day): Outcome {
  if (!passes.some(({ tables }) => tables.length > 0)) return skipped("No table has a card.");
  if (address.local_only) return toDo("Join this computer to the tablets' Wi-Fi before you print them.");
  if (!printed) return toDo("Print the table cards.", "print");
  if (printed === address.url) return ready(`They lead to ${printed}.`);
  if (address.networks?.some(({ url }) => url === printed)) {
    return toDo(`Choose ${printed} as the tablets' network, since the cards lead there.`, "tablets");
  }
  return toDo(`Print them again. They lead to ${printed}, and today's address is ${address.url}.`, "print");
}

function disk(status: Status): Outcome {
  if (has(status, "disk_low", "disk_full")) {
    return toDo("Delete some large files on the computer that runs Contig, such as videos, and empty its trash.");
  }
  if (status.free_bytes === undefined) return skipped("Contig does not look after this server's disk.");
  return ready(`${(status.free_bytes / 1e9).toFixed(1)} GB is free.`);
}

function backup(day: Day, status: Status): Outcome {
  if (!status.backups) {
    return skipped("This server makes no automatic backups. Save the tournament's archive instead.", "share");
  }
  const last = status.backups.last_at;
  if (has(status, "backup_failed")) return toDo("Mend what the notice above says, and try again.", "back up");
  // A backup's time is cut to the second.
  if (!last || age(day, last) > Math.min(backupCountsFor, age(day, day.tournament.created_at) + 1000)) {
    return toDo("Make one now.", "back up");
  }
  if (has(status, "second_folder_failed")) return toDo("Plug in the memory stick that the backups are copied to.");
  return ready(`The newest is from ${moment(last)}.`);
}

export function checksOf(day: Day, status: Status): Check[] {
  return [
    { title: "A tablet has connected", ...tablet(day) },
    { title: "The table cards have today's address", ...cards(day) },
    { title: "The disk has room", ...disk(status) },
    { title: "A backup was made", ...backup(day, status) },
  ];
}
