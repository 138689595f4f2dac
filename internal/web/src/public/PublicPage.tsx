import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useFragment } from "../shared/fragment";
import { Icon, type IconName } from "../shared/ui/Icon";
import { Logo } from "../shared/ui/Logo";
import { Empty, Loading, Notice } from "../shared/ui/Notice";
import { longDate } from "../shared/words";
import { ChildDay } from "./ChildDay";
import { childrenOf, type Day } from "./day";
import { Find } from "./Find";
import { Standings } from "./Standings";
import { Tables } from "./Tables";
import { useDay } from "./useDay";
import "./public.css";

const views: { view: string; label: string; icon: IconName }[] = [
  { view: "find", label: "Find a child", icon: "search" },
  { view: "tables", label: "Tables", icon: "people" },
  { view: "standings", label: "Standings", icon: "ribbon" },
];

function Frame({ title, date, children }: { title: string; date?: string; children: ComponentChildren }) {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <header class="masthead">
        <div class="column">
          <p>
            <Logo /> {date}
          </p>
          <h1>{title}</h1>
        </div>
      </header>
      <main class="column stack">{children}</main>
    </>
  );
}

function Views({ day }: { day: Day }) {
  const fragment = useFragment();
  const [query, setQuery] = useState("");
  const view = views.find((known) => known.view === fragment.get("view"))?.view ?? "find";
  const children = useMemo(() => day.standings.divisions.flatMap(childrenOf), [day.standings]);
  const child = children.find(({ player_id }) => player_id === fragment.get("child"));
  return (
    <>
      <nav class="tabs" aria-label="Views">
        {views.map((item) => (
          <a key={item.view} href={`#view=${item.view}`} aria-current={item.view === view ? "page" : undefined}>
            <Icon name={item.icon} /> {item.label}
          </a>
        ))}
      </nav>
      {view === "find" && child && <ChildDay key={child.player_id} day={day} child={child} />}
      {view === "find" && !child && <Find day={day} everyone={children} query={query} onQuery={setQuery} />}
      {view === "tables" && <Tables day={day} chosen={Number(fragment.get("round"))} />}
      {view === "standings" && <Standings day={day} chosen={fragment.get("division")} />}
    </>
  );
}

export function PublicPage({ slug }: { slug: string }) {
  const { data, offline, refusal } = useDay(slug);
  if (!data) {
    return (
      <Frame title="Tables and results">
        {refusal ? (
          <Empty icon="search" title="This link is not switched on">
            <p>Check that you have the whole link, or ask the organizer for a new one.</p>
          </Empty>
        ) : (
          <Loading>{offline ? "No connection. Trying again…" : "Fetching the results…"}</Loading>
        )}
      </Frame>
    );
  }
  return (
    <Frame title={data.tournament.name} date={longDate(data.tournament.date)}>
      {offline && (
        <Notice tone="warn" icon="offline">
          Reconnecting… These results may be behind.
        </Notice>
      )}
      <Views day={data} />
    </Frame>
  );
}
