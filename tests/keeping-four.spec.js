// A match of four in the viewer and the vault.
import { seriousViolations } from "./support/axe.js";
import { expectNoFaults } from "./support/layout.js";
import { expect, test } from "./support/test.js";
import { lists, openTab, recordsOf, stored } from "./support/vault.js";

test.use({ viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: "reduce" } });

const TWO_ON_TWO = "./?cpu3=1&cpu4=1&teams=1122&time=1&stage=anvil&seed=1";

test("a replay of four is taken over in a seat of the player's choosing", async ({ game, page }) => {
  await game.open(TWO_ON_TWO);
  await game.click("Start fight");
  await game.until((state) => state.screen === "results", 10);
  await game.frames(8, 10);
  await game.click("Watch replay");
  await game.click("Take over");
  expect(await seriousViolations(page)).toEqual([]);
  await expectNoFaults(page, ["P1", "P4", "P1 + P2"].map((name) => game.button(name)));
  const { screen, fight } = await game.click("P4");
  expect([screen, fight.fighters.length]).toEqual(["fight", 4]);
});

test("a fighter's card offers the seats that are in the match", async ({ game, page }) => {
  await game.open("./?cpu3=1");
  await stored(page, recordsOf(["Ash"]));
  await openTab(game, "Fighters");
  await lists(game, ["Ash"]);
  await expect(game.button("Use as Player 4: Ash")).toBeHidden();
  await game.click("Use as Player 3: Ash");
  await expectNoFaults(page, [game.button("Done")]);
  await game.click("Done");
  expect((await game.click("Start fight")).fight.fighters[2].name).toBe("Ash");
});
