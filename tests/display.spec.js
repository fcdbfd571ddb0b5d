import { expect, test } from "./support/test.js";

for (const [width, height, deviceScaleFactor] of [
  [1280, 720, 1],
  [1000, 900, 2],
  [2560, 1080, 1],
  [800, 600, 1.5],
]) {
  test.describe(`in ${width}x${height} at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("the arena is whole, 16:9 and has a pixel for each of the display's", async ({ game, page }) => {
      await game.open();
      await game.start();
      const arena = page.getByRole("img", { name: "The arena" });
      await expect(arena).toBeInViewport({ ratio: 1 });
      const box = await arena.boundingBox();
      expect(box.width).toBeCloseTo(Math.min(width, (height * 16) / 9), 0);
      expect(box.width / box.height).toBeCloseTo(16 / 9, 2);
      expect(await arena.evaluate((canvas) => canvas.width)).toBe(Math.round(box.width * deviceScaleFactor));
    });
  });
}
