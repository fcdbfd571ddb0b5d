// The work that a fight does once another tab covers it.
import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./report.js";

const [SETTLING_MS, WATCHED_MS] = [2000, 5000];

/** Playwright keeps its own pages visible, so this tab is driven through the DevTools protocol alone. */
async function openTab(system, url) {
  const { targetId } = await system.send("Target.createTarget", { url });
  const { sessionId } = await system.send("Target.attachToTarget", { targetId });
  const waiting = [];
  system.on("Target.receivedMessageFromTarget", (event) => {
    const { id, result } = JSON.parse(event.message);
    if (event.sessionId === sessionId) waiting[id - 1]?.(result);
  });
  const send = (method, params) =>
    new Promise((resolve) => {
      const message = JSON.stringify({ id: waiting.push(resolve), method, params });
      system.send("Target.sendMessageToTarget", { sessionId, message });
    });
  const evaluate = async (expression) => (await send("Runtime.evaluate", { expression, userGesture: true })).result.value;
  return { send, evaluate, close: () => system.send("Target.closeTarget", { targetId }) };
}

/** The milliseconds of CPU time in the page's script, and in all the browser's processes. */
async function watch(system, tab) {
  const read = async () => {
    const [{ metrics }, { processInfo }] = [await tab.send("Performance.getMetrics"), await system.send("SystemInfo.getProcessInfo")];
    return [metrics.find(({ name }) => name === "ScriptDuration").value, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
  };
  const before = await read();
  await sleep(WATCHED_MS);
  return (await read()).map((seconds, index) => 1000 * (seconds - before[index]));
}

export async function run(browser, url) {
  const system = await browser.newBrowserCDPSession();
  const game = await openTab(system, `${url}?cpu1=5&cpu2=5`);
  while (!(await game.evaluate("Boolean(window.skyforge)"))) await sleep(50);
  await game.send("Performance.enable", { timeDomain: "threadTicks" });
  // A key press starts the sound, which must stop too.
  for (const type of ["keyDown", "keyUp"]) await game.send("Input.dispatchKeyEvent", { type, code: "KeyZ", key: "z" });
  await game.evaluate(`[...document.querySelectorAll("button")].find((button) => button.textContent.includes("Start fight")).click()`);
  const shown = await watch(system, game);
  const cover = await openTab(system, "about:blank");
  await sleep(SETTLING_MS);
  const state = await game.evaluate("`${document.visibilityState} and ${window.skyforge.state().screen}`");
  if (state !== "hidden and paused") throw new Error(`the covered fight is ${state}`);
  const hidden = await watch(system, game);
  const inWords = ([script, all]) => `${script.toFixed(1)} ms of script and ${all.toFixed(0)} ms in the whole browser`;
  report(`hidden tab, over ${WATCHED_MS / 1000} s`, `${inWords(hidden)} (shown: ${inWords(shown)})`, "no script", hidden[0] === 0);
  await Promise.all([game.close(), cover.close()]);
}
