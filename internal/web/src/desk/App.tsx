import type { ComponentChildren } from "preact";
import { api, organizer, useToken } from "../shared/api/session";
import type { Schema } from "../shared/api/types";
import { Afresh } from "../shared/data/Afresh";
import { Loaded, useLoad } from "../shared/data/load";
import { href, useFragment, usePage } from "../shared/fragment";
import { Frame, Navigation } from "../shared/page/Frame";
import { AccountPage } from "./account/AccountPage";
import { useResetCode } from "./account/ResetPassword";
import { NewAccount, SignIn } from "./account/SignIn";
import { useSecrets } from "./address";
import { PracticePage } from "./coach/PracticePage";
import { ReplayPage } from "./coach/ReplayPage";
import { ReportPage } from "./coach/ReportPage";
import { DayPage } from "./day/DayPage";
import { Home } from "./home/Home";
import { ServerNotices } from "./machine/ServerNotices";
import { TypistPage } from "./paper/TypistPage";

export function App() {
  return (
    <Navigation.Provider value={[]}>
      <Entrance />
    </Navigation.Provider>
  );
}

/** Lets in an organizer, someone with an invitation, or a helper who types in paper sheets. */
function Entrance() {
  const [{ setup, invite, code }, forgetSecrets] = useSecrets();
  const page = useFragment().get("page");
  const token = useToken(organizer);
  const reset = useResetCode();
  const invitation = setup ?? invite;
  if (invitation) return <NewAccount invitation={invitation} first={Boolean(setup)} onDone={forgetSecrets} />;
  if (page === "typing") return <TypistPage code={code} onSignedIn={forgetSecrets} />;
  if (!token) return <SignIn reset={reset} />;
  return (
    <Afresh key={token}>
      <Desk />
    </Afresh>
  );
}

const sections = [
  { label: "Tournaments", href: href({}) },
  { label: "Practice", href: href({ page: "practice" }) },
  { label: "Account", href: href({ page: "account" }) },
] as const;

/** The page that an address names, and the section that it is in. */
function pageAt(
  place: URLSearchParams,
  account: Schema<"Account">,
): [(typeof sections)[number]["label"], ComponentChildren] {
  const { tournament, page, child, replay, from } = Object.fromEntries(place);
  if (tournament) return ["Tournaments", <DayPage key={tournament} id={tournament} page={page} account={account} />];
  if (child) return ["Practice", <ReportPage key={child} id={child} />];
  if (replay) return ["Practice", <ReplayPage key={replay} id={replay} from={from} />];
  if (page === "practice") return ["Practice", <PracticePage key="practice" />];
  if (page === "account") return ["Account", <AccountPage key="account" account={account} />];
  return ["Tournaments", <Home key="home" />];
}

function Desk() {
  const place = usePage();
  const identity = useLoad(["identity"], () => api.get("/sessions/current"), { unattended: true });
  const account = identity.data?.account;
  if (!account) {
    return (
      <Frame>
        <h1 class="visually-hidden">Contig</h1>
        <Loaded load={identity} wait="Opening the desk…">
          {() => (
            <p>
              This link is a scorekeeper's. <a href="/score">Open the scorekeeper's page</a>, or{" "}
              <a href="/desk" onClick={() => organizer.set(undefined)}>
                sign in as an organizer
              </a>
              .
            </p>
          )}
        </Loaded>
      </Frame>
    );
  }
  const [section, page] = pageAt(place, account);
  const links = sections.map((link) => ({ ...link, current: link.label === section }));
  return (
    <Navigation.Provider value={links}>
      <ServerNotices />
      {page}
    </Navigation.Provider>
  );
}
