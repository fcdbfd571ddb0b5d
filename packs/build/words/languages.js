// Reads `languages/*.txt`, and adds Unicode's emoji names for the words that a list lacks.

import { readFileSync } from "node:fs";
import { readFrequencies } from "../kin/frequency.js";
import { readEmoji } from "./emoji.js";
import { grouped } from "./grouped.js";

/** @typedef {[word: string, english: string]} Entry */

/** @type {Record<string, string[]>} */
const EMOJI_LOCALES = { es: ["es", "es-mx"], zh: ["zh", "zh-hant"], "hi-latin": [] };
/** Nobody types a longer name. */
const MOST_LABEL_WORDS = 4;
/** In uses in SUBTLEX-US. A spelling that the build makes up gives way to an English word with this many. */
const ENGLISH_USES = 25;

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
  return { settings: lines.filter((line) => line.startsWith("@")), entries: [...entries, ...withShortVowels(entries, code)] };
}

/**
 * @param {string} code
 * @param {Map<string, string>} emoji What each means in English.
 * @returns {import("../words.js").Section}
 */
export function languageSection(code, emoji) {
  const { settings, entries: all } = readLanguage(code);
  const entries = all.filter(([word]) => !word.endsWith("?"));
  const listed = new Set(entries.map(([word]) => word));
  const articles = new Set(entries.filter(([, english]) => english === "the").map(([word]) => word));
  // The list's "ghế" is a chair, whatever emoji is called "cái ghế".
  const isListed = (/** @type {string} */ label) => listed.has(label) || listed.has(label.split(" ").filter((word) => !articles.has(word)).join(" "));
  // A word with a question mark counts for as little as a label, so another language has it when it stands alone.
  const labels = new Map(all.filter(([word]) => word.endsWith("?")).map(([word, english]) => [word.slice(0, -1), english]));
  for (const { label, unicode } of (EMOJI_LOCALES[code] ?? [code]).flatMap(readEmoji)) {
    const [word, english] = [tidied(label), emoji.get(unicode)];
    const isPlain = /^[\p{L}\p{M} ]+$/u.test(word) && word.split(" ").length <= MOST_LABEL_WORDS;
    if (english && isPlain && !isListed(word) && !labels.has(word)) labels.set(word, english);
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

/**
 * Hindi has no one spelling in Latin letters: "aaloo" is also "aloo", "aalu" and "alu".
 * @param {Entry[]} entries
 * @param {string} code
 * @returns {Entry[]}
 */
function withShortVowels(entries, code) {
  if (code !== "hi-latin") return [];
  const [frequency, listed] = [readFrequencies(), new Set(entries.map(([word]) => word))];
  const isNew = (/** @type {string} */ word) => word.length > 3 && frequency.of(word) < ENGLISH_USES && !listed.has(word);
  return entries.flatMap(([word, english]) => {
    let spellings = [word];
    for (const [long, short] of [["aa", "a"], ["ee", "i"], ["oo", "u"], ["chh", "ch"]]) {
      spellings = spellings.flatMap((spelling) => [spelling, spelling.replaceAll(long, short)]);
    }
    return [...new Set(spellings)].filter(isNew).map((spelling) => /** @type {Entry} */ ([spelling, english]));
  });
}
