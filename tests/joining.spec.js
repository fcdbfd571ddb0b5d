// People joining the Forge by pressing a button.
import { Pad } from "./support/pads.js";
import { KEYS, expect, test } from "./support/test.js";

test.use({ viewport: { width: 844, height: 390 }, contextOptions: { reducedMotion: "reduce" } });

const actions = ({ fight }) => fight.fighters.map((fighter) => fighter.action);

test.beforeEach(async ({ game, page }) => {
  await Pad.prepare(page);
  await game.open();
  await game.click("The Forge");
});

test("two on the keyboard and two pads join, and each moves one fighter", async ({ game, page }) => {
  const [first, second] = [await Pad.plugIn(game, 0), await Pad.plugIn(game, 1)];
  for (const keys of KEYS) await game.tap(keys.heavy);
  for (const pad of [second, first]) expect((await pad.press("A")).screen).toBe("menu");
  await expect(page.getByText("P4 has joined with Pad 1.")).toBeVisible();
  await game.start();
  const jumps = [() => game.tap(KEYS[0].jump, 2), () => game.tap(KEYS[1].jump, 2), () => second.press("A"), () => first.press("A")];
  for (const [seat, jump] of jumps.entries()) {
    expect(actions(await jump())).toEqual(Array(4).fill("idle").with(seat, "jump"));
    await game.until(({ fight }) => fight.fighters.every((fighter) => fighter.action === "idle"));
  }
});

test("a pad works the menu while a friend types", async ({ game, page }) => {
  const pad = await Pad.plugIn(game, 0);
  await game.tap(KEYS[0].heavy);
  await pad.press("A");
  const field = page.getByRole("textbox", { name: "Describe Player 1's fighter" });
  await game.click(field);
  await page.keyboard.type("ice wi");
  await pad.press("up", "up");
  await page.keyboard.type("zard");
  await expect(field).toHaveValue("ice wizard");
  await expect(page.locator(".parked-p2")).toHaveCSS("outline-color", "rgb(255, 92, 168)");
});

test("mashing to join opens the joiner's own roster, and neither Esc in a field nor their B leaves the Forge", async ({ game, page }) => {
  const [first, second] = [await Pad.plugIn(game, 0), await Pad.plugIn(game, 1)];
  expect((await first.press("A")).screen).toBe("menu");
  expect((await second.press("A", "A", "A")).screen).toBe("menu");
  await expect(page.getByRole("tab", { expanded: true })).toHaveAccessibleName("Choose Player 2");
  expect((await second.press("B", "B")).mode).toBe("forge");
  await game.click(page.getByRole("textbox", { name: "Describe Player 1's fighter" }));
  await page.keyboard.type("storm goat");
  expect((await game.tap("Escape", 2)).mode).toBe("forge");
  await expect(page.getByRole("tab", { name: "Choose Player 1" })).toContainText("Storm Goat");
});
