// The sections of the `english` pack.

import { readFrequencies } from "../kin/frequency.js";
import { readWordNet } from "../kin/wordnet.js";
import { grouped } from "./grouped.js";

/** In uses among the 51 million words of SUBTLEX-US. A noun with fewer is rare, and a typo is seldom taken for it. */
const COMMON_USES = 40;
/** A word with this many is known to be no typo, though it means nothing to the generator. */
const ORDINARY_USES = 25;
/** The same for a name: "Steve" is no stave. */
const NAME_USES = 200;
/** A noun with this many stays English, whatever it means in another language. */
const EVERYDAY_USES = 140;
/** A shorter word is never taken for a typo. */
const SHORTEST_ORDINARY = 3;
/** What the generator may strip from a word to find an English one. */
const ENDINGS = /(s|es|men|ing|ed|er|ers|est|y|ic|ess)$/;

/**
 * @param {object} sources
 * @param {import("../pictures.js").Pictured[]} sources.pictured
 * @param {Set<string>} sources.listed The words of the vocabulary and of the catalogue.
 * @param {Map<string, string>} sources.kin
 * @param {Map<string, string>} sources.emoji
 * @param {string[]} sources.latinWords Those of the other languages that are written in Latin letters.
 * @returns {import("../words.js").Section[]}
 */
export function englishSections({ pictured, listed, kin, emoji, latinWords }) {
  const frequency = readFrequencies();
  const isCommon = (/** @type {[string, string]} */ [noun]) => noun.split("-").every((word) => frequency.of(word) >= COMMON_USES);
  const { nouns, otherUses } = readWordNet();
  const isOrdinary = (/** @type {string} */ word) =>
    /^[a-z]+$/.test(word) && word.length >= SHORTEST_ORDINARY && frequency.of(word) >= ORDINARY_USES && !listed.has(word) && !kin.has(word);
  const names = frequency.capitalised.filter((name) => frequency.of(name) >= NAME_USES);
  const ordinary = new Set([...nouns.keys(), ...otherUses.keys(), ...names].filter(isOrdinary).sort());
  const readsAsEnglish = (/** @type {string} */ word) => listed.has(word) || kin.has(word) || ordinary.has(word);
  const staysEnglish = (/** @type {string} */ word) => listed.has(word) || (kin.has(word) && frequency.of(word) >= EVERYDAY_USES);
  return [
    ["pictures", pictured.map(pictureLine)],
    ["common kin", grouped([...kin].filter(isCommon).sort(), " ")],
    ["rare kin", grouped([...kin].filter((pair) => !isCommon(pair)).sort(), " ")],
    ["emoji", grouped(emoji, " ")],
    ["ordinary", [...ordinary]],
    ["contested", contested(latinWords, staysEnglish, readsAsEnglish)],
  ];
}

/** @param {import("../pictures.js").Pictured} subject */
function pictureLine({ words, role, labels, picture }) {
  const { plan = "Upright", size = 100, like = "", weapon = "" } = labels;
  return [words.join(" "), role, plan, size, picture.color.toString(16), like, weapon].join("\t");
}

/**
 * The foreign words that would pass for English, though for no everyday noun: "chat", "ours", "mesa".
 * @param {string[]} latinWords
 * @param {(word: string) => boolean} staysEnglish
 * @param {(word: string) => boolean} readsAsEnglish
 */
function contested(latinWords, staysEnglish, readsAsEnglish) {
  const isPlural = (/** @type {string} */ word) => word === "men" || (word.endsWith("s") && word.length > 4 && staysEnglish(word.slice(0, -1)));
  const stems = (/** @type {string} */ word) => [word.slice(0, -1), word.replace(ENDINGS, ""), word.replace(ENDINGS, "e")];
  const passes = (/** @type {string} */ word) => readsAsEnglish(word) || (ENDINGS.test(word) && stems(word).some(readsAsEnglish));
  // Without its accents a short word, such as the Vietnamese "sét", is far likelier to be English.
  const unaccented = latinWords.map((word) => (word.length > 4 ? word.normalize("NFD").replace(/\p{M}/gu, "") : word));
  return [...new Set(unaccented)].filter((word) => !staysEnglish(word) && !isPlural(word) && passes(word)).sort();
}
