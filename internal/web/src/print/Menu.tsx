import { useEffect } from "preact/hooks";
import { href } from "../shared/fragment";
import { Icon } from "../shared/ui/Icon";
import { Logo } from "../shared/ui/Logo";
import { useDay } from "./day";
import { NotLoaded } from "./NotLoaded";
import { moments, printables } from "./printables";

export function Menu({ id }: { id: string }) {
  const load = useDay(id, []);
  useEffect(() => {
    document.title = "Contig printables";
  }, []);
  if (!load.data) return <NotLoaded load={load} />;
  return (
    <>
      <header class="toolbar">
        <Logo />
        <h1>
          Paper for <bdi>{load.data.tournament.name}</bdi>
        </h1>
        <a class="button button-small" href={`/desk${href({ tournament: id })}`}>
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
                    <a class="card" href={href({ tournament: id, what })}>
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
