// The seats' cards on the Forge's menu, and its drawers.
import { seriousViolations } from "./support/axe.js";
import { WIDE_NAME, expectNoFaults, faultsOf } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";
import { lists, openTab } from "./support/vault.js";

// Reduced motion puts everything in its place at once, and a small window is quick to draw.
test.use({ viewport: { width: 844, height: 390 }, contextOptions: { reducedMotion: "reduce" } });

const field = (page, player) => page.getByRole("textbox", { name: `Describe Player ${player}'s fighter` });
const names = ({ fight }) => fight.fighters.map((fighter) => fighter.name);

test("words typed on a card are its fighter, even if Start fight is pressed at once", async ({ game, page }) => {
  await game.open("./?cpu2=1");
  await game.click("Add CPU");
  await field(page, 3).fill("angry pizza zxqj");
  await game.tap("Enter", 2);
  await expect(field(page, 3)).toHaveAccessibleDescription("Not understood: zxqj");
  await expect(game.button("Start fight")).toBeFocused();
  await field(page, 1).fill("tiburón ninja");
  const fighters = names(await game.click("Start fight"));
  expect(fighters).toEqual([expect.stringMatching(/ninja/i), "Rook", expect.stringMatching(/pizza/i)]);
  for (const name of ["Pause", "Change fighters"]) await game.click(name);
  await openTab(game, "Recent");
  await lists(game, expect.arrayContaining([fighters[0], fighters[2]]));
});

test("tabs and fighters are pressed in turn with nothing to close, and the rules are remembered", async ({ game }) => {
  await game.open("./?cpu3=1&cpu4=1");
  for (const name of ["Rules", "Stocks: previous", "Time: previous", "Friends against the CPU"]) await game.click(name);
  await game.open("./?seed=1");
  await game.click("The Forge");
  await expect(game.button("Rules")).toContainText("2 stocks · 2 min · 2v2");
  const picks = ["Pip", "Sol", "Nyx", "Omen"];
  for (const [seat, name] of picks.entries()) await game.pick(seat + 1, name);
  const state = await game.click("Start fight");
  expect([names(state), state.fight.secondsLeft, state.fight.fighters[3].stocks]).toEqual([picks, 120, 2]);
});

test("a pad steers past the fields to a seat's tab, picks from the roster and closes it", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await Pad.prepare(page);
  await game.open("./?cpu2=1");
  const pad = await Pad.plugIn(game, 0);
  await pad.press("up", "up", "left", "A", "down", "down", "down", "A");
  const picked = await page.evaluate(() => document.activeElement.textContent);
  expect((await pad.press("B")).mode).toBe("forge");
  await expect(page.getByRole("tab", { selected: true })).toBeFocused();
  expect(names(await pad.press("start"))).toEqual([picked, "Rook"]);
});

test("the fourth seat has the workshop and Customise", async ({ game }) => {
  await game.open("./?cpu4=1");
  for (const name of ["Type any fighter for Player 4", "angry pizza", "Customise", "Done", "Use for P4"]) await game.click(name);
  expect(names(await game.click("Start fight"))[3]).toMatch(/pizza/i);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function openCrowded(game) {
    await game.open(`./?p1=${WIDE_NAME}&p2=giant+pirate+toilet&cpu3=5&cpu4=1&teams=1122&time=0`);
    await game.click("Rules");
    for (const control of ["P1 handicap: next", game.page.getByRole("switch", { name: "Friendly fire" })]) await game.click(control);
  }

  test("four cards, and three, keep their layout on every display", async ({ game, page }) => {
    await openCrowded(game);
    await game.click("Close");
    await field(page, 3).fill("zxqj dog");
    await game.tap("Enter", 2);
    const options = { names: ["Giant Pirate Toilet"], withNotices: true };
    await expectNoFaults(page, [game.button("Start fight"), game.button("Rules")], { ...options, screen: "four" });
    await game.click("Remove Player 4");
    await expectNoFaults(page, [game.button("Start fight")], { ...options, screen: "three" });
  });

  for (const drawer of ["Rules", "Stage", "Choose Player 4"]) {
    test(`the drawer that ${drawer} opens is accessible, and keeps its layout on every display`, async ({ game, page }) => {
      await openCrowded(game);
      const tab = page.getByRole("tab", { name: "Choose Player 4" });
      if (drawer !== "Rules") await game.click(drawer === "Stage" ? drawer : tab);
      await game.frames(3);
      expect(await seriousViolations(page)).toEqual([]);
      await expectNoFaults(page, [game.button("Start fight"), game.button("Close"), tab], { names: ["Giant Pirate Toilet"], screen: drawer });
    });
  }

  test("the field and Start fight stay above a keyboard, whether it covers the page or shrinks it", async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await game.open("./?cpu4=1");
    await field(page, 4).tap();
    const lowestEdge = async () => {
      await game.frames(1);
      const boxes = await Promise.all([field(page, 4), game.button("Start fight")].map((control) => control.boundingBox()));
      expect(await faultsOf(page)).toEqual([]);
      return Math.max(...boxes.map((box) => box.y + box.height));
    };
    await page.evaluate(() => Object.defineProperty(visualViewport, "height", { value: 440, configurable: true }));
    expect(await lowestEdge()).toBeLessThanOrEqual(440);
    await page.evaluate(() => delete visualViewport.height);
    for (const [width, height] of [[360, 300], [844, 170]]) {
      await page.setViewportSize({ width, height });
      expect(await lowestEdge()).toBeLessThanOrEqual(height);
    }
  });
});
