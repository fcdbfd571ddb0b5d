// Real touches through the DevTools protocol, since Playwright's own touchscreen has one finger and only taps.

export class Fingers {
  #points = new Map();

  static async on(page) {
    const fingers = new Fingers();
    fingers.page = page;
    fingers.session = await page.context().newCDPSession(page);
    return fingers;
  }

  async #send(type, touchPoints = [...this.#points.values()]) {
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async #place(id, locator, { right = 0, down = 0 } = {}) {
    const box = await locator.boundingBox();
    this.#points.set(id, { id, x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down });
  }

  /** Puts a finger on the middle of `locator`, or `offset` pixels from there. */
  async down(id, locator, offset) {
    await this.#place(id, locator, offset);
    await this.#send("touchStart");
  }

  /** Moves a finger to the middle of `locator`, or `offset` pixels from there. */
  async slide(id, locator, offset) {
    await this.#place(id, locator, offset);
    await this.#send("touchMove");
  }

  async up(id) {
    const point = this.#points.get(id);
    this.#points.delete(id);
    await this.#send("touchEnd", [point]);
  }

  async tap(id, locator) {
    await this.down(id, locator);
    await this.up(id);
  }

  /** The browser answers this one before the page has heard of it, so wait for the page. */
  async cancel() {
    this.#points.clear();
    const cancelled = await this.page.evaluateHandle(() => ({
      heard: new Promise((resolve) => window.addEventListener("pointercancel", () => resolve(), { once: true })),
    }));
    await this.#send("touchCancel");
    await cancelled.evaluate(({ heard }) => heard);
  }
}
