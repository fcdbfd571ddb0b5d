// Has the service worker save the packs, one at a time and only while that can disturb nobody.

/** The wait after starting or typing, which leaves the connection to the packs that a prompt needs. */
const QUIET_MS = 3000;

let timer = 0;
let hasCrashed = false;
/** The place in the worker's list to go on from, or `null` when there is nothing to do. */
let next = /** @type {number | null} */ (null);

function isMetered() {
  const connection = Reflect.get(navigator, "connection");
  return Boolean(connection?.saveData) || connection?.type === "cellular";
}

function askWorker() {
  const savePackFrom = next;
  if (savePackFrom === null || hasCrashed || isMetered() || !navigator.onLine) return;
  const { screen, fight } = Reflect.get(window, "skyforge").state();
  // A hidden match stays as it is, and coming back to the tab starts over.
  if (fight && screen !== "results") return document.hidden ? undefined : askAfter(QUIET_MS);
  // A tab that was reloaded past the cache has no controller.
  navigator.serviceWorker.ready.then(({ active }) => active?.postMessage({ savePackFrom }));
}

/** @param {number} delay */
function askAfter(delay) {
  clearTimeout(timer);
  // Safari has no idle callbacks.
  timer = setTimeout(() => ("requestIdleCallback" in window ? requestIdleCallback(askWorker) : askWorker()), delay);
}

/** Goes through the whole list, which finds any pack that failed before, was lost, or is new. */
function startOver() {
  next = 0;
  askAfter(QUIET_MS);
}

function keepPacksSaved() {
  const { serviceWorker } = navigator;
  let typedAt = -Infinity;
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data?.nextPack === undefined) return;
    next = data.nextPack;
    askAfter(typedAt + QUIET_MS - performance.now());
  });
  addEventListener("input", () => {
    typedAt = performance.now();
    askAfter(QUIET_MS);
  });
  serviceWorker.addEventListener("controllerchange", startOver);
  Reflect.get(navigator, "connection")?.addEventListener?.("change", startOver);
  addEventListener("online", startOver);
  document.addEventListener("visibilitychange", () => (document.hidden ? askAfter(0) : startOver()));
  startOver();
}

addEventListener("skyforge:crash", () => (hasCrashed = true));
addEventListener("skyforge:start", () => {
  try {
    keepPacksSaved();
  } catch {
    // Without a service worker, packs are fetched when they are needed.
  }
});
