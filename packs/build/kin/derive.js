// Follows WordNet from a noun to the nearest known word that it is a kind of.

import { anchorsOf } from "./anchors.js";
import { everydaySense } from "./everyday.js";
import { readSubjects } from "./subjects.js";
import { lineage, readWordNet } from "./wordnet.js";

/** @typedef {import("./wordnet.js").Synset} Synset */

/** WordNet's longer phrases are nearly all technical. */
const SPELLING = /^[a-z]{3,}(-[a-z]{3,})?$/;

/**
 * The kin of nouns that are neither known nor listed.
 * @param {Set<string>} knownWords
 * @param {Map<string, string>} listed
 * @param {ReturnType<typeof import("./corrections.js").readCorrections>} corrections
 * @param {import("./everyday.js").Frequency} frequency
 */
export function derivedKin(knownWords, listed, corrections, frequency) {
  const wordnet = readWordNet();
  const subjects = new Map([...readSubjects()].filter(([word]) => knownWords.has(word)));
  const anchors = anchorsOf(wordnet, subjects, corrections);
  const leftOut = new Set(corrections.leftOut.filter(({ head }) => head === "words").map(({ entry }) => entry));
  const roleOf = (/** @type {string} */ word) => subjects.get(listed.get(word) ?? word)?.role;

  /** @param {string} noun @param {Synset} sense */
  function kinOfSense(noun, sense) {
    const anchor = lineage(sense).find((synset) => anchors.has(synset));
    if (noun.includes("-")) {
      // "Black bear" is best read as a colour and a bear, and "fire dog" must not become an andiron.
      const role = roleOf(noun.slice(noun.lastIndexOf("-") + 1));
      if (role && !(role === "Thing" && anchor === sense)) return undefined;
    }
    return anchor && anchors.get(anchor);
  }

  /** @type {Map<string, string>} */
  const derived = new Map();
  for (const [noun, senses] of wordnet.nouns) {
    if (senses.every(({ synset }) => synset.field === "abstract") || !SPELLING.test(noun)) continue;
    if (knownWords.has(noun) || listed.has(noun) || noun.split("-").some((word) => leftOut.has(word))) continue;
    const sense = everydaySense(wordnet, frequency, noun);
    const kin = sense && kinOfSense(noun, sense);
    if (kin) derived.set(noun, kin);
  }
  return derived;
}
