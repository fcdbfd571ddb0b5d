import { seriousViolations } from "./support/axe.js";
import { expectNoFaults } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, KEYS, test } from "./support/test.js";

// Reduced motion puts everything in its place at once.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const field = (page) => page.getByRole("textbox", { name: "Describe your fighter" });
const shownName = (page) => page.getByRole("heading", { level: 2 }).textContent();

async function openWorkshop(game, player = 1) {
  await game.open("./?cpu2=1&stage=Skyway&seed=1");
  await game.click(`Type any fighter for Player ${player}`);
}

async function enter(game, prompt) {
  await field(game.page).fill(prompt);
  await game.frames(20);
}

test("a fighter is typed and plays a match to its end, by keyboard alone", async ({ game, page }) => {
  await openWorkshop(game);
  // These letters are also Player 1's keys.
  await page.keyboard.type("frost wizrd");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("a");
  await game.frames(20);
  await expect(field(page)).toHaveValue("frost wizard");
  await expect(page.getByRole("region", { name: "Your fighter" })).toContainText(/echarges in.*Power.*frost.*ice/is);
  await game.tap("ArrowDown");
  await expect(field(page)).not.toBeFocused();
  await game.tap("ArrowUp");
  const name = await shownName(page);
  await game.tap("Enter");
  await expect(game.button("Start fight")).toBeFocused();
  expect((await game.tap("Enter")).fight.fighters[0].name).toBe(name);
  await game.hold(KEYS[0].left, (state) => state.screen === "results");
  await expect(page.getByText(`P1 ${name}`)).toBeVisible();
});

test("a link gives both fighters in a fresh profile, and they are remembered", async ({ game }) => {
  await game.open("./?p1=fire+ninja&p2=stone+golem");
  const names = (await game.start()).fight.fighters.map(({ name }) => name);
  expect(names.join()).toMatch(/ninja.*,.*golem/i);
  expect((await game.tap(KEYS[1].attack, 2)).fight.fighters).toMatchObject([{ action: "idle" }, { action: "attack" }]);
  // Opening the same address again would be a reload, which stays in the Forge.
  await game.open("./?seed=1");
  await game.click("The Forge");
  expect((await game.start()).fight.fighters.map(({ name }) => name)).toEqual(names);
});

test("a bad prompt is explained and kept, and any other is only text", async ({ game, page }) => {
  await openWorkshop(game);
  for (const [prompt, answer] of [["", /no words/], ["x".repeat(201), /200.*201\/200/], ["y ".repeat(5000), /200.*10000\/200/]]) {
    await enter(game, prompt);
    await expect(field(page)).toHaveAccessibleDescription(answer);
    await expect(game.button("Start fight")).toBeDisabled();
    await expect(field(page)).toHaveValue(prompt);
  }
  for (const prompt of ["🔥🥷", "نينجا النار", "<img src=x onerror=alert(1)><b>knight"]) {
    await enter(game, prompt);
    await expect(game.button("Start fight")).toBeEnabled();
    await expect(page.locator(".workshop :is(img, h2 b, li b)")).toHaveCount(0);
  }
  expect((await game.tap("Escape")).screen).toBe("menu");
  await game.click("Type any fighter for Player 1");
  await expect(field(page)).toHaveValue(/^<img/);
});

test("words are composed with an input method, are mended, and keep a typed name", async ({ game, page }) => {
  await openWorkshop(game);
  const [session, name] = [await page.context().newCDPSession(page), page.getByRole("textbox", { name: "Name" })];
  for (const [box, text] of [[field(page), "猫"], [name, "タマ"]]) {
    await box.selectText();
    for (const draft of ["n", "ね", "ねこ"]) {
      await session.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
      await game.frames(4, 10);
    }
    await session.send("Input.insertText", { text });
    await game.frames(4, 10);
    await expect(box).toHaveValue(text);
  }
  await enter(game, "zxqj gobin");
  await expect(field(page)).toHaveAccessibleDescription(/Not understood: zxqj/);
  await game.click("Did you mean goblin?");
  await expect(field(page)).toHaveValue("zxqj goblin");
  for (const button of ["Variation", "Previous variation"]) await game.click(button);
  await expect(game.button("Variation")).toBeFocused();
  expect(await shownName(page)).toBe("タマ");
});

test("a pad alone is surprised, saves and fights", async ({ game, page }) => {
  await Pad.prepare(page);
  await openWorkshop(game);
  const pad = await Pad.plugIn(game, 0);
  await page.getByRole("textbox", { name: "Name" }).focus();
  await pad.press("A");
  await expect(game.button("Erase")).toBeVisible();
  await field(page).focus();
  await game.frames(1);
  await expect(game.button("Erase")).toBeHidden();
  await pad.press("down", "left", "A");
  await expect(field(page)).not.toHaveValue("fire ninja");
  await pad.press("right", "A");
  await expect(field(page)).toHaveAccessibleDescription(/Variation 2/);
  await pad.press("up", "A", "left", "left", "left", "A");
  await expect.poll(() => game.frames(1).then(() => page.locator(":focus").textContent())).toBe("Saved");
  const name = await shownName(page);
  expect((await pad.press("start")).fight.fighters[0].name).toBe(name);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("the field and the fighter stay above the keyboard, and a tap fights", async ({ game, page }) => {
    await openWorkshop(game);
    for (const viewport of [{ width: 640, height: 360 }, { width: 360, height: 640 }]) {
      await page.setViewportSize(viewport);
      const [typed, stage] = [await field(page).boundingBox(), await page.locator(".exhibit").boundingBox()];
      expect(Math.max(typed.y + typed.height, stage.y + stage.height * 0.9)).toBeLessThan(viewport.height / 2);
    }
    for (const name of ["angry pizza", "Start fight"]) await game.button(name).tap();
    expect((await game.frames(1)).fight.fighters[0].name).toMatch(/pizza/i);
  });
});

test("the workshop has no serious accessibility violation, and keeps its layout on every display", async ({ game, page }) => {
  test.slow();
  await openWorkshop(game, 2);
  expect(await seriousViolations(page)).toEqual([]);
  await enter(game, `${"W".repeat(40)} giant fire dragon knight who counters with a poison bow`);
  await expectNoFaults(page, [field(page), page.locator(".exhibit"), game.button("Start fight")]);
  const names = [await page.locator(".nameplate h2").textContent()];
  await game.click("Use for P2");
  await expectNoFaults(page, [game.button("Type any fighter for Player 2"), game.button("Start fight")], { names });
  await game.click("Start fight");
  await expectNoFaults(page, [page.getByRole("meter", { name: "P2 health" })], { names });
});
