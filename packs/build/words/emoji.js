// What each emoji means in the generator's English, and what Unicode calls it in other languages.

import { createRequire } from "node:module";

/** @typedef {{ hexcode: string, label: string, unicode: string, group?: number }} Emoji */

/** Emojibase's numbers for skin tones and hair, for signs and for flags, none of which is a fighter. */
const ABSTRACT_GROUPS = [undefined, 2, 8, 9];
const PEOPLE_GROUP = 1;
const SMILEY_GROUP = 0;

/**
 * @param {string} locale
 * @returns {Emoji[]}
 */
export const readEmoji = (locale) => createRequire(import.meta.url)(`emojibase-data/${locale}/compact.json`);

/**
 * @param {import("../pictures.js").Pictured[]} pictured
 * @param {(word: string) => boolean} isKnown
 * @returns {Map<string, string>} From an emoji to its words. Those that mean nothing to the generator are left out.
 */
export function emojiMeanings(pictured, isKnown) {
  const pictures = new Map(pictured.map(({ name, labels }) => [labels.emoji, name]));
  const meanings = new Map();
  for (const { label, unicode, group } of readEmoji("en").filter((emoji) => !ABSTRACT_GROUPS.includes(emoji.group))) {
    const words = label.normalize("NFKD").toLowerCase().replace(/[\p{M}’]/gu, "").match(/[a-z0-9]+/g) ?? [];
    const meaning = pictures.get(words.join("-")) ?? meaningOf(words, group, isKnown);
    if (meaning) meanings.set(unicode, meaning);
  }
  return meanings;
}

/**
 * @param {string[]} words An emoji's English name.
 * @param {number | undefined} group
 * @param {(word: string) => boolean} isKnown
 */
function meaningOf(words, group, isKnown) {
  // A "woman astronaut" is an astronaut, and a "cat face" a cat.
  const isPerson = group === PEOPLE_GROUP && ["man", "woman", "person"].includes(words[0]);
  const telling = (isPerson && isKnown(words.slice(1).join("-")) ? words.slice(1) : words).filter((word) => word !== "face");
  if (isKnown(telling.join("-"))) return telling.join("-");
  // In "man bowing" and "cat with wry smile" the first words say most, and in "desktop computer" the last.
  const phrase = telling.slice(0, telling.includes("with") ? telling.indexOf("with") : undefined).filter(isKnown);
  return isPerson ? phrase[0] : group === PEOPLE_GROUP || (group === SMILEY_GROUP && words.includes("with")) ? undefined : phrase.at(-1);
}
