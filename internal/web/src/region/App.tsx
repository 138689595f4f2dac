import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isMissing } from "../shared/api/client";
import { organizer, useToken } from "../shared/api/session";
import { Loaded } from "../shared/data/load";
import { useFragment } from "../shared/fragment";
import { Icon } from "../shared/ui/Icon";
import { Empty, Notice } from "../shared/ui/Notice";
import { count, longDate } from "../shared/words";
import { Shell } from "./parts/Shell";
import { SignIn } from "./parts/SignIn";
import { Announcement } from "./qualify/Announcement";
import { deskHref, href, type Region, RegionContext, type Reseating, useRegionLoad } from "./region";
import { firstStep, type Step, steps } from "./steps";
import "./region.css";

export function App() {
  const { tournament, page } = Object.fromEntries(useFragment());
  const token = useToken(organizer);
  if (token && tournament) return <Regional key={token + tournament} id={tournament} page={page} />;
  return (
    <Shell tab="The regional" title="The regional">
      {token ? (
        <NotHere />
      ) : (
        <div class="card stack region-door">
          <h2>Sign in to gather your schools' results</h2>
          <SignIn />
        </div>
      )}
    </Shell>
  );
}

function NotHere() {
  return (
    <Empty icon="search" title="This regional is not here">
      <p>It was deleted, or it is not shared with you.</p>
      <a href="/desk" class="button button-primary">
        See your tournaments
      </a>
    </Empty>
  );
}

function Regional({ id, page }: { id: string; page?: string }) {
  const load = useRegionLoad(id);
  const [news, setNews] = useState<{ words: string; reseating: Reseating }>();
  const view = useRef<HTMLDivElement>(null);
  const region: Region | undefined = load.data && {
    ...load.data,
    change: (request) => request.finally(load.reload),
    announce: (words, reseating) => setNews({ words, reseating }),
  };
  const step = steps.find((one) => one.id === page);
  const opening = region && !step && firstStep(region);
  useLayoutEffect(() => {
    if (opening) location.replace(href(id, opening));
  }, [id, opening]);
  useLayoutEffect(() => {
    if (!step) return;
    // Sheets to reprint stay in view until someone has dealt with them.
    setNews((before) => (before?.reseating.moved.length ? before : undefined));
    view.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  if (!region || !step || isMissing(load.error)) {
    return (
      <Shell tab="The regional" title="The regional">
        {isMissing(load.error) ? (
          <NotHere />
        ) : (
          <Loaded wait="Opening the regional…" load={{ ...load, data: undefined }}>
            {() => null}
          </Loaded>
        )}
      </Shell>
    );
  }
  const { name, date, final } = region.tournament;
  return (
    <RegionContext.Provider value={region}>
      <Shell
        tab={`${step.label} · ${name}`}
        title={name}
        about={[date && longDate(date), count(region.schools.length, "school")].filter(Boolean).join(" · ")}
        links={<a href={deskHref(id)}>Back to the desk</a>}
        steps={<Steps region={region} current={step} />}
      >
        {!load.connected && (
          <Notice tone="warn" icon="offline">
            <b>The server cannot be reached.</b> This page will catch up when it can.
          </Notice>
        )}
        {final && step.id !== "standings" && (
          <Notice icon="ribbon">
            The regional is finished, so its results and its roster are locked. You can{" "}
            <a href={deskHref(id, "ribbons")}>reopen it at the desk</a>.
          </Notice>
        )}
        {news && <Announcement {...news} onDone={() => setNews(undefined)} />}
        <div ref={view} tabIndex={-1} class="day-view">
          <step.View />
        </div>
      </Shell>
    </RegionContext.Provider>
  );
}

function Steps({ region, current }: { region: Region; current: Step }) {
  return (
    <nav class="steps" aria-label="Steps of the regional">
      {steps.map((step) => {
        const state = step.waiting?.(region) ? "waiting" : step.done(region) ? "done" : "ahead";
        return (
          <a
            key={step.id}
            href={href(region.path.id, step.id)}
            aria-current={step === current ? "page" : undefined}
            aria-label={step.label + { waiting: ", needs you", done: ", done", ahead: "" }[state]}
          >
            <span class={`step-mark step-${state}`}>{state === "done" && <Icon name="check" />}</span>
            {step.label}
          </a>
        );
      })}
    </nav>
  );
}
