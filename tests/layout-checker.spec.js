// The layout checker is only worth its silence if it speaks up for each kind of fault.
import { expect, test } from "@playwright/test";
import { WIDE_NAME, faultsOf } from "./support/layout.js";

const STYLE = `<style>
  body { margin: 0; font: 16px sans-serif; white-space: nowrap }
  button { width: 80px; height: 48px }
  .over { position: absolute; top: 0; left: 0 }
  .cut { overflow: hidden; text-overflow: ellipsis }
  .sheet { width: 200px; height: 60px }
</style>`;

const FAULTY = {
  "is clipped by": `<div style="width: 30px; overflow: hidden">Too long for it</div>`,
  '"Low" is clipped': `<div style="height: 8px; contain: paint"><div>Low</div></div>`,
  '"Not a name at all" is clipped': `<div class="cut" style="width: 80px">Not a name at all</div>`,
  '"WWW…" is clipped': `<div class="cut" style="width: 5px">${WIDE_NAME}</div>`,
  '"One" overlaps "Two"': `<div>One</div><div class="over">Two</div>`,
  'the control "A" overlaps the control "B"': `<button>A</button><button class="over" style="left: 70px">B</button>`,
  "is covered by": `<div>Hidden words</div><div class="over sheet" style="background: red; pointer-events: none"></div>`,
  "lands on": `<button>A</button><div class="over sheet"></div>`,
  "spills out of": `<div style="width: 30px; background: red">Too long for it</div>`,
  "leaves the safe area": `<div style="margin-left: -20px">Off the edge</div>`,
  "cannot be scrolled to": `<div class="sheet" style="overflow: auto"><div style="margin-top: -30px; height: 200px">Lost</div></div>`,
  "is larger than its view": `<div style="height: 20px; overflow: auto"><button>A</button></div>`,
  "is under 11 px": `<div style="font-size: 10px">Small</div>`,
  "is under 48 px": `<button style="height: 40px">A</button>`,
  "covers the arena": `<div data-screen="fight"><div class="playfield"><canvas></canvas></div><div class="notice over"><p>News</p></div></div>`,
};

const SOUND = `
  <div class="cut" style="width: 80px">${WIDE_NAME}</div>
  <div style="line-height: 1">TIGHT<br>LINES</div>
  <div class="sheet" style="overflow: auto"><button>A</button><br><button>B</button><br><button>C</button></div>
  <button>Below</button>
  <div class="over" style="visibility: hidden">Unseen</div>`;

test("the checker finds each kind of fault, and none in a sound page", async ({ page }) => {
  const faultsIn = async (markup) => {
    await page.setContent(`<!doctype html>${STYLE}<div class="notice"></div>${markup}`);
    return faultsOf(page);
  };
  for (const [fault, markup] of Object.entries(FAULTY)) expect.soft((await faultsIn(markup)).join("\n")).toContain(fault);
  expect(await faultsIn(SOUND)).toEqual([]);
});
