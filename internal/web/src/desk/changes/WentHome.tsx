import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { type Option, Radios } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { isolated, names, wholeName } from "../../shared/words";
import { gamesOf, isPlaying, type Player, useDay } from "../day/day";
import { ChooseChild } from "./ChooseChild";

/** Marks a child absent from some round on, and keeps every game that the child really played. */
export function WentHome({ child: given, onClose }: { child?: Player; onClose(): void }) {
  const { players, reseat } = useDay();
  const [child, choose] = useState(given);
  const [last, setLast] = useState("");
  if (!child) {
    const among = players.filter(isPlaying);
    return (
      <ChooseChild title="Who went home?" among={among} nobody="Nobody is here." onChoose={choose} onClose={onClose} />
    );
  }
  const leave = () =>
    reseat((query) =>
      api.patch("/players/{id}", {
        path: { id: child.id },
        query: { ...query, last_round: Number(last) },
        body: { status: "absent" },
      }),
    );
  return (
    <FormDialog
      title={`${isolated(wholeName(child))} went home`}
      submit="Next"
      disabled={!last}
      work={leave}
      onClose={onClose}
    >
      <LastRound child={child} value={last} onValue={setLast} />
      <p class="soft">Those games count, even if their sheets are not in yet, and the child can still win a ribbon.</p>
    </FormDialog>
  );
}

/** Has no answer to begin with, because the server's guess is what would throw a game away. */
export function LastRound({ child, ...field }: { child: Player; value: string; onValue(value: string): void }) {
  const day = useDay();
  const games = gamesOf(day, child);
  const surely = Math.max(0, ...games.filter(({ status }) => status !== "ready").map(({ round }) => round));
  const options = [0, ...upTo(day.tournament.rounds_seated)]
    .filter((round) => round >= surely)
    .map((round): Option => {
      if (round === 0) return ["0", "None", "Left before playing."];
      const game = games.find((one) => one.round === round);
      const partners = game?.seats.filter(({ player_id }) => player_id !== child.id) ?? [];
      return [
        String(round),
        `Round ${round}`,
        game ? `Table ${game.table}, with ${names(partners)}.` : "Had no table.",
      ];
    });
  return (
    <Radios label={`Which was the last round ${isolated(wholeName(child))} played?`} options={options} {...field} />
  );
}
