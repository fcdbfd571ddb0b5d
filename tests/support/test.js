// Playwright's `test`, with a `game` that fails the test if the page logs an error or a warning.
import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";

export const test = base.extend({
  game: async ({ page }, use) => {
    const game = new Game(page);
    await use(game);
    expect(game.problems).toEqual([]);
  },
});

export { expect };
export { KEYS } from "./game.js";
