import { api } from "../../shared/api/session";
import { useLoad } from "../../shared/data/load";

/** How the server's computer stands. No event tells of a disk or a memory stick, so it is asked again and again. */
export function useStatus() {
  return useLoad(["status"], () => api.get("/status"), { everyMs: 5_000, onReturn: true });
}
