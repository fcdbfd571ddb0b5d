import { seriousViolations } from "./support/axe.js";
import { expectNoFaults } from "./support/layout.js";
import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";

const WIDE = "W".repeat(16);
const field = (game, name) => game.page.getByRole("textbox", { name, exact: true });

async function open(game) {
  await game.open("./?seed=1&stocks=1");
  expect((await game.click("Tournament")).screen).toBe("tournament");
}

/** Hands the four first entrants to the CPU. Those who are added later follow the last. */
async function handToCpus(game) {
  for (let entrant = 0; entrant < 4; entrant++) await game.click(game.button("Person").first());
}

async function decide(game, matches) {
  for (let match = 0; match < matches; match++) {
    const results = () => game.page.getByRole("button", { name: / beat / }).count();
    const before = await results();
    await game.click("Decide at once");
    while ((await results()) === before) await game.frames(1);
  }
}

/** The layout's faults and axe's, where an entrant's or a fighter's name may be shortened. */
async function expectSound(game, screen, mustShow) {
  const names = await game.page.locator(".party-name").allTextContents();
  await expectNoFaults(game.page, [game.button(mustShow)], { screen, names });
  expect(await seriousViolations(game.page)).toEqual([]);
}

test("names are typed one after another, and a result survives a reload on its results", async ({ game, page }) => {
  await open(game);
  await field(game, "Name of entrant 1").focus();
  await page.keyboard.type("Ana\nAna\n<b>Bo</b>\nCy\nDi");
  await page.keyboard.press("Tab");
  await page.keyboard.type("angry pizza");
  await game.click("Start tournament");
  const standings = page.getByRole("region", { name: "Standings" });
  for (const name of ["Ana", "Ana 2", "<b>Bo</b>", "Cy", "Di"]) {
    await expect(standings.getByText(name, { exact: true }).first()).toBeVisible();
  }
  await expect(page.getByRole("region", { name: "Match" })).toContainText("Keys WASD");
  const [one, two] = (await game.click("Play match")).fight.fighters.map(({ name }) => name);
  await game.forfeit();
  await expect(page.getByRole("heading", { name: `${one} wins` })).toBeVisible();
  await expect(page.getByText(`${two} fell off the stage`)).toBeVisible();
  await page.reload();
  await game.ready();
  await game.frames(1);
  await expect(game.button("Tournament")).toHaveAccessibleDescription("One is under way");
  await game.click("Tournament");
  await game.click(`Quarter-final: ${one} beat ${two}`);
  await game.click("Replay this match");
  await expect(standings.getByRole("button")).toHaveCount(0);
  await game.click("Undo replay");
  await game.click("Entrants");
  await expect(field(game, "Fighter of entrant 5")).toHaveValue("angry pizza");
});

test("a pad alone types a name, picks a fighter, starts and questions a result", async ({ game, page }) => {
  await Pad.prepare(page);
  await open(game);
  const pad = await Pad.plugIn(game, 0);
  await field(game, "Name of entrant 1").focus();
  await pad.press("A", "A", "right", "A");
  await expect(field(game, "Name of entrant 1")).toHaveValue("Ab");
  await game.button("Vault fighter for entrant 2").focus();
  await pad.press("A", "right");
  const picked = await page.locator(":focus strong").textContent();
  await pad.press("A");
  await expect(field(game, "Fighter of entrant 2")).toHaveAttribute("placeholder", picked);
  await expect(game.button("Vault fighter for entrant 2")).toBeFocused();
  expect((await pad.press("start", "start", "A")).screen).toBe("tournament");
  await game.settle();
  expect((await pad.press("start")).screen).toBe("fight");
  await game.forfeit();
  await game.settle();
  await pad.press("start");
  await game.settle();
  await pad.press("up", "A");
  await expect(game.button("Replay this match")).toBeFocused();
});

test("the entrants and a bracket of sixteen fit every display", async ({ game, page }) => {
  await open(game);
  await handToCpus(game);
  await expectSound(game, "entrants", "Start tournament");
  await field(game, "Name of entrant 4").focus();
  await page.keyboard.type(`${WIDE}${"\n".repeat(12)}`);
  await game.click("Start tournament");
  await decide(game, 1);
  await expectSound(game, "bracket", "Watch match");
});

test("the podium and the queue fit every display", async ({ game }) => {
  await open(game);
  await handToCpus(game);
  await field(game, "Name of entrant 1").fill(WIDE);
  await game.click("Start tournament");
  await decide(game, 3);
  await expectSound(game, "podium", "Play again");
  await game.click("New tournament");
  await game.click("Winner stays");
  await expectSound(game, "queue", "Watch match");
});
