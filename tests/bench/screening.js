// Ranks the stages and archetypes by what they cost to draw, to choose the fights in fights.js.
import { Game } from "../support/game.js";
import { keysOfBeat } from "./fights.js";
import { Meter } from "./meter.js";

const [BEATS, FRAMES_A_BEAT, INTRO_FRAMES] = [12, 12, 150];
const PAINTED_A_BEAT = 3;

/** Runs in the page. Reading a pixel makes the browser paint a supplied frame. */
function playBeat([keys, frames, painted]) {
  const send = (type) => keys.forEach((code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true })));
  send("keydown");
  for (let picture = 0; picture < painted; picture++) {
    window.supplyFrames(frames / painted, 60);
    document.querySelector(".playfield canvas").getContext("2d").getImageData(0, 0, 1, 1);
  }
  send("keyup");
  return window.skyforge.state().fight;
}

async function press(game, name) {
  await game.page.getByRole("button", { name }).or(game.page.getByRole("tab", { name })).first().dispatchEvent("click");
  await game.frames(1);
}

/** Plays a short fight from the menu and back. Returns the main thread's milliseconds for each painted frame. */
async function cost(meter, game) {
  await press(game, "Start fight");
  let { fight } = await game.frames(INTRO_FRAMES);
  const { mainThread } = await meter.measure(async () => {
    for (let beat = 0; beat < BEATS; beat++) {
      fight = await game.page.evaluate(playBeat, [keysOfBeat(fight, beat), FRAMES_A_BEAT, PAINTED_A_BEAT]);
    }
  });
  for (const name of ["Pause", "Change fighters"]) await press(game, name);
  return mainThread / BEATS / PAINTED_A_BEAT;
}

/** `pick(index)` makes a choice on the menu and returns its name, or nothing when they have all been made. */
async function rank(meter, game, what, pick) {
  const costs = new Map();
  // The first fight warms the compiler up.
  await cost(meter, game);
  for (let name; (name = await pick(costs.size)) && !costs.has(name); ) costs.set(name, await cost(meter, game));
  const ranking = [...costs].sort((one, other) => other[1] - one[1]).map(([name, ms]) => `${name} ${ms.toFixed(1)}`);
  console.log(`${what}, in ms a painted frame: ${ranking.join(", ")}`);
}

export async function run(browser, url) {
  const meter = await Meter.open(browser, { viewport: { width: 1280, height: 720 } });
  const game = await new Game(meter.page).open(`${url}?seed=1`);
  const group = (name) => meter.page.getByRole("group", { name, exact: true });
  const buttonsOf = (name) => async (index) => {
    const button = (await group(name).getByRole("button").filter({ hasNotText: "Your own" }).all())[index];
    await button?.dispatchEvent("click");
    return button?.evaluate((element) => element.ariaLabel ?? element.textContent);
  };
  await rank(meter, game, "Stages", buttonsOf("Stages"));
  await game.open(`${url}?seed=1&p1=knight&p2=knight`);
  await rank(meter, game, "Layouts", async (index) => {
    await game.click("Stage");
    return buttonsOf("Layouts")(index);
  });
  await rank(meter, game, "Archetypes", async () => {
    for (const name of ["Choose Player 1", "Archetype: next", "Choose Player 2", "Archetype: next"]) await press(game, name);
    return group("Archetype").locator("strong").textContent();
  });
  await meter.close();
}
