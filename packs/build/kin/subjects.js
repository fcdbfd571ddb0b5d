// The words that the game knows as subjects, from the catalogue and from the generator's vocabulary.

import { readdirSync, readFileSync } from "node:fs";
import { readCatalogue } from "../catalogue.js";

/** @typedef {{ name: string, role: string }} Subject `role` is `Creature`, `Person` or `Thing`. */

const VOCABULARY = new URL("../../../crates/skyforge-words/vocabulary/", import.meta.url);
const ROLES = ["Creature", "Person", "Thing"];

/** @returns {Map<string, Subject>} By word. Pictures come first, and keep a word that the vocabulary has too. */
export function readSubjects() {
  const subjects = new Map();
  for (const { words, role } of [...readCatalogue(), ...readdirSync(VOCABULARY).sort().flatMap(readVocabulary)]) {
    for (const word of words) if (!subjects.has(word)) subjects.set(word, { name: words[0], role });
  }
  return subjects;
}

/** @param {string} file */
function readVocabulary(file) {
  let role = "";
  return readFileSync(new URL(file, VOCABULARY), "utf8").split(/\r?\n/).flatMap((line) => {
    if (line.startsWith("[")) role = line.slice(1, -1);
    if (!ROLES.includes(role) || !/^[a-z0-9]/.test(line)) return [];
    return [{ role, words: line.split(":")[0].split(" ").filter((word) => /^[a-z0-9-]+$/.test(word)) }];
  });
}
