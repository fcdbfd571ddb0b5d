import { Fingers } from "./support/fingers.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

async function fightByTouch(game) {
  await game.open();
  await game.button("Start fight").tap();
  await game.until((state) => state.fight?.phase === "live");
  return Fingers.on(game.page);
}

const pressed = (game) => game.page.locator(".pad .pressed").evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));

/** A browser delivers a move with its own next frame, which the test does not control. */
const expectPressed = (game, names) => expect.poll(() => pressed(game)).toEqual(names);

test("four fingers work at once", async ({ game }) => {
  const fingers = await fightByTouch(game);
  for (const [id, name] of ["P1 right", "P2 left", "P1 jump", "P2 attack"].entries()) await fingers.down(id, game.button(name));
  const [one, two] = (await game.frames(8)).fight.fighters;
  expect([one.action, two.action]).toEqual(["jump", "attack"]);
  expect(one.x).toBeGreaterThan(325);
  expect(two.x).toBeLessThan(960);
});

test("a tap between two frames counts, and so does a near miss", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.tap(0, game.button("P1 attack"));
  const { width } = await game.button("P2 attack").boundingBox();
  await fingers.down(1, game.button("P2 attack"), { right: -width / 2 - 12 });
  expect((await game.frames(1)).fight.fighters.map((fighter) => fighter.action)).toEqual(["attack", "attack"]);
});

test("a match can be finished and restarted by touch", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 left"));
  expect((await game.until((state) => state.screen === "results")).fight.winner).toBe(2);
  await fingers.up(0);
  await game.settle();
  await game.button("Rematch").tap();
  expect((await game.frames(90)).fight.fighters[0]).toMatchObject({ stocks: 3, action: "idle" });
});

test("the shield, the damaging jump and the special have buttons, and the special's shows when it is ready", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 shield"));
  await fingers.tap(1, game.button("P2 damaging jump"));
  expect((await game.frames(3)).fight.fighters.map((fighter) => fighter.action)).toEqual(["shield", "heavy"]);
  await fingers.up(0);
  await game.frames(10);
  const special = game.button("P1 special");
  await expect(special).toHaveClass(/ready/);
  await fingers.tap(0, special);
  expect((await game.frames(2)).fight.fighters[0].action).toBe("special");
  await expect(special).not.toHaveClass(/ready/);
  await game.frames(400);
  await expect(special).toHaveClass(/ready/);
});

test("a thumb slides from one arrow to the other, and onto the seam for a running jump", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 left"));
  expect(await pressed(game)).toEqual(["P1 left"]);
  expect((await game.frames(5)).fight.fighters[0].facing).toBe(-1);
  await fingers.slide(0, game.button("P1 right"));
  await expectPressed(game, ["P1 right"]);
  expect((await game.frames(5)).fight.fighters[0].facing).toBe(1);
  const { height } = await game.button("P1 right").boundingBox();
  await fingers.slide(0, game.button("P1 right"), { down: -height / 2 });
  await expectPressed(game, ["P1 right", "P1 jump"]);
  expect((await game.frames(5)).fight.fighters[0].action).toBe("jump");
});

test("Down drops through a platform, and stays held", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 jump"));
  await game.until(({ fight }) => fight.fighters[0].grounded && fight.fighters[0].y === 475);
  await fingers.up(0);
  await fingers.down(0, game.button("P1 down"));
  expect((await game.frames(60)).fight.fighters[0].y).toBe(620);
  expect(await pressed(game)).toEqual(["P1 down"]);
});

test("a cancelled touch lets go, and so does leaving the window", async ({ game, page }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 right"));
  expect((await game.frames(5)).fight.fighters[0].action).toBe("run");
  await fingers.cancel();
  expect((await game.frames(30)).fight.fighters[0].action).toBe("idle");
  await fingers.down(0, game.button("P1 right"));
  expect(await pressed(game)).toEqual(["P1 right"]);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  expect(await pressed(game)).toEqual([]);
});

test("turning the phone lets go and pauses, and the fight resumes with the pads below the arena", async ({ game, page }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 right"));
  const { tick } = (await game.frames(5)).fight;
  await page.setViewportSize({ width: 390, height: 844 });
  await expectPressed(game, []);
  await fingers.up(0);
  expect(await game.frames(30)).toMatchObject({ screen: "paused", fight: { tick } });
  await expect(page.getByRole("list", { name: "Touch buttons" }).getByRole("listitem")).toHaveCount(8);
  await game.settle();
  await game.button("Resume").tap();
  await game.countIn();
  await fingers.down(0, game.button("P2 jump"));
  const { fight } = await game.frames(5);
  expect([fight.tick, fight.fighters[1].action]).toEqual([tick + 6, "jump"]);
  const arena = await page.getByRole("img", { name: "The arena" }).boundingBox();
  expect(arena.width).toBeCloseTo(390, 0);
  expect((await game.button("P1 special").boundingBox()).y).toBeGreaterThan(arena.y + arena.height);
});

test("a thumb keeps its hold when a browser's bar appears, and through the other player's pause", async ({ game, page }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 shield"));
  await page.setViewportSize({ width: 844, height: 340 });
  await page.waitForFunction(() => innerHeight === 340, null, { polling: 20 });
  expect(await game.frames(10)).toMatchObject({ screen: "fight", fight: { fighters: [{ action: "shield" }, {}] } });
  await fingers.tap(1, game.button("Pause"));
  await game.settle();
  await fingers.tap(1, game.button("Resume"));
  await game.countIn();
  expect((await game.frames(20)).fight.fighters[0].action).toBe("shield");
});

test("a button takes one tap while another finger is down, but not a slide", async ({ game }) => {
  const fingers = await fightByTouch(game);
  await fingers.down(0, game.button("P1 shield"));
  await fingers.tap(1, game.button("Mute"));
  await fingers.down(1, game.button("Pause"));
  await fingers.slide(1, game.button("Pause"), { down: 80 });
  await fingers.up(1);
  expect((await game.frames(1)).screen).toBe("fight");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  for (const [name, screen] of Object.entries({ Pause: "paused", Resume: "fight" })) {
    await fingers.tap(1, game.button(name));
    expect((await game.settle()).screen).toBe(screen);
  }
});

test("a fight does not scroll, zoom, select or open a menu", async ({ game, page }) => {
  const fingers = await fightByTouch(game);
  const arena = page.getByRole("img", { name: "The arena" });
  await page.evaluate(() => window.addEventListener("pointercancel", () => (window.browserTookOver = true)));
  for (const id of [0, 1]) await fingers.down(id, arena, { right: id * 40 });
  for (const spread of [40, 80, 120]) {
    await fingers.slide(0, arena, { right: -spread, down: -spread });
    await fingers.slide(1, arena, { right: spread + 40, down: spread });
  }
  for (const id of [0, 1]) await fingers.up(id);
  const card = await page.getByRole("region", { name: "P1" }).getByText("Vanta").boundingBox();
  await page.mouse.dblclick(card.x + 5, card.y + 5);
  const after = await page.evaluate(() => ({
    browserTookOver: Boolean(window.browserTookOver),
    zoom: visualViewport.scale,
    scroll: scrollX + scrollY,
    selection: String(getSelection()),
    menuOpens: document.elementFromPoint(400, 200).dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  }));
  expect(after).toEqual({ browserTookOver: false, zoom: 1, scroll: 0, selection: "", menuOpens: false });
});

/** Pauses, presses `control` in the settings, and resumes. */
async function changeSetting(game, control) {
  for (const step of ["Pause", "Settings", control]) await game.click(step);
  await game.tap("Escape");
  await game.click("Resume");
  await game.countIn();
}

test("settings cut the buttons to four, or take them away", async ({ game, page }) => {
  const fingers = await fightByTouch(game);
  const buttons = page.getByRole("button", { name: /^P2 / });
  await changeSetting(game, page.getByRole("switch", { name: "Only four touch buttons" }));
  expect(await buttons.evaluateAll((all) => all.map((button) => button.ariaLabel))).toEqual(["P2 left", "P2 right", "P2 jump", "P2 attack"]);
  await fingers.tap(0, game.button("P2 attack"));
  await game.until((state) => state.fight.fighters[1].action === "attack");
  await changeSetting(game, "Off");
  await fingers.tap(0, page.getByRole("img", { name: "The arena" }));
  await game.frames(1);
  await expect(buttons).toHaveCount(0);
});

test.describe("where the main pointer is a mouse", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("a setting forces the buttons on", async ({ game }) => {
    await game.open();
    await game.start();
    await changeSetting(game, "On");
    await expect(game.button("P1 left")).toBeVisible();
  });

  test("the first touch reveals the buttons, and the arena is redrawn at its new size", async ({ game, page }) => {
    await game.open();
    await game.start();
    await expect(game.button("P1 left")).toBeHidden();
    const arena = page.getByRole("img", { name: "The arena" });
    await (await Fingers.on(page)).tap(0, arena);
    await game.frames(1);
    await expect(game.button("P1 left")).toBeVisible();
    expect(await arena.evaluate((canvas) => canvas.width - canvas.clientWidth)).toBe(0);
  });
});

test("a sideways swipe is not the browser's to take as going back", async ({ game, page }) => {
  const fingers = await Fingers.on((await game.open()).page);
  const heard = await page.evaluateHandle(() => ({
    type: new Promise((resolve) => ["pointerup", "pointercancel"].forEach((type) => addEventListener(type, () => resolve(type)))),
  }));
  const place = game.button("Start fight");
  await fingers.down(0, place);
  for (const right of [40, 80, 120]) await fingers.slide(0, place, { right });
  await fingers.up(0);
  expect(await heard.evaluate(({ type }) => type)).toBe("pointerup");
});

test("a player who comes to a fight zoomed in can pinch back out, and only then", async ({ game, page }) => {
  const { session } = await fightByTouch(game);
  for (const [pageScaleFactor, gestures] of [[2, "manipulation"], [1, "none"]]) {
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor });
    await expect(page.locator(".touch")).toHaveCSS("touch-action", gestures);
  }
});
