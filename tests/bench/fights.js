// The fights that are measured, and the key presses that keep them busy.
import { setTimeout as sleep } from "node:timers/promises";
import { Game, KEYS } from "../support/game.js";

/** The costliest that `cargo xtask bench screening` finds. */
export const CLASH = { name: "Clash", theme: "Cloud Factory", query: "" };
export const FORGE = { name: "Forge duel", theme: "Cloud Factory", query: "stage=crucible&p1=barrier&p2=phantom+clone" };
/** Two people and two top CPUs, with bodies made from pictures. */
export const FOUR = {
  name: "four fighters",
  theme: "Cloud Factory",
  query: "stage=crucible&stocks=9&p1=barrier+toaster&p2=phantom+clone+cactus&p3=fire+dragon&p4=giant+octopus&cpu3=5&cpu4=5",
};

const [BEAT_MS, PRESS_MS] = [200, 80];
const ACTIONS = ["special", "attack", "jump", "attack", "heavy", "attack", "special", "shield", "attack"];

/** Opens the game and presses "Start fight". Pressing `byMouse` also starts the sound, as a player's press does. */
export async function startFight(page, url, { theme, query }, options = { realTime: true }) {
  const game = await new Game(page).open(`${url}?seed=1&${query}`, options);
  // The Forge keeps its themes in a drawer.
  if (query) await page.getByRole("button", { name: "Stage", exact: true }).dispatchEvent("click");
  if (query && !options.realTime) await game.frames(1);
  for (const name of [`· ${theme}`, "Start fight"]) {
    const button = page.getByRole("button", { name });
    await (options.byMouse ? button.click({ delay: PRESS_MS }) : button.dispatchEvent("click"));
  }
  if (options.realTime) await page.waitForFunction(() => window.skyforge.state().fight);
  return game;
}

/** Each player heads for the other and does something. A match that has ended is restarted. */
export function keysOfBeat({ phase, fighters }, beat) {
  if (phase === "over") return ["KeyR"];
  return KEYS.flatMap((keys, side) => [
    fighters[side].x < fighters[1 - side].x ? keys.right : keys.left,
    keys[ACTIONS[(beat + 4 * side) % ACTIONS.length]],
  ]);
}

async function holdForBeat(page, keys) {
  await Promise.all([sleep(BEAT_MS * 0.75), ...keys.map((key) => page.keyboard.down(key))]);
  await Promise.all([sleep(BEAT_MS * 0.25), ...keys.map((key) => page.keyboard.up(key))]);
}

/** Plays both sides, and returns the keys of each beat. */
export async function brawl(game, seconds) {
  const beats = [];
  while (beats.length * BEAT_MS < seconds * 1000) {
    const fight = await game.page.evaluate(() => JSON.stringify(window.skyforge.state().fight));
    beats.push(keysOfBeat(JSON.parse(fight), beats.length));
    await holdForBeat(game.page, beats.at(-1));
  }
  return beats;
}

export async function repeatPresses(page, beats) {
  for (const keys of beats) await holdForBeat(page, keys);
}
