import { useEffect } from "preact/hooks";
import { Icon } from "../shared/ui/Icon";
import { Logo } from "../shared/ui/Logo";
import type { Need } from "./day";
import { moments, printables } from "./printables";
import { NotLoaded, useLoaded } from "./useLoaded";

const nothingMore: Need[] = [];

export function Menu({ id }: { id: string }) {
  const loaded = useLoaded(id, nothingMore);
  useEffect(() => {
    document.title = "Contig printables";
  }, []);
  if (!loaded.day) return <NotLoaded loaded={loaded} />;
  return (
    <>
      <header class="toolbar">
        <Logo />
        <h1>
          Paper for <bdi>{loaded.day.tournament.name}</bdi>
        </h1>
        <a class="button button-small" href={`/desk#${new URLSearchParams({ tournament: id })}`}>
          Go to the desk
        </a>
      </header>
      <main class="menu">
        {moments.map((moment) => (
          <section key={moment} class="stack">
            <h2>{moment}</h2>
            <ul>
              {printables
                .filter((printable) => printable.moment === moment)
                .map(({ what, title, about, icon }) => (
                  <li key={what}>
                    <a class="card" href={`#${new URLSearchParams({ tournament: id, what })}`}>
                      <span class="menu-picture">
                        <Icon name={icon} />
                      </span>
                      <span>
                        <strong>{title}</strong> <span class="soft">{about}</span>
                      </span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
        <p class="soft">Every page fits both Letter and A4, and is made for black and white.</p>
      </main>
    </>
  );
}
