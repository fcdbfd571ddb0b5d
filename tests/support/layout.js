// The promises that every screen keeps on every display.
import { expect } from "@playwright/test";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

const DISPLAYS = [
  { width: 360, height: 640 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 640, height: 360 },
  { width: 667, height: 375 },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 768, height: 1024 },
  { width: 1024, height: 768, insets: { top: 24, bottom: 20 } },
  { width: 1280, height: 720 },
  { width: 1366, height: 650 },
  { width: 2560, height: 1440 },
];

/** Runs in the page: everything that breaks the layout's promises, in words. */
function findFaults(insets) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]"),
    );
  const name = (element) => element.ariaLabel ?? element.textContent;
  const measure = (element) => ({ element, name: name(element), box: element.getBoundingClientRect() });
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const isSafe = ({ top, right, bottom, left }) =>
    Math.min(top - insets.top, left - insets.left, innerWidth - insets.right - right, innerHeight - insets.bottom - bottom) > -0.5;

  const faults = [];
  for (const { name, box } of shown("button").map(measure)) {
    if (Math.min(box.width, box.height) < 47.9) faults.push(`${name} is under 48 px`);
  }
  // The stages may scroll sideways, so they are placed as a whole. The Forge's choices scroll below their first row.
  const parts = shown("button:not(.stage), .stages, .card, .timer span, h1, h2, table:not(:has(button)), .legend, .reason, .notice p")
    .filter((element) => !element.matches(".forge .choices *"))
    .concat(shown(".forge .seats"))
    .map(measure);
  for (const [index, { name, box }] of parts.entries()) {
    if (!isSafe(box)) faults.push(`${name} leaves the safe area`);
    for (const other of parts.slice(index + 1)) if (overlap(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
  }
  const arena = document.querySelector(".playfield").getBoundingClientRect();
  for (const { name, box } of shown(".pad button").map(measure)) {
    if (overlap(box, arena)) faults.push(`${name} covers the arena`);
  }
  for (const element of shown(".game *")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`"${name(element)}" is under 11 px`);
  }
  for (const element of shown(".card, .card .row, .action, .tab")) {
    if (element.scrollWidth > element.clientWidth + 2) faults.push(`${name(element)} overflows`);
  }
  return faults;
}

/** Checks the current screen on every display. Resizing is far quicker than playing a match on each. */
export async function expectNoFaults(page, mustShow) {
  const session = await page.context().newCDPSession(page);
  for (const { width, height, insets: cutouts } of DISPLAYS) {
    const insets = { ...NO_INSETS, ...cutouts };
    const display = `at ${width}x${height}`;
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(findFaults, insets), display).toEqual([]);
    for (const locator of mustShow) await expect.soft(locator, display).toBeInViewport({ ratio: 0.9, timeout: 2000 });
  }
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: NO_INSETS });
  await page.setViewportSize(DISPLAYS[0]);
}
