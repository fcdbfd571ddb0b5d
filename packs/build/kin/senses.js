// Chooses what a word means to a player, among WordNet's senses of it.

import { lineage } from "./wordnet.js";

/**
 * @typedef {import("./wordnet.js").WordNet} WordNet
 * @typedef {import("./wordnet.js").Sense} Sense
 * @typedef {import("./wordnet.js").Synset} Synset
 * @typedef {import("./corrections.js").Correction} Correction
 */

/**
 * How readily a player means each field. A canary is a bird before it is an informer.
 * @type {Record<string, number>}
 */
const APPEAL = { animal: 4, food: 3.5, artifact: 2.5, plant: 2, person: 1.5, object: 1.5, body: 1, substance: 1, abstract: 0 };

/**
 * The senses of a word, likeliest first.
 * @param {WordNet} wordnet
 * @param {string} word
 */
export function likelySenses(wordnet, word) {
  /** @param {Sense} sense */
  function likelihood({ synset, rank, uses }) {
    // A word that comes late in its synset, or with a capital, is mostly a nickname: "emperor" for a moth.
    const place = synset.spellings.indexOf(word);
    const fit = place === 0 || synset.field === "abstract" ? 1.5 : place < 0 ? -1 : 0;
    // WordNet lists the timber of a tree ahead of the tree.
    const timber = /^(\S+ ){0,6}wood\b/.test(synset.gloss) ? -3 : 0;
    return APPEAL[synset.field] + fit + timber + 1.5 * Math.log2(1 + uses) - Math.log2(rank);
  }
  return [...(wordnet.nouns.get(word) ?? [])].sort((one, other) => likelihood(other) - likelihood(one)).map(({ synset }) => synset);
}

/**
 * The synset that a correction names. `crane/bird` is the likeliest sense of "crane" that is a bird, by field, synonym or ancestor.
 * @param {WordNet} wordnet
 * @param {Pick<Correction, "entry" | "place">} correction
 * @returns {Synset}
 */
export function namedSense(wordnet, { entry, place }) {
  const [word, hint] = entry.split("/");
  const fits = (/** @type {Synset} */ synset) => !hint || synset.field === hint || lineage(synset).some(({ spellings }) => spellings.includes(hint));
  const sense = likelySenses(wordnet, word).find((synset) => synset.field !== "abstract" && fits(synset));
  if (!sense) throw new Error(`${place}: WordNet has no concrete "${entry}"`);
  return sense;
}
