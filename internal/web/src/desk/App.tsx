import { api, organizer, useToken } from "../shared/api/session";
import { Loaded, useLoad } from "../shared/data/load";
import { AccountPage } from "./account/AccountPage";
import { NewAccount, SignIn } from "./account/SignIn";
import { DayPage } from "./day/DayPage";
import { Home } from "./home/Home";
import { PracticePage } from "./home/Practice";
import { TypistPage } from "./paper/TypistPage";
import { Frame } from "./parts/Frame";
import { type Place, useRoute } from "./route";

export function App() {
  const [route, forgetSecret] = useRoute();
  const token = useToken(organizer);
  const invitation = route.setup ?? route.invite;
  if (invitation) return <NewAccount invitation={invitation} first={Boolean(route.setup)} onDone={forgetSecret} />;
  if (route.page === "typing") return <TypistPage code={route.code} onSignedIn={forgetSecret} />;
  return token ? <Desk key={token} place={route} /> : <SignIn />;
}

function Desk({ place }: { place: Place }) {
  const identity = useLoad(["identity"], () => api.get("/sessions/current"));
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
  if (place.tournament) {
    return <DayPage key={place.tournament} id={place.tournament} page={place.page} account={account} />;
  }
  if (place.practice) return <PracticePage key={place.practice} id={place.practice} account={account} />;
  return place.page === "account" ? <AccountPage account={account} /> : <Home account={account} />;
}
