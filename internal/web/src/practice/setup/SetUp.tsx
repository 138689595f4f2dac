import { useMemo, useState } from "preact/hooks";
import { Failure, useAction } from "../../shared/data/action";
import { Waiting } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { api } from "../../shared/practice/player";
import { Shell } from "../../shared/practice/Shell";
import { Sized } from "../../shared/practice/Sized";
import { games } from "../../shared/practice/words";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { uuid } from "../../shared/uuid";
import { count } from "../../shared/words";
import { useDiceKind } from "../play/diceKind";
import { ArithmeticFields, BoardField, PaperBoard } from "./BoardFields";
import { Cards } from "./Cards";
import { GameFields } from "./GameFields";
import { type Player, Players } from "./Players";
import { useRules } from "./useRules";
import "./setup.css";

const strengths = {
  easy: { name: "Easy", about: "Takes any square." },
  medium: { name: "Medium", about: "Thinks twice." },
  hard: { name: "Hard", about: "Misses nothing." },
};

const diceKinds = {
  screen: { name: "On screen", about: "Tap to roll." },
  real: { name: "Real dice", about: "Tap what you rolled." },
};

export function SetUp({ computer }: { computer: boolean }) {
  const choice = useRules();
  const [players, setPlayers] = useState<Player[]>([]);
  const [strength, setStrength] = useState<keyof typeof strengths>("easy");
  const [diceKind, setDiceKind] = useDiceKind();
  const action = useAction();
  const { checked, chosen, choose, rules } = choice;
  const [fewest, most] = computer ? [1, 1] : [rules?.min_players ?? 2, rules?.max_players ?? 4];

  // The id lasts as long as the choices do, so that trying again makes no second game.
  const body = useMemo(
    () => ({
      id: uuid(),
      rules,
      players: players.map(({ name }) => name),
      children: players.flatMap(({ child_id }, i) => (child_id ? { seat: i + 1, child_id } : [])),
      computer: computer ? strength : undefined,
    }),
    [rules, players, computer, strength],
  );
  async function start() {
    location.replace(href({ game: (await api.post("/games", { body })).id }));
  }
  const lacking =
    (players.length < fewest && `Add ${computer ? "your name" : count(fewest - players.length, "more player")}.`) ||
    (players.length > most && `${games[chosen.preset].name} has room for only ${most} players.`) ||
    (checked.error !== undefined && "Fix the board or the rules first.");

  return (
    <Shell
      title={computer ? "Play the computer" : "Play with friends"}
      back="Menu"
      paper={rules && <PaperBoard rules={rules} />}
    >
      <div class="halves">
        <div class="stack">
          <section class="card stack">
            <h2>Who is playing?</h2>
            <Players players={players} most={most} onPlayers={setPlayers} />
          </section>
          <div class="card stack">
            {computer && (
              <Cards legend="How strong?" value={strength} options={strengths} onValue={(next) => setStrength(next)} />
            )}
            <Cards legend="Which dice?" value={diceKind} options={diceKinds} onValue={setDiceKind} />
          </div>
        </div>
        <div class="card stack">
          <Cards legend="Which game?" value={chosen.preset} options={games} onValue={(preset) => choose({ preset })} />
          {rules ? (
            <>
              <BoardField {...choice} rules={rules} />
              <div class="board-preview">
                <Sized rules={rules}>
                  <Board grid={rules.grid} />
                </Sized>
                <Button size="small" icon="print" onClick={() => print()}>
                  Print the board
                </Button>
              </div>
              <details class="more">
                <summary>Change the rules</summary>
                <div class="stack">
                  <GameFields {...choice} rules={rules} />
                  <ArithmeticFields {...choice} rules={rules} />
                </div>
              </details>
            </>
          ) : (
            <Waiting load={checked}>Fetching the board…</Waiting>
          )}
        </div>
      </div>
      <div class="start-bar">
        <Failure action={action} />
        <p role="status">{lacking}</p>
        <Button
          kind="primary"
          size="large"
          icon="play"
          busy={action.busy}
          disabled={Boolean(lacking) || !checked.fresh}
          onClick={() => action.run(start)}
        >
          Start
        </Button>
      </div>
    </Shell>
  );
}
