// Keeps one whole build for offline play. Only installing writes to the cache, so it never holds parts of two.

// `cargo xtask stamp` fills these in.
const BUILD_ID = "%BUILD_ID%";
const ASSET_NAMES = "%ASSETS%".split(" ");

/** How long a poor connection may hold up a game that is already on the device. */
const PAGE_TIMEOUT_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
const ASSETS = ASSET_NAMES.map((name) => FOLDER + name);
// Other games, and this one in other folders, may share the origin and so its caches.
const CACHE_PREFIX = `skyforge-clash ${FOLDER} `;
const CACHE = CACHE_PREFIX + BUILD_ID;

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const body = await response.blob();
  // While a new version is being uploaded, a host may have files of both.
  const isOfThisBuild = address === PAGE ? (await body.text()).includes(BUILD_ID) : !body.type.startsWith("text/html");
  if (!response.ok || !isOfThisBuild) throw new Error(`${address} is not part of build ${BUILD_ID}`);
  // A fresh response forgets any redirect, which browsers refuse to show as a page.
  return { address, response: new Response(body) };
}

async function saveBuild() {
  const downloads = await Promise.all([PAGE, ...ASSETS].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ address, response }) => cache.put(address, response)));
  // A running game has all its files, so taking over doesn't disturb it.
  await worker.skipWaiting();
}

async function deleteOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} address */
function saved(address) {
  return caches.match(address, { cacheName: CACHE }).catch(() => undefined);
}

/**
 * The host's page if it comes in time, else the saved one. Each names its own build's script and wasm.
 * @param {Request} request
 */
async function newestPage(request) {
  const savedPage = await saved(PAGE);
  const hostsPage = fetch(request, { cache: "no-cache" });
  if (!savedPage) return hostsPage;
  return new Promise((resolve) => {
    const useSaved = () => resolve(savedPage);
    setTimeout(useSaved, PAGE_TIMEOUT_MS);
    hostsPage.then((response) => (response.status < 500 ? resolve(response) : useSaved()), useSaved);
  });
}

worker.addEventListener("install", (event) => event.waitUntil(saveBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  if (address === FOLDER || address === PAGE) event.respondWith(newestPage(request));
  else if (ASSETS.includes(address)) event.respondWith(saved(address).then((response) => response ?? fetch(request)));
});
