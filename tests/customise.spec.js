import { seriousViolations } from "./support/axe.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";

// Reduced motion puts everything in its place at once, and a small window is quick to draw.
test.use({ viewport: { width: 800, height: 450 }, contextOptions: { reducedMotion: "reduce" } });

const card = (page) => page.getByRole("region", { name: "Your fighter" });
const focused = (page) => page.locator(":focus");

async function openCustomise(game) {
  await game.open("./?cpu2=1&seed=1");
  await game.click("Type any fighter for Player 1");
  expect((await game.click("Customise")).screen).toBe("customise");
}

test("keys find a picture, resize it and undo, and the changes outlast Esc and a variation", async ({ game, page }) => {
  await openCustomise(game);
  for (const key of ["ArrowDown", "ArrowDown"]) await game.tap(key);
  await page.keyboard.type("toilet");
  for (const key of ["Enter", "Enter"]) await game.tap(key, 3);
  await expect(game.button("toilet")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("toilet").locator("canvas")).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
  await game.click("Size");
  await game.click("Giant");
  const size = page.getByRole("slider", { name: "Size" });
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft"]) await game.tap(key);
  await expect(size).toHaveValue("138");
  await game.tap("Control+z");
  await expect(size).toHaveValue("140");
  await game.tap("Escape");
  for (const name of ["Variation", "Undo"]) await game.click(name);
  await expect(card(page)).toContainText(/Drawn as: toilet.*giant/s);
  expect((await game.start()).screen).toBe("fight");
});

test("a pad alone spells a search, changes a part, undoes and redoes it, and leaves", async ({ game, page }) => {
  await Pad.prepare(page);
  await openCustomise(game);
  const pad = await Pad.plugIn(game, 0);
  await pad.press("down", "down", "A", "right", "A");
  await expect(page.getByRole("textbox", { name: "Search pictures" })).toHaveValue("B");
  await pad.press("Y");
  await expect(page.getByRole("tab", { name: "Parts" })).toBeFocused();
  await pad.press("down", "down", "right", "A");
  await expect(focused(page)).toHaveAttribute("aria-pressed", "true");
  await pad.press("LB");
  await expect(focused(page)).toHaveAttribute("aria-pressed", "false");
  await pad.press("X");
  await expect(focused(page)).toHaveAttribute("aria-pressed", "true");
  expect((await pad.press("start")).screen).toBe("workshop");
});
