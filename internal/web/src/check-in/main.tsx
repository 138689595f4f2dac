import { Session } from "../shared/api/session";
import { mount } from "../shared/mount";
import { PassGate } from "../shared/organizer/PassGate";
import { Empty } from "../shared/ui/Notice";
import { Arrivals } from "./Arrivals";

const session = new Session("contig.check-in.pass");

const welcome = (
  <Empty icon="people" title="Check children in">
    <p>The organizer has the code, under “Share the check-in”.</p>
  </Empty>
);

mount(
  <PassGate job="check_in" session={session} welcome={welcome}>
    {(pass) => <Arrivals session={session} pass={pass} />}
  </PassGate>,
);
