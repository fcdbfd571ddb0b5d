// The monkey's dice, hands and memory.
import { readFile } from "node:fs/promises";

const DIARY_LINES = 40;
/** The browser itself logs this when the server refuses a request, as it must a wrong code. */
const REFUSAL = /^Failed to load resource: the server responded with a status of 4/;

/** Runs in the page: what a player could press, the last of it being on top. */
function listControls() {
  const isUsable = (control) => !control.closest("[inert], :disabled") && control.checkVisibility({ visibilityProperty: true });
  window.controls = [...document.querySelectorAll("button, input, textarea, [tabindex], [role=button]")].filter(isUsable);
  return window.controls.map((control) => control.ariaLabel ?? control.textContent);
}

/** Runs in the page: scrolls to a listed control, and returns its middle unless something covers that. */
function aimAt(index) {
  const control = window.controls[index];
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class Monkey {
  diary = [];
  visits = {};
  events = { "finished matches": 0, downloads: 0, "files chosen": 0 };
  heldKeys = new Set();
  /** What it can give to a file chooser. Its downloads join them. */
  files = [{ name: "notes.json", mimeType: "application/json", buffer: Buffer.from('{"entries": [1, "fighter1-AAAA"') }];

  static async take(game, seed) {
    const { page } = game;
    const monkey = Object.assign(new Monkey(), { game, page, seed, session: await page.context().newCDPSession(page) });
    const note = (error) => game.problems.push(error.message);
    page.on("crash", () => game.problems.push("the page crashed"));
    page.on("download", (download) => monkey.#keep(download).catch(note));
    page.on("filechooser", (chooser) => (monkey.chooser = chooser));
    await monkey.resize(800, 450, 1);
    await monkey.wait(1);
    return monkey;
  }

  async #keep(download) {
    this.events.downloads++;
    const path = await download.path().catch(() => null);
    if (path) this.files.push({ name: download.suggestedFilename(), mimeType: "application/json", buffer: await readFile(path) });
  }

  /** A whole number from 0 up to `limit`, from a linear congruential generator's high bits. */
  below(limit) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  anywhere() {
    return { x: this.below(this.size.width), y: this.below(this.size.height) };
  }

  note(...words) {
    const line = words.map((word) => (typeof word === "string" ? word : JSON.stringify(word))).join(" ");
    this.diary = [...this.diary.slice(1 - DIARY_LINES), `  ${this.state?.screen}: ${line.slice(0, 120)}`];
  }

  /** Answers an open file chooser, supplies frames, sees where they led, and fails on any problem so far. */
  async wait(frames, hertz = 10) {
    if (this.chooser) await this.#chooseFile();
    const [before, now] = [this.state, await this.game.frames(frames, hertz).catch((error) => void this.game.problems.push(error.message))];
    const problems = this.game.problems.filter((problem) => !REFUSAL.test(problem));
    if (problems.length > 0) throw new Error(problems.join("\n"));
    if (now.screen !== before?.screen) this.visits[now.screen] = (this.visits[now.screen] ?? 0) + 1;
    if (before?.screen === "fight" && now.screen === "results") this.events["finished matches"]++;
    this.state = now;
  }

  async #chooseFile() {
    const [chooser, file] = [this.chooser, this.pick(this.files)];
    this.chooser = null;
    this.note("choose", file.name);
    this.events["files chosen"]++;
    // A reload may have taken the chooser away.
    await chooser.setFiles(file).catch(() => this.events["files chosen"]--);
  }

  /** The middle of a random uncovered control whose name matches, if there is one. */
  async find(pattern) {
    const names = await this.page.evaluate(listControls);
    const matches = [...names.keys()].filter((index) => pattern.test(names[index]));
    while (matches.length > 0) {
      const [index] = matches.splice(this.below(matches.length), 1);
      const point = await this.page.evaluate(aimAt, index);
      if (point) return { ...point, name: names[index] };
    }
  }

  async click(point) {
    this.note("click", point);
    await this.page.mouse.click(point.x, point.y);
  }

  async press(key) {
    this.note("press", key);
    await this.page.keyboard.press(key);
  }

  touch(type, points) {
    this.note(type, points);
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  }

  /** Plugs in a pad with these buttons down, or unplugs it if there is no `pad`. */
  setPad(index, pad) {
    this.note("pad", index, pad);
    const plug = ([index, pad]) => {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === pad?.button }));
      const axes = [pad?.x ?? 0, pad?.y ?? 0, 0, 0];
      window.pads[index] = pad && { index, id: `Pad ${index}`, mapping: index < 2 ? "standard" : "", connected: true, buttons, axes };
    };
    return this.page.evaluate(plug, [index, pad]);
  }

  resize(width, height, deviceScaleFactor) {
    this.size = { width, height, deviceScaleFactor };
    this.note("resize", this.size);
    return this.session.send("Emulation.setDeviceMetricsOverride", { ...this.size, mobile: false });
  }

  /** Undoes a pinch, which spoils its aim. */
  unzoom() {
    return this.session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  }

  async letGo() {
    this.note("let go");
    for (const key of this.heldKeys) await this.page.keyboard.up(key);
    this.heldKeys.clear();
    await this.page.evaluate(() => window.pads.fill(null));
  }
}
