// Decides whether a word of WordNet's is one that a player would type to mean a thing.

import { likelySenses } from "./senses.js";

/**
 * @typedef {import("./wordnet.js").WordNet} WordNet
 * @typedef {import("./wordnet.js").Synset} Synset
 * @typedef {ReturnType<typeof import("./frequency.js").readFrequencies>} Frequency
 */

const UNFIT_GLOSS = /offensive|derogatory|disparag|pejorative|vulgar|obscen|slang|sex|prostitut|genital|erotic|penis|vagina|\bslaves?\b|negro|black (man|woman|person)|narcotic|marijuana/i;
/** A word that mostly has a capital, and is met more often than this, is somebody's name. */
const NAME_COUNT = 8;
/** How often a word must be met, by its length. One that is short and rare is more often a slip, a name or foreign. */
const LEAST_COUNTS = [0, 0, 0, 30, 12, 4, 1];
/** The same for a kind of person, of which WordNet has thousands. */
const LEAST_PERSON_COUNT = 4;
/** Endings that mark a rare word as a scientist's: "arctiid", "copepod", "giardia". */
const LATIN = /(id|ian|oan|ine|ate|pod|us|um|is|ia|ea|lla|phage|morph)$/;

/**
 * The concrete thing that a noun commonly means, if there is one.
 * @param {WordNet} wordnet
 * @param {Frequency} frequency
 * @param {string} noun
 */
export function everydaySense(wordnet, frequency, noun) {
  const senses = likelySenses(wordnet, noun);
  const [sense] = senses;
  if (sense.field === "abstract" || senses.some(({ isRude }) => isRude) || UNFIT_GLOSS.test(sense.gloss)) return undefined;
  const isEveryday = noun.includes("-") ? isEverydayPhrase : isEverydayWord;
  return isEveryday(wordnet, frequency, noun, sense) ? sense : undefined;
}

/** @type {(wordnet: WordNet, frequency: Frequency, word: string, sense: Synset) => boolean} */
function isEverydayWord(wordnet, frequency, word, sense) {
  const { field, spellings } = sense;
  const count = frequency.of(word);
  if (isMostlyNoNoun(wordnet, word) || isSideSense(wordnet, word, sense)) return false;
  if (count < (LEAST_COUNTS[word.length] ?? 0) || (field === "person" && count < LEAST_PERSON_COUNT)) return false;
  if (count === 0) return isAnimalOrFood(sense) && spellings[0] === word && !LATIN.test(word) && !/bacteri|virus|protozo|microo/.test(sense.gloss);
  // Breeds and cheeses have capitals. Elsewhere they mark peoples, brands and Latin.
  if (!spellings.includes(word)) return isAnimalOrFood(sense) && wordnet.nouns.get(word)?.length === 1;
  return count <= NAME_COUNT || !frequency.isCapitalised(word);
}

/** @type {(wordnet: WordNet, frequency: Frequency, phrase: string, sense: Synset) => boolean} */
function isEverydayPhrase(wordnet, frequency, phrase, sense) {
  if (frequency.of(phrase) === 0 || sense.spellings[0] !== phrase) return false;
  // "Small white" is a butterfly and "one shot" is a cartridge, but not in a prompt.
  if (phrase.split("-").some((word) => isMostlyNoNoun(wordnet, word) || !wordnet.nouns.has(word))) return false;
  return isAnimalOrFood(sense) || sense.field === "artifact";
}

/** Players know even the rarer words of these fields. @param {Synset} sense */
function isAnimalOrFood({ field }) {
  return field === "animal" || field === "food";
}

/**
 * Whether a word is mostly a verb, an adjective or an adverb, or a form of one: "fast", "runs", "rolling".
 * @param {WordNet} wordnet
 * @param {string} word
 */
function isMostlyNoNoun({ nouns, otherUses }, word) {
  const nounUses = (nouns.get(word) ?? []).reduce((sum, { uses }) => sum + uses, 0);
  const stem = word.replace(/(ing|ed|s)$/, "");
  const stems = stem === word ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
  return (otherUses.get(word) ?? 0) > nounUses || stems.some((verb) => otherUses.has(verb));
}

/**
 * Whether a word that has other meanings lacks evidence for this one. A gig is a boat, but seldom.
 * @param {WordNet} wordnet
 * @param {string} word
 * @param {Synset} sense
 */
function isSideSense({ nouns, otherUses }, word, sense) {
  const senses = nouns.get(word) ?? [];
  const abstract = senses.filter(({ synset }) => synset.field === "abstract");
  const { uses = 0, rank = 0 } = senses.find(({ synset }) => synset === sense) ?? {};
  const rivalUses = abstract.reduce((sum, rival) => sum + rival.uses, otherUses.get(word) ?? 0);
  if (uses + rivalUses > 0) return uses <= rivalUses;
  const isAmbiguous = abstract.length > 0 || otherUses.has(word);
  return isAmbiguous && !(sense.spellings[0] === word && (rank === 1 || sense.field === "animal" || sense.field === "food"));
}
