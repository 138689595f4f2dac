import { useEffect, useRef } from "preact/hooks";
import { LoadFailure, useLoad, Waiting } from "../../shared/data/load";
import { api } from "../../shared/practice/player";
import { classes } from "../../shared/words";
import { RaceBoard, Token } from "../board/RaceBoard";
import type { Race } from "../types";
import { Asking } from "./Asking";
import { Finish } from "./Finish";
import { Drawn, Missed, News, Walking } from "./Outcomes";
import { Rolling } from "./Rolling";
import { useRace } from "./useRace";
import "./play.css";
import "./turn.css";

export function Play({ id }: { id: string }) {
  const loaded = useLoad(["race", id], () => api.get("/races/{id}", { path: { id } }));
  if (loaded.data) return <Table loaded={loaded.data} />;
  return (
    <main class="page">
      <Waiting load={loaded}>Setting out the track…</Waiting>
    </main>
  );
}

function Table({ loaded }: { loaded: Race }) {
  const play = useRace(loaded);
  const { race, positions, walking, unread, error } = play;
  const mover = walking || unread ? (race.last ?? race.last_answer)?.seat : race.next?.seat;

  // The button that had the focus goes with each step, and a keyboard would be left nowhere.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  });

  if (mover === undefined) return <Finish race={race} />;

  function step() {
    if (error) return <LoadFailure load={{ error, reload: play.retry }} />;
    if (race.last && walking) return <Walking race={race} roll={race.last} />;
    if (race.last && unread) return <Drawn race={race} roll={race.last} onRead={play.read} />;
    if (race.last_answer && unread) return <Missed race={race} answer={race.last_answer} onRead={play.read} />;
    if (!race.next) return null;
    const turn = { race, seat: race.next.seat, busy: play.busy, news: <News race={race} /> };
    if (!race.next.question) return <Rolling {...turn} onRoll={play.roll} />;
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
