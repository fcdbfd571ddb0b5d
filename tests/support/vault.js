// Codes made outside the game, its database as another program would see it, and ways to work its vault.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const DATABASE = "skyforge-clash.vault";
const BODIES = [
  "AAA58_ICBVZhbnRhAAoAAFhfU2QAZGQAAD7m_zFHj_LCmz7m_wAABgEEAAAAAQAAAQIAVQABAQIDAmQHZANQ",
  "AAA4ZOtuBFJvb2sADQEHW0ZbZABkZAAA_1yoiipmydPu_4zEAgIDEAICAgECAQAAAwFVAAEBAgMAbgluCmQ",
  "AAA5_PKgBE1pcmEABwURWWRPZABkZAAA_9k9yWor6K6A_9k9AQEAAgABAAIFBQABAAB9AQUBAQIDCEYARgEy",
];
const HEADER_BYTES = 6;

const digest = (bytes) => bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
const threeBytes = (number) => [16n, 8n, 0n].map((shift) => Number((number >> shift) & 255n));

const nameBytes = (name) => [Buffer.byteLength(name), ...Buffer.from(name)];
const longBytes = (number) => Buffer.from(BigUint64Array.of(BigInt(number)).buffer);
const unseal = (body) => Buffer.from(body, "base64url").subarray(HEADER_BYTES);

function seal(label, bytes) {
  const hash = digest(bytes);
  const header = [BigInt(bytes.length), hash ^ (hash >> 24n) ^ (hash >> 48n)].flatMap(threeBytes);
  return `${label}-${Buffer.from([...header, ...bytes]).toString("base64url")}`;
}

/** The code of Vanta, Rook or Mira (by `body`) under a name of less than 128 bytes. */
export function codeOf(name, body = 0) {
  const old = unseal(BODIES[body % BODIES.length]);
  return seal("fighter1", [...nameBytes(name), ...old.subarray(1 + old[0])]);
}

/** The code of a stage of one block: its theme, its starts and its pieces, in steps of the grid. */
export const stageOf = (name) => seal("stage1", [...nameBytes(name), 0, 70, 70, 115, 70, 1, 50, 70, 127, 90]);

/** The code of a match between two people that the first won. */
export function scoreOf(names, playedAt) {
  const entrants = names.flatMap((name) => [...nameBytes(name), ...longBytes(digest([...Buffer.from(name)])), 0]);
  return seal("score1", [...entrants, 1, ...longBytes(playedAt), ...longBytes(0)]);
}

/** `code` with the first name `from` in it changed. */
export function renamed(code, from, to) {
  const [, label, body] = code.match(/^([a-z]+\d+)-(.*)/);
  const [old, name] = [unseal(body), Buffer.from(nameBytes(from))];
  const start = old.indexOf(name);
  return seal(label, [...old.subarray(0, start), ...nameBytes(to), ...old.subarray(start + name.length)]);
}

/** `code` with the byte at `index` inverted, and a digest that fits. */
export function flipped(code, index) {
  const [, label, body] = code.match(/^([a-z]+\d+)-(.*)/);
  const bytes = [...unseal(body)];
  return seal(label, bytes.with(index, bytes.at(index) ^ 255));
}

/** A key and its value, in the form of version 1. */
export const recordOf = (code, savedAt) => [digest([...Buffer.from(code)]).toString(16).padStart(16, "0"), { code, savedAt, starred: false }];

/** The records of fighters with these names, the first the newest. */
export const recordsOf = (names) => names.map(codeOf).map((code, index) => recordOf(code, names.length - index));

/**
 * Adds `records` to the database as a tab of version 1 would.
 * Returns the game's own records, the oldest first, and then whatever is still in version 1's store.
 */
export function stored(page, records = [], { isAnnounced = records.length > 0 } = {}) {
  return page.evaluate(
    async ([name, records, isAnnounced]) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("items");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const stores = [...opening.result.objectStoreNames];
      const transaction = opening.result.transaction(stores, "readwrite");
      for (const [key, value] of records) transaction.objectStore("items").put(value, key);
      const [own, old] = ["records", "items"].map((store) => stores.includes(store) && transaction.objectStore(store).getAll());
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
      if (isAnnounced) new BroadcastChannel(name).postMessage(null);
      const entries = (own.result ?? []).map((json) => JSON.parse(json));
      return [...entries.sort((one, other) => one.order - other.order), ...old.result];
    },
    [DATABASE, records, isAnnounced],
  );
}

/** The records without what counts their changes, which an import starts again. */
export const contents = async (page) => (await stored(page)).map(({ id, code, savedAt, deletedAt, retention }) => ({ id, code, savedAt, deletedAt, isSaved: retention === "saved" }));

/** Makes the store refuse every put as a full one does, until the returned function is called. */
export async function fill(page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.addEventListener("success", () => {
        Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
        this.transaction.abort();
      });
      return request;
    };
  });
  return () => page.evaluate(() => void window.makeRoom());
}

export function wipe(page) {
  return page.evaluate((name) => {
    localStorage.clear();
    sessionStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve()));
  }, DATABASE);
}

export const view = (game) => game.page.locator(".screen:not(.leaving)");

/** The database answers between frames, so frames are supplied until `read` gives what is expected. */
export const soon = (game, read, timeout = 5000) => expect.poll(() => game.frames(1).then(read), { intervals: [10], timeout });
export const says = (game, text) => soon(game, () => game.page.locator(".game").innerText()).toContain(text);
export const lists = (game, names) => soon(game, () => view(game).locator("li strong").allTextContents()).toEqual(names);

export const showTab = (game, name) => game.click(game.page.getByRole("tab", { name }));

export async function openTab(game, name) {
  await game.click("Vault");
  await showTab(game, name);
}

export async function choose(game, file) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("Choose a file")]);
  await chooser.setFiles(file);
}

export async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.click(button)]);
  return { name: file.suggestedFilename(), mimeType: "application/json", buffer: await readFile(await file.path()) };
}
