import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";

/** The tests hold back the optimising compiler, which a player's browser does not. */
export function launch() {
  return chromium.launch({ ...launchOptions, args: launchOptions.args.filter((flag) => !flag.startsWith("--js-flags")) });
}
