import { api, organizer, Session, useToken } from "../shared/api/session";
import { useFragment } from "../shared/fragment";
import { Gate } from "../shared/organizer/Gate";
import { PassGate } from "../shared/organizer/PassGate";
import { Empty } from "../shared/ui/Notice";
import { Projector } from "./Projector";

/** A display pass has its own key, so that trying one never signs an organizer out. */
const display = new Session("contig.projector.pass");

/** The desk's link names a tournament, and uses the organizer's sign-in. A display pass knows its own tournament. */
export function Entrance() {
  const fragment = useFragment();
  const [signedIn, pass] = [useToken(organizer), useToken(display)];
  const asOrganizer = fragment.has("tournament") ? signedIn || organizer.lapsed : signedIn && !pass && !display.lapsed;
  if (asOrganizer && !fragment.has("code"))
    return <Gate>{(id) => <Projector api={api} id={id} fragment={fragment} />}</Gate>;
  const welcome = (
    <Empty icon="screen" title="Sign in first">
      <p>
        Type the projector's code, which the organizer has under Tablets. Or <a href="/desk">sign in at the desk</a>,
        and open this page from there.
      </p>
    </Empty>
  );
  return (
    <PassGate job="display" session={display} welcome={welcome}>
      {({ tournament_id: id }) => <Projector api={display.api} id={id} fragment={fragment} />}
    </PassGate>
  );
}
