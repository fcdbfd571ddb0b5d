// Screenshots of the release build, taken while playing it.
import { Game, KEYS } from "../support/game.js";

/** Style-sheet animations run on the browser's clock, not the game's. */
const SETTLE_MS = 500;

/** Calls `save(name, png)` for each screen. */
export async function photographScreens(browser, url, save) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const game = await new Game(page).open(`${url}?seed=1`);
  const shoot = async (name, settle = SETTLE_MS) => {
    await page.waitForTimeout(settle);
    await save(`screen-${name}`, await page.screenshot());
  };
  await game.frames(30);
  await shoot("menu");
  await game.start();
  await shoot("fight-start");
  await game.hold(KEYS[1].left, 55);
  await game.hold(KEYS[0].right, 22);
  await game.tap(KEYS[1].special, 30);
  await game.hold(KEYS[0].jump, 10);
  await game.tap(KEYS[0].attack, 6);
  await shoot("fight");
  await game.hold(KEYS[1].right, (state) => state.fight.phase === "over");
  await game.frames(20);
  await shoot("knockout");
  await game.frames(80);
  await shoot("victory");
  await game.frames(160);
  await shoot("results");
  await page.close();
  if (game.problems.length > 0) throw new Error(game.problems.join("\n"));
}
