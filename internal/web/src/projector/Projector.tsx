import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api/client";
import { useLiveLoad } from "../shared/data/live";
import { replaceFragment } from "../shared/fragment";
import { Lobby, Refused } from "../shared/organizer/Gate";
import { Button } from "../shared/ui/Button";
import { Fit } from "../shared/ui/Fit";
import { Icon, type IconName } from "../shared/ui/Icon";
import { Logo } from "../shared/ui/Logo";
import { Badge, Loading } from "../shared/ui/Notice";
import { Ceremony } from "./Ceremony";
import { Clock } from "./Clock";
import { currentRound, type Day, daySource } from "./day";
import { useStayAwake } from "./hooks";
import { Seating } from "./Seating";
import { Standings } from "./Standings";
import { useClock } from "./useClock";
import "../shared/ui/field.css";
import "./projector.css";

const views: { view: string; label: string; icon: IconName }[] = [
  { view: "seating", label: "Seating", icon: "people" },
  { view: "clock", label: "Clock", icon: "clock" },
  { view: "standings", label: "Standings", icon: "flag" },
  { view: "ceremony", label: "Ceremony", icon: "ribbon" },
];

/** A finished tournament opens on the ceremony, which gives nothing away. */
function firstView({ tournament, standings }: Day): string {
  if (standings.final) return "ceremony";
  if (tournament.hold_results) return "seating";
  return standings.divisions.some(({ rows }) => rows.some((row) => row.place !== null)) ? "standings" : "seating";
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) {
    // Safari has only the prefixed names before 16.4, and an iPhone has neither.
    const page = document as { webkitFullscreenElement?: Element; webkitExitFullscreen?(): void };
    if (page.webkitFullscreenElement) page.webkitExitFullscreen?.();
    else (document.documentElement as { webkitRequestFullscreen?(): void }).webkitRequestFullscreen?.();
    return;
  }
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

function Stage({ day, offline, fragment }: { day: Day; offline: boolean; fragment: URLSearchParams }) {
  const opening = useRef(firstView(day));
  const view = views.find((known) => known.view === fragment.get("view"))?.view ?? opening.current;
  const asked = Number(fragment.get("round"));
  const chosenRound =
    Number.isInteger(asked) && asked >= 1 && asked <= day.tournament.rounds_seated ? asked : undefined;
  const round = chosenRound ?? currentRound(day);
  const clock = useClock(day, round);
  const main = useRef<HTMLElement>(null);
  useStayAwake();

  useLayoutEffect(() => {
    document.title = `${views.find((known) => known.view === view)?.label} · ${day.tournament.name}`;
  }, [view, day.tournament.name]);

  function show(next: string): void {
    replaceFragment({ view: next });
    // The space bar then works the view, and not the button that opened it.
    main.current?.focus();
  }

  return (
    <div class="projector">
      <header class="banner">
        <Logo />
        <h1>
          <Fit class="banner-name">{day.tournament.name}</Fit>
        </h1>
        <div role="status">
          {offline && (
            <Badge tone="warn" icon="offline">
              Reconnecting…
            </Badge>
          )}
        </div>
        {view !== "clock" && clock.phase === "running" && <Badge icon="clock">{clock.secondsLeft} s</Badge>}
        <nav aria-label="Views">
          {views.map((item) => (
            <button key={item.view} type="button" aria-current={item.view === view} onClick={() => show(item.view)}>
              <Icon name={item.icon} /> {item.label}
            </button>
          ))}
          {document.fullscreenEnabled && (
            <Button
              kind="quiet"
              icon="screen"
              aria-label="Full screen"
              title="Full screen"
              onClick={toggleFullScreen}
            />
          )}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {view === "seating" && <Seating key={round} day={day} round={round} chosen={chosenRound !== undefined} />}
        {view === "clock" && <Clock clock={clock} day={day} />}
        {view === "standings" && <Standings day={day} />}
        {view === "ceremony" && <Ceremony day={day} />}
      </main>
    </div>
  );
}

export function Projector({ api, id, fragment }: { api: Api; id: string; fragment: URLSearchParams }) {
  const { data, offline, refusal } = useLiveLoad(daySource(api, id));
  if (refusal) return <Refused error={refusal} />;
  if (data) return <Stage day={data} offline={offline} fragment={fragment} />;
  return (
    <Lobby>
      <Loading>{offline ? "The server cannot be reached. Trying again…" : "Opening the tournament…"}</Loading>
    </Lobby>
  );
}
