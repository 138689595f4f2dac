import type { ComponentChildren } from "preact";
import type { ApiError } from "../api/client";
import { organizer, useToken } from "../api/session";
import { Afresh } from "../data/Afresh";
import { useFragment } from "../fragment";
import { Logo } from "../ui/Logo";
import { Empty } from "../ui/Notice";
import "./gate.css";

/** A whole page that says one thing. */
export function Lobby({ children }: { children: ComponentChildren }) {
  return (
    <main class="lobby">
      <h1>
        <Logo />
      </h1>
      {children}
    </main>
  );
}

function ToDesk({ title, children }: { title: string; children: string }) {
  return (
    <Lobby>
      <Empty icon="people" title={title}>
        <p>{children}</p>
        <a class="button button-primary" href="/desk">
          Go to the desk
        </a>
      </Empty>
    </Lobby>
  );
}

/** Why the server will not show the tournament, and where to go. */
export function Refused({ error }: { error: ApiError }) {
  const gone = error.status === 404 || error.status === 422;
  return (
    <ToDesk title="This tournament cannot be opened">
      {gone ? "It was deleted, it belongs to another organizer, or the link is incomplete." : error.message}
    </ToDesk>
  );
}

/** Shows its page once there is a token and the link names a tournament. A change of either starts the page afresh. */
export function Gate({ children }: { children: (id: string, fragment: URLSearchParams) => ComponentChildren }) {
  const fragment = useFragment();
  const id = fragment.get("tournament");
  const token = useToken(organizer);
  if (organizer.lapsed) {
    return <ToDesk title="You are signed out">Sign in again at the desk, then open this page from there.</ToDesk>;
  }
  if (!token) {
    return (
      <ToDesk title="Sign in first">
        Nobody is signed in on this browser. Sign in at the desk, then open this page from there.
      </ToDesk>
    );
  }
  if (!id) return <ToDesk title="Choose a tournament">Pick one at the desk, then open this page from there.</ToDesk>;
  return <Afresh key={`${id} ${token}`}>{children(id, fragment)}</Afresh>;
}
