import { seriousViolations } from "./support/axe.js";
import { Fingers } from "./support/fingers.js";
import { Game } from "./support/game.js";
import { expectNoFaults } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";
import { lists, openTab, recordOf, says, showTab, soon, stageOf, stored } from "./support/vault.js";

test.use({ viewport: { width: 800, height: 600 }, contextOptions: { reducedMotion: "reduce" } });

const board = (game) => game.page.getByRole("application", { name: "Stage" });
const reads = (game, text) => expect(game.page.locator(".screen:not(.leaving) .count")).toContainText(text);

async function openEditor(game) {
  await game.open("./?stage=summit");
  await game.click("Stage editor");
}

/** Where a point of the world is, from the middle of the board. */
async function offsetOf(game, [x, y]) {
  const scale = (await board(game).boundingBox()).width / 1240;
  return { right: x * scale, down: (y - 420) * scale };
}

async function dragMouse(game, from, to = from) {
  const { x, y, width, height } = await board(game).boundingBox();
  for (const [point, action] of [[from, "down"], [to, "up"]]) {
    const { right, down } = await offsetOf(game, point);
    await game.page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 2 });
    await game.page.mouse[action]();
  }
  await game.frames(1);
}

/** Places, moves, resizes and deletes, moves a start, and tests. */
async function buildByPointer(game, drag) {
  await game.click("Block");
  await drag([440, 300]);
  await reads(game, "6 / 32 pieces · Block 120 × 80 at 380, 260");
  await drag([440, 300], [480, 240]);
  await drag([420, 280], [360, 340]);
  await reads(game, "Block 180 × 140 at 360, 200");
  await drag([0, 328]);
  await game.click("Delete");
  await drag([240, 534], [560, 534]);
  await says(game, "P1 would fall for ever");
  await game.click("Undo");
  await reads(game, "5 / 32");
  expect((await game.click("Test")).fight.stage).toBe("My stage");
}

/** The same by the cursor, with a platform in hand. */
async function buildByCursor(game, press) {
  await press("up", "up", "confirm");
  await reads(game, "5 / 32 pieces · Platform 160 at -80, 400");
  await press("confirm", "down", "confirm", "down", "up", "right", "right", "right", "right", "confirm", "right", "confirm");
  await reads(game, "Platform 200 at -100, 420");
  await press("delete");
  await reads(game, "4 / 32");
  await press("undo", "next", "confirm", "left", "confirm");
  await reads(game, "5 / 32 pieces · P1 start at -260, 560");
  await press("test");
  expect((await game.state()).fight.stage).toBe("My stage");
}

test("a stage built by mouse survives a reload, is found by name, and is fought on in a fresh profile", async ({ game, page, browser, baseURL }) => {
  await openEditor(game);
  await buildByPointer(game, (from, to) => dragMouse(game, from, to));
  await game.open("./?stage=summit");
  await game.click("Stage editor");
  await reads(game, "5 / 32");
  await game.click(page.getByRole("button", { name: /Name, theme/ }));
  await page.getByRole("textbox").fill("High <Keep>");
  await game.click(page.getByRole("button", { name: /Frostline/ }));
  await game.click("Save");
  await says(game, "Saved");
  await game.click("Share");
  const link = await page.getByRole("textbox", { name: "Link or code" }).inputValue();
  expect(link.length).toBeLessThanOrEqual(500);

  const friend = new Game(await (await browser.newContext({ baseURL, viewport: page.viewportSize() })).newPage());
  await friend.open("./?stage=high <keep>");
  await says(friend, "There is no stage called “high <keep>”");
  for (const address of [link, link.replace("#", "?stage=")]) {
    await friend.open(address);
    expect((await friend.click("Start fight")).fight).toMatchObject({ stage: "High <Keep>", theme: "Frostline" });
  }
  await friend.page.context().close();
  await game.open("./?stage=high <keep>");
  await says(game, "Frostline\nHigh <Keep>");
});

test("an address picks a saved stage by its id", async ({ game, page }) => {
  const records = ["Ash", "Birch"].map((name, index) => recordOf(stageOf(name), index + 1));
  await game.open();
  await stored(page, records);
  await game.open(`./?stage=${records[0][0]}`);
  await says(game, "Ruins\nAsh");
  expect((await game.click("Start fight")).fight.stage).toBe("Ash");
});

test("a new stage starts afresh, and the unsaved one is kept to edit and fight on, from either game", async ({ game }) => {
  await openEditor(game);
  await game.click("Block");
  await dragMouse(game, [440, 300]);
  await game.click("Back");
  await openTab(game, "Stages");
  const newStage = game.button("New stage");
  await soon(game, () => newStage.count()).toBe(1);
  await game.click(newStage);
  await reads(game, "4 / 32");
  const place = await board(game).boundingBox();
  await game.click("Save");
  await says(game, "is saved in your vault");
  expect(await board(game).boundingBox()).toEqual(place);
  await game.click("Back");
  await showTab(game, "Recent");
  await lists(game, ["My stage"]);

  for (const [deed, screen] of [["Fight here", "menu"], ["Edit", "editor"]]) {
    await game.tap("Escape");
    if ((await game.state()).mode === "forge") await game.click("Clash");
    await game.click("Replays");
    await showTab(game, "Recent");
    expect(await game.click(`${deed}: My stage`)).toMatchObject({ screen, mode: "forge" });
  }
  await reads(game, "6 / 32");
});

test("a test is kept as a replay but not ranked, and leads back to the editor", async ({ game, page }) => {
  await openEditor(game);
  await game.click("Test");
  await game.forfeit();
  await game.click("Watch replay");
  await game.click("Back");
  expect((await game.click("Back to editor")).screen).toBe("editor");
  await soon(game, async () => (await stored(page)).map(({ code }) => code.split(/\d+-/)[0])).toEqual(["replay"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a stage is built by touch", async ({ game, page }) => {
    await openEditor(game);
    const advice = await page.locator(".bench").evaluate((bench) => getComputedStyle(bench, "::after").content);
    expect(advice).toContain("Turn sideways");
    const fingers = await Fingers.on(page);
    await buildByPointer(game, async (from, to = from) => {
      await fingers.down(0, board(game), await offsetOf(game, from));
      await fingers.slide(0, board(game), await offsetOf(game, to));
      await fingers.up(0);
      await game.frames(1);
    });
  });

  test("a wobbly tap and a pinch leave the stage alone, and the pinch zooms", async ({ game, page }) => {
    await openEditor(game);
    const fingers = await Fingers.on(page);
    const floor = await offsetOf(game, [0, 600]);
    const beside = (right, down = 0) => ({ right: floor.right + right, down: floor.down + down });
    await fingers.down(0, board(game), floor);
    await fingers.slide(0, board(game), beside(0, -6));
    await fingers.up(0);
    await game.frames(1);
    await expect(page.locator(".count")).toContainText("Block");
    const before = await board(game).screenshot();
    for (const id of [0, 1]) await fingers.down(id, board(game), beside(id * 30));
    for (const id of [0, 1]) await fingers.slide(id, board(game), beside(id * 150 - 60, -20));
    for (const id of [0, 1]) await fingers.up(id);
    await game.frames(1);
    expect((await board(game).screenshot()).equals(before)).toBe(false);
    await expect(game.button("Undo")).toHaveAttribute("aria-disabled", "true");
  });
});

test("a stage is built by keyboard alone", async ({ game }) => {
  const arrows = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
  const keys = { ...arrows, confirm: "Enter", delete: "Delete", undo: "Control+z", next: "e", test: "t" };
  await openEditor(game);
  await game.tap("p");
  await buildByCursor(game, async (...names) => {
    for (const name of names) await game.tap(keys[name]);
  });
});

test("a stage is built by pad alone", async ({ game, page }) => {
  const buttons = { confirm: "A", delete: "X", undo: "LB", next: "Y", test: "start" };
  await Pad.prepare(page);
  await openEditor(game);
  const pad = await Pad.plugIn(game, 0);
  await pad.press("B", "down", "left", "left", "left");
  await expect(game.button("Platform")).toBeFocused();
  await pad.press("A");
  await buildByCursor(game, (...names) => pad.press(...names.map((name) => buttons[name] ?? name)));
});

test("a stage's name is still in its field after a visit to the settings", async ({ game, page }) => {
  await openEditor(game);
  await game.click(page.getByRole("button", { name: /Name, theme/ }));
  await page.getByRole("textbox").fill("High Keep");
  await game.click("Settings");
  await game.click("Done");
  await expect(page.getByRole("textbox")).toHaveValue("High Keep");
});

test("the editor is accessible and fits every display", async ({ game, page }) => {
  await openEditor(game);
  await game.tap("e");
  expect(await seriousViolations(page)).toEqual([]);
  await expectNoFaults(page, [board(game), page.locator(".hints"), game.button("Mirror"), game.button("Test")]);
  await game.click(page.getByRole("button", { name: /Name, theme/ }));
  expect(await seriousViolations(page)).toEqual([]);
});
