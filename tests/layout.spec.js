import { expectNoFaults } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? "on a touch screen" : "with a keyboard", () => {
    // Reduced motion puts everything in its place at once.
    test.use({ hasTouch, viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

    test("a fight's controls and HUD are large enough, safe and clear of each other", async ({ game, page }) => {
      await game.open();
      await game.start();
      await expect(page.getByRole("button", { name: /^P[12] / })).toHaveCount(hasTouch ? 16 : 0);
      await expectNoFaults(page, [page.getByRole("img", { name: "The arena" })]);
    });
  });
}

test.describe("on every display", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

  test("the menu shows both picks, the whole roster and Start fight", async ({ game, page }) => {
    await game.open();
    const portraits = await page.locator(".portrait").all();
    expect(portraits).toHaveLength(2);
    await expectNoFaults(page, [...portraits, game.button("Sol, Photon Shield, flare"), game.button("Start fight")]);
  });

  test("a notice covers nothing on the menu, in a fight or on a pause, which explains the touch buttons", async ({ game, page }) => {
    await Pad.prepare(page);
    await game.open();
    const notice = page.getByRole("alert").locator("p");
    await (await Pad.plugIn(game, 0)).unplug();
    await expectNoFaults(page, [notice]);
    await game.start();
    const pad = await Pad.plugIn(game, 0);
    await expectNoFaults(page, [notice]);
    await pad.unplug();
    await expectNoFaults(page, [notice, page.getByRole("list", { name: "Touch buttons" }), game.button("Change fighters")]);
  });

  test("the results show the figures and every way on, even beside a notice", async ({ game, page }) => {
    await Pad.prepare(page);
    await game.open();
    await game.start();
    await game.forfeit();
    await Pad.plugIn(game, 0);
    await expect(page.locator(".card").first()).toBeHidden();
    await expectNoFaults(page, [page.getByRole("table"), game.button("Change fighters")]);
  });
});
