// Reads `catalogue/*.txt`, which says what each picture shows and how it becomes a fighter.

import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Subject
 * @property {string} name Its first word, by which saved fighters know its picture.
 * @property {string[]} words All of its words. Hyphens join a phrase.
 * @property {string} role `Creature` or `Thing`.
 * @property {Record<string, string>} labels What follows the colon.
 */

const FOLDER = new URL("../catalogue/", import.meta.url);

/** @returns {Subject[]} */
export function readCatalogue() {
  return readdirSync(FOLDER).sort().flatMap(readFile);
}

/** @param {string} file */
function readFile(file) {
  /** @type {Subject[]} */
  const subjects = [];
  let role = "";
  for (const [index, line] of readFileSync(new URL(file, FOLDER), "utf8").split(/\r?\n/).entries()) {
    if (line.startsWith("[")) role = line.slice(1, -1);
    if (!line || /^[#[]/.test(line)) continue;
    const [, spellings, rest] = line.match(/^([a-z0-9 -]+): (.+)$/) ?? [];
    if (!rest) throw new Error(`${file}:${index + 1}: expected "words: label=value ..."`);
    const words = spellings.split(" ");
    subjects.push({ name: words[0], words, role, labels: Object.fromEntries(rest.split(" ").map((label) => label.split("="))) });
  }
  return subjects;
}
