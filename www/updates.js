// Has the service worker keep the newest whole build, and moves the page to it when that can cost the player nothing.

const SIGNS_OF_A_PLAYER = ["keydown", "pointerdown", "click", "drop", "paste", "gamepadconnected"];
/** The wait after a refused version, which doubles each time. */
const FIRST_RETRY_MS = 2000;
const RELOADS_KEY = "skyforge-clash.reloaded-for";

const build = document.querySelector("meta[name=build]")?.getAttribute("content");
/** The game clears a link's code from the address, and the code may be one that only the new build reads. */
const openedAddress = location.href;
let hasPlayer = false;
let hasFailed = false;
let refusals = 0;

/** @returns {{ state(): { fight: unknown } } | undefined} */
const startedGame = () => Reflect.get(window, "skyforge");

function hasSomethingToLose() {
  const game = startedGame();
  // After a crash, the player should get to read the cause.
  return Boolean(game && (hasPlayer || hasFailed || game.state().fight));
}

/**
 * Once for each reason in a tab, so that a host whose servers disagree can't keep it reloading.
 * @param {string} reason
 */
function reloadFor(reason) {
  try {
    const earlier = sessionStorage.getItem(RELOADS_KEY) ?? "";
    if (earlier.includes(reason)) return;
    sessionStorage.setItem(RELOADS_KEY, earlier + reason);
  } catch {
    return;
  }
  history.replaceState(history.state, "", openedAddress);
  location.reload();
}

/** @param {MessageEvent<{ build?: string, tags?: string }>} message */
function hearFromWorker({ data }) {
  if (!data?.build) return;
  const wouldHelp = data.build !== build || "tags" in data || hasFailed;
  if (wouldHelp && !hasSomethingToLose()) reloadFor(JSON.stringify(data));
}

/** @param {ServiceWorker | null} worker */
function retryIfRefused(worker) {
  if (!worker) return;
  worker.onstatechange = () => {
    worker.onstatechange = null;
    if (worker.state === "redundant") setTimeout(check, FIRST_RETRY_MS * 2 ** refusals++);
  };
}

async function keepOfflineCopy() {
  const { serviceWorker } = navigator;
  const existing = await serviceWorker.getRegistration();
  // A release may have been served from this address before.
  if (build === "development") return void (await existing?.unregister());
  // The nearest worker may be that of a folder further up.
  const isReady = existing?.active && existing.scope === new URL("./", openedAddress).href;
  if (!isReady && !startedGame()) return;
  const registration = isReady ? existing : await serviceWorker.register("service-worker.js");
  registration.onupdatefound = () => retryIfRefused(registration.installing);
  retryIfRefused(registration.installing);
  registration.active?.postMessage({ build });
}

function check() {
  keepOfflineCopy().catch(() => {});
}

function watchForUpdates() {
  navigator.serviceWorker.addEventListener("message", hearFromWorker);
  for (const type of SIGNS_OF_A_PLAYER) addEventListener(type, () => (hasPlayer = true), { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  addEventListener("skyforge:start", check);
  addEventListener("skyforge:crash", () => {
    hasFailed = true;
    check();
  });
}

try {
  watchForUpdates();
} catch {
  // Plain HTTP, private windows and blocked storage have no service workers. The game then needs the network.
}
