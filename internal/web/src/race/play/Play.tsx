import { useEffect, useRef } from "preact/hooks";
import { LoadFailure, useLoad, Waiting } from "../../shared/data/load";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { classes } from "../../shared/words";
import { RaceBoard, Token } from "../board/RaceBoard";
import { Top } from "../Top";
import { latestStep, type Race } from "../types";
import { Asking } from "./Asking";
import { Finish } from "./Finish";
import { Drawn, Missed, News, Walking } from "./Outcomes";
import { Rolling } from "./Rolling";
import { useRace } from "./useRace";
import "./play.css";
import "./turn.css";

export function Play({ id }: { id: string }) {
  const loaded = useLoad(["race", id], () => api.get("/races/{id}", { path: { id } }));
  if (loaded.data) return <Playing loaded={loaded.data} />;
  return (
    <>
      <Top />
      <main class="page">
        <Waiting load={loaded}>Setting out the track…</Waiting>
      </main>
    </>
  );
}

function Playing({ loaded }: { loaded: Race }) {
  const play = useRace(loaded);
  const step = latestStep(play.race);
  return (
    <>
      <Top>
        <Button kind="quiet" class="undo" icon="undo" disabled={play.busy || !step} onClick={play.undo}>
          <span>Undo {step}</span>
        </Button>
      </Top>
      <Table play={play} />
    </>
  );
}

function Table({ play }: { play: ReturnType<typeof useRace> }) {
  const { race, positions, walking, unread, error } = play;
  const mover = walking || unread ? (race.last ?? race.last_answer)?.seat : race.next?.seat;

  // The button that had the focus goes with each step, and a keyboard would be left nowhere.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  });

  const failure = <LoadFailure load={{ error, reload: play.retry }} />;
  if (mover === undefined) return <Finish race={race}>{failure}</Finish>;

  function step() {
    if (error) return failure;
    if (race.last && walking) return <Walking race={race} roll={race.last} />;
    if (race.last && unread) return <Drawn race={race} roll={race.last} onRead={play.read} />;
    if (race.last_answer && unread) return <Missed race={race} answer={race.last_answer} onRead={play.read} />;
    if (!race.next) return null;
    const news = play.note ? <p class="news">{play.note}</p> : <News race={race} />;
    const turn = { race, seat: race.next.seat, busy: play.busy, news };
    // Each step has buttons of its own, so that a double tap on a real die's face is not the next child's roll too.
    if (!race.next.question) return <Rolling key={race.version} {...turn} onRoll={play.roll} />;
    return <Asking key={race.version} {...turn} question={race.next.question} onAnswer={play.answer} />;
  }

  return (
    <main class={classes("table", race.seats.length > 3 && "table-crowded")}>
      <ol class="racers" aria-label="Players">
        {race.seats.map(({ seat, name, misses_turn }, i) => (
          <li key={seat} class={`racer seat-${seat}`} aria-current={seat === mover}>
            <Token seat={seat} name={name} />
            <span class="racer-words">
              <bdi>{name}</bdi>
              {!walking && <Holding oracles={race.oracles[i] ?? 0} missesTurn={misses_turn} />}
            </span>
          </li>
        ))}
      </ol>
      <RaceBoard race={race} positions={positions} mover={mover} />
      <section ref={panel} class={`turn seat-${mover}`} aria-label="This turn" aria-live="polite" tabIndex={-1}>
        {step()}
      </section>
    </main>
  );
}

function Holding({ oracles, missesTurn }: { oracles: number; missesTurn: boolean }) {
  const notes = [oracles > 0 && (oracles > 1 ? `★ ${oracles} Oracles` : "★ Oracle"), missesTurn && "Misses a turn"];
  return <small>{notes.filter(Boolean).join(" · ")}</small>;
}
