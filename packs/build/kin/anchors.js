// Ties known words to WordNet's synsets, so that the kinds of each can be traced to it.

import { likelySenses, namedSense } from "./senses.js";

/** @typedef {import("./wordnet.js").Synset} Synset */

/**
 * The fields in which a word of each role may have its sense.
 * @type {Record<string, string[]>}
 */
const FIELDS = { Creature: ["animal"], Person: ["person"], Thing: ["artifact", "food", "plant", "object", "body", "substance"] };

/**
 * @param {import("./wordnet.js").WordNet} wordnet
 * @param {Map<string, import("./subjects.js").Subject>} subjects
 * @param {ReturnType<typeof import("./corrections.js").readCorrections>} corrections
 * @returns {Map<Synset, string | null>} The known word for a synset and its kinds, or `null` if they are left out.
 */
export function anchorsOf(wordnet, subjects, { senses, standIns, leftOut }) {
  const corrected = new Map(senses.map(({ head, entry, place }) => [entry, head === "none" ? [] : [namedSense(wordnet, { entry: `${entry}/${head}`, place })]]));
  /** @type {Map<Synset, string | null>} */
  const anchors = new Map();
  const isName = (/** @type {string} */ word) => Number(subjects.get(word)?.name === word);
  for (const [word, { role }] of [...subjects].sort(([one], [other]) => isName(other) - isName(one))) {
    for (const synset of corrected.get(word) ?? sensesInRole(likelySenses(wordnet, word), role)) {
      if (!anchors.has(synset)) anchors.set(synset, word);
    }
  }
  for (const standIn of standIns) anchors.set(namedSense(wordnet, standIn), standIn.head);
  for (const kind of leftOut.filter(({ head }) => head === "kinds")) anchors.set(namedSense(wordnet, kind), null);
  return anchors;
}

/**
 * The likeliest sense that suits a role. What is eaten has two: a leek is a plant and a food.
 * @param {Synset[]} senses
 * @param {string} role
 */
function sensesInRole(senses, role) {
  const first = senses.find(({ field }) => FIELDS[role].includes(field));
  if (!first) return [];
  const twin = { animal: "food", plant: "food", food: "plant" }[first.field];
  return [first, ...senses.filter(({ field }) => field === twin).slice(0, 1)];
}
