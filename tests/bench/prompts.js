// The time from a typed word to its fighter, once the packs are in.
import { Game } from "../support/game.js";
import { report, spread } from "./report.js";

const MOST_MS = 100;
const PROMPTS = [
  "toilet",
  "beagle",
  "blue school bus with wings",
  "grandma with a saxophone",
  "dinasour knigt",
  "tiburón ninja",
  "火の忍者",
  "giant fire dragon knight who counters with a poison bow",
];

/** Runs in the page: enters a prompt and its space, and resolves once a frame with the new fighter has been drawn. */
function millisecondsToShow([field, prompt]) {
  const name = () => document.querySelector(".workshop h2").textContent;
  const [before, start] = [name(), performance.now()];
  field.value = `${prompt} `;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return new Promise((resolve, reject) => {
    const look = () => {
      if (name() !== before) setTimeout(() => resolve(performance.now() - start));
      else if (performance.now() - start > 10_000) reject(new Error(`${prompt} gave no fighter`));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

export async function run(browser, url) {
  const page = await browser.newPage();
  const game = await new Game(page).open(`${url}?cpu2=1`, { realTime: true });
  await game.button("Type any fighter for Player 1").click();
  const field = await page.getByRole("textbox", { name: "Describe your fighter" }).elementHandle();
  const enterAll = async () => {
    const times = [];
    for (const prompt of PROMPTS) {
      await page.waitForTimeout(300);
      times.push(await page.evaluate(millisecondsToShow, [field, prompt]));
    }
    return times;
  };
  // The first round fetches the packs.
  await enterAll();
  const times = [...(await enterAll()), ...(await enterAll())];
  report("from a word to its fighter", `${spread(times, 0)} ms`, `${MOST_MS} ms`, Math.max(...times) <= MOST_MS);
  await page.close();
}
