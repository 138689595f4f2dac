import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../shared/ui/Icon";
import { SeatMark } from "../../shared/ui/SeatMark";
import { Token } from "../board/RaceBoard";
import { fact, nameOf, type Race } from "../types";
import "./finish.css";

const confetti = Array.from({ length: 16 }, (_, i) => ({
  seat: 1 + (i % 6),
  left: `${(i < 8 ? 3 : 74) + ((i * 5) % 8) * 2.8}%`,
  top: `${4 + (i % 8) * 5.5}%`,
  transform: `rotate(${i * 47}deg)`,
}));

/** The winner, and for each child the facts to take home. */
export function Finish({ race, children }: { race: Race; children: ComponentChildren }) {
  const winner = race.winner ?? 1;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="page stack">
      {children}
      <section class="podium">
        {confetti.map(({ seat, ...style }) => (
          <span key={style.transform} class="confetti" style={style}>
            <SeatMark seat={seat} />
          </span>
        ))}
        <Token seat={winner} name={race.seats[winner - 1]?.name ?? ""} />
        <h2 ref={heading} tabIndex={-1}>
          {nameOf(race, winner)} wins!
        </h2>
        <a class="button button-primary button-large" href="#home">
          <Icon name="flag" /> Race again
        </a>
      </section>
      <div class="reports">
        {race.seats.map(({ seat, name, asked, right, missed }) => (
          <section key={seat} class={`card stack report seat-${seat}`}>
            <h3>
              <Token seat={seat} name={name} /> <bdi>{name}</bdi>
            </h3>
            <p>
              {asked === 0 ? "No questions came your way." : `${right} of ${asked} right.`}
              {asked > 0 && (missed.length > 0 ? " Practice these for next time:" : " You didn’t miss one!")}
            </p>
            {missed.length > 0 && (
              <ul>
                {missed.map((question) => (
                  <li key={question.text} dir="auto">
                    {fact(question)}
                  </li>
                ))}
              </ul>
            )}
          </section>
        ))}
      </div>
    </main>
  );
}
