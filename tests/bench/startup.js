// The time from asking for the page, with empty caches, to a menu that can be used.
import { serveGzipped } from "./gzip.js";
import { median, report, spread } from "./report.js";

const VISITS = 5;
const CONDITIONS = [
  { name: "loopback", mostSeconds: 0.5, slowdown: 1, latency: 0, bytesASecond: -1 },
  { name: "1.6 Mbit/s, 150 ms, 4x slowdown", mostSeconds: 3, slowdown: 4, latency: 150, bytesASecond: 1.6e6 / 8 },
];

/** Runs in the page: resolves `menuShown` once a frame with "Start fight" in it has been drawn. */
function watchForMenu() {
  window.menuShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(".boot") || !document.body?.textContent.includes("Start fight")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

export async function run(browser, url) {
  const site = await serveGzipped(url);
  for (const condition of CONDITIONS) {
    const times = [];
    for (let visit = 0; visit < VISITS; visit++) times.push(await secondsToMenu(browser, site.url, condition));
    report(`menu usable, ${condition.name}`, `${spread(times)} s`, `${condition.mostSeconds} s`, median(times) <= condition.mostSeconds);
  }
  site.close();
}

async function secondsToMenu(browser, url, { slowdown, latency, bytesASecond }) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  const throughput = { downloadThroughput: bytesASecond, uploadThroughput: bytesASecond };
  await session.send("Network.emulateNetworkConditions", { offline: false, latency, ...throughput });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watchForMenu);
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(() => window.menuShown);
  await page.close();
  return milliseconds / 1000;
}
