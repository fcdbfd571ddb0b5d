// Finds, for each common concrete noun that the game doesn't know, the known word that stands in for it: beagle → dog.
// The lists in `kin/nouns/` come first, and the rest is derived from WordNet.

import { readCorrections } from "./kin/corrections.js";
import { derivedKin } from "./kin/derive.js";
import { readFrequencies } from "./kin/frequency.js";

/**
 * @param {Set<string>} knownWords
 * @returns {Map<string, string>} From a noun that is not known to a word that is, commonest nouns first. Hyphens join a phrase.
 */
export function kinOf(knownWords) {
  const corrections = readCorrections(knownWords);
  const frequency = readFrequencies();
  const listed = new Map(corrections.nouns.filter(({ entry }) => !knownWords.has(entry)).map(({ entry, head }) => [entry, head]));
  const pairs = [...listed, ...derivedKin(knownWords, listed, corrections, frequency)];
  const counted = pairs.map((pair) => ({ pair, count: frequency.of(pair[0]) }));
  return new Map(counted.sort((one, other) => other.count - one.count).map(({ pair }) => pair));
}
