import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { ActionButton } from "../../shared/forms/actions";
import { useDay } from "../day/day";
import { PassDialog } from "./PassDialog";

const labels = { check_in: "Share the check-in", display: "Projector on another computer" };

/** Shows the code for check-in or for the projector, and makes it the first time. */
export function ShareJob({ job }: { job: keyof typeof labels }) {
  const { path, jobPasses, change } = useDay();
  const [shown, show] = useState<string>();
  const pass = jobPasses.find(({ id }) => id === shown);
  async function open() {
    const made = jobPasses.find(({ role }) => role === job);
    show((made ?? (await change(api.post("/tournaments/{id}/passes", { path, body: { role: job } })))).id);
  }
  return (
    <>
      <ActionButton icon={job === "display" ? "screen" : "people"} work={open}>
        {labels[job]}
      </ActionButton>
      {pass && <PassDialog pass={pass} onReplaced={show} onClose={() => show(undefined)} />}
    </>
  );
}
