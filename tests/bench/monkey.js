// Random input on every screen, which must cause no console error and lead to no dead end.
// SKYFORGE_MONKEY_SECONDS shortens the run, and SKYFORGE_MONKEY_SEED chooses another.
import { Game } from "../support/game.js";
import { Pad } from "../support/pads.js";
import { startPostgres, startServer } from "../support/server.js";
import { ANTICS } from "./monkey/antics.js";
import { Monkey } from "./monkey/hands.js";
import { proveWayOut } from "./monkey/way-out.js";

const SECONDS = Number(process.env.SKYFORGE_MONKEY_SECONDS ?? 600);
const SEED = Number(process.env.SKYFORGE_MONKEY_SEED ?? 1);
const ACTIONS_A_PROOF = 150;
const WEIGHTED_ANTICS = Object.entries(ANTICS).flatMap(([name, { weight }]) => Array(weight).fill(name));

const inWords = (counts) => Object.entries(counts).map(([name, count]) => `${name} ${count}`).join(", ");

async function play(monkey) {
  const done = Object.fromEntries(Object.keys(ANTICS).map((name) => [name, 0]));
  let [actions, proofs] = [0, 0];
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; ) {
    const name = monkey.pick(WEIGHTED_ANTICS);
    await ANTICS[name].act(monkey);
    // Some actions land between the same two frames.
    await monkey.wait(monkey.pick([0, 1, 1, 1, 2, 6]));
    done[name]++;
    if (++actions % ACTIONS_A_PROOF === 0) await proveWayOut(monkey, { prefersEscape: ++proofs % 2 === 0 });
  }
  console.log(`${actions} random actions in ${SECONDS} s with seed ${SEED}: no console error, and a way out all ${proofs} times`);
  console.log(`  actions: ${inWords(done)}`);
  console.log(`  visits: ${inWords(monkey.visits)}`);
  console.log(`  besides: ${inWords(monkey.events)}`);
}

/** It plays on the real server, so that it reaches accounts and short links too. */
export async function run(browser) {
  const postgres = await startPostgres();
  const server = await startServer({ SKYFORGE_DATABASE_URL: postgres.url }, "release");
  await visit(browser, server.url).finally(() => server.close().then(postgres.close));
}

async function visit(browser, url) {
  // The monkey sets the size itself, since Playwright cannot resize a page that fills the screen.
  const page = await browser.newPage({ viewport: null, hasTouch: true });
  await Pad.prepare(page);
  const monkey = await Monkey.take(await new Game(page).open(`${url}?seed=${SEED}`), SEED);
  try {
    await play(monkey);
  } catch (error) {
    throw new Error(`The monkey with seed ${SEED} failed after:\n${monkey.diary.join("\n")}\n${error.message}`, { cause: error });
  } finally {
    await page.close();
  }
}
