import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton, Confirm } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { names } from "../../shared/words";
import { useDay } from "../day/day";
import "./hands.css";

/** The tables that have called a judge. It stays in view on every page of the tournament. */
export function Hands() {
  const day = useDay();
  const { hands } = day;
  const lower = (gameId: string, id: string) =>
    day.change(api.put("/games/{id}/hand", { path: { id: gameId }, body: { id, raised: false } }));
  if (hands.length === 0) return null;
  return (
    <div class="raised-hands" role="alert">
      {hands.map(({ id, game_id, table, round }) => (
        <div key={id} class="raised-hand">
          <Icon name="hand" />
          <p>
            <b>Table {table} calls a judge.</b> Round {round}: {names(day.sheet.get(game_id)?.seats ?? [])}
          </p>
          <Button size="small" aria-label={`Open the game at table ${table}`} onClick={() => day.openGame(game_id)}>
            Open the game
          </Button>
          <ActionButton size="small" aria-label={`Lower the hand at table ${table}`} work={() => lower(game_id, id)}>
            Lower the hand
          </ActionButton>
        </div>
      ))}
    </div>
  );
}

/** Shown once any table is scored by its children. */
export function JudgePinCard() {
  return useDay().passes.some((pass) => pass.scored_by === "children") ? <JudgePin /> : null;
}

function JudgePin() {
  const { path, rosterKey } = useDay();
  const load = useLoad([...rosterKey, "judge pin"], () => api.get("/tournaments/{id}/judge-pin", { path }));
  return (
    <Card
      title="The judge's PIN"
      icon="lock"
      about="It unlocks a children's table, even with no Wi-Fi. Tell it to your judges, and keep it from the children."
    >
      <Loaded load={load} wait="Loading the PIN…">
        {({ pin }) => (
          <div class="spread">
            <span class="judge-pin">{pin}</span>
            <Confirm
              size="small"
              question="Draw a new PIN?"
              about="Each tablet takes it within half a minute. One that has no Wi-Fi keeps the old PIN until it has."
              submit="Draw a new PIN"
              work={() => api.post("/tournaments/{id}/judge-pin", { path, body: {} }).then(load.reload)}
            >
              A child has seen it
            </Confirm>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
