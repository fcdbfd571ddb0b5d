// Reads `vocabulary/*.txt`: the words that give a fighter its attributes.

import { readdirSync, readFileSync } from "node:fs";

/** @typedef {[aspect: string, value: string]} Attribute The value keeps its mark. */
/** @typedef {{ role: string, words: string[], attributes: Attribute[] }} Line Hyphens join a phrase. */

const FOLDER = new URL("../vocabulary/", import.meta.url);
/** Aspects of which a line may give several. */
const CUMULATIVE = ["effect", "stat"];

/** @returns {Line[]} With each `like=word` replaced by what it stands for. */
export function readVocabulary() {
  const lines = readdirSync(FOLDER).sort().flatMap(readFile);
  const byWord = new Map(lines.flatMap((line) => line.words.map((word) => [word, line])));
  // A word in brackets is only there for other lines to be like.
  return lines.filter(({ words }) => !words[0].startsWith("(")).map((line) => ({ ...line, attributes: inherit(line, byWord) }));
}

/** @param {Line} line */
export function vocabularyLine({ role, words, attributes }) {
  return [role, words.join(" "), attributes.map((attribute) => attribute.join("=")).join(" ")].join(":");
}

/**
 * @param {string} file
 * @returns {Line[]}
 */
function readFile(file) {
  let role = "";
  return readFileSync(new URL(file, FOLDER), "utf8").split(/\r?\n/).flatMap((text, index) => {
    if (text.startsWith("[")) role = text.slice(1, -1);
    if (/^($|[#[])/.test(text)) return [];
    const [, words, attributes] = text.match(/^(\S[^:]*):((?: +\w+=\S+)*) *$/) ?? [];
    if (!words) throw new Error(`vocabulary/${file}:${index + 1}: expected "words: aspect=Value ..."`);
    const pairs = [...attributes.matchAll(/(\w+)=(\S+)/g)];
    return [{ role, words: words.trim().split(/ +/), attributes: pairs.map(([, aspect, value]) => [aspect, value]) }];
  });
}

/**
 * A line's own attributes replace those of the word that it is like.
 * @param {Line} line
 * @param {Map<string, Line>} byWord
 * @returns {Attribute[]}
 */
function inherit(line, byWord) {
  /** @type {Attribute[]} */
  let attributes = [];
  for (const [aspect, value] of line.attributes) {
    if (aspect === "like") {
      const model = byWord.get(value);
      if (!model) throw new Error(`vocabulary: like=${value} names no word`);
      attributes.push(...inherit(model, byWord));
    } else {
      attributes = attributes.filter((old) => old[0] !== aspect || (old[1] !== value && CUMULATIVE.includes(aspect)));
      attributes.push([aspect, value]);
    }
  }
  return attributes;
}
