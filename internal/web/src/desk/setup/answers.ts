import type { Day } from "../day/day";
import { recall, remember } from "../parts/stored";

/** What the room has. The server keeps only what follows from it, so this browser keeps the answers. */
export interface Room {
  /** Empty for as many as are needed. */
  tables: string;
  adults: string;
}

export function recallRoom({ path }: Day): Room | undefined {
  return recall<Room | undefined>(`room.${path.id}`, undefined);
}

export function rememberRoom({ path }: Day, room: Room): void {
  remember(`room.${path.id}`, room);
}

export function isSetUp(day: Day): boolean {
  return Boolean(recallRoom(day)) || day.tournament.rounds_seated > 0 || !day.tournament.automatic_divisions;
}
