// Reads the lists in `kin/`, whose lines are `head: entry entry ...`.

import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Correction
 * @property {string} head What comes before the colon.
 * @property {string} entry One of the words after it.
 * @property {string} place Its file and line, for errors.
 */

const FOLDER = new URL("../../kin/", import.meta.url);

/** @param {Set<string>} knownWords */
export function readCorrections(knownWords) {
  const standIns = readList("stand-ins.txt");
  const nouns = readdirSync(new URL("nouns/", FOLDER)).sort().flatMap((file) => readList(`nouns/${file}`));
  const seen = new Set();
  const faults = [
    ...[...standIns, ...nouns].filter(({ head }) => !knownWords.has(head)).map(({ head, place }) => `${place}: "${head}" is not a known word`),
    ...nouns.filter(({ entry }) => seen.has(entry) || !seen.add(entry)).map(({ entry, place }) => `${place}: "${entry}" is listed twice`),
  ];
  if (faults.length > 0) throw new Error([...new Set(faults)].join("\n"));
  return { standIns, nouns, senses: readList("senses.txt"), leftOut: readList("left-out.txt") };
}

/**
 * @param {string} file
 * @returns {Correction[]}
 */
export function readList(file) {
  return readFileSync(new URL(file, FOLDER), "utf8").split(/\r?\n/).flatMap((line, index) => {
    if (!line || line.startsWith("#")) return [];
    const place = `kin/${file}:${index + 1}`;
    const [, head, entries] = line.match(/^([a-z0-9-]+):((?: [a-z0-9/-]+)+)$/) ?? [];
    if (!entries) throw new Error(`${place}: expected "word: word word ..."`);
    return entries.trim().split(" ").map((entry) => ({ head, entry, place }));
  });
}
