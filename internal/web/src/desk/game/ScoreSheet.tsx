import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Turn } from "../../shared/api/types";
import { Tabs } from "../../shared/forms/inputs";
import { leavesDice } from "../../shared/game/judge";
import { Button } from "../../shared/ui/Button";
import { Dice } from "../../shared/ui/Die";
import { Badge, Notice } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { capitalized, classes } from "../../shared/words";
import { GameActions } from "./GameActions";
import { Log } from "./Log";
import { type Mend, Mending } from "./Mending";
import { Replay } from "./Replay";
import { Totals } from "./Totals";
import { gameState, moveWords } from "./words";

interface Props {
  game: Game;
  locked: boolean;
  onChanged(): Promise<unknown>;
  /** More buttons, for a game that can still change. */
  children: ComponentChildren;
}

/** A game's totals and turns, with every way to put them right. */
export function ScoreSheet({ game, locked, onChanged, children }: Props) {
  const [tab, setTab] = useState<"turns" | "replay" | "log">("turns");
  const [mending, setMending] = useState<{ turn: Turn; how: Mend }>();
  // A removed turn takes its dialog away before the reply has come, and by then another may be open.
  const closeMending = () => setMending((now) => (now === mending ? undefined : now));
  const open = !locked && game.status !== "void";
  return (
    <>
      {(tab !== "replay" || game.turns.length === 0) && <Totals game={game} />}
      <div class="spread">
        <b>{gameState(game)}</b>
        <Tabs
          label="Show"
          value={tab}
          onValue={setTab}
          options={[
            ["turns", "Turns"],
            ["replay", "Replay"],
            ["log", "Who entered what"],
          ]}
        />
      </div>
      {game.paper && game.turns.length > 0 && <Notice>The paper totals count, whatever these turns come to.</Notice>}
      {open && tab === "turns" && (
        <div class="row tight">
          <GameActions game={game} onChanged={onChanged} />
          {children}
        </div>
      )}
      {tab === "turns" && (
        <Turns game={game} onMend={open && !game.paper ? (turn, how) => setMending({ turn, how }) : undefined} />
      )}
      {tab === "replay" && <Replay game={game} />}
      {tab === "log" && <Log game={game} />}
      {mending && <Mending game={game} {...mending} onChanged={onChanged} onClose={closeMending} />}
    </>
  );
}

const mends = [
  ["correct", "edit", "Correct turn"],
  ["challenge", "flag", "Change the challenge of turn"],
  ["insert", "plus", "Insert a forgotten turn before turn"],
  ["remove", "trash", "Remove turn"],
] as const;

function Turns({ game, onMend }: { game: Game; onMend?(turn: Turn, how: Mend): void }) {
  if (game.turns.length === 0) {
    return (
      <p class="soft">
        {game.paper ? "The turns are on the paper sheet." : "No turns yet. They appear here as they are entered."}
      </p>
    );
  }
  return (
    <ol class="lines turns">
      {game.turns.map((turn) => (
        <li key={turn.id} class={classes(turn.ignored && "soft")}>
          <span class="turn-who">
            <span class="soft">{turn.number}</span> <SeatMark seat={turn.seat} />
            <bdi>{game.seats[turn.seat - 1]?.name}</bdi>
          </span>
          <Dice values={turn.dice} />
          <span class="turn-move">
            <b>{capitalized(moveWords(turn))}</b> {turn.corrected && <Badge>Corrected</Badge>}
            {(turn.verdict === "mistake" || turn.ignored) && <span class="soft small">{turn.explanation}</span>}
            {turn.challenge && <span class="soft small">Challenged: {turn.challenge.explanation}</span>}
          </span>
          <b class="turn-points">+{turn.points}</b>
          {onMend && (
            <span class="turn-mends">
              {mends.map(([how, icon, words]) => (
                <Button
                  key={how}
                  kind="quiet"
                  size="small"
                  icon={icon}
                  aria-label={`${words} ${turn.number}`}
                  title={`${words} ${turn.number}`}
                  disabled={how === "challenge" && !turn.challenge && leavesDice(turn) && !game.rules.steal}
                  onClick={() => onMend(turn, how)}
                />
              ))}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
