// Press to visible response. The same match is played with and without a press, and the pictures are compared.
import { KEYS } from "../support/game.js";
import { CLASH, FORGE, startFight } from "./fights.js";
import { report } from "./report.js";

const CONTROLS = ["right", "jump", "attack", "heavy", "special", "shield"];
const FRAMES = 6;

export async function run(browser, url) {
  for (const fight of [CLASH, FORGE]) {
    const play = (key) => picturesAfter(browser, url, fight, key);
    const untouched = await play();
    const firstChange = (pictures) => pictures.findIndex((picture, frame) => picture !== untouched[frame]) + 1;
    if (firstChange(await play())) throw new Error("the same match gave different pictures");
    const frames = [];
    for (const control of CONTROLS) frames.push(firstChange(await play(KEYS[0][control])));
    const figure = CONTROLS.map((control, index) => `${control} ${frames[index] || "never"}`).join(", ");
    report(`frames from press to picture at 60 Hz, ${fight.name}`, figure, 1, frames.every((frame) => frame === 1));
  }
}

async function picturesAfter(browser, url, fight, key) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const game = await startFight(page, url, fight, { realTime: false });
  await game.frames(180);
  if (key) await page.keyboard.down(key);
  const pictures = [];
  while (pictures.length < FRAMES) {
    await game.frames(1);
    pictures.push(await page.evaluate(() => document.querySelector(".playfield canvas").toDataURL()));
  }
  await page.close();
  return pictures;
}
