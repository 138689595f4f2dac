import { browserStore } from "../../shared/storage";
import type { Day } from "../day/day";

/** What the room has. The server keeps only what follows from it, so this browser keeps the answers. */
export interface Room {
  /** Empty for as many as are needed. */
  tables: string;
  adults: string;
}

export function recallRoom({ path }: Day): Room | undefined {
  return browserStore.get<Room | undefined>(`contig.desk.room.${path.id}`, undefined);
}

export function rememberRoom({ path }: Day, room: Room): void {
  browserStore.set(`contig.desk.room.${path.id}`, room);
}

export function isSetUp(day: Day): boolean {
  return Boolean(recallRoom(day)) || day.tournament.rounds_seated > 0 || !day.tournament.automatic_divisions;
}
