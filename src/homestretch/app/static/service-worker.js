// Keeps one whole build for when there is no network. app/export.py writes BUILD above this.

/** @type {{app: string, page: string, hashes: Record<string, string>}} */
// @ts-expect-error
const { app, page, hashes } = BUILD;
/** @type {any} */
const worker = self;
const base = worker.registration.scope;
const OURS = `homestretch ${base} `;

/** It fails unless every file has come whole, and the build before it then stays in use. */
async function install() {
  const cache = await caches.open(OURS + app);
  const storing = Object.entries(hashes).map(async ([path, integrity]) => {
    // A folder's name follows from its content, so what an earlier build or try kept is still right.
    const kept = await caches.match(base + path);
    const fetched = async (/** @type {RequestCache} */ mode) =>
      fetch(base + path, { integrity, cache: mode });
    await cache.put(base + path, kept ?? (await fetched("default").catch(() => fetched("reload"))));
  });
  await Promise.all(storing);
}

async function activate() {
  const others = (await caches.keys()).filter((it) => it.startsWith(OURS) && it !== OURS + app);
  // One of them may be filling for a still newer build, which will clear up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: OURS + app, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(base, "");
  if (path === "" || path === "index.html") {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html" } }));
  } else if (path in hashes) event.respondWith(answer(event.request));
};

worker.onmessage = async (/** @type {any} */ { source }) => {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(base)).length === 1) worker.skipWaiting();
  else source.postMessage("another tab is open");
};
