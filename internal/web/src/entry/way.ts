import type { SchoolResults } from "../shared/schools/labels";
import type { Received } from "../shared/schools/Outcome";

/** What each way of sending a school's results is given. */
export interface WayProps {
  code: string;
  school: SchoolResults;
  onSent(received: Received): Promise<void>;
}
