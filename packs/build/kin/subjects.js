// The words that the game knows as subjects, from the catalogue and from the generator's vocabulary.

import { readCatalogue } from "../catalogue.js";
import { readVocabulary } from "../vocabulary.js";

/** @typedef {{ name: string, role: string }} Subject `role` is `Creature`, `Person` or `Thing`. */

const ROLES = ["Creature", "Person", "Thing"];

/** @returns {Map<string, Subject>} By word. Pictures come first, and keep a word that the vocabulary has too. */
export function readSubjects() {
  const subjects = new Map();
  const beings = readVocabulary()
    .filter(({ role }) => ROLES.includes(role))
    .map(({ role, words }) => ({ role, words: words.filter((word) => /^[a-z0-9-]+$/.test(word)) }));
  for (const { words, role } of [...readCatalogue(), ...beings]) {
    for (const word of words) if (!subjects.has(word)) subjects.set(word, { name: words[0], role });
  }
  return subjects;
}
