// What the page holds on to over a hundred matches, in both games, on every stage and through every screen.
import { setTimeout as sleep } from "node:timers/promises";
import { Game, KEYS } from "../support/game.js";

const [MATCHES, MATCHES_A_SAMPLE] = [100, 10];
/** The slowest rate at which the game keeps full speed. */
const HERTZ = 10;
const LAYOUTS = ["Summit", "Anvil", "Chasm", "Citadel", "Skyway", "Crucible"];
const [THEMES, PICTURE_PAGES] = [15, 40];
/** Longer than any sound, which plays on the real clock. */
const SILENCE_MS = 2500;

/** How much each may grow from the middle of the run to its end. Memory grows in steps, hot code is compiled, and menus differ. */
const ALLOWED_GROWTH = { "wasm memory, KB": 128, "JS heap, KB": 256, "DOM nodes": 10, listeners: 0, "audio nodes": 0 };

/** Runs in the page: notes the memory of the game and of each module, and counts the sounds that start. */
function spy() {
  const { instantiate } = WebAssembly;
  window.wasmMemories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.wasmMemories.push((made.instance ?? made).exports.memory);
    return made;
  };
  const { createStereoPanner } = BaseAudioContext.prototype;
  window.soundsPlayed = 0;
  BaseAudioContext.prototype.createStereoPanner = function () {
    window.soundsPlayed += this.state === "running";
    return createStereoPanner.call(this);
  };
}

/** Presses each button or tab in turn, by the start of its name. */
async function press(game, ...names) {
  for (const name of names) {
    await game.page.evaluate((name) => {
      const nameOf = (button) => button.ariaLabel ?? button.textContent;
      const shown = [...document.querySelectorAll("button:not([inert] *)")].filter((button) => button.checkVisibility());
      const button = shown.find((button) => nameOf(button) === name) ?? shown.find((button) => nameOf(button).startsWith(name));
      if (!button) throw new Error(`the ${window.skyforge.state().screen} screen has no "${name}", only: ${shown.map(nameOf).join(", ")}`);
      button.click();
    }, name);
    await game.frames(3, HERTZ);
  }
}

/** Both use their moves, then Player 1 walks off the stage until the results show. */
async function fight(game) {
  await game.until(({ fight }) => fight.phase === "live", HERTZ);
  for (const move of ["special", "attack", "heavy"]) {
    for (const keys of KEYS) await game.page.keyboard.press(keys[move]);
    await game.frames(6, HERTZ);
  }
  await game.page.keyboard.down(KEYS[0].left);
  await game.until(({ screen }) => screen === "results", HERTZ);
  await game.page.keyboard.up(KEYS[0].left);
}

/** Each goes from the Forge's menu into a fight, by way of other screens. */
const DETOURS = [
  ["Type any fighter for Player 1", "Surprise me", "Share", "Back", "Start fight"],
  ["Vault", "Stages", "Replays", "Ranks", "Fighters", "Import", "Back", "Done", "Start fight"],
  ["Choose Player 1", "Rules", "Close", "Add CPU", "Remove Player 3", "Start fight"],
  ["Settings", "Done", "Move list", "Done", "Start fight"],
  ["Training", "Pause", "Change fighters", "Start fight", "Pause", "Resume"],
  ["Stage editor", "Platform", "Undo", "Test", "Pause", "Back to editor", "Back", "Start fight"],
  ["Type any fighter for Player 1", "Customise", "Parts", "Colours", "Done", "Save picture", "Back", "Start fight"],
  ["Gauntlet", "Start gauntlet", "Fight", "Pause", "Back to gauntlet", "Give up", "Back", "Start fight"],
  ["Tournament", "Winner stays", "Play match", "Pause", "Back to tournament", "End", "Back", "Start fight"],
];

/** A pack of pictures stays once it is in, and random foes would keep bringing new ones. Browsing brings them all. */
async function loadEveryPicture(game) {
  await press(game, "Type any fighter for Player 1", "Customise", "Body");
  await press(game, ...Array(PICTURE_PAGES).fill("Next page"), "Done", "Back");
}

/** The studio's memory peaks late in a clip, which the clips that are cancelled below reach only by chance. */
async function finishOneClip(game) {
  await press(game, "Start fight");
  await fight(game);
  await press(game, "Save clip");
  await game.page.locator(".reel video").waitFor({ state: "attached" });
  await press(game, "Back", "Change fighters");
}

/** From Clash's menu back to it. There is an odd number of themes, so each game gets them all. */
async function playMatch(game, match) {
  const [isForge, round] = [match % 2 === 1, match >> 1];
  if (isForge) await press(game, "The Forge");
  await press(game, "Randomize both", ...(isForge ? ["Stage"] : []), `Stage ${(match % THEMES) + 1} `);
  await press(game, ...(isForge ? [LAYOUTS[round % LAYOUTS.length], "Close", ...DETOURS[round % DETOURS.length]] : ["Start fight"]));
  await fight(game);
  await press(game, "Watch replay", "Step forward", "Back", ...(match % 5 === 0 ? ["Save clip", "Back"] : []), "Change fighters");
  if (isForge) await press(game, "Clash");
}

/** In the order of `ALLOWED_GROWTH`. The browser's own counts include what has left the page but is still held. */
async function sample(game, session) {
  await game.frames(100, HERTZ);
  await sleep(SILENCE_MS);
  // A chain of audio nodes is freed a link at a time, by the collector and the audio thread in turn.
  for (let pass = 0; pass < 6; pass++) await session.send("HeapProfiler.collectGarbage").then(() => sleep(50));
  const { metrics } = await session.send("Performance.getMetrics");
  const { JSHeapUsedSize, Nodes, JSEventListeners, AudioHandlers } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  const wasmBytes = await game.page.evaluate(() => window.wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return [wasmBytes >> 10, JSHeapUsedSize >> 10, Nodes, JSEventListeners, AudioHandlers];
}

/** Compares the most of the last three samples with the most of the three up to the middle. Returns what grew. */
function judge(samples) {
  const middle = samples.length / 2;
  return Object.entries(ALLOWED_GROWTH).flatMap(([what, allowed], column) => {
    const series = samples.map((sample) => sample[column]);
    const growth = Math.max(...series.slice(-3)) - Math.max(...series.slice(middle - 3, middle));
    console.log(`  ${what}: ${series.join(" ")} (grew by ${growth}, ${allowed} allowed)`);
    return growth > allowed ? [what] : [];
  });
}

export async function run(browser, url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  try {
    await page.addInitScript(spy);
    const [game, session] = [await new Game(page).open(`${url}?seed=1`), await page.context().newCDPSession(page)];
    await session.send("Performance.enable");
    await press(game, "The Forge", "P2 is: previous");
    await loadEveryPicture(game);
    await press(game, "Clash");
    await finishOneClip(game);
    const samples = [];
    for (let match = 0; match < MATCHES; match++) {
      await playMatch(game, match);
      if ((match + 1) % MATCHES_A_SAMPLE === 0) samples.push(await sample(game, session));
    }
    const sounds = await page.evaluate(() => window.soundsPlayed);
    console.log(`${MATCHES} matches and ${sounds} sounds in one page, sampled every ${MATCHES_A_SAMPLE} matches:`);
    const faults = [...judge(samples).map((what) => `${what} did not level off`), ...game.problems];
    if (sounds === 0) faults.push("the sound never started");
    if (faults.length > 0) throw new Error(faults.join("\n"));
  } finally {
    await page.close();
  }
}
