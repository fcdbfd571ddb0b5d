import { readFileSync } from "node:fs";
import { expect, KEYS, test } from "./support/test.js";

test("the game runs at the same speed at 30, 60 and 144 Hz", async ({ game, page }) => {
  await game.open("./?seed=1");
  await game.start();
  const fights = [];
  for (const hertz of [30, 60, 144]) {
    await page.keyboard.press("KeyR");
    await page.keyboard.down(KEYS[0].right);
    fights.push((await game.frames(hertz * 2, hertz)).fight);
    await page.keyboard.up(KEYS[0].right);
  }
  expect(fights[0].tick).toBe(120);
  expect(fights[0].fighters[0].x).toBeGreaterThan(700);
  expect(fights).toEqual([fights[0], fights[0], fights[0]]);
});

test("after a long stall the game catches up by six ticks at most", async ({ game }) => {
  await game.open();
  const before = await game.start();
  expect((await game.frames(1, 0.1)).fight.tick).toBe(before.fight.tick + 6);
});

test("it plays on the browser's own clock", async ({ game, page }) => {
  await game.open("./", { realTime: true });
  await game.button("Start fight").click();
  await page.keyboard.down(KEYS[1].right);
  await expect(page.getByRole("status")).toHaveText("P2 STOCK LOST", { timeout: 20_000 });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a recorded match typed on the keyboard gives its checksums, with motion: ${reducedMotion}`, async ({ game, page }) => {
    test.slow();
    const recording = new URL("../crates/skyforge-core/tests/recordings/rain-and-arc.txt", import.meta.url);
    const [[one, two, seed], ...stretches] = readFileSync(recording, "utf8").trim().split("\n").map((line) => line.split(" "));
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 640, height: 360 });
    await game.open(`./?seed=${seed}`);
    await game.pick(1, one);
    await game.pick(2, two);
    await game.button("Start fight").click();
    let held = [];
    for (const [ticks, bitsOne, bitsTwo, checksum] of stretches) {
      const keys = [bitsOne, bitsTwo].flatMap((bits, side) => Object.values(KEYS[side]).filter((_, bit) => (bits >> bit) & 1));
      const released = held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key));
      await Promise.all([...released, ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key))]);
      held = keys;
      expect((await game.frames(Number(ticks))).fight.checksum).toBe(checksum);
    }
    expect((await game.state()).fight.phase).toBe("over");
  });
}
