// No match is lost to a press that was meant for something else.
import { Fingers } from "./support/fingers.js";
import { Pad } from "./support/pads.js";
import { expect, KEYS, test } from "./support/test.js";

const [P1, P2] = KEYS;

async function underWay(game) {
  await game.open();
  await game.start();
  return (await game.hold(P1.right, 30)).fight;
}

test("playing on by pad as the other is unplugged neither resumes nor restarts", async ({ game, page }) => {
  await Pad.prepare(page);
  await game.open();
  const [one, two] = [await Pad.plugIn(game, 0), await Pad.plugIn(game, 1)];
  const { tick } = (await game.start()).fight;
  await two.unplug();
  for (const button of ["A", "down", "A", "X", "B", "X", "down", "A"]) {
    await one.press(button);
    expect(await game.frames(20)).toMatchObject({ screen: "paused", fight: { tick } });
  }
  await game.settle();
  expect((await one.press("A")).screen).toBe("fight");
});

test("playing on by keys after Esc presses nothing, and Resume counts in", async ({ game, page }) => {
  const { tick } = await underWay(game);
  await game.tap("Escape");
  for (const key of [P2.attack, P2.down, P2.attack, P1.down, P1.attack]) {
    expect(await game.tap(key, 20)).toMatchObject({ screen: "paused", fight: { tick } });
  }
  await game.settle();
  expect(await game.tap(P2.attack)).toMatchObject({ screen: "fight", fight: { tick } });
  for (const count of ["3", "2", "1"]) {
    await expect(page.getByRole("status")).toHaveText(count);
    await game.frames(28);
  }
  expect((await game.frames(1)).fight.tick).toBeGreaterThan(tick);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test("taps go on through a pause and the results without pressing anything", async ({ game, page }) => {
    await game.open();
    await game.start();
    const fingers = await Fingers.on(page);
    const tapOn = async (names, screen) => {
      for (const name of [...names, ...names]) {
        await fingers.tap(0, game.button(name));
        expect((await game.frames(15)).screen).toBe(screen);
      }
      await game.settle();
      await fingers.tap(0, game.button(names[0]));
      await expect.poll(async () => (await game.frames(1)).screen).toBe("fight");
    };
    await game.button("Pause").tap();
    await game.frames(1);
    await tapOn(["Resume", "Change fighters", "Restart"], "paused");
    await game.forfeit();
    await tapOn(["Rematch", "Change fighters"], "results");
  });

  test("a thumb that misses Attack does not bring the last match back", async ({ game, page }) => {
    const { checksum } = await underWay(game);
    await game.tap("KeyR", 70);
    const fingers = await Fingers.on(page);
    for (const name of ["P1 attack", "Bring the match back"]) await fingers.tap(0, game.button(name));
    expect((await game.settle()).fight.checksum).not.toBe(checksum);
    await fingers.tap(0, game.button("Bring the match back"));
    await expect.poll(async () => (await game.frames(1)).fight.checksum).toBe(checksum);
  });
});

test("a double click does not reach through to the next screen", async ({ game, page }) => {
  await game.open();
  const { x, y, width, height } = await game.button("The Forge").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    expect(await game.frames(5)).toMatchObject({ screen: "menu", mode: "forge" });
  }
});

test("R during the last knockout does not skip the results", async ({ game }) => {
  await game.open();
  await game.start();
  await game.hold(P2.right, (state) => state.fight.phase === "over");
  for (let press = 0; press < 16; press++) expect((await game.tap("KeyR", 20)).fight.phase).toBe("over");
  expect((await game.settle()).screen).toBe("results");
  expect((await game.tap("KeyR")).fight.phase).toBe("intro");
});

test("a dropped match is brought back by key, click or pad", async ({ game, page }) => {
  await Pad.prepare(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { checksum } = await underWay(game);
  const expectBack = (state) => expect(state).toMatchObject({ screen: "fight", fight: { checksum } });
  await game.tap("KeyR", 120);
  expectBack(await game.tap("Backspace"));
  for (const name of ["Pause", "Change fighters", "Randomize both"]) await game.click(name);
  expectBack(await game.click("Bring the match back"));
  const pad = await Pad.plugIn(game, 0);
  for (const name of ["Pause", "Restart"]) await game.click(name);
  await pad.press("start");
  await game.settle();
  await pad.press("down", "down", "down", "down");
  await expect(game.button("Bring the match back")).toBeFocused();
  expectBack(await pad.press("A"));
  await expect(game.button("Bring the match back")).toHaveCount(0);
});
