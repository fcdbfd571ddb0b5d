import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Even headless, Chromium loads these pages of its own for every test's window, at more cost than the game. */
const UNSEEN_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"];

/** Chromium obeys only the last `--disable-features`, so ours repeats Playwright's, which it does not export. */
const PLAYWRIGHT_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

function browserOnPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return BROWSER_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** Options for `chromium.launch`. With no browser named or on PATH, Playwright looks for its own. */
export const launchOptions = {
  executablePath: process.env.SKYFORGE_CHROMIUM || browserOnPath(),
  args: [
    // These keep Chromium off the GPU and the network. The wasm tests use the same ones.
    ...JSON.parse(readFileSync(new URL("chromium-flags.json", import.meta.url), "utf8")),
    `--disable-features=${[...UNSEEN_FEATURES, ...PLAYWRIGHT_FEATURES]}`,
    // A page lives for seconds, so only its very hottest wasm repays the optimising compiler.
    "--js-flags=--wasm-tiering-budget=500000000",
  ],
};
