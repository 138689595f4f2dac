import type { Schema } from "../shared/api/types";
import type { Received } from "../shared/schools/Outcome";

export type Entry = Schema<"SchoolEntry">;

/** What each way of sending a school's results is given. */
export interface WayProps {
  code: string;
  entry: Entry;
  onSent(received: Received): Promise<void>;
}
