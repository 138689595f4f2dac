import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../../shared/api/session";
import { useLoad } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { BannerTitle, Frame } from "../../shared/page/Frame";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { childCount, dotted, isolated } from "../../shared/words";
import { useOpeningStep } from "../day/DayFrame";
import { useDay } from "../day/day";
import type { Page } from "../day/pages";
import { PaperPage } from "../paper/PaperPage";
import { RosterStep } from "../roster/RosterStep";
import { TabletsPage } from "../tablets/TabletsPage";
import { ToDo } from "../todo/ToDo";
import { JournalsPage } from "./JournalsPage";
import { PartnersPage, PracticeDayPage } from "./PracticeDayPage";
import { SeasonChildren } from "./SeasonChildren";
import { SeasonSettings } from "./SeasonSettings";
import { SeasonTablePage, SeasonWinnersPage } from "./SeasonTablePage";
import { WhoCamePage } from "./WhoCamePage";
import "./season-pages.css";

/** A page with no icon has no link in the header, and counts as part of the one before it. */
type Tab = Page & { icon?: IconName };

const seasonTabs: Tab[] = [
  { id: "days", label: "Practice", icon: "dice", View: WhoCamePage },
  { id: "roster", label: "Children", icon: "people", View: SeasonChildren },
  { id: "table", label: "Season table", icon: "sheet", View: SeasonTablePage },
  { id: "journals", label: "Journals", View: JournalsPage },
  { id: "winners", label: "Send our winners on", View: SeasonWinnersPage },
  { id: "settings", label: "Settings", icon: "edit", View: SeasonSettings },
];

const practiceTabs: Tab[] = [
  { id: "play", label: "Games", icon: "dice", View: PracticeDayPage },
  { id: "paper", label: "Paper sheets", View: PaperPage },
  { id: "seating", label: "Swap partners", icon: "swap", View: PartnersPage },
  { id: "tablets", label: "Tablets", icon: "tablet", View: TabletsPage },
  { id: "roster", label: "Children", icon: "people", View: RosterStep },
];

/** The pages of a season, or of one of its practice days. Both are loaded as a tournament is, and have none of its steps. */
export function SeasonPages({ page: pageId, children }: { page?: string; children: ComponentChildren }) {
  const { tournament, players } = useDay();
  const { id, name, school, kind, season_id } = tournament;
  const tabs = kind === "season" ? seasonTabs : practiceTabs;
  const page = tabs.find((tab) => tab.id === pageId);
  const first = kind !== "season" ? "play" : players.length > 0 ? "days" : "roster";
  useOpeningStep(id, page ? undefined : first);
  const view = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page starts at its top
  useLayoutEffect(() => {
    if (!view.current?.contains(document.activeElement)) view.current?.focus({ preventScroll: true });
  }, [page]);
  if (!page) return null;

  const linked = tabs.filter(({ icon }) => icon);
  const current = linked.filter((tab) => tabs.indexOf(tab) <= tabs.indexOf(page)).pop();
  const banner = (
    <>
      <BannerTitle name={name}>
        {dotted(kind === "season" && "A season", school, childCount(players.filter(({ erased }) => !erased).length))}{" "}
        {season_id && <BackToSeason id={season_id} />}
      </BannerTitle>
      <nav class="steps" aria-label={kind === "season" ? "Season" : "Practice day"}>
        {linked.map((tab) => (
          <a
            key={tab.id}
            href={href({ tournament: id, page: tab.id })}
            aria-current={tab === current ? "page" : undefined}
          >
            {tab.icon && <Icon name={tab.icon} />}
            {tab.label}
          </a>
        ))}
      </nav>
    </>
  );
  return (
    <Frame title={`${page.label} · ${name}`} banner={banner}>
      {children}
      <div class="page-stack" ref={view} tabIndex={-1}>
        <page.View />
      </div>
      {(page.id === "play" || page.id === "roster") && <ToDo key={page.id} />}
    </Frame>
  );
}

/** Shows nothing to an organizer with whom only the day is shared. */
function BackToSeason({ id }: { id: string }) {
  const season = useLoad(["season", id], () => api.get("/seasons/{id}", { path: { id } })).data;
  if (!season) return null;
  return (
    <a class="leave-regional" href={href({ tournament: id, page: "days" })}>
      Back to {isolated(season.name)}
    </a>
  );
}
