import { Fingers } from "./support/fingers.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

async function fightByTouch(game) {
  await game.open();
  await game.button("Start fight").tap();
  await game.until((state) => state.fight?.phase === "live");
  return Fingers.on(game.page);
}

test("four fingers work at once", async ({ game }) => {
  const fingers = await fightByTouch(game);
  for (const [id, name] of ["P1 right", "P2 left", "P1 jump", "P2 attack"].entries()) await fingers.down(id, game.button(name));
  const [one, two] = (await game.frames(8)).fight.fighters;
  expect([one.action, two.action]).toEqual(["jump", "attack"]);
  expect(one.x).toBeGreaterThan(325);
  expect(two.x).toBeLessThan(960);
});

test("a tap between two frames counts", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.tap(0, game.button("P1 attack"));
  expect((await game.frames(1)).fight.fighters[0].action).toBe("attack");
});

test("a match can be finished and restarted by touch", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 left"));
  expect((await game.until((state) => state.screen === "results")).fight.winner).toBe(2);
  await fingers.up(0);
  await game.button("Rematch").tap();
  expect((await game.frames(90)).fight.fighters[0]).toMatchObject({ stocks: 3, action: "idle" });
});
