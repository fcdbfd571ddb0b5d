// What the monkey does, and how often.
import { KEYS } from "../../support/game.js";
import { codeOf, stageOf } from "../../support/vault.js";

const FIGHT_KEYS = KEYS.flatMap(Object.values);
const OTHER_KEYS = `Escape Enter Enter Space Tab Tab Shift+Tab Backspace Delete Home End PageDown KeyR KeyJ KeyK KeyL KeyB KeyP KeyT KeyZ
  Digit1 Digit2 Digit3 Digit4 Period ShiftLeft AltLeft MetaLeft Control+z Control+y Control+a Control+c Control+v`.split(/\s+/);
const TEXTS = ["fire ninja", "tiny ice dragon with a bow", " ", "<b>&amp;\"'", "竜 🐉 é\u0301 مرحبا", "W".repeat(300), "fighter1-AAAA"];
const CODES = [codeOf("Guest"), codeOf("Ünï 🐉", 1), stageOf("Slab")];
const SIZES = [[320, 568], [390, 844], [568, 320], [667, 375], [844, 390], [768, 1024], [1024, 768], [1280, 720]];
/** Among dozens of fighters and stages, the controls that lead somewhere would seldom be pressed. */
const DOORS = /^(The Forge|Type any|Choose Player|Add |Remove|Stage$|Rules|Friends|Vault|Stage editor|Your own|Training|Move list|Watch|Take over|Share|Save|Import|Choose a file|Back up|Test|Start fight|Pause|Done|Change fighters|Replays|Ranks|Tournament|Gauntlet|Start gauntlet|Today|Fight|Play alone|Lesson|Customise|Winner stays|Play match|New challenger|Sync|Short link|I have a code|Sign out|Recovery code|Make )/;

const aim = async (monkey, pattern = /^/) => (await monkey.find(pattern)) ?? monkey.anywhere();
const somewhere = (monkey) => (monkey.below(2) ? aim(monkey) : monkey.anywhere());

async function holdOrRelease(monkey) {
  const key = monkey.pick([...FIGHT_KEYS, ...monkey.heldKeys, ...monkey.heldKeys]);
  const change = monkey.heldKeys.delete(key) ? "up" : "down";
  if (change === "down") monkey.heldKeys.add(key);
  monkey.note(change, key);
  await monkey.page.keyboard[change](key);
}

async function drag(monkey) {
  const [{ mouse }, from, to] = [monkey.page, await somewhere(monkey), monkey.anywhere()];
  monkey.note("drag", from, to);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await monkey.wait(1);
  await mouse.move(to.x, to.y);
  await monkey.wait(1);
  // Sometimes the screen changes under the pointer.
  if (monkey.below(4) === 0) await monkey.press(monkey.pick(OTHER_KEYS));
  await mouse.up();
}

/** One to three fingers, which may slide, and may be cancelled. */
async function touch(monkey) {
  const fingers = [await somewhere(monkey), ...Array.from({ length: monkey.pick([0, 0, 0, 1, 2]) }, () => monkey.anywhere())];
  await monkey.touch("touchStart", fingers);
  await monkey.wait(monkey.below(3));
  if (monkey.below(3) === 0) await monkey.touch("touchMove", fingers.map(() => monkey.anywhere()));
  await monkey.touch(monkey.below(8) ? "touchEnd" : "touchCancel", []);
  await monkey.unzoom();
}

async function type(monkey) {
  const [fields, text] = [await monkey.page.getByRole("textbox").all(), monkey.pick([...TEXTS, ...CODES])];
  monkey.note("type", text);
  await monkey.pick(fields)?.focus();
  if (monkey.below(2)) await monkey.press("Control+a");
  await monkey.page.keyboard.insertText(text);
  if (monkey.below(2)) await monkey.press("Enter");
}

async function usePad(monkey) {
  const [index, tilt] = [monkey.below(3), () => monkey.pick([-1, 0, 0, 0, 0.4, 1])];
  await monkey.setPad(index, { button: monkey.pick([0, monkey.below(17)]), x: tilt(), y: tilt() });
  await monkey.wait(1);
  await monkey.setPad(index, monkey.below(8) ? {} : null);
}

/** Walks off the stage, by key and by pad since either may have been rebound. Training never ends, so it gives up. */
async function playOn(monkey) {
  if (monkey.state.screen !== "fight") return;
  await monkey.letGo();
  await monkey.page.keyboard.down(KEYS[0].left);
  await monkey.setPad(0, { x: -1 });
  for (let second = 0; second < 30 && monkey.state.screen === "fight"; second += 3) await monkey.wait(30);
  await monkey.page.keyboard.up(KEYS[0].left);
  await monkey.setPad(0, {});
}

/** What happens to a page from outside it. */
async function interrupt(monkey) {
  const [{ page, game }, kind] = [monkey, monkey.pick(["blur", "blur", "link", "link", "reload"])];
  monkey.note(kind);
  if (kind === "blur") await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  if (kind === "link") await page.evaluate((code) => (location.hash = code), monkey.pick(CODES));
  if (kind === "reload") await page.reload().then(() => game.ready());
}

export const ANTICS = {
  key: { weight: 30, act: (monkey) => monkey.press(monkey.pick(monkey.pick([FIGHT_KEYS, OTHER_KEYS]))) },
  hold: { weight: 10, act: holdOrRelease },
  click: { weight: 36, act: async (monkey) => monkey.click(await (monkey.below(6) ? aim(monkey) : monkey.anywhere())) },
  door: { weight: 22, act: async (monkey) => monkey.click(await aim(monkey, DOORS)) },
  drag: { weight: 6, act: drag },
  touch: { weight: 14, act: touch },
  type: { weight: 8, act: type },
  pad: { weight: 16, act: usePad },
  "play on": { weight: 8, act: playOn },
  resize: { weight: 2, act: (monkey) => monkey.resize(...monkey.pick(SIZES), monkey.pick([1, 1, 1.5])) },
  interruption: { weight: 1, act: interrupt },
};
