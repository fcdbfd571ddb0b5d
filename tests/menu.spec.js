import { Pad } from "./support/pads.js";
import { expect, test } from "./support/test.js";

test("the menu opens with Vanta against Rook and fits 1280x720 without scrolling", async ({ game, page }) => {
  await game.open();
  expect(await game.state()).toMatchObject({ screen: "menu", mode: "clash", particles: 0, fight: null });
  await expect(page.getByText("LOCAL PLATFORM FIGHTER")).toBeVisible();
  await expect(page.getByRole("heading", { name: "SKYFORGE CLASH" })).toBeVisible();
  await expect(page.getByRole("tabpanel").getByRole("button")).toHaveCount(20);
  await expect(game.button("Vanta, Pulse Blade, dash")).toHaveCSS("border-color", "rgb(62, 230, 255)");
  await expect(game.button("Rook, Chain Hammer, quake")).toHaveCSS("border-color", "rgb(255, 92, 168)");
  for (const name of ["Sol, Photon Shield, flare", "Stage 15 · Aurora Ring", "Start fight", "Randomize both"]) {
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("the picks are who fights, and where", async ({ game, page }) => {
  await game.open();
  await game.pick(1, "Nyx");
  await game.pick(2, "Nyx");
  await game.click("Stage 6 · Neon Grid");
  const { fight } = await game.start();
  expect(fight.fighters.map((fighter) => fighter.name)).toEqual(["Nyx", "Nyx"]);
  expect(fight.stage).toBe("Neon Grid");
  await expect(page.getByRole("region", { name: "P2" })).toContainText("Void Scythe");
  await expect(game.button("Start fight")).toBeHidden();
});

test("Randomize both changes both", async ({ game }) => {
  await game.open();
  await game.click("Randomize both");
  const [one, two] = (await game.start()).fight.fighters;
  expect(one.name).not.toBe("Vanta");
  expect(two.name).not.toBe("Rook");
});

test("the mute button is in reach on every screen", async ({ game }) => {
  await game.open();
  const steps = [() => game.frames(1), () => game.start(), () => game.forfeit()];
  for (const [index, step] of steps.entries()) {
    await step();
    await game.click("Mute");
    await expect(game.button("Mute")).toHaveAttribute("aria-pressed", String(index % 2 === 0));
  }
});

test("on the Forge's menu, Y opens the workshop for the pad's own player", async ({ game, page }) => {
  await Pad.prepare(page);
  await game.open("./?p1=fire+ninja&p2=stone+golem");
  for (const [index, prompt] of ["fire ninja", "stone golem"].entries()) {
    const pad = await Pad.plugIn(game, index);
    await pad.press("Y");
    await expect(page.getByRole("textbox", { name: "Describe your fighter" })).toHaveValue(prompt);
    expect((await pad.press("B")).screen).toBe("menu");
  }
});
