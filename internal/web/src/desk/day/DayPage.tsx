import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isMissing } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { Loaded } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { Icon } from "../../shared/ui/Icon";
import { Empty, Notice } from "../../shared/ui/Notice";
import { childCount, longDate } from "../../shared/words";
import { GameDialog } from "../game/GameDialog";
import { Frame } from "../parts/Frame";
import { isReseating, Moves } from "../seating/Moves";
import { type Day, DayContext, type Reseating } from "./day";
import { findPage, nextStep, type Page, steps, tools } from "./pages";
import { useDayLoad } from "./useDayLoad";
import "./day.css";

export function DayPage({ id, page: pageId, account }: { id: string; page?: string; account: Schema<"Account"> }) {
  const load = useDayLoad(id);
  const [moves, setMoves] = useState<Reseating[]>([]);
  const [gameId, openGame] = useState<string>();
  const view = useRef<HTMLDivElement>(null);

  async function change<Reply>(request: Promise<Reply>): Promise<Reply> {
    const reply = await request;
    await load.reload();
    if (isReseating(reply)) setMoves((before) => [...before, reply]);
    return reply;
  }

  const day: Day | undefined = load.data && { ...load.data, account, change, openGame };
  const page = findPage(pageId);
  const opening = day && !page ? nextStep(day) : undefined;
  useLayoutEffect(() => {
    // The address then names the step, so that the page does not move on by itself as the day does.
    if (opening) location.replace(href({ tournament: id, page: opening }));
  }, [id, opening]);
  useLayoutEffect(() => {
    if (!page) return;
    openGame(undefined);
    scrollTo(0, 0);
    if (!view.current?.contains(document.activeElement)) view.current?.focus({ preventScroll: true });
  }, [page]);

  if (!day || !page || isMissing(load.error)) {
    return (
      <Frame account={account}>
        <h1 class="visually-hidden">Tournament</h1>
        {isMissing(load.error) ? (
          <Empty icon="search" title="This tournament is not here">
            <p>It was deleted, or it is not shared with you.</p>
            <a class="button button-primary" href={href({})}>
              See your tournaments
            </a>
          </Empty>
        ) : (
          <Loaded load={{ ...load, data: undefined }} wait="Opening the tournament…">
            {() => null}
          </Loaded>
        )}
      </Frame>
    );
  }
  return (
    <DayContext.Provider value={day}>
      <Frame
        title={`${page.label} · ${day.tournament.name}`}
        account={account}
        banner={<Banner day={day} page={page} />}
      >
        {!load.connected && (
          <Notice tone="warn" icon="offline">
            <b>The server cannot be reached.</b> What you see may be out of date. The desk keeps trying by itself.
          </Notice>
        )}
        {moves.length > 0 && <Moves changes={moves} onDone={() => setMoves([])} />}
        <div class="day-view" ref={view} tabIndex={-1}>
          <page.View />
        </div>
        {gameId && <GameDialog key={gameId} id={gameId} onClose={() => openGame(undefined)} />}
      </Frame>
    </DayContext.Provider>
  );
}

function Banner({ day, page }: { day: Day; page: Page }) {
  const { id, name, date, school, player_count } = day.tournament;
  const linkTo = (to: Page) => href({ tournament: id, page: to.id });
  return (
    <>
      <div class="spread day-title">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p>{[date && longDate(date), school, childCount(player_count)].filter(Boolean).join(" · ")}</p>
        </div>
        <nav class="tools" aria-label="Tools">
          {tools.map((tool) => (
            <a key={tool.id} href={linkTo(tool)} aria-current={tool === page ? "page" : undefined}>
              <Icon name={tool.icon} />
              {tool.label}
            </a>
          ))}
          <a href={`/region#tournament=${id}`}>
            <Icon name="flag" />
            Regional
          </a>
        </nav>
      </div>
      <nav class="steps" aria-label="Steps of the day">
        {steps.map((step) => {
          const [done, waiting] = [step.done(day), step.waiting?.(day)];
          return (
            <a
              key={step.id}
              href={linkTo(step)}
              aria-current={step === page || step.inner?.includes(page) ? "page" : undefined}
              aria-label={step.label + (waiting ? `, ${waiting} to settle` : done ? ", done" : "")}
            >
              <span class={`step-mark step-${waiting ? "waiting" : done ? "done" : "ahead"}`}>
                {done && !waiting && <Icon name="check" />}
              </span>
              {step.label}
            </a>
          );
        })}
      </nav>
    </>
  );
}
