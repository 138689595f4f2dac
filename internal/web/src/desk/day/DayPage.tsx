import { useLayoutEffect, useState } from "preact/hooks";
import { isMissing } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { Waiting } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { Empty, Notice } from "../../shared/ui/Notice";
import { childCount } from "../../shared/words";
import { disturbs, type Reseating, reseatingOf } from "../changes/reseating";
import { useReseat } from "../changes/useReseat";
import { GameDialog } from "../game/GameDialog";
import { Hands } from "../judges/Hands";
import { organizerTyping } from "../paper/PaperPage";
import { Unsaved } from "../paper/Unsaved";
import { RegionPage } from "../region/RegionPage";
import { SchoolNews } from "../region/SchoolNews";
import { isRegional } from "../region/steps";
import { SeasonPages } from "../season/SeasonPages";
import { DayFrame, Opening, useOpeningStep } from "./DayFrame";
import { type Day, DayContext } from "./day";
import { findPage, nextStep, steps } from "./pages";
import { useDayLoad } from "./useDayLoad";

/** One tournament, kept up to date for whichever of its pages the address names, the regional's among them. */
export function DayPage({ id, page: pageId, account }: { id: string; page?: string; account: Schema<"Account"> }) {
  const load = useDayLoad(id);
  const [made, setMade] = useState<Reseating>();
  const [gameId, openGame] = useState<string>();

  async function change<Reply>(request: Promise<Reply>): Promise<Reply> {
    const reply = await request;
    await load.reload();
    const effects = reseatingOf(reply);
    if (effects.change_id || disturbs(effects)) setMade(effects);
    return reply;
  }

  const [reseat, reseatDialog] = useReseat(change);
  const day: Day | undefined = load.data && { ...load.data, account, made, change, reseat, openGame };
  const page = findPage(pageId);
  const regional = isRegional(pageId);
  const inSeason = day !== undefined && day.tournament.kind !== "tournament";
  useOpeningStep(id, day && !inSeason && !page && !regional ? nextStep(day) : undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an open game and the last change belong to their page
  useLayoutEffect(() => {
    openGame(undefined);
    setMade(undefined);
  }, [pageId]);

  if (isMissing(load.error)) {
    return (
      <Opening>
        <Empty icon="search" title="This tournament is not here">
          <p>It was deleted, or it is not shared with you.</p>
          <a class="button button-primary" href={href({})}>
            See your tournaments
          </a>
        </Empty>
      </Opening>
    );
  }
  if (!day || !(page || regional || inSeason)) {
    return (
      <Opening>
        <Waiting load={load}>Opening the tournament…</Waiting>
      </Opening>
    );
  }
  const notices = (
    <>
      {!load.connected && (
        <Notice tone="warn" icon="offline">
          <b>The server cannot be reached.</b> What you see may be out of date. The desk keeps trying by itself.
        </Notice>
      )}
      <SchoolNews />
      {pageId !== "paper" && <Unsaved typist={organizerTyping(id)} />}
    </>
  );
  const abovePlay = (
    <>
      <Hands />
      {notices}
      {gameId && <GameDialog key={gameId} id={gameId} onClose={() => openGame(undefined)} />}
    </>
  );
  return (
    <DayContext.Provider value={day}>
      {inSeason ? (
        <SeasonPages page={pageId}>{abovePlay}</SeasonPages>
      ) : page ? (
        <DayFrame page={page} steps={steps} subject={day} size={childCount(day.tournament.player_count)}>
          {abovePlay}
        </DayFrame>
      ) : (
        <RegionPage page={pageId}>{notices}</RegionPage>
      )}
      {reseatDialog}
    </DayContext.Provider>
  );
}
