import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { violations } from "./support/axe.js";
import { Game } from "./support/game.js";
import { serveSite } from "./support/site.js";
import { expect as baseExpect, KEYS, test as base } from "./support/test.js";

const DIST = path.join(import.meta.dirname, "../dist");
const SANDBOX = "allow-scripts allow-same-origin";

// These tests wait for whole page loads and installs, which a busy machine stretches.
const expect = baseExpect.configure({ timeout: 20_000 });

const test = base.extend({
  /** `serveSite`, closed when the test ends. Closing a site sooner takes it offline for the service worker too. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const sites = [];
    await use(async (folder, subPath) => {
      const site = await serveSite(folder, { subPath });
      sites.push(site);
      return site;
    });
    await Promise.all(sites.map((site) => site.close()));
  },
});

test.use({ viewport: { width: 800, height: 450 } });

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const cacheName = (url, build) => `skyforge-clash ${url} ${build}`;

/** Waits until the worker for the page's own folder is in charge. */
function offlineCopy(page) {
  const state = () => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === new URL("./", location).href && registration.active?.state;
  });
  return expect.poll(state).toBe("activated");
}

/** Looks for a new version, as a browser does now and then. Gives "activated", or "redundant" if it was refused. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    return new Promise((resolve) => {
      worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state);
    });
  });
}

/** A copy of dist/ that differs as a later build would: in its id, and in the names of its script and wasm. */
async function buildNamed(id, folder = test.info().outputPath(id)) {
  await cp(DIST, folder, { recursive: true });
  const [, oldId] = (await readFile(path.join(DIST, "index.html"), "utf8")).match(/name="build" content="(\w+)"/);
  const renamed = (text) => text.replaceAll(oldId, id).replaceAll("skyforge-web-", `skyforge-${id}-`);
  const inFolder = (name) => path.join(folder, name);
  for (const name of await readdir(folder)) await rename(inFolder(name), inFolder(renamed(name)));
  for (const file of ["index.html", "service-worker.js"].map(inFolder)) {
    await writeFile(file, renamed(await readFile(file, "utf8")));
  }
  return folder;
}

async function expectNotice(page, heading) {
  await expect(page.getByRole("alert").getByRole("heading")).toHaveText(heading);
  await expect(page.getByRole("button")).toHaveText(["Reload"]);
}

test.describe("anywhere", () => {
  for (const subPath of ["", "games/sky forge"]) {
    test(`at /${subPath} it plays, asks only for its own files, and then plays offline`, async ({ game, page, serve }) => {
      const site = await serve(DIST, subPath);
      const requests = [];
      page.context().on("request", (request) => requests.push(request.url()));
      await game.open(`${site.url}?seed=1`);
      await offlineCopy(page);
      expect(requests.filter((address) => !address.startsWith(encodeURI(site.url)))).toEqual([]);
      expect(requests.filter((address) => address.includes("preview"))).toEqual([]);
      await site.close();
      for (const address of ["", "index.html?seed=2#top"]) {
        await page.goto(site.url + address);
        await game.ready();
      }
      expect((await game.start()).screen).toBe("fight");
    });
  }

  test("it plays in a sandboxed frame on another origin", async ({ game, page, serve }) => {
    const site = await serve(DIST, "html/1234");
    const portal = test.info().outputPath();
    const frameTag = `<iframe sandbox="${SANDBOX}" src="${site.url}index.html" width="780" height="420"></iframe>`;
    await writeFile(path.join(portal, "index.html"), `<!doctype html><link rel="icon" href="data:,">${frameTag}`);
    await page.goto((await serve(portal)).url);
    await page.frameLocator("iframe").getByRole("button", { name: "Start fight" }).click();
    await page.keyboard.down(KEYS[0].right);
    const [, frame] = page.frames();
    await expect.poll(() => frame.evaluate(() => window.skyforge.state().fight?.fighters[0].action)).toBe("run");
    await offlineCopy(frame);
    expect(game.problems).toEqual([]);
  });

  test("it plays where service workers are missing", async ({ game, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await game.open();
    expect((await game.start()).screen).toBe("fight");
  });

  test("its manifest is sound, and its icons and link preview exist", async ({ game, page }) => {
    await game.open();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const sizeOf = (src) => page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    const { icons } = JSON.parse(data);
    expect(await Promise.all(icons.map((icon) => sizeOf(icon.src)))).toEqual(["192x192", "512x512"]);
    expect(await sizeOf(await page.locator('meta[property="og:image"]').getAttribute("content"))).toBe("1200x675");
  });
});

test.describe("a new version", () => {
  let site;

  test.beforeEach(async ({ game, page, serve }) => {
    site = await serve(await buildNamed("first"));
    await game.open(site.url);
    await offlineCopy(page);
  });

  async function reopen(game) {
    await game.page.reload();
    await game.ready();
    return buildOf(game.page);
  }

  test("arrives during a match without disturbing it, and replaces the offline copy", async ({ game, page }) => {
    const before = await game.start();
    site.folder = await buildNamed("second");
    expect(await update(page)).toBe("activated");
    expect((await game.frames(10)).fight.tick).toBe(before.fight.tick + 10);
    expect(await cacheNames(page)).toEqual([cacheName(site.url, "second")]);
    await site.close();
    expect(await reopen(game)).toBe("second");
  });

  test("plays on the very next visit", async ({ game }) => {
    site.folder = await buildNamed("second");
    expect(await reopen(game)).toBe("second");
  });

  const HALF_UPLOADS = {
    "its wasm": async (folder) => rm(path.join(folder, (await readdir(folder)).find((name) => name.endsWith(".wasm")))),
    "its page": (folder) => cp(path.join(site.folder, "index.html"), path.join(folder, "index.html")),
  };
  for (const [missing, spoil] of Object.entries(HALF_UPLOADS)) {
    test(`is refused while the host lacks ${missing}`, async ({ game, page }) => {
      const second = await buildNamed("second");
      await spoil(second);
      site.folder = second;
      expect(await update(page)).toBe("redundant");
      await site.close();
      expect(await reopen(game)).toBe("first");
    });
  }

  test("leaves other folders' and other games' caches alone", async ({ game, page }) => {
    await page.evaluate(() => caches.open("another game").then(() => {}));
    await buildNamed("beta", path.join(site.folder, "beta"));
    await game.open(`${site.url}beta/`);
    await offlineCopy(page);
    await game.open(site.url);
    site.folder = await buildNamed("second");
    await expect.poll(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      return cacheNames(page);
    }).toEqual(["another game", cacheName(`${site.url}beta/`, "beta"), cacheName(site.url, "second")]);
  });

  test("from the development server removes the worker", async ({ game, page }) => {
    site.folder = await buildNamed("development");
    expect(await reopen(game)).toBe("development");
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  });
});

test.describe("trouble", () => {
  test("a slow download shows the loading screen, then a way out, and still starts", async ({ game, page }) => {
    await page.clock.install();
    const wasmRequest = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto("./");
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    await page.clock.fastForward(15_000);
    await expectNotice(page, "Still loading");
    await (await wasmRequest).continue();
    await expect(game.button("Start fight")).toBeVisible();
    await expect(game.button("Reload")).toBeHidden();
  });

  const FAILED_DOWNLOADS = [
    ["the script is cut off", "**/skyforge-web*.js", (route) => route.abort()],
    ["the wasm is missing", "**/*.wasm", (route) => route.fulfill({ status: 404 })],
    ["a page comes instead of the wasm", "**/*.wasm", (route) => route.fulfill({ body: "<!doctype html>" })],
  ];
  for (const [cause, address, answer] of FAILED_DOWNLOADS) {
    test(`when ${cause} it says so, and Reload recovers`, async ({ page }) => {
      await page.route(address, answer, { times: 1 });
      await page.goto("./?seed=1");
      await expectNotice(page, "The game didn't download");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("button", { name: "Start fight" })).toBeVisible();
    });
  }

  test("without WebAssembly it says so", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expectNotice(page, "This browser can't run the game");
    expect(await violations(page)).toEqual([]);
  });

  test("without JavaScript it says so", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL);
    await expect(page.getByRole("heading", { name: "JavaScript is switched off" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await page.close();
  });

  /** Each runs in the page. */
  const CRASHES = {
    "panicked at": () => {
      // Asking for the state in the middle of a frame borrows the game twice.
      CanvasRenderingContext2D.prototype.drawImage = () => window.skyforge.state();
      setTimeout(() => window.supplyFrames(1, 60));
    },
    "an uncaught error": () => {
      setTimeout(() => {
        throw new Error("an uncaught error");
      });
    },
  };
  for (const [cause, crash] of Object.entries(CRASHES)) {
    test(`after "${cause}" it shows the cause and stops for good`, async ({ page }) => {
      const game = await new Game(page).open();
      await game.start();
      await page.evaluate(crash);
      await expectNotice(page, "The game has stopped");
      await expect(page.getByText(cause)).toBeVisible();
      game.problems.length = 0;
      const framesRequested = await page.evaluate(() => {
        let count = 0;
        window.requestAnimationFrame = () => ++count;
        window.supplyFrames(3, 60);
        return count;
      });
      await page.keyboard.press(KEYS[0].attack);
      await page.mouse.click(5, 5);
      await page.setViewportSize({ width: 500, height: 400 });
      expect([framesRequested, game.problems]).toEqual([0, []]);
    });
  }

  test("an error in someone else's script leaves the game running", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => {
      dispatchEvent(new ErrorEvent("error", { message: "Script error." }));
      dispatchEvent(new ErrorEvent("error", { error: new Error(), filename: "moz-extension://helper/content.js" }));
    });
    expect((await game.start()).screen).toBe("fight");
  });
});
