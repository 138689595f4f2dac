import type { Game } from "../../shared/api/types";
import { allowSound } from "../../shared/chime";
import { Agree } from "../../shared/game/Agree";
import { Button } from "../../shared/ui/Button";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { AlreadyScored } from "../frame/OtherTablet";
import type { Memory } from "./memory";

/**
 * Each child taps their own name. They choose their dice for the whole game, since a child who could switch would get
 * a second roll.
 */
export function Welcome({ app, memory, game }: { app: AppState; memory: Memory; game: Game }) {
  const { tablet } = app;
  const chosen = memory.of(game.id).realDice;
  const realDice = chosen ?? memory.kept.realDice;
  const begin = () => {
    allowSound();
    memory.saveGame(game.id, { realDice });
    tablet.save({ place: { table: game.table ?? 0, round: game.round ?? 1, gameId: game.id } });
  };
  return (
    <Frame app={app} round={game.round}>
      <section class="between between-cheer">
        <AlreadyScored tablet={tablet} gameId={game.id} />
        {chosen === undefined && (
          <div class="dice-choice">
            <Button icon="tablet" aria-pressed={!realDice} onClick={() => memory.save({ realDice: false })}>
              Screen dice
            </Button>
            <Button icon="dice" aria-pressed={realDice} onClick={() => memory.save({ realDice: true })}>
              Real dice
            </Button>
          </div>
        )}
        <h2>Hello! Tap your name.</h2>
        <Agree key={realDice} players={game.seats} says="That's me" onAgreed={begin} />
      </section>
    </Frame>
  );
}
