import { useRef, useState } from "preact/hooks";
import { Failure, useAction } from "../../shared/data/action";
import { Waiting } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { api } from "../../shared/practice/player";
import { Shell } from "../../shared/practice/Shell";
import { Sized } from "../../shared/practice/Sized";
import { games } from "../../shared/practice/words";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { Icon } from "../../shared/ui/Icon";
import { uuid } from "../../shared/uuid";
import { count } from "../../shared/words";
import { useDiceKind } from "../play/diceKind";
import { ArithmeticFields } from "./ArithmeticFields";
import { type Age, firstGame, gameFor, gamesFor, useAge } from "./age";
import { BoardField } from "./BoardField";
import { Cards } from "./Cards";
import { GameFields } from "./GameFields";
import { GamePicture } from "./GamePicture";
import { PaperBoard, PrintBoard } from "./PaperBoard";
import { Players } from "./Players";
import { useRules } from "./useRules";
import { useSeating } from "./useSeating";
import { WhoPlays } from "./WhoPlays";
import "./setup.css";

const strengths = {
  easy: { name: "Easy", about: "Takes any square.", stars: "★" },
  medium: { name: "Medium", about: "Thinks twice.", stars: "★★" },
  hard: { name: "Hard", about: "Misses nothing.", stars: "★★★" },
};

const diceKinds = {
  screen: { name: "On screen", about: "Tap to roll." },
  real: { name: "Real dice", about: "Tap what you rolled." },
};

export function SetUp({ computer }: { computer: boolean }) {
  const [age, setAge] = useAge();
  const choice = useRules(firstGame(age));
  const seating = useSeating();
  const [strength, setStrength] = useState<keyof typeof strengths>("easy");
  const [diceKind, setDiceKind] = useDiceKind();
  const action = useAction();
  const { checked, chosen, choose, rules } = choice;
  const [fewest, most] = computer ? [1, 1] : [rules?.min_players ?? 2, rules?.max_players ?? 4];

  // The id lasts as long as the choices do, so that trying again makes no second game.
  const sent = useRef({ choices: "", id: "" });
  async function start() {
    const players = await seating.addTyped();
    if (!players) return;
    const body = {
      rules,
      players: players.map(({ name }) => name),
      children: players.flatMap(({ child_id }, i) => (child_id ? { seat: i + 1, child_id } : [])),
      computer: computer ? strength : undefined,
    };
    const choices = JSON.stringify(body);
    if (sent.current.choices !== choices) sent.current = { choices, id: uuid() };
    const game = await api.post("/games", { body: { ...body, id: sent.current.id } });
    seating.forget();
    location.replace(href({ game: game.id }));
  }
  function chooseAge(next: Age) {
    setAge(next);
    choose(firstGame(next));
  }
  const { size } = seating;
  const lacking =
    (size < fewest && `Add ${computer ? "your name" : count(fewest - size, "more player")}.`) ||
    (size > most &&
      (computer
        ? "One child plays the computer."
        : `${games[chosen.preset].name} has room for only ${most} players.`)) ||
    (checked.error !== undefined && "Fix the board or the rules first.");

  return (
    <Shell title={computer ? "Play the computer" : "Play with friends"} back="Menu" paper={<PaperBoard {...choice} />}>
      <div class="halves">
        <div class="stack">
          <section class="card stack">
            <WhoPlays value={age} onValue={chooseAge} />
            <Players seating={seating} most={most} />
          </section>
          <div class="card stack">
            {computer && (
              <Cards
                legend="How strong?"
                value={strength}
                options={strengths}
                picture={(each) => strengths[each].stars}
                onValue={(next) => setStrength(next)}
              />
            )}
            <Cards
              legend="Which dice?"
              value={diceKind}
              options={diceKinds}
              picture={(kind) =>
                kind === "screen" ? (
                  <Icon name="tablet" />
                ) : (
                  <>
                    <Icon name="hand" />
                    <Die value={5} />
                  </>
                )
              }
              onValue={setDiceKind}
            />
          </div>
        </div>
        <div class="card stack">
          <Cards
            legend="Which game?"
            value={chosen.preset}
            options={gamesFor(age)}
            picture={(preset) => <GamePicture preset={preset} />}
            onValue={(preset) => choose(gameFor(age, preset))}
          />
          {rules ? (
            <>
              <BoardField {...choice} rules={rules} />
              <div class="board-preview">
                <Sized rules={rules}>
                  <Board grid={rules.grid} />
                </Sized>
                <PrintBoard {...choice} />
              </div>
              <details class="more">
                <summary>Change the rules</summary>
                <div class="stack">
                  <GameFields {...choice} rules={rules} computer={computer} />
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
