// Keeps one version of the site in a cache and serves it from there, so that the game plays offline.
// Saved games are in IndexedDB, which this never opens.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/web/pack-site.js fills these in. The version is a digest of the site, so any change to the
// site changes this script, and that is what makes a browser install it anew.
const VERSION = '{{version}}';
const EXTRAS = '{{extras}}'.split(' ');
const PAGE = 'index.html';

const { scope } = worker.registration;
// Other sites on this origin, and other copies of this one, have caches too.
const PREFIX = `broadside ${scope} `;
const CACHE = PREFIX + VERSION;

/** @param {string} name */
const fromHost = (name) => new Request(name, { cache: 'no-cache' });

async function fillCache() {
  const page = await (await fetch(fromHost(PAGE))).text();
  // In the middle of an upload the host may have the old page. The next visit tries again.
  if (!page.includes(VERSION)) throw new Error(`${PAGE} is not of version ${VERSION}`);
  const cache = await caches.open(CACHE);
  await cache.addAll(EXTRAS.map(fromHost));
  // A new response, since some hosts redirect index.html and a navigation refuses a redirected one.
  await cache.put(PAGE, new Response(page, { headers: { 'Content-Type': 'text/html' } }));
}

async function removeOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answer(event, name) {
  const kept = await caches.match(name, { cacheName: CACHE });
  if (kept) return kept;
  // Anything on this origin may have cleared the cache.
  event.waitUntil(fillCache());
  return fetch(event.request);
}

// An open page is whole and asks for no more code, so a new version need not wait for it to close.
worker.addEventListener('install', (event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => event.waitUntil(removeOldCaches()));

worker.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address === scope ? PAGE : [PAGE, ...EXTRAS].find((own) => address === scope + own);
  if (name) event.respondWith(answer(event, name));
});
