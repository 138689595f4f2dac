import { useState } from "preact/hooks";
import { FormDialog } from "../../shared/forms/actions";
import { operations } from "../../shared/game/signs";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Check } from "../../shared/ui/Field";
import { isJunior } from "../setup/age";
import { Say } from "../voice/ReadAloud";
import { useVoice } from "../voice/voice";
import type { DiceKind } from "./diceKind";
import type { Play } from "./useGame";

function howToPlay({ game: { rules }, againstComputer }: Play): string[] {
  const signs = rules.operations.map((operation) => operations[operation].sign).join(" ");
  const base = { standard: "1 point, and ", neighbors: "", hybrid: "its own number, and " }[rules.scoring];
  const ending = {
    turns: `After ${rules.turns} turns each, the most points win.`,
    all_out: "Mark nothing three turns running and you are out. When everyone is out, the most points win.",
    line: `Get ${rules.line} of your marks in a row, a column or a diagonal to win.`,
  }[rules.ends];
  return [
    `Roll three dice. Use each one once, with ${signs}, to make a free square.`,
    !rules.negative_steps && "A step may not go below zero.",
    !rules.fraction_steps && "A step may not be a fraction.",
    rules.ends !== "line" && `A square scores ${base}1 for each mark that it touches, corners too.`,
    rules.seconds && `You have ${rules.seconds} seconds.`,
    isJunior(rules)
      ? "If your sum makes another number, you can try again."
      : againstComputer
        ? "A wrong sum marks nothing."
        : "Spot a mistake? Challenge before the next roll, and its points are yours. If it was right, the player gets a bonus point.",
    rules.steal && "If someone passes and you see a move, steal the turn.",
    ending,
  ].filter((line) => typeof line === "string");
}

interface Props {
  play: Play;
  diceKind: DiceKind;
  onDiceKind(kind: DiceKind): void;
  onClose(): void;
}

export function Help({ play, diceKind, onDiceKind, onClose }: Props) {
  const [ending, setEnding] = useState(false);
  const voice = useVoice();
  if (ending) {
    return (
      <FormDialog
        title="End the game now?"
        submit="Yes, end it"
        danger
        work={() => play.end().then(onClose)}
        onClose={() => setEnding(false)}
      >
        <p>Nobody gets another turn, and the game is decided as it stands. Undo brings it back.</p>
      </FormDialog>
    );
  }
  const actions = (
    <>
      {play.game.status === "playing" && (
        <Button kind="quiet" onClick={() => setEnding(true)}>
          End the game now
        </Button>
      )}
      <Button kind="primary" icon="play" onClick={onClose}>
        Back to the game
      </Button>
    </>
  );
  return (
    <Dialog title="How to play" onClose={onClose} actions={actions}>
      <Say>{howToPlay(play).join(" ")}</Say>
      <ul class="stack how-to">
        {howToPlay(play).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Check
        label="We have real dice"
        checked={diceKind === "real"}
        onChecked={(on) => onDiceKind(on ? "real" : "screen")}
      />
      {voice.able ? (
        <Check label="Read aloud" checked={voice.on} onChecked={voice.turn} />
      ) : (
        <p class="soft">To have the prompts read aloud, add an offline English voice in this device's settings.</p>
      )}
    </Dialog>
  );
}
