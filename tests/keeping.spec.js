// Nothing that a player made is lost, doubled or stale: through reloads, second tabs, double clicks and upgrades.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Game } from "./support/game.js";
import { serveSite } from "./support/site.js";
import { expect, test } from "./support/test.js";
import { codeOf, fill, lists, openTab, recordsOf, says, showTab, soon, stored, view } from "./support/vault.js";

test.use({ viewport: { width: 800, height: 600 }, contextOptions: { reducedMotion: "reduce" } });

const FORGE = "./?stage=summit";
const fixture = async (name) => JSON.parse(await readFile(path.join(import.meta.dirname, "../crates/skyforge-web/fixtures", name), "utf8"));
const pieces = (game) => view(game).locator(".count");
const tabs = (game) => view(game).getByRole("tab").allTextContents();

async function reload(game) {
  await game.page.reload();
  await game.ready();
  await game.frames(1);
}

/** Places a pair of platforms, so many steps from where the cursor is. */
async function place(game, ...steps) {
  await view(game).getByRole("application").focus();
  for (const key of ["p", ...Array(8).fill("ArrowRight"), ...steps, "Enter"]) await game.tap(key);
}

async function save(game) {
  await game.click("Save");
  await soon(game, () => game.button("Saved").count()).toBe(1);
}

test("a double click on a button that saves acts once", async ({ game, page }) => {
  await game.open("./?p1=ice+dragon", { realTime: true });
  await game.button("Type any fighter for Player 1").click();
  await game.button("Save").dblclick();
  await game.button("Save a copy").dblclick();
  await expect(page.getByText(/is saved as a copy/)).toBeVisible();
  await game.button("Back").click();
  await game.button("Vault").click();
  await expect(view(game).locator("li strong")).toHaveText(["Ice Dragon 2", "Ice Dragon"]);
});

test("a stage that is tested, changed and saved again and again is one card, and the one on the tile", async ({ game, page }) => {
  await game.open(FORGE);
  await game.click("Stage editor");
  await place(game, "ArrowUp", "ArrowUp");
  await game.click("Test");
  await game.tap("Escape");
  await game.click("Back to editor");
  for (const count of [8, 10]) {
    await place(game, "ArrowUp");
    await expect(pieces(game)).toContainText(`${count} / 32`);
    await save(game);
  }
  await game.frames(2);
  await reload(game);
  await game.click("Stage");
  const tile = view(game).getByRole("button", { name: "My stage" });
  await game.click(tile);
  await expect(tile.locator("path")).toHaveCount(10);
  await openTab(game, "Stages");
  await lists(game, ["My stage"]);
  await expect(game.button("Fight here: My stage")).toHaveAttribute("aria-pressed", "true");
  expect(await stored(page)).toHaveLength(1);
});

test("two tabs each keep their stage, their pick and their mute through a reload", async ({ game, page, context }) => {
  await game.open("./?p1=robot+chef");
  const other = await new Game(await context.newPage()).open(FORGE);
  await game.click("Type any fighter for Player 1");
  await page.getByRole("textbox", { name: "Describe your fighter" }).fill("ice dragon");
  await game.click("Use for P1");
  await other.click("Mute");
  for (const [tab, count] of [[game, 2], [other, 1]]) {
    await tab.click("Stage editor");
    for (let step = 0; step < count; step++) await place(tab, "ArrowUp", "ArrowUp");
  }
  await soon(game, async () => (await stored(page)).filter(({ code }) => code.startsWith("stage"))).toHaveLength(2);
  for (const [tab, count] of [[game, 8], [other, 6]]) {
    await reload(tab);
    await expect(tab.button("Mute")).toHaveAttribute("aria-pressed", "true");
    await says(tab, "Ice Dragon");
    await tab.click("Stage editor");
    await expect(pieces(tab)).toContainText(`${count} / 32`);
  }
});

test("a typed fighter and its tweak wait in Recent, and can be saved from there or from the menu", async ({ game, page }) => {
  await game.open("./?p1=robot+chef");
  await showTab(game, "Choose Player 1");
  for (const name of ["Weapon class: next", "Weapon class: next", "Save fighter"]) await game.click(name);
  await soon(game, () => game.button("Save fighter").getAttribute("aria-pressed")).toBe("true");
  await game.click("Randomize both");
  await reload(game);
  await openTab(game, "Recent");
  await lists(game, ["Robot Chef"]);
  await game.click("Save: Robot Chef");
  await lists(game, []);
  await showTab(game, "Fighters");
  await lists(game, ["Robot Chef", "Robot Chef"]);
  await game.click(game.button("Use as Player 2: Robot Chef").first());
  for (const name of ["Done", "Type any fighter for Player 2"]) await game.click(name);
  await expect(page.getByRole("textbox", { name: "Describe your fighter" })).toHaveValue("robot chef");
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "by touch" : "by mouse", () => {
    test.use({ hasTouch });

    test("a double click on a card's bin deletes one item, which is in the bin after a reload", async ({ game, page }) => {
      await game.open(FORGE, { realTime: true });
      await stored(page, recordsOf(["Ash", "Birch", "Cedar"]));
      await game.button("Vault").click();
      const names = view(game).locator("li strong");
      await game.button("Delete: Ash").hover();
      const { x, y } = await game.button("Delete: Ash").boundingBox();
      // The second press comes once the next card has moved under the pointer, and is dated as soon after the first.
      const [session, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
      for (const clickCount of [1, 2]) {
        const [place, timestamp] = [{ x: x + 9, y: y + 9 }, now + clickCount * 0.2];
        if (hasTouch) {
          await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp });
          await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        } else {
          for (const type of ["mousePressed", "mouseReleased"]) await session.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount });
        }
        await expect(names).toHaveText(["Birch", "Cedar"]);
      }
      await page.waitForTimeout(300);
      await page.reload();
      await game.button("Vault").click();
      await page.getByRole("tab", { name: "Bin" }).click();
      await expect(names).toHaveText(["Ash"]);
      await expect(view(game)).toContainText("30 days left");
    });
  });
}

test("a full store changes nothing, and can still be cleared", async ({ game, page }) => {
  await game.open(FORGE);
  await stored(page, recordsOf(["Ash", "Birch"]));
  await soon(game, () => stored(page)).toMatchObject([{ revision: 1 }, { revision: 1 }]);
  const [before, makeRoom] = [await stored(page), await fill(page)];
  await game.click("Stage editor");
  await place(game, "ArrowUp");
  await game.click("Save");
  await says(game, "storage is full");
  expect(await stored(page)).toEqual(before);
  for (const name of ["Back", "Vault", "Delete: Ash"]) await game.click(name);
  await says(game, "too full to move it to the bin");
  await game.click("Delete for good");
  await lists(game, ["Birch"]);
  await makeRoom();
  for (const name of ["Done", "Stage editor"]) await game.click(name);
  await save(game);
});

test("everything that version 1 stored opens whole, and its open tab damages nothing", async ({ game, page }) => {
  const { items, localStorage: texts } = await fixture("storage-v1.json");
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("./blank");
  await stored(page, items);
  await page.evaluate((texts) => Object.assign(localStorage, texts), texts);
  await game.open();
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.click("The Forge");
  await says(game, "Ice Dragon");
  await game.click("Vault");
  const counts = ["Fighters2", "Stages1", "Recent2", "Replays2", "Ranks2", "Bin0"];
  await soon(game, () => tabs(game)).toEqual(counts);
  await soon(game, async () => (await stored(page)).every(({ revision }) => revision > 0)).toBe(true);
  const records = await stored(page);
  for (const [id, { code, savedAt, starred }] of items) {
    const retention = code.startsWith("replay") && !starred ? "used" : "saved";
    expect(records).toContainEqual(expect.objectContaining({ id, code, savedAt, retention }));
  }
  // The old tab saves all that it remembers again.
  await stored(page, items);
  await soon(game, () => stored(page)).toEqual(records.map(({ id, code }) => expect.objectContaining({ id, code })));
  for (const name of ["Done", "Stage editor"]) await game.click(name);
  await expect(pieces(game)).toContainText("8 / 32");
});

test("in a frame on another site it says that storage may not last, and links use the public address", async ({ page }) => {
  const site = await serveSite(path.join(import.meta.dirname, "../dist"));
  site.tamper = (name, { body }) =>
    name === "index.html" ? { body: String(body).replace(/(name="?public-address"? content=)""/, '$1"https://example.com/clash/"') } : {};
  const portal = await serveSite(site.folder);
  portal.tamper = () => ({ body: `<iframe width="780" height="580" src="${site.url}#${codeOf("Ash")}"></iframe>` });
  await page.goto(portal.url);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("Safari forgets the vault");
  await Promise.all([page.waitForEvent("download"), frame.getByRole("button", { name: "Back up now" }).click()]);
  await frame.getByRole("button", { name: "Vault" }).click();
  await expect(frame.getByRole("status")).toContainText("Safari forgets the vault");
  await frame.getByRole("button", { name: "Share: Ash" }).click();
  await expect(frame.getByRole("textbox", { name: "Link" })).toHaveValue(`https://example.com/clash/#${codeOf("Ash")}`);
  await Promise.all([site.close(), portal.close()]);
});
