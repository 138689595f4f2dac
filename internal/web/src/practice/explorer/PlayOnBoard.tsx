import { go } from "../../shared/fragment";
import { Button } from "../../shared/ui/Button";
import { handOver } from "../setup/ownBoard";
import { isPlayable, type RuleChoice } from "../setup/useRules";

/** Takes the explorer's board, dice and operations to a game's set-up. */
export function PlayOnBoard(choice: RuleChoice) {
  function play(against: "friends" | "computer") {
    handOver({ ...choice.chosen, board: choice.rules?.board });
    go({ against });
  }
  const button = { size: "small", disabled: !isPlayable(choice) } as const;
  return (
    <>
      <Button {...button} icon="people" onClick={() => play("friends")}>
        Play on it with friends
      </Button>
      <Button {...button} icon="screen" onClick={() => play("computer")}>
        Play the computer on it
      </Button>
    </>
  );
}
