// What the vault makes of finished matches: replays, their eviction, and ranks.
import { seriousViolations } from "./support/axe.js";
import { Game } from "./support/game.js";
import { expectNoFaults } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";
import { choose, codeOf, contents, download, fill, lists, openTab, recordOf, renamed, says, scoreOf, soon, stageOf, stored, view, wipe } from "./support/vault.js";

test.use({ viewport: { width: 800, height: 600 }, contextOptions: { reducedMotion: "reduce" } });

const ADDRESS = "./?stage=anvil&seed=1";
const ranks = (game, rows) =>
  soon(game, () => view(game).locator("tr:has(td)").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")))).toEqual(rows);
const replaysIn = async (page) => (await stored(page)).filter(({ code }) => code.startsWith("replay"));

/** Vanta walks off the stage three times, in long frames, which are fewer to draw. */
async function playMatch(game) {
  await game.click("Start fight");
  await game.page.keyboard.down("ArrowRight");
  await game.until((state) => state.screen === "results", 12);
  await game.page.keyboard.up("ArrowRight");
  await game.click("Change fighters");
}

/** The code of a match that was really played, which is played once for all the tests. */
let played;
test.beforeAll(async ({ browser }) => {
  const game = await new Game(await browser.newPage()).open(ADDRESS);
  await playMatch(game);
  await soon(game, () => replaysIn(game.page)).toHaveLength(1);
  [{ code: played }] = await replaysIn(game.page);
  await game.page.close();
});

/** Replays on stages "No 0", "No 1" and so on, the first the oldest. */
const replays = (count) => Array.from({ length: count }, (_, index) => recordOf(renamed(played, "Anvil", `No ${index}`), index + 1));

test("matches in two tabs are ranked once each, and the oldest unstarred replay makes way", async ({ game, page, context }) => {
  const old = replays(20);
  await game.open(ADDRESS);
  await stored(page, old);
  await openTab(game, "Replays");
  await says(game, "No 19");
  await game.click("Done");
  const other = await new Game(await context.newPage()).open("./?stage=anvil&seed=2");
  // The first tab does not hear of this star.
  await other.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await openTab(other, "Replays");
  const star = other.button("Star: Vanta vs Rook").nth(19);
  await soon(other, () => star.count()).toBe(1);
  await other.click(star);
  await soon(other, () => star.getAttribute("aria-pressed")).toBe("true");
  await other.click("Done");
  await playMatch(game);
  await playMatch(other);
  await openTab(other, "Ranks");
  await ranks(other, ["1 Rook · CPU 1 1031 2 0 0", "2 Vanta 969 0 2 0"]);
  await soon(other, async () => (await replaysIn(page)).map(({ savedAt }) => savedAt).filter((time) => time < 4).sort()).toEqual([1, 3]);
  expect(await replaysIn(page)).toHaveLength(21);
  await page.evaluate(() => new BroadcastChannel("skyforge-clash.vault").postMessage(null));
  await openTab(game, "Replays");
  await soon(game, () => view(game).locator("li").first().innerText()).toMatch(/Vanta vs Rook\s+Rook won\s+Anvil\s+0:\d\d\s+CPU 1\s+\d+\/\d+/);
});

test("a full store gives up no replay", async ({ game, page }) => {
  await game.open(ADDRESS);
  await stored(page, replays(3));
  await soon(game, () => stored(page)).toMatchObject(Array(3).fill({ revision: 1 }));
  const before = await stored(page);
  await fill(page);
  await page.evaluate((code) => (location.hash = code), codeOf("Ash"));
  await says(game, "storage is full");
  expect(await stored(page)).toEqual(before);
});

test("a backup brings back every kind with its stars, and counts a match once however often it is merged", async ({ game, page }) => {
  await game.open(ADDRESS);
  await stored(page, [...replays(2), ...[codeOf("Ash"), stageOf("Pit"), scoreOf(["Ash", "Birch"], 5)].map((code) => recordOf(code, 5))]);
  await openTab(game, "Replays");
  await lists(game, ["Vanta vs Rook", "Vanta vs Rook"]);
  const star = game.button("Star: Vanta vs Rook").last();
  await game.click(star);
  await soon(game, () => star.getAttribute("aria-pressed")).toBe("true");
  const [before, backup] = [await contents(page), await download(game, "Back up")];
  await wipe(page);
  await game.open(ADDRESS);
  await game.click("Vault");
  for (const counts of ["5 added, 0 already", "0 added, 5 already"]) {
    await game.click("Import");
    await choose(game, backup);
    await says(game, counts);
  }
  expect(await contents(page)).toEqual(before);
  await game.click(page.getByRole("tab", { name: "Ranks" }));
  await ranks(game, ["1 Ash 1016 1 0 0", "2 Birch 984 0 1 0"]);
});

test("a stage's link picks it, and a replay's opens the viewer, stars it and ranks nothing", async ({ game, page }) => {
  await game.open(`./#${stageOf("Pit")}`);
  await says(game, "is saved in your vault");
  await openTab(game, "Stages");
  await expect(game.button("Fight here: Pit")).toHaveAttribute("aria-pressed", "true");
  expect(await game.click("Fight here: Pit")).toMatchObject({ screen: "menu", mode: "forge" });
  await page.goto("about:blank");
  expect((await (await game.open(`./#${played}`)).state()).screen).toBe("replay");
  await soon(game, () => stored(page)).toHaveLength(2);
  expect(await replaysIn(page)).toMatchObject([{ code: played, retention: "saved" }]);
});

test("a pad alone reads a head-to-head record, resets the ranks and undoes that", async ({ game, page }) => {
  await Pad.prepare(page);
  await game.open(ADDRESS);
  await stored(page, [["Ash", "Birch"], ["Cedar", "Ash"]].map((names, index) => recordOf(scoreOf(names, index + 1), index + 1)));
  await game.click("Vault");
  await says(game, "Room for legends");
  const [pad, table] = [await Pad.plugIn(game, 0), ["1 Cedar 1017 1 0 0", "2 Ash 999 1 1 0", "3 Birch 984 0 1 0"]];
  await page.getByRole("tab", { name: "Replays" }).focus();
  await pad.press("right", "A");
  await ranks(game, table);
  await pad.press("down", "down", "down", "A");
  await ranks(game, ["1 Cedar 1017 0 1 0", "3 Birch 984 1 0 0"]);
  await pad.press("A", "down", "down", "down", "down", "A");
  await says(game, "The top spot is open");
  await pad.press("A");
  await ranks(game, table);
});

test("stages, replays and ranks are accessible, and fit every display with the widest names", async ({ game, page }) => {
  const wide = "W".repeat(32);
  await game.open(ADDRESS);
  await stored(page, [stageOf(wide), renamed(played, "Vanta", wide), scoreOf([wide, "Rook"], 1)].map((code) => recordOf(code, 1)));
  await game.click("Vault");
  await says(game, "Room for legends");
  for (const [tab, button] of [["Stages", "New stage"], ["Replays", "Back up"], ["Ranks", "Reset ranks"]]) {
    await game.click(page.getByRole("tab", { name: tab }));
    await expectNoFaults(page, [game.button(button)]);
    expect(await seriousViolations(page)).toEqual([]);
  }
});
