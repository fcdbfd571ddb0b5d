import { expect, KEYS, test } from "./support/test.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const dummyHealth = async (game) => (await game.state()).fight.fighters[1].health;
const counter = (page) => page.getByRole("region", { name: "Combo" });
const listed = (page, name) => page.locator(".entry", { has: page.getByText(name, { exact: true }) });

async function train(game, prompt) {
  await game.open(`./?stage=anvil&p1=${prompt}&p2=stone+golem`);
  await game.click("Training");
  await game.until((state) => state.fight.phase === "live");
}

/** Walks up, presses `key`, and resolves to the health that the dummy has lost once all is over. */
async function strike(game, key, frames = 150) {
  await game.approach();
  await game.frames(12);
  const before = await dummyHealth(game);
  await game.tap(key, frames);
  return (before - (await dummyHealth(game))).toFixed(1);
}

for (const prompt of ["fire+ninja", "nurse"]) {
  test(`the move list, the counter and the health agree for ${prompt}`, async ({ game, page }) => {
    await train(game, prompt);
    const lost = await strike(game, KEYS[0].attack);
    await expect(counter(page)).toContainText(`${lost} damage`);
    await game.tap("Digit5");
    const firstMove = page.locator("section", { hasText: "Light on the ground" }).locator(".figures").first();
    await expect(firstMove).toHaveText(new RegExp(`^${lost}\\sdamage`));
    await expect(page.getByRole("tabpanel")).toContainText("All damage is against Stone Golem");
    await expect(page.locator(".figures")).toHaveCount(13);
  });
}

test("the counter counts poison and every hit of a cloud", async ({ game, page }) => {
  await train(game, "cheese");
  const lost = await strike(game, KEYS[0].special, 480);
  expect(Number(lost)).toBeGreaterThan(5);
  await expect(counter(page)).toContainText(`${lost} damage`);
});

test("in training a move goes stale only once the tool is on, and then says so", async ({ game, page }) => {
  await train(game, "knight+with+a+sword");
  const fresh = await strike(game, KEYS[0].attack);
  expect(await strike(game, KEYS[0].attack)).toBe(fresh);
  await game.tap("Digit6");
  await expect(game.button("Staleness")).toHaveAttribute("aria-pressed", "true");
  expect(await strike(game, KEYS[0].attack)).toBe(fresh);
  await expect(counter(page)).not.toContainText("Stale");
  expect(Number(await strike(game, KEYS[0].attack))).toBeCloseTo(fresh * 0.86, 0);
  await expect(counter(page)).toContainText("Stale: 86% damage");
  await game.tap("Digit5");
  await expect(listed(page, "Rising cut")).toContainText("Stale: 72% damage");
});

test("a direction typed up to three frames after Dodge rolls as far as both together", async ({ game, page }) => {
  await train(game, "fire+ninja");
  const distances = [];
  for (const late of [0, 1, 2, 3]) {
    const [way, before] = [late % 2 ? KEYS[0].left : KEYS[0].right, (await game.state()).fight.fighters[0].x];
    await page.keyboard.down(KEYS[0].shield);
    if (late > 0) await game.frames(late);
    await page.keyboard.down(way);
    await game.frames(5);
    await Promise.all([page.keyboard.up(way), page.keyboard.up(KEYS[0].shield)]);
    distances.push(Math.round(Math.abs((await game.frames(70)).fight.fighters[0].x - before)));
  }
  expect(distances).toEqual([152, 152, 152, 152]);
});

test("a player who only walks off the stage is not said to be knocked out", async ({ game, page }) => {
  await game.open();
  await game.start();
  await game.forfeit();
  await expect(page.getByText("P2 fell off the stage")).toBeVisible();
});
