// The sections of the `english` pack.

import { readList } from "../kin/corrections.js";
import { readFrequencies } from "../kin/frequency.js";
import { readWordNet } from "../kin/wordnet.js";
import { grouped } from "./grouped.js";
import { lookalikes } from "./lookalikes.js";

/** In uses among the 51 million words of SUBTLEX-US. A noun with fewer is rare, and a typo is seldom taken for it. */
const COMMON_USES = 40;
/** A word with this many is known to be no typo, though it means nothing to the generator. */
const ORDINARY_USES = 25;
/** A word with this many may be a typo, so a correction is suggested but not taken. */
const UNCOMMON_USES = 2;
/** A name with this many is no typo either: "Steve" is no stave. */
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
  const corrections = readList("readings.txt");
  const [brands, english, foreign] = ["names", "english", "foreign"].map((wanted) => corrections.filter(({ head }) => head === wanted).map(({ entry }) => entry));
  const dictionary = [...nouns.keys(), ...otherUses.keys()];
  const ordinary = new Set([...[...dictionary, ...names].filter(isOrdinary), ...brands].sort());
  const readsAsEnglish = (/** @type {string} */ word) => listed.has(word) || kin.has(word) || ordinary.has(word);
  const rare = dictionary.filter((word) => /^[a-z]{4,}$/.test(word) && frequency.of(word) >= UNCOMMON_USES && !readsAsEnglish(word));
  const uncommon = new Set(lookalikes(rare, [...listed, ...kin.keys()]).sort());
  const isEveryday = (/** @type {string} */ word) => english.includes(word) || (frequency.of(word) >= EVERYDAY_USES && !foreign.includes(word));
  const staysEnglish = (/** @type {string} */ word) => listed.has(word) || (kin.has(word) && isEveryday(word));
  return [
    ["pictures", pictured.map(pictureLine)],
    ["common kin", grouped([...kin].filter(isCommon).sort(), " ")],
    ["rare kin", grouped([...kin].filter((pair) => !isCommon(pair)).sort(), " ")],
    ["emoji", grouped(emoji, " ")],
    ["ordinary", [...ordinary]],
    ["uncommon", [...uncommon]],
    ["contested", contested(latinWords, staysEnglish, (word) => readsAsEnglish(word) || uncommon.has(word))],
  ];
}

/** @param {import("../pictures.js").Pictured} subject */
function pictureLine({ words, role, labels, picture }) {
  const { plan = "Upright", size = 100, like = "", weapon = "" } = labels;
  return [words.join(" "), role, plan, size, picture.color.toString(16), like, weapon, picture.hips ? "legs" : ""].join("\t");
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
