import { api } from "../../shared/api/session";
import { ActionButton, Confirm } from "../../shared/forms/actions";
import { count } from "../../shared/words";
import { useDay } from "../day/day";

/** Starts a round. It asks first while earlier games are still out, which also catches a second tap. */
export function StartRound({ number, quiet, onStarted }: { number: number; quiet?: boolean; onStarted?(): void }) {
  const day = useDay();
  const out = day.sheets.filter(({ round, status }) => round < number && status !== "complete").length;
  const path = { ...day.path, number };
  const button = {
    size: "small",
    kind: quiet ? "plain" : "sunny",
    icon: "play",
    work: () => day.change(api.post("/tournaments/{id}/rounds/{number}/start", { path, body: {} })).then(onStarted),
  } as const;
  if (out === 0) return <ActionButton {...button}>Start round {number}</ActionButton>;
  return (
    <Confirm
      {...button}
      question={`Are the children sitting down for round ${number}?`}
      about={`${count(out, "earlier game is", "earlier games are")} not in yet. That is fine: type in the sheets whenever they come.`}
      submit="Yes, start it"
    >
      Start round {number}
    </Confirm>
  );
}
