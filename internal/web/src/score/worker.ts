// The service worker, which browsers allow only over HTTPS. It keeps one copy of the page and its assets, for a reload
// with no network. It never answers for the API.

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Extendable {
  request: Request;
  respondWith(reply: Promise<Response>): void;
}

/** The part of a worker's scope that is used. TypeScript cannot load the worker's types beside the page's. */
declare const self: {
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const cacheName = "contig-score";
const page = "/score";
/** Wi-Fi that has stopped answering can take minutes to fail. */
const timeoutMs = 3_000;

/** The page is replaced only once all that it needs is kept, so the copy is always one whole release. */
async function keep(reply: Response): Promise<void> {
  if (!reply.ok || !reply.headers.has("Contig-Release")) throw new Error("That is not the tablet's page.");
  const cache = await caches.open(cacheName);
  const assets: string[] = (await reply.clone().text()).match(/\/assets\/[^"]+/g) ?? [];
  await cache.addAll(assets);
  await cache.put(page, reply);
  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    if (pathname !== page && !assets.includes(pathname + search)) await cache.delete(request);
  }
}

async function openPage(event: FetchEvent): Promise<Response> {
  const fresh = fetch(page, { cache: "no-store" });
  event.waitUntil(fresh.then((reply) => keep(reply.clone())).catch(() => undefined));
  const kept = await caches.match(page, { ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, timeoutMs, kept));
  return Promise.race([fresh.then((reply) => (reply.ok ? reply : kept)).catch(() => kept), late]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(page, { cache: "no-store" })
      .then(keep)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && pathname === page) {
    event.respondWith(openPage(event));
  } else if (pathname.startsWith("/assets/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

export {};
