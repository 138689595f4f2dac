import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLoad, Waiting } from "../../shared/data/load";
import { Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import { DayFrame, Opening, useOpeningStep } from "../day/DayFrame";
import { useDay } from "../day/day";
import { To } from "../day/links";
import { fetchSchools, type Region, RegionContext } from "./region";
import { firstStep, steps } from "./steps";
import "./region.css";

/** The part of a tournament that gathers its children from schools. */
export function RegionPage({ page, children }: { page?: string; children: ComponentChildren }) {
  const day = useDay();
  const load = useLoad([...day.rosterKey, "regional"], () => fetchSchools(day.path));
  const [news, setNews] = useState<string>();
  function announce(words: string): void {
    setNews(words);
    scrollTo(0, 0);
  }
  const step = steps.find(({ id }) => id === page);
  useOpeningStep(day.path.id, step ? undefined : firstStep(day));
  // biome-ignore lint/correctness/useExhaustiveDependencies: news belongs to the step where it was made
  useLayoutEffect(() => setNews(undefined), [step]);

  if (!load.data || !step) {
    return (
      <Opening>
        <Waiting load={load}>Opening the regional…</Waiting>
      </Opening>
    );
  }
  const region: Region = { ...day, ...load.data, announce };
  return (
    <RegionContext.Provider value={region}>
      <DayFrame regional page={step} steps={steps} subject={region} size={count(region.schools.length, "school")}>
        {day.tournament.final && step.id !== "standings" && (
          <Notice icon="ribbon">
            The regional is finished, so its results and its roster are locked. You can reopen it under{" "}
            <To page="ribbons">Ribbons</To>.
          </Notice>
        )}
        {news && (
          <Notice tone="good">
            <b>{news}</b>
          </Notice>
        )}
        {children}
      </DayFrame>
    </RegionContext.Provider>
  );
}
