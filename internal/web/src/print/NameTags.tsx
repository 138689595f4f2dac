import type { VNode } from "preact";
import { inPages } from "../shared/lists";
import { Fit } from "../shared/ui/Fit";
import { Logo } from "../shared/ui/Logo";
import { dotted } from "../shared/words";
import type { Choice, Day } from "./day";
import { changesRoom, type Itinerary, itineraries } from "./itineraries";
import { Page } from "./Page";
import "./name-tags.css";

const perPage = 8;

function Tag({ child, event }: { child: Itinerary; event: string }) {
  return (
    <section class="name-tag">
      <div class="name-tag-head">
        <Logo />
        <Fit class="name-tag-event">{event}</Fit>
      </div>
      <h2>
        <Fit class="name-tag-name">{child.name}</Fit>
      </h2>
      <Fit class="name-tag-about">{dotted(child.division, child.school, !changesRoom(child) && child.room)}</Fit>
    </section>
  );
}

/** A tag has no tables, so it can be printed before the draw, and no reseating outdates it. */
export function nameTags(day: Day, { order }: Choice): VNode[] {
  return inPages(itineraries(day, order), perPage).map((children) => (
    <Page key={children[0]?.id}>
      <div class="cards name-tags">
        {children.map((child) => (
          <Tag key={child.id} child={child} event={day.tournament.name} />
        ))}
      </div>
    </Page>
  ));
}
