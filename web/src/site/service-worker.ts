// Answers from what `worker/files.ts` has kept. It knows no version of the site, so an update never waits for it.

interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript can't have a page's types and a service worker's in one project.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: FetchEvent) => void): void;
};

const PATIENCE_MS = 2000;
const { scope } = worker.registration;
const cacheName = `parlour ${scope}`;

const kept = (name: string) => caches.match(scope + name, { cacheName });

/** The host's page, so that an update shows at once; or the kept one, if the host is slow or away. */
async function page(): Promise<Response> {
  const fresh = fetch(scope, { cache: "no-cache", redirect: "manual" });
  const timely = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return timely?.ok ? timely : ((await kept("index.html")) ?? fresh);
}

/** A large picture is kept once it has been looked at. Offline, a small one stands in for any other. */
async function picture(event: FetchEvent, name: string, small: string): Promise<Response> {
  const response = await fetch(event.request).catch(() => undefined);
  if (!response?.headers.get("Content-Type")?.startsWith("text/") && response?.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(scope + name, copy)));
    return response;
  }
  return (await kept(small)) ?? Response.error();
}

async function file(event: FetchEvent, name: string, small: string | null): Promise<Response> {
  if (name === "licences.txt") return fetch(event.request).catch(async () => (await kept(name)) ?? Response.error());
  return (await kept(name)) ?? (small ? picture(event, name, small) : fetch(event.request));
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length);
  if (name && name !== "index.html") event.respondWith(file(event, name, searchParams.get("or")));
  else if (event.request.mode === "navigate") event.respondWith(page());
});

export {};
