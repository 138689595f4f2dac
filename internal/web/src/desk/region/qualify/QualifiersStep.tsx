import { useState } from "preact/hooks";
import { Search } from "../../../shared/forms/inputs";
import { matcher } from "../../../shared/lists";
import { Card, Heading } from "../../../shared/page/blocks";
import { byDivision, type Qualifier, type SchoolResults, Status } from "../../../shared/schools/labels";
import { Button } from "../../../shared/ui/Button";
import { Empty } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { childCount, count, isolated, number } from "../../../shared/words";
import type { Player } from "../../day/day";
import { Next } from "../../day/links";
import { OverQuota } from "../OverQuota";
import { useRegion } from "../region";
import { Lookalikes } from "../schools/Merging";
import { useOpen } from "../useOpen";
import { ChildDialog } from "./ChildDialog";
import { Enroll } from "./Enroll";
import { Ties } from "./Ties";

/** How many of a division's alternates show before someone asks for the rest. */
const alternatesShown = 2;

export function QualifiersStep() {
  const { tournament, overview, children } = useRegion();
  const [search, setSearch] = useState("");
  const [openId, setOpenId, close] = useOpen<string>();
  const [enrolling, setEnrolling] = useState(false);
  if (children.length === 0) {
    return (
      <div class="card">
        <Empty icon="flag" title="Nobody has qualified yet">
          <p>Each school's best children appear here once its results are in.</p>
          <Next page="results">Take in results</Next>
        </Empty>
      </div>
    );
  }
  const matches = matcher(search);
  const found = (child: Qualifier) => matches(child.name, child.school);
  const schools = overview.items.filter(({ results }) => results.some(found));
  const qualified = children.filter(({ status }) => status === "qualified").length;
  const enrolled = children.filter(({ player_id }) => player_id).length;
  const pending = tournament.final ? 0 : children.filter((child) => child.pending).length;
  const open = children.find(({ id }) => id === openId);
  const about = [`${childCount(qualified)} qualified.`, `${number(enrolled)} on the roster.`];
  if (pending > 0) about.push(`Enrolling would change it for ${childCount(pending)}.`);
  return (
    <>
      <Heading title="Qualifiers" about={about.join(" ")}>
        {pending > 0 ? (
          <Button kind="primary" icon="people" onClick={() => setEnrolling(true)}>
            Review and enroll
          </Button>
        ) : (
          <Next page="roster">The roster</Next>
        )}
      </Heading>
      <Lookalikes />
      {!tournament.final && <Ties />}
      <div class="spread">
        <Search label="Find a child or a school" value={search} onValue={setSearch} />
        <span class="soft">Choose a name to decline, or to change who comes.</span>
      </div>
      {schools.length === 0 && <p class="soft">No school or child matches. Try fewer letters.</p>}
      <Paged items={schools} size={10} what="schools" filter={search}>
        {(page) =>
          page.map((school) => (
            <SchoolCard
              key={school.id}
              school={school}
              sought={matches(school.name) ? undefined : found}
              onOpen={setOpenId}
            />
          ))
        }
      </Paged>
      {open && <ChildDialog child={open} onClose={close} />}
      {enrolling && <Enroll onClose={() => setEnrolling(false)} />}
    </>
  );
}

interface CardProps {
  school: SchoolResults;
  /** Picks children to show however far down they are. */
  sought?(child: Qualifier): boolean;
  onOpen(id: string): void;
}

function rosterWords({ pending, name }: Qualifier, onRoster?: Player): string | undefined {
  if (pending === "update" && onRoster && onRoster.name !== name) return `respelled from ${isolated(onRoster.name)}`;
  if (pending) return { add: "to enroll", update: "to correct", remove: "to take off" }[pending];
  return onRoster ? "on the roster" : undefined;
}

function SchoolCard({ school, sought, onOpen }: CardProps) {
  const { player } = useRegion();
  const [all, setAll] = useState(false);
  const groups = byDivision(school.results).map(([division, children]) => {
    const spare = children.filter((child) => child.status === "alternate" && !child.player_id && !child.chosen);
    const hidden = new Set(spare.slice(alternatesShown).filter((child) => !all && !sought?.(child)));
    return { division, hidden: hidden.size, shown: children.filter((child) => !hidden.has(child)) };
  });
  const hidden = groups.reduce((sum, group) => sum + group.hidden, 0);
  return (
    <Card title={<bdi>{school.name}</bdi>} about={`${count(school.quota, "place")} in each division`}>
      <OverQuota of={school} />
      <div class="tiles groups">
        {groups.map(({ division, shown }) => (
          <div key={division}>
            <h4>{division || "In no division"}</h4>
            <ul class="lines">
              {shown.map((child) => (
                <li key={child.id} class="spread">
                  <div>
                    <button type="button" class="name-link" onClick={() => onOpen(child.id)}>
                      <bdi>{child.name}</bdi>
                    </button>
                    <p class="soft small">
                      {[
                        child.total !== null && count(child.total, "point"),
                        child.external_id && `ID ${isolated(child.external_id)}`,
                        child.chosen && "set by hand",
                        rosterWords(child, player.get(child.player_id ?? "")),
                      ]
                        .filter(Boolean)
                        .join(" · ")}
                    </p>
                  </div>
                  <Status child={child} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {hidden > 0 && (
        <div class="row">
          <Button size="small" onClick={() => setAll(true)}>
            Show {count(hidden, "more alternate")}
          </Button>
        </div>
      )}
    </Card>
  );
}
