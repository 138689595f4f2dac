import type { Rules } from "../../shared/api/types";
import { allowSound } from "../../shared/chime";
import { Failure, useAction } from "../../shared/data/action";
import { useLoad, Waiting } from "../../shared/data/load";
import { rollDice, startClock } from "../../shared/game/attempt";
import { DicePad } from "../../shared/game/DicePad";
import { api } from "../../shared/practice/player";
import { Shell } from "../../shared/practice/Shell";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { isJunior, useAge } from "../setup/age";
import { Cards } from "../setup/Cards";
import { WhoPlays } from "../setup/WhoPlays";
import { ReadAloud } from "../voice/ReadAloud";
import { Hunt, type Round } from "./Hunt";
import "../play/table.css";
import "./warm-up.css";

const places = {
  alone: { name: "By myself", about: "Tap a square, and show how." },
  projector: { name: "On the projector", about: "Everyone writes, then see the answers." },
};

/** Two minutes to find every square that one roll makes. Nothing of it is stored on the server. */
export function WarmUp() {
  const [age, setAge] = useAge();
  const [place, setPlace] = useStored<keyof typeof places>(tabStore, "contig.practice.warm-up.place", "alone");
  const [round, setRound] = useStored<Round | undefined>(tabStore, "contig.practice.warm-up", undefined);
  const board = age === "little" ? "tic_tac_toe_math" : "standard";
  const checked = useLoad(["warm-up", board], () =>
    api.post("/rules/check", { body: { rules: { preset: "classic", board } } }),
  );
  const rules = checked.data?.rules;
  const action = useAction();

  // The answers come first, so that the two minutes need no network.
  function begin(rules: Rules, given?: number[]) {
    allowSound();
    void action.run(async () => {
      const dice = given ?? rollDice(rules.dice);
      const { items } = await api.post("/explorer/roll", { body: { rules, dice } });
      setRound({ rules, answers: items, found: [], attempt: startClock({ dice }) });
      scrollTo(0, 0);
    });
  }

  // A round that was left open is not shown to children of the other age.
  if (round && isJunior(round.rules) === (age === "little")) {
    return (
      <Shell title="Warm-up" back="Menu" tools={<ReadAloud />}>
        <Hunt round={round} projector={place === "projector"} onRound={setRound} />
      </Shell>
    );
  }
  return (
    <Shell title="Warm-up" back="Menu">
      <div class="halves">
        <section class="card stack">
          <WhoPlays value={age} onValue={setAge} />
          <Cards
            legend="Where?"
            value={place}
            options={places}
            picture={(each) => <Icon name={each === "alone" ? "tablet" : "screen"} />}
            onValue={setPlace}
          />
        </section>
        <section class="card stack">
          <h2>Three dice, two minutes</h2>
          <p>Find as many squares as you can. Use each die once for every square.</p>
          {rules ? (
            <>
              <Failure action={action} />
              <Button kind="primary" size="large" icon="dice" busy={action.busy} onClick={() => begin(rules)}>
                Roll and start
              </Button>
              <p class="soft">Or tap three real dice.</p>
              <DicePad faces={rules.dice} once onRoll={(dice) => begin(rules, dice)} />
            </>
          ) : (
            <Waiting load={checked}>Fetching the board…</Waiting>
          )}
        </section>
      </div>
    </Shell>
  );
}
