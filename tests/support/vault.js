// Fighter codes made outside the game, and its database as another program would see it.

const DATABASE = "skyforge-clash.vault";
const BODIES = [
  "AAA58_ICBVZhbnRhAAoAAFhfU2QAZGQAAD7m_zFHj_LCmz7m_wAABgEEAAAAAQAAAQIAVQABAQIDAmQHZANQ",
  "AAA4ZOtuBFJvb2sADQEHW0ZbZABkZAAA_1yoiipmydPu_4zEAgIDEAICAgECAQAAAwFVAAEBAgMAbgluCmQ",
  "AAA5_PKgBE1pcmEABwURWWRPZABkZAAA_9k9yWor6K6A_9k9AQEAAgABAAIFBQABAAB9AQUBAQIDCEYARgEy",
];
const HEADER_BYTES = 6;

const digest = (bytes) => bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
const threeBytes = (number) => [16n, 8n, 0n].map((shift) => Number((number >> shift) & 255n));

/** The code of Vanta, Rook or Mira (by `body`) under a name of less than 128 bytes. */
export function codeOf(name, body = 0) {
  const old = Buffer.from(BODIES[body % BODIES.length], "base64url").subarray(HEADER_BYTES);
  const bytes = [Buffer.byteLength(name), ...Buffer.from(name), ...old.subarray(1 + old[0])];
  const hash = digest(bytes);
  const header = [BigInt(bytes.length), hash ^ (hash >> 24n) ^ (hash >> 48n)].flatMap(threeBytes);
  return `fighter1-${Buffer.from([...header, ...bytes]).toString("base64url")}`;
}

/** Keys and values for fighters with these names, the first the newest. */
export function recordsOf(names) {
  return names.map(codeOf).map((code, index) => {
    const key = digest([...Buffer.from(code)]).toString(16).padStart(16, "0");
    return [key, { code, savedAt: names.length - index, starred: false }];
  });
}

/** Adds `records` to the database as another tab would, and returns every value in it. */
export function stored(page, records = []) {
  return page.evaluate(
    async ([name, records]) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("items");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("items", "readwrite");
      const store = transaction.objectStore("items");
      for (const [key, value] of records) store.put(value, key);
      const all = store.getAll();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
      if (records.length > 0) new BroadcastChannel(name).postMessage(null);
      return all.result;
    },
    [DATABASE, records],
  );
}

export function wipe(page) {
  return page.evaluate((name) => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve()));
  }, DATABASE);
}
