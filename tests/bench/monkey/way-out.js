// The proof that the monkey is not in a dead end.

const EXITS = /^(Back|Back to .*|Done|Cancel|Change fighters)$/;
const MOST_STEPS = 30;
/** A screen over a fight takes quicker presses for the players' own, and ignores them. */
const CALM_FRAMES = 8;

/** Escape only goes to and fro between a fight and its pause, so there a button is needed. */
async function stepOut(monkey, prefersEscape) {
  const { screen } = monkey.state;
  if (prefersEscape && screen !== "paused") return monkey.press("Escape");
  const exit = await monkey.find(screen === "fight" ? /^Pause$/ : EXITS);
  if (exit) await monkey.click(exit);
}

/** Goes to the menu, by Escape or by visible controls alone, and starts a fight that runs. */
export async function proveWayOut(monkey, { prefersEscape }) {
  await monkey.letGo();
  await monkey.unzoom();
  await monkey.wait(CALM_FRAMES);
  const from = monkey.state.screen;
  for (let step = 0; step < MOST_STEPS; step++) {
    const start = monkey.state.screen === "menu" && (await monkey.find(/^Start fight$/));
    await (start ? monkey.click(start) : stepOut(monkey, prefersEscape));
    await monkey.wait(start ? 40 : CALM_FRAMES);
    if (start && monkey.state.screen === "fight" && monkey.state.fight.phase === "live") return;
  }
  throw new Error(`No fight could be started from the ${from} screen at ${JSON.stringify(monkey.size)}`);
}
