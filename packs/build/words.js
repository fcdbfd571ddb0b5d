// The word packs, which skyforge-words reads. Each is its name, its sections under `[headings]`, and `[end]`.

import { kinOf } from "./kin.js";
import { readSubjects } from "./kin/subjects.js";
import { readVocabulary, vocabularyLine } from "./vocabulary.js";
import { emojiMeanings } from "./words/emoji.js";
import { englishSections } from "./words/english.js";
import { languageSection, readLanguage } from "./words/languages.js";

/** @typedef {[heading: string, lines: string[]]} Section */

/** Of two languages that explain a prompt equally well, the earlier has it. */
const SCRIPTS = {
  latin: ["es", "pt", "fr", "de", "it", "pl", "vi", "hi-latin"],
  cyrillic: ["ru"],
  devanagari: ["hi"],
  cjk: ["zh", "ja", "ko"],
};

/**
 * @param {import("./pictures.js").Pictured[]} pictured
 * @returns {[string, string][]} Each pack's name and text.
 */
export function wordPacks(pictured) {
  const vocabulary = readVocabulary();
  const listed = new Set([...vocabulary, ...pictured].flatMap(({ words }) => words));
  const kin = kinOf(new Set(readSubjects().keys()));
  const emoji = emojiMeanings(pictured, (word) => listed.has(word) || kin.has(word));
  const latinWords = SCRIPTS.latin.flatMap((code) => readLanguage(code).entries.map(([word]) => word));
  return [
    pack("english", [["vocabulary", vocabulary.map(vocabularyLine)], ...englishSections({ pictured, listed, kin, emoji, latinWords })]),
    ...Object.entries(SCRIPTS).map(([name, codes]) => pack(name, codes.map((code) => languageSection(code, emoji)))),
  ];
}

/**
 * @param {string} name
 * @param {Section[]} sections
 * @returns {[string, string]}
 */
function pack(name, sections) {
  return [name, [name, ...sections.flatMap(([heading, lines]) => [`[${heading}]`, ...lines]), "[end]\n"].join("\n")];
}
