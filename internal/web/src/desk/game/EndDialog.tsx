import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Game } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { toggled } from "../../shared/forms/inputs";
import { Check } from "../../shared/ui/Field";
import { isolated, listed, score } from "../../shared/words";
import { useDay } from "../day/day";
import { goneFrom } from "./gone";
import { useGuard } from "./guard";

interface Props {
  game: Game;
  onChanged(): Promise<unknown>;
  onClose(): void;
}

/** It asks whether anyone left, since that decides how the round counts for the children who stayed. */
export function EndDialog({ game, onChanged, onClose }: Props) {
  const { player } = useDay();
  const [left, setLeft] = useState(goneFrom(game, player).map(({ seat }) => seat));
  const guarded = useGuard(game);
  const end = () =>
    guarded((version) =>
      api.post("/games/{id}/end", { path: { id: game.id }, body: { version, left_early: left } }),
    ).then(onChanged);
  const stayed = game.seats.filter(({ seat, stand_in }) => !left.includes(seat) && !stand_in);
  return (
    <FormDialog title="End this game early?" submit="End the game" work={end} onClose={onClose}>
      <p>It counts with the points so far, {score(game.totals)}. Undo takes this back.</p>
      <fieldset class="choices">
        <legend>Did anyone leave?</legend>
        {game.seats.map(({ seat, name }) => (
          <Check
            key={seat}
            label={`${isolated(name)} left early`}
            checked={left.includes(seat)}
            onChecked={(checked) => setLeft(toggled(left, seat, checked))}
          />
        ))}
      </fieldset>
      {left.length > 0 && stayed.length > 0 && (
        <p>For {listed(stayed.map(({ name }) => isolated(name)))}, the round counts as a bye does, if that is more.</p>
      )}
    </FormDialog>
  );
}
