import { useLayoutEffect, useState } from "preact/hooks";
import { LoadFailure, useLoad } from "../shared/data/load";
import { TextField } from "../shared/ui/Field";
import { Logo } from "../shared/ui/Logo";
import { Empty, Loading } from "../shared/ui/Notice";
import { count } from "../shared/words";
import { curl, type Description, matches, type Route, routesByTag } from "./document";
import { Entry } from "./Entry";
import { Fields, fieldsOf } from "./Fields";
import { RouteDetails } from "./RouteDetails";
import "./reference.css";

function sectionId(tag: string): string {
  return `about-${tag.toLowerCase().replace(/\W+/g, "-")}`;
}

function Introduction({ description, signIn }: { description: Description; signIn?: Route }) {
  return (
    <section class="card stack introduction">
      <h2>Getting started</h2>
      {description.info.description?.split("\n\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {signIn && (
        <>
          <p>
            <a href={`#${signIn.operationId}`}>Sign in</a> for a token, and send it with each request as{" "}
            <code>Authorization: Bearer $TOKEN</code>.
          </p>
          <pre>{curl(description, signIn)}</pre>
        </>
      )}
      <p>
        To generate a client, use <a href="/openapi.json">openapi.json</a>, from which this page is drawn.
      </p>
    </section>
  );
}

function RouteLine({ route }: { route: Route }) {
  return (
    <>
      <span class={`method method-${route.method.toLowerCase()}`}>{route.method}</span>{" "}
      <code class="path">{route.path}</code> <span class="soft">{route.summary}</span>
    </>
  );
}

function Manual({ description }: { description: Description }) {
  const [query, setQuery] = useState("");
  const [target, setTarget] = useState(location.hash.slice(1));
  useLayoutEffect(() => {
    // What a link leads to may be hidden by the search.
    const follow = () => {
      setQuery("");
      setTarget(location.hash.slice(1));
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => document.getElementById(target)?.scrollIntoView(), [target]);

  const all = routesByTag(description);
  const fits = (route: Route) => matches(query, route.method, route.path, route.summary, route.description);
  const groups = all
    .map(([tag, routes]) => ({ tag, routes: routes.filter(fits) }))
    .filter(({ routes }) => routes.length);
  const types = Object.entries(description.components.schemas).filter(([name, { properties = {} }]) =>
    matches(query, name, ...Object.keys(properties)),
  );
  const found = groups.flatMap(({ routes }) => routes).length;
  const signIn = all.flatMap(([, routes]) => routes).find((r) => r.method === "POST" && r.path.endsWith("/sessions"));

  return (
    <div class="manual">
      <nav aria-label="Sections" class="stack">
        <TextField label="Search" type="search" autocomplete="off" value={query} onValue={setQuery} />
        <p class="soft" role="status">
          {count(found, "route")}, {count(types.length, "type")}
        </p>
        <ul>
          {[...all.map(([tag]) => tag), "Types"].map((tag) => (
            <li key={tag}>
              <a href={`#${sectionId(tag)}`}>{tag}</a>
            </li>
          ))}
        </ul>
      </nav>
      <main>
        {!query && <Introduction description={description} signIn={signIn} />}
        {groups.map(({ tag, routes }) => (
          <section key={tag} id={sectionId(tag)}>
            <h2>{tag}</h2>
            {routes.map((route) => (
              <Entry
                key={route.operationId}
                id={route.operationId}
                target={target}
                summary={<RouteLine route={route} />}
              >
                {() => <RouteDetails description={description} route={route} />}
              </Entry>
            ))}
          </section>
        ))}
        {types.length > 0 && (
          <section id={sectionId("Types")}>
            <h2>Types</h2>
            {types.map(([name, shape]) => (
              <Entry key={name} id={`type-${name}`} target={target} summary={<code class="path">{name}</code>}>
                {() => (fieldsOf(shape).length > 0 ? <Fields fields={fieldsOf(shape)} /> : <p>An empty object.</p>)}
              </Entry>
            ))}
          </section>
        )}
        {found + types.length === 0 && (
          <Empty icon="search" title="Nothing matches">
            <p>Try fewer words, such as “standings” or “post turns”.</p>
          </Empty>
        )}
      </main>
    </div>
  );
}

async function fetchDescription(): Promise<Description> {
  const response = await fetch("/openapi.json").catch(() => undefined);
  if (!response?.ok) throw new Error("The server cannot be reached.");
  return response.json();
}

export function Reference() {
  const load = useLoad(["description"], fetchDescription);
  return (
    <>
      <header class="top">
        <h1>
          <Logo /> API reference
        </h1>
      </header>
      {load.data ? (
        <Manual description={load.data} />
      ) : (
        <main>{load.error ? <LoadFailure load={load} /> : <Loading>Reading the API's description…</Loading>}</main>
      )}
    </>
  );
}
