// Reads the words that the generator has compiled in.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../crates/skyforge-words/vocabulary/", import.meta.url);

/** @returns {string[]} Hyphens join a phrase. */
export function readVocabulary() {
  const lines = readdirSync(FOLDER).sort().flatMap((file) => readFileSync(new URL(file, FOLDER), "utf8").split(/\r?\n/));
  return lines.filter((line) => /^[a-z0-9]/.test(line)).flatMap((line) => line.split(":")[0].split(" "));
}
