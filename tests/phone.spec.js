import { expect, test } from "./support/test.js";

/** Runs in the page: a usual fighter's height in CSS pixels, from the scale at which each frame draws Player 1's 6 px scarf. */
function watchFighterHeights() {
  const stroke = CanvasRenderingContext2D.prototype.stroke;
  window.fighterHeights = [];
  CanvasRenderingContext2D.prototype.stroke = function (...args) {
    if (this.lineWidth === 6 && this.strokeStyle === "#3ee6ff" && this.canvas.matches?.(".playfield canvas")) {
      window.fighterHeights.push((52 * this.getTransform().d * this.canvas.clientWidth) / this.canvas.width);
    }
    stroke.apply(this, args);
  };
}

for (const [width, height, leastShare] of [
  [390, 844, 0.55],
  [360, 640, 0.5],
  [844, 390, 0.9],
]) {
  test.describe(`on a phone of ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("the menu stays where it is while it fades into a match", async ({ game, page }) => {
      await game.open();
      const menu = page.locator(".screen");
      const before = await menu.boundingBox();
      await game.click("Start fight");
      expect(await menu.boundingBox()).toEqual(before);
    });

    test("the Forge's arena takes the room, and a duel's fighters are 44 px or more", async ({ game, page }) => {
      await page.addInitScript(watchFighterHeights);
      await game.open("./?mode=forge&p1=vanta&p2=kora&cpu2=1&stage=anvil&seed=1");
      await game.start();
      await game.frames(120, 30);
      const arena = await page.getByRole("img", { name: "The arena" }).boundingBox();
      expect(arena.height / height).toBeGreaterThan(leastShare);
      const heights = await page.evaluate(() => window.fighterHeights);
      expect(heights.length).toBeGreaterThanOrEqual(120);
      expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    });
  });
}
