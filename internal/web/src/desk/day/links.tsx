import type { ComponentChildren } from "preact";
import { href } from "../../shared/fragment";
import { Icon } from "../../shared/ui/Icon";
import { Notice } from "../../shared/ui/Notice";
import { useDay } from "./day";

/** A link to another page of this tournament, or with none named, to the step that the day has reached. */
export function To({ page, class: extra, children }: { page?: string; class?: string; children: ComponentChildren }) {
  return (
    <a class={extra} href={href({ tournament: useDay().path.id, page })}>
      {children}
    </a>
  );
}

/** The one obvious next step. */
export function Next({ page, children }: { page: string; children: string }) {
  return (
    <To page={page} class="button button-primary">
      {children}
      <Icon name="next" />
    </To>
  );
}

/** Says why a finished tournament's page has no buttons. */
export function Locked() {
  if (!useDay().tournament.final) return null;
  return (
    <Notice icon="ribbon">
      The tournament is finished, so its scores and seating are locked. You can reopen it under{" "}
      <To page="ribbons">Ribbons</To>.
    </Notice>
  );
}
