import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tests/support/serve-dist.js",
  fullyParallel: true,
  // One more than the cores of a small machine, since many tests wait for a timer or a server.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    // Workers read this file again after the global set-up has chosen a port.
    baseURL: process.env.SKYFORGE_SITE_URL,
    launchOptions,
    screenshot: "only-on-failure",
  },
});
