import { useState } from "preact/hooks";
import { Search } from "../../../shared/forms/inputs";
import { byName, matcher } from "../../../shared/lists";
import { Heading } from "../../../shared/page/blocks";
import type { Qualifier } from "../../../shared/schools/labels";
import { Button } from "../../../shared/ui/Button";
import { Name } from "../../../shared/ui/Name";
import { Badge, Empty } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { isolated } from "../../../shared/words";
import { Next } from "../../day/links";
import { useRegion } from "../region";
import { alternatesOf, nextOf, placeIsFilled, Replace } from "./Replace";

/** The enrolled children, each with the school's next alternate at hand. Those who are missing come first. */
export function OnTheDayStep() {
  const { player, children } = useRegion();
  const [search, setSearch] = useState("");
  const [replaced, setReplaced] = useState<Qualifier>();
  const statusOf = (child: Qualifier) =>
    child.status === "declined" ? "declined" : player.get(child.player_id ?? "")?.status;
  const missing = (child: Qualifier) => Number(["absent", "withdrawn", "declined"].includes(statusOf(child) ?? ""));

  const extra = (child: Qualifier) => Number(child.status === "alternate" || child.status === "dropped");

  const enrolled = children.filter(({ player_id }) => player_id);
  if (enrolled.length === 0) {
    return (
      <div class="card">
        <Empty icon="swap" title="Nobody is enrolled yet">
          <p>Once they are, this is where an alternate takes the place of a child who does not come.</p>
          <Next page="qualifiers">See the qualifiers</Next>
        </Empty>
      </div>
    );
  }
  const matches = matcher(search);
  const shown = enrolled.filter(({ name, school }) => matches(name, school));
  shown.sort((a, b) => missing(b) - missing(a) || extra(b) - extra(a) || byName(a, b));
  return (
    <>
      <Heading title="On the day" about="When a child does not come, the school's next alternate takes the place.">
        <Next page="check-in">Check-in</Next>
      </Heading>
      <div class="card stack">
        <div class="row">
          <Search label="Find a child or a school" value={search} onValue={setSearch} />
        </div>
        {shown.length === 0 && <p class="soft">Nobody on the roster matches. Try fewer letters.</p>}
        <Paged items={shown} size={30} what="children" filter={search}>
          {(page) => (
            <ul class="lines">
              {page.map((child) => (
                <li key={child.id} class="spread">
                  <div class="line-text">
                    <Name of={child} /> {missing(child) > 0 && <Badge tone="bad">Not coming</Badge>}
                    {extra(child) > 0 && <Badge tone="warn">No longer qualifies</Badge>}
                    {statusOf(child) === "checked_in" && (
                      <Badge tone="good" icon="check">
                        Here
                      </Badge>
                    )}
                    <p class="soft small">
                      <bdi>{child.school}</bdi> · {child.division}
                    </p>
                  </div>
                  <NextUp child={child} onReplace={() => setReplaced(child)} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
      {replaced && <Replace child={replaced} onClose={() => setReplaced(undefined)} />}
    </>
  );
}

function NextUp({ child, onReplace }: { child: Qualifier; onReplace(): void }) {
  const region = useRegion();
  const alternates = alternatesOf(region, child);
  const next = nextOf(alternates);
  const none = placeIsFilled(region, child) ? "The quota is filled" : "No alternate left";
  const deed = alternates.length > 0 ? "Replace" : "Take off";
  return (
    <div class="row">
      <span class="soft small">
        {alternates.length === 0 ? none : next ? `Next: ${isolated(next.name)}` : "The next are level"}
      </span>
      <Button
        size="small"
        icon="swap"
        aria-label={`${deed} ${child.name}`}
        disabled={region.tournament.final}
        onClick={onReplace}
      >
        {deed}
      </Button>
    </div>
  );
}
