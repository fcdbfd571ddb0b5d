// The browser's Back and Reload.
import { expect, test } from "./support/test.js";

/** Presses Back, and waits until the game has made up for the entry that it spent. */
async function back(game, depth) {
  await game.page.goBack();
  await atDepth(game, depth);
  return game.state();
}

const atDepth = (game, depth) =>
  expect.poll(() => game.frames(1).then(() => game.page.evaluate(() => history.state.depth))).toBe(depth);

async function reload(game) {
  await game.page.reload();
  await game.ready();
  return game.frames(1);
}

test("Back pauses a fight and closes a screen, and leaves only from the first menu", async ({ game, page }) => {
  await game.open();
  const { tick } = (await game.start()).fight;
  expect((await back(game, 2)).screen).toBe("paused");
  await game.click("Settings");
  expect((await back(game, 2)).screen).toBe("paused");
  expect(await back(game, 2)).toMatchObject({ screen: "fight", fight: { tick } });
  await game.forfeit();
  expect((await back(game, 0)).screen).toBe("menu");
  await game.click("The Forge");
  for (const name of ["Vault", "Stage editor", "Type any fighter for Player 1", "Move list"]) {
    await game.click(name);
    expect(await back(game, 1)).toMatchObject({ screen: "menu", mode: "forge" });
  }
  expect(await back(game, 0)).toMatchObject({ screen: "menu", mode: "clash" });
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("screens that are closed by their buttons leave no presses of Back behind", async ({ game, page }) => {
  await game.open();
  for (const name of ["The Forge", "Start fight", "Pause", "Change fighters", "Clash"]) await game.click(name);
  await atDepth(game, 0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a browser that is slow to go back is not asked twice, which would leave the site", async ({ game, page }) => {
  await game.open();
  await game.start();
  await game.click("Pause");
  await page.evaluate(() => {
    const go = history.go.bind(history);
    window.moves = [];
    history.go = (distance) => window.moves.push(distance);
    window.catchUp = () => window.moves.forEach((distance) => go(distance));
  });
  await game.click("Change fighters");
  await game.frames(50, 10);
  expect(await page.evaluate(() => window.moves)).toEqual([-2]);
  await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", () => resolve()), window.catchUp())));
  expect((await game.frames(1)).screen).toBe("menu");
});

test("a reload returns to the game that was open with the latest picks, and a new visit to Clash", async ({ game, page }) => {
  await game.open("./?seed=7&p1=fire+ninja&cpu2=3&stage=anvil");
  await game.pick(1, "Pip");
  expect(new URL(page.url()).search).toBe("?seed=7");
  await game.start();
  expect(await reload(game)).toMatchObject({ screen: "menu", mode: "forge" });
  await atDepth(game, 1);
  expect((await game.start()).fight).toMatchObject({ stage: "Anvil", fighters: [{ name: "Pip" }, { name: "Rook" }] });
  await page.goto("./");
  await game.ready();
  expect((await game.frames(1)).mode).toBe("clash");
});
