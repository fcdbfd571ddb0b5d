import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function browserOnPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return BROWSER_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** Options for `chromium.launch`. With no browser named or on PATH, Playwright looks for its own. */
export const launchOptions = {
  executablePath: process.env.SKYFORGE_CHROMIUM || browserOnPath(),
  // The flags keep Chromium off the GPU and the network. The wasm tests use the same ones.
  args: JSON.parse(readFileSync(new URL("chromium-flags.json", import.meta.url), "utf8")),
};
