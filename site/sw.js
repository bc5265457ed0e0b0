// Keeps one release of the whole site for offline use. The build puts the list of files above
// this script.
//
// A new release takes over once all of it is stored. Pages that are already open go on with the
// old one's files, which have other addresses and stay in the cache until no page can need them.
import * as core from "workbox-core";
import * as precaching from "workbox-precaching";
import * as routing from "workbox-routing";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{url: string, revision: string | null, integrity: string}[]} */
const files = /** @type {any} */ (self).siteFiles;

const absolute = (/** @type {string} */ url) => new URL(url, scope.registration.scope);
const integrities = new Map(files.map((file) => [absolute(file.url).pathname, file.integrity]));

/** @param {Response} response */
async function integrityOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** @type {import("workbox-core").WorkboxPlugin} */
const refuseDamagedCopies = {
  // A damaged copy counts as missing, so Workbox fetches and stores a sound one.
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    const expected = integrities.get(new URL(request.url).pathname);
    return cachedResponse && (await integrityOf(cachedResponse)) === expected
      ? cachedResponse
      : null;
  },
};

core.setCacheNameDetails({ prefix: "amtiet" });
core.clientsClaim();
const release = new precaching.PrecacheController({ plugins: [refuseDamagedCopies] });
release.addToCacheList(files);

scope.addEventListener("install", (event) => {
  scope.skipWaiting();
  release.install(event);
});

routing.registerRoute(
  new precaching.PrecacheRoute(release, { ignoreURLParametersMatching: [/./], cleanURLs: false }),
);

// The files of a page that opened before this release.
routing.registerRoute(
  ({ request }) => request.mode !== "navigate",
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

// Offline, any other address gets what the host would have given.
routing.setDefaultHandler(({ request, url }) =>
  fetch(request).catch(async () =>
    integrities.has(`${url.pathname}/index.html`)
      ? Response.redirect(`${url.pathname}/`)
      : ((await release.matchPrecache("404.html")) ?? Response.error()),
  ),
);

/** Browsers evict storage. Fetch again whatever has gone. */
async function completeCache() {
  const cache = await caches.open(core.cacheNames.precache);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  for (const { url, integrity } of files) {
    const key = /** @type {string} */ (release.getCacheKeyForURL(url));
    if (!stored.has(key)) await cache.put(key, await fetch(url, { integrity, cache: "reload" }));
  }
}

/** @param {ExtendableMessageEvent} event Its data is the files that the asking page relies on. */
async function dropOldReleases(event) {
  const { registration } = scope;
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(registration.scope)).length === 1;
  const current = event.data.every((/** @type {string} */ url) => release.getCacheKeyForURL(url));
  if (alone && current && !registration.installing && !registration.waiting) {
    await release.activate(event);
  }
}

// Each page asks whether the whole course is stored.
scope.addEventListener("message", (event) => {
  const answer = (/** @type {boolean} */ stored) => event.ports[0].postMessage(stored);
  event.waitUntil(
    dropOldReleases(event)
      .then(completeCache)
      .then(
        () => answer(true),
        () => answer(false),
      ),
  );
});
