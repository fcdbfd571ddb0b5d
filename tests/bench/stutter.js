// Late frames in a visitor's first match, from its first frame, while its music and the offline packs are still arriving.
import { brawl, CLASH, FORGE, FOUR, startFight } from "./fights.js";
import { report } from "./report.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const [MATCHES, SECONDS, LATE_MS] = [3, 8, 33];
const LATE_PICTURES = { ...FOUR, name: "four whose pictures arrive mid-fight", holdsPictures: true };

/** Runs in the page: notes how long each frame of a fight stayed on show. */
function timeFrames() {
  window.frameTimes = [];
  let before;
  requestAnimationFrame(function note(now) {
    if (before && (window.frameTimes.length > 0 || window.skyforge?.state().fight)) window.frameTimes.push(now - before);
    before = now;
    requestAnimationFrame(note);
  });
}

/** Runs in the page: the packs of pictures all arrive together, once `sendPictures` is called. */
function holdPictures() {
  const { fetch } = window;
  const isSent = new Promise((resolve) => (window.sendPictures = resolve));
  window.fetch = (address, options) => (/pictures-/.test(address) ? isSent.then(() => fetch(address, options)) : fetch(address, options));
}

async function playFirstMatch(browser, url, fight) {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(timeFrames);
  if (fight.holdsPictures) await page.addInitScript(holdPictures);
  const game = await startFight(page, url, fight, { realTime: true, byMouse: true });
  await brawl(game, SECONDS / 2);
  await page.evaluate(() => window.sendPictures?.());
  await brawl(game, SECONDS / 2);
  return page.evaluate(() => window.frameTimes).finally(() => page.close());
}

export async function run(browser, url) {
  for (const fight of [CLASH, FORGE, FOUR, LATE_PICTURES]) {
    const matches = [];
    while (matches.length < MATCHES) matches.push(await playFirstMatch(browser, url, fight));
    const late = matches.flatMap((times) => times.flatMap((ms, frame) => (ms > LATE_MS ? [`${ms.toFixed(0)} ms at frame ${frame}`] : [])));
    report(`frames over ${LATE_MS} ms, ${fight.name}`, `${late.length} of ${matches.flat().length}`, "none", late.length === 0);
    if (late.length > 0) console.log(`         ${late.join(", ")}`);
  }
}
