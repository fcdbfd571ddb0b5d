// Writes the pictures of `cargo xtask gallery`, which builds the sites this reads.
import { chromium } from "@playwright/test";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/site.js";
import { photographScreens } from "./screens.js";

const WORKSPACE = path.join(import.meta.dirname, "../..");
const OUTPUT = path.join(WORKSPACE, "gallery");
const DRAWING_TIMEOUT_MS = 120_000;

async function savePicture(name, png) {
  await writeFile(path.join(OUTPUT, `${name}.png`), png);
  console.log(`gallery/${name}.png`);
}

/** Opens the site in `folder` for `visit`. An error in the page ends the visit at once. */
async function withSite(browser, folder, visit) {
  const site = await serveSite(path.join(WORKSPACE, folder));
  try {
    const page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    const crashed = new Promise((_, reject) => page.on("pageerror", reject));
    await Promise.race([crashed, page.goto(site.url, { timeout: DRAWING_TIMEOUT_MS }).then(() => visit(page))]);
    await page.close();
  } finally {
    await site.close();
  }
}

async function saveContactSheets(page) {
  await page.locator("body[data-gallery]").waitFor({ state: "attached", timeout: DRAWING_TIMEOUT_MS });
  for (const canvas of await page.locator("canvas[id]").all()) {
    const [name, dataUrl] = await canvas.evaluate((element) => [element.id, element.toDataURL()]);
    await savePicture(name, Buffer.from(dataUrl.split(",")[1], "base64"));
  }
}

await mkdir(OUTPUT, { recursive: true });
const browser = await chromium.launch(launchOptions);
try {
  await withSite(browser, "target/gallery-site", saveContactSheets);
  const release = await serveSite(path.join(WORKSPACE, "dist"));
  await photographScreens(browser, release.url, savePicture).finally(release.close);
} finally {
  await browser.close();
}
