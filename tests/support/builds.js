// Copies of dist/ that differ as one build does from the next.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { DIST, FILES, test } from "./hosting.js";

/** Starting the game is most of what a page load costs, so only tests with this tag get it. The rest get `STAND_IN`. */
export const REAL_GAME = { tag: "@real-game" };

/** A game that only says that it has started. The page, its own scripts and the worker stay those of the release. */
const STAND_IN = {
  script: `export default async function start({ module_or_path }) {
  await WebAssembly.instantiate(module_or_path);
  window.skyforge = { state: () => ({ fight: null }) };
}`,
  // An empty module, with a section of 100 zeros so that it has something to lose.
  wasm: Buffer.concat([Buffer.from("\0asm\x01\0\0\0\0\x64"), Buffer.alloc(100)]),
};

const digestOf = (contents) => createHash("sha256").update(contents).digest("base64");

/** Copying the packs takes a while too, so only a test with this tag gets them. It gets the real game as well. */
export const WITH_PACKS = { tag: [REAL_GAME.tag, "@packs"] };

/** A build with this id, whose script and wasm have names of their own. */
export async function buildNamed(id, folder = test.info().outputPath(id)) {
  const isWanted = (file) => file !== path.join(DIST, "packs") || test.info().tags.includes("@packs");
  await cp(DIST, folder, { recursive: true, filter: isWanted });
  if (!test.info().tags.includes(REAL_GAME.tag)) await replaceGame(folder);
  const [, oldId] = (await readFile(path.join(DIST, "index.html"), "utf8")).match(/name="build" content="(\w+)"/);
  const renamed = (text) => text.replaceAll(oldId, id).replaceAll("skyforge-web-", `skyforge-${id}-`);
  for (const name of await readdir(folder)) await rename(path.join(folder, name), path.join(folder, renamed(name)));
  await changePageAndWorker(folder, renamed);
  return folder;
}

async function replaceGame(folder) {
  const names = await readdir(folder);
  const replace = async (pattern, contents) => {
    const file = path.join(folder, names.find((name) => pattern.test(name)));
    return readFile(file).finally(() => writeFile(file, contents));
  };
  const script = await replace(FILES["the script"], STAND_IN.script);
  const wasm = await replace(FILES["the wasm"], STAND_IN.wasm);
  await changePageAndWorker(folder, (text) => text
    .replaceAll(digestOf(script), digestOf(STAND_IN.script))
    .replaceAll(digestOf(wasm), digestOf(STAND_IN.wasm))
    .replace(JSON.stringify(String(script)), JSON.stringify(STAND_IN.script)));
}

/** Changes the page, its original and the worker alike, and gives the worker the new digests of the first two. */
export async function changePageAndWorker(folder, change) {
  const originals = (await readdir(folder)).find((name) => FILES["the originals"].test(name));
  const workerFile = path.join(folder, "service-worker.js");
  let worker = change(await readFile(workerFile, "utf8"));
  for (const file of ["index.html", originals].map((name) => path.join(folder, name))) {
    const text = await readFile(file, "utf8");
    await writeFile(file, change(text));
    worker = worker.replace(digestOf(text), digestOf(change(text)));
  }
  await writeFile(workerFile, worker);
}
