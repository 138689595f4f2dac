import { organizer, useToken } from "../shared/api/session";
import { Notice } from "../shared/ui/Notice";

/**
 * Tells an organizer, in a browser that has had a practice link, where their own cards went.
 * It has no link to the desk, since a child may be reading it.
 */
export function WhyNoCards() {
  if (!useToken(organizer)) return null;
  return (
    <aside class="why-no-cards" aria-label="For coaches">
      <Notice>
        <strong>Coaches: your decks and specials are safe.</strong> A practice link was opened in this browser, so it
        now plays as a child, who cannot change or print them. To get them back, open Practice at the desk, and choose
        “Play as myself”.
      </Notice>
    </aside>
  );
}
