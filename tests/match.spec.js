import { expect, KEYS, test } from "./support/test.js";

const [P1, P2] = KEYS;

test("a fight opens as the brief describes it", async ({ game, page }) => {
  await game.open();
  const { fight } = await game.start();
  expect(fight).toMatchObject({ secondsLeft: 90, stage: "Ruins", winner: null, projectiles: [] });
  expect(fight.fighters).toMatchObject([
    { name: "Vanta", x: 317, y: 620, facing: 1, grounded: true, health: 100, stocks: 3, shield: 100 },
    { name: "Rook", x: 963, y: 620, facing: -1, grounded: true, health: 100, stocks: 3, shield: 100 },
  ]);
  await expect(page.getByRole("status")).toHaveText("FIGHT!");
  await expect(page.getByRole("timer")).toHaveText("90");
  await expect(page.getByRole("region", { name: "P1" })).toContainText("Stock 3 · Shield 100%");
  await expect(page.getByText("Attack · F / N | Damaging jump · G / M | Special · H / , | Shield · Q / O")).toBeVisible();
});

test("lost health stays on the bar for a moment, and a restart clears it at once", async ({ game, page }) => {
  await game.open();
  await game.start();
  const points = () =>
    page.locator(".card.p2 .health i").evaluateAll((parts) => parts.map((part) => part.style.getPropertyValue("--points")));
  await game.approach();
  await game.tap(P1.attack, 10);
  expect(await points()).toEqual(["100", "90"]);
  await game.frames(30);
  expect(await points()).toEqual(["90", "90"]);
  await game.tap("KeyR");
  expect(await points()).toEqual(["100", "100"]);
});

test("both key sets work at once", async ({ game, page }) => {
  await game.open();
  await game.start();
  const actions = { right: "run", left: "run", jump: "jump", attack: "attack", heavy: "heavy", special: "special", shield: "shield" };
  for (const [control, action] of Object.entries(actions)) {
    for (const keys of KEYS) await page.keyboard.down(keys[control]);
    const { fight } = await game.frames(3);
    expect(fight.fighters.map((fighter) => fighter.action)).toEqual([action, action]);
    for (const keys of KEYS) await page.keyboard.up(keys[control]);
    await game.frames(80);
  }
  for (const keys of KEYS) await page.keyboard.press(keys.down);
  await game.frames(40);
  expect((await game.fighters()).map((fighter) => fighter.y)).toEqual([620, 620]);
});

test("thirty attacks win by knockout, and a rematch starts afresh", async ({ game, page }) => {
  await game.open();
  await game.start();
  for (let attack = 1; attack <= 30; attack++) {
    await game.hold(P2.left, ({ fight }) => fight.fighters[1].x < 720);
    await game.approach();
    await game.tap(P1.attack, 10);
    if (attack === 10) await expect(page.getByRole("status")).toHaveText("P2 STOCK LOST");
    await game.hold(P1.left, ({ fight }) => fight.fighters[0].x < 600 || fight.phase === "over");
    await game.until(({ fight }) => !fight.fighters[1].invulnerable || fight.phase === "over");
  }
  const { fight } = await game.until((state) => state.screen === "results");
  expect(fight).toMatchObject({ phase: "over", winner: 1, fighters: [{ stocks: 3 }, { stocks: 0 }] });
  await game.frames(90);
  await expect(page.getByRole("heading", { name: "P1 WINS" })).toBeVisible();
  await expect(page.getByRole("row").first()).toHaveText(/^300\s*Damage\s*0$/);
  const rematch = await game.click("Rematch");
  expect(rematch.fight).toMatchObject({ phase: "intro", stage: "Ruins", fighters: [{ stocks: 3 }, { stocks: 3 }] });
});

test("walking into the pit does not win a time-out", async ({ game, page }) => {
  await game.open();
  await game.start();
  await game.hold(P2.left, ({ fight }) => fight.fighters[1].x - fight.fighters[0].x < 66);
  await game.tap(P2.attack, 30);
  await game.hold(P2.right, ({ fight }) => fight.fighters[1].stocks === 2);
  const { fight } = await game.until((state) => state.screen === "results", 10);
  expect(fight).toMatchObject({ secondsLeft: 0, winner: 1, fighters: [{ stocks: 3, health: 90 }, { stocks: 2, health: 100 }] });
  await expect(page.getByText("Time ran out")).toBeVisible();
  await expect(page.getByRole("switch")).toHaveCount(0);
});

test("R restarts at once, and Ctrl+R is left to the browser", async ({ game, page }) => {
  await game.open();
  await game.start();
  await game.hold(P1.right, 30);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.cancelled = event.defaultPrevented)));
  expect((await game.tap("Control+KeyR")).fight.phase).toBe("live");
  expect(await page.evaluate(() => window.cancelled)).toBe(false);
  expect((await game.tap("KeyR")).fight).toMatchObject({ phase: "intro", fighters: [{ x: 317 }, { x: 963 }] });
  await game.tap(P2.down);
  expect(await page.evaluate(() => window.cancelled)).toBe(true);
});

test("the results lead to the next stage and back to the menu", async ({ game }) => {
  await game.open();
  await game.start();
  await game.forfeit();
  expect((await game.click("Next stage")).fight.stage).toBe("Sky Garden");
  await game.forfeit();
  expect(await game.click("Change fighters")).toMatchObject({ screen: "menu", fight: null });
});
