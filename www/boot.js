// Starts the game that `download.js` fetches, and explains whatever stops it.

const SLOW_DOWNLOAD_MS = 15_000;

const NOTICES = {
  slow: ["Still loading", "The connection seems slow. Wait a little longer, or reload."],
  download: ["The game didn't download", "Check your connection, then reload."],
  unsupported: [
    "This browser can't run the game",
    "It needs WebAssembly. Use an up-to-date Chrome, Edge, Firefox or Safari, outside any lockdown mode.",
  ],
  crash: ["The game has stopped", "Something went wrong in the game. Reload to play again."],
};

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const bootScreen = find(".boot");
const notice = find(".boot [role=alert]");
const reloadButton = find(".boot button");
const details = find(".boot small");
let hasFailed = false;
let isDownloading = true;

/** @param {keyof typeof NOTICES} kind */
function showNotice(kind) {
  const [heading, advice] = NOTICES[kind];
  notice.replaceChildren(
    Object.assign(document.createElement("h2"), { textContent: heading }),
    Object.assign(document.createElement("p"), { textContent: advice }),
  );
  reloadButton.hidden = false;
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {keyof typeof NOTICES} kind
 * @param {unknown} cause
 */
function fail(kind, cause) {
  if (hasFailed) return;
  hasFailed = true;
  dispatchEvent(new Event("skyforge:crash"));
  bootScreen.classList.add("failed");
  document.body.replaceChildren(bootScreen);
  showNotice(kind);
  details.textContent = String(cause);
  reloadButton.focus();
}

/**
 * Browser extensions and scripts that a host adds can fail without harming the game.
 * A script of ours that arrives damaged is left to `download.js`.
 * @param {ErrorEvent} event
 */
function isOurs({ error, filename }) {
  return !isDownloading && Boolean(error) && !/^([\w-]+-extension|webkit-masked-url):/.test(filename);
}

/** @returns {Promise<{ compiled: Promise<WebAssembly.Module>, bindings: { default(options: object): Promise<void> } }>} */
function downloadedGame() {
  const slowTimer = setTimeout(() => hasFailed || showNotice("slow"), SLOW_DOWNLOAD_MS);
  return Reflect.get(window, "skyforgeDownload").finally(() => clearTimeout(slowTimer));
}

/** The game first fetches the words and pictures that its address asks for. */
async function gameIsReady() {
  if (!("skyforge" in window)) await new Promise((resolve) => addEventListener("skyforge:ready", resolve));
}

/** Resolves to whether the game is running. */
async function startGame() {
  /** @type {keyof typeof NOTICES} */
  let blame = "unsupported";
  try {
    if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing");
    blame = "download";
    const { compiled, bindings } = await downloadedGame();
    isDownloading = false;
    blame = "unsupported";
    const module = await compiled;
    blame = "crash";
    if (!hasFailed) await bindings.default({ module_or_path: module });
    await gameIsReady();
  } catch (error) {
    fail(blame, error);
  }
  return !hasFailed;
}

/** Chromium offers wake locks even in a frame that forbids them, and logs an error at every request. */
function hideForbiddenWakeLock() {
  const isForbidden = Reflect.get(document, "featurePolicy")?.allowsFeature("screen-wake-lock") === false;
  if (isForbidden) Reflect.deleteProperty(Navigator.prototype, "wakeLock");
}

reloadButton.addEventListener("click", () => location.reload());
addEventListener("error", (event) => isOurs(event) && fail("crash", event.error));
hideForbiddenWakeLock();
startGame().then((isRunning) => {
  if (!isRunning) return;
  bootScreen.remove();
  dispatchEvent(new Event("skyforge:start"));
});
