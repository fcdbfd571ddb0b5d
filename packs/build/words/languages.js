// Reads `languages/*.txt`, and adds Unicode's emoji names for the words that a list lacks.

import { readFileSync } from "node:fs";
import { readEmoji } from "./emoji.js";
import { grouped } from "./grouped.js";

/** @typedef {[word: string, english: string]} Entry */

/** @type {Record<string, string[]>} */
const EMOJI_LOCALES = { es: ["es", "es-mx"], zh: ["zh", "zh-hant"] };
/** Nobody types a longer name. */
const MOST_LABEL_WORDS = 4;

/** As the generator splits a prompt. @param {string} word */
const tidied = (word) => word.normalize("NFKC").toLowerCase().replace(/[\s'’・-]+/g, " ").trim();

/**
 * @param {string} code
 * @returns {{ settings: string[], entries: Entry[] }}
 */
export function readLanguage(code) {
  const lines = readFileSync(new URL(`../../languages/${code}.txt`, import.meta.url), "utf8").split(/\r?\n/);
  const entries = lines.flatMap((line, index) => {
    if (!line || /^[#@]/.test(line)) return [];
    const [, english, words] = line.match(/^([a-z0-9 -]+): ([^:]+)$/) ?? [];
    if (!words) throw new Error(`${code}.txt:${index + 1}: expected "english: word, word ..."`);
    return words.split(",").map((word) => /** @type {Entry} */ ([tidied(word), english]));
  });
  return { settings: lines.filter((line) => line.startsWith("@")), entries };
}

/**
 * @param {string} code
 * @param {Map<string, string>} emoji What each means in English.
 * @returns {import("../words.js").Section}
 */
export function languageSection(code, emoji) {
  const { settings, entries } = readLanguage(code);
  const listed = new Set(entries.map(([word]) => word));
  /** @type {Map<string, string>} */
  const labels = new Map();
  for (const { label, unicode } of (EMOJI_LOCALES[code] ?? [code]).flatMap(readEmoji)) {
    const [word, english] = [tidied(label), emoji.get(unicode)];
    const isPlain = /^[\p{L}\p{M} ]+$/u.test(word) && word.split(" ").length <= MOST_LABEL_WORDS;
    if (english && isPlain && !listed.has(word) && !labels.has(word)) labels.set(word, english);
  }
  return [code, [...settings, ...grouped([...entries, ...withoutUmlauts(entries, code)], ","), "@labels", ...grouped(labels, ",")]];
}

/**
 * A German without the keys types "Koenig".
 * @param {Entry[]} entries
 * @param {string} code
 * @returns {Entry[]}
 */
function withoutUmlauts(entries, code) {
  const marked = code === "de" ? entries.filter(([word]) => /[äöü]/.test(word)) : [];
  return marked.map(([word, english]) => [word.normalize("NFD").replaceAll("\u0308", "e").normalize("NFC"), english]);
}
