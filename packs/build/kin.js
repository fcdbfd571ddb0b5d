// Finds, for each common concrete noun that the game doesn't know, the known word that stands in for it: beagle → dog.
// It follows WordNet's "is a kind of" up to the nearest known word. The lists in `kin/` correct and extend the result.

import { anchorsOf } from "./kin/anchors.js";
import { readCorrections } from "./kin/corrections.js";
import { everydaySense } from "./kin/everyday.js";
import { readFrequencies } from "./kin/frequency.js";
import { readSubjects } from "./kin/subjects.js";
import { lineage, readWordNet } from "./kin/wordnet.js";

/** The first prompt waits for these, so the rarest are cut. */
const MOST_NOUNS = 12_000;
const SPELLING = /^[a-z]{3,}(-[a-z]{3,})?$/;

/**
 * @param {Set<string>} knownWords
 * @returns {Map<string, string>} From a noun that is not known to a word that is, commonest nouns first. Hyphens join a phrase.
 */
export function kinOf(knownWords) {
  const corrections = readCorrections(knownWords);
  const frequency = readFrequencies();
  const listed = new Map(corrections.nouns.filter(({ entry }) => !knownWords.has(entry)).map(({ entry, head }) => [entry, head]));
  const byFrequency = (/** @type {[string, string][]} */ pairs) =>
    pairs.map((pair) => ({ pair, count: frequency.of(pair[0]) })).sort((one, other) => other.count - one.count).map(({ pair }) => pair);
  const derived = byFrequency(derive(knownWords, listed, corrections, frequency));
  return new Map(byFrequency([...listed, ...derived].slice(0, MOST_NOUNS)));
}

/**
 * The kin that WordNet gives for nouns that are neither known nor listed.
 * @param {Set<string>} knownWords
 * @param {Map<string, string>} listed
 * @param {ReturnType<typeof readCorrections>} corrections
 * @param {ReturnType<typeof readFrequencies>} frequency
 * @returns {[string, string][]}
 */
function derive(knownWords, listed, corrections, frequency) {
  const wordnet = readWordNet();
  const subjects = new Map([...readSubjects()].filter(([word]) => knownWords.has(word)));
  const anchors = anchorsOf(wordnet, subjects, corrections);
  const leftOut = new Set(corrections.leftOut.filter(({ head }) => head === "words").map(({ entry }) => entry));
  const roleOf = (/** @type {string} */ word) => subjects.get(listed.get(word) ?? word)?.role;

  /** @param {string} noun */
  function kinOfNoun(noun) {
    const sense = everydaySense(wordnet, frequency, noun);
    const anchor = sense && lineage(sense).find((synset) => anchors.has(synset));
    if (!anchor) return undefined;
    // "Black bear" is best read as a colour and a bear, and "fire dog" must not become an andiron.
    const role = noun.includes("-") && roleOf(noun.slice(noun.lastIndexOf("-") + 1));
    return role && !(role === "Thing" && anchor === sense) ? undefined : anchors.get(anchor);
  }

  return [...wordnet.nouns.keys()]
    .filter((noun) => SPELLING.test(noun) && !knownWords.has(noun) && !listed.has(noun) && !noun.split("-").some((word) => leftOut.has(word)))
    .flatMap((noun) => {
      const kin = kinOfNoun(noun);
      return kin ? [[noun, kin]] : [];
    });
}
