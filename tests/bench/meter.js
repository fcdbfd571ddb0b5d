// Counts a page's frames and the CPU time that they take.

/** Runs in the page: counts frames, and holds them back while another page is being measured. */
function gateFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const gate = (window.gate = { frames: 0, isShut: false, held: [] });
  window.requestAnimationFrame = (callback) => {
    gate.frames++;
    return gate.isShut ? gate.held.push(callback) : request(callback);
  };
  gate.shut = (isShut) => {
    gate.isShut = isShut;
    if (!isShut) gate.held.splice(0).forEach((callback) => request(callback));
  };
}

/** The frames a second of a measurement. */
export const rate = ({ frames, elapsed }) => (1000 * frames) / elapsed;

export class Meter {
  /** A meter on a new `page`. */
  static async open(browser, options) {
    const page = await browser.newPage(options);
    await page.addInitScript(gateFrames);
    const [system, session] = await Promise.all([browser.newBrowserCDPSession(), page.context().newCDPSession(page)]);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return Object.assign(new Meter(), { page, system, session });
  }

  async #read() {
    const { processInfo } = await this.system.send("SystemInfo.getProcessInfo");
    const { metrics } = await this.session.send("Performance.getMetrics");
    const milliseconds = (name) => 1000 * metrics.find((metric) => metric.name === name).value;
    const cpu = (processes) => 1000 * processes.reduce((sum, process) => sum + process.cpuTime, 0);
    return {
      frames: await this.page.evaluate(() => window.gate.frames),
      elapsed: performance.now(),
      cpu: cpu(processInfo),
      compositor: cpu(processInfo.filter(({ type }) => type === "GPU")),
      mainThread: milliseconds("ThreadTime"),
      script: milliseconds("ScriptDuration"),
      layout: milliseconds("RecalcStyleDuration") + milliseconds("LayoutDuration"),
    };
  }

  /** The frames that pass during `activity`, and the milliseconds spent on each kind of work. */
  async measure(activity) {
    const before = await this.#read();
    await activity();
    const after = await this.#read();
    return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
  }

  holdFrames(isHeld) {
    return this.page.evaluate((isHeld) => window.gate.shut(isHeld), isHeld);
  }

  async close() {
    await Promise.all([this.system.detach(), this.page.close()]);
  }
}
