import { organizer } from "../api/session";
import { Confirm } from "../forms/actions";
import { browserStore, useStored } from "../storage";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { playAsOrganizer, usePlayer } from "./player";

/**
 * Tells an organizer, in a browser that has had a practice link, where their own things went, with the way back.
 * A child could take that way too, so the notice can be hidden before the tablet is handed over, until a link is next
 * opened. Once the link has ended the only way back is from the desk.
 */
export function LinkNotice() {
  const { who, token = "" } = usePlayer();
  // The end of a token tells one opening of a link from the next, and is no use for signing in.
  const opening = token.slice(-8);
  const [hiddenFor, hide] = useStored<string | null>(browserStore, "contig.practice.noticeHidden", null);
  if (who === "organizer" || !organizer.token || hiddenFor === opening) return null;
  return (
    <aside class="link-notice" aria-label="For coaches">
      <Notice>
        <div class="stack">
          <p>
            <strong>Coaches: your decks and specials are safe,</strong> and so are your games. A practice link was
            opened in this browser, so it now plays as a child, who sees only that link's games and cannot change or
            print your cards.
          </p>
          {who === "child" ? (
            <div class="row">
              <Confirm
                size="small"
                question="Leave the practice link?"
                about="Your own games and cards come back. Children here will need the link or its code again."
                submit="Yes, leave the link"
                work={playAsOrganizer}
              >
                Play as myself
              </Confirm>
              <Button size="small" onClick={() => hide(opening)}>
                Hide this from children
              </Button>
            </div>
          ) : (
            <p>To get them back, open Practice at the desk, and choose “Play as myself”.</p>
          )}
        </div>
      </Notice>
    </aside>
  );
}
