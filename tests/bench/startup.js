// The time from asking for the page to a menu that can be used.
import { median, report, spread } from "./report.js";

const VISITS = 5;
const LOOPBACK = { slowdown: 1, latency: 0, bytesASecond: -1 };
const CONDITIONS = [
  { name: "loopback", mostSeconds: 0.35, ...LOOPBACK },
  { name: "9 Mbit/s, 60 ms, 4x slowdown", mostSeconds: 2.5, slowdown: 4, latency: 60, bytesASecond: 9e6 / 8 },
  { name: "second visit", mostSeconds: 0.3, ...LOOPBACK, isReturning: true },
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
  // The host compresses each file at its first request.
  await visit(browser, url, LOOPBACK);
  for (const condition of CONDITIONS) {
    const times = [];
    while (times.length < VISITS) times.push(await visit(browser, url, condition));
    report(`menu usable, ${condition.name}`, `${spread(times)} s`, `${condition.mostSeconds} s`, median(times) <= condition.mostSeconds);
  }
}

/** Each visitor has a profile of their own, with empty caches. */
async function visit(browser, url, condition) {
  const context = await browser.newContext();
  if (condition.isReturning) await saveOfflineCopy(context, url);
  return secondsToMenu(context, url, condition).finally(() => context.close());
}

/** Leaves the worker stopped, as a returning player finds it. */
async function saveOfflineCopy(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.goto("about:blank");
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.close();
}

async function secondsToMenu(context, url, { slowdown, latency, bytesASecond }) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  const throughput = { downloadThroughput: bytesASecond, uploadThroughput: bytesASecond };
  await session.send("Network.emulateNetworkConditions", { offline: false, latency, ...throughput });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watchForMenu);
  await page.goto(url, { waitUntil: "commit" });
  return (await page.evaluate(() => window.menuShown)) / 1000;
}
