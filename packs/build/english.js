// The `english` pack: what each picture of the catalogue is called, and how it fights.

/** @typedef {import("./pictures.js").Pictured} Pictured */

/**
 * @param {Pictured[]} pictured
 * @returns {[string, string]} The pack's name and text. `english.rs`, in skyforge-words, reads it.
 */
export function englishPack(pictured) {
  return ["english", ["[pictures]", ...withOwnWords(pictured).map(pictureLine), ""].join("\n")];
}

/**
 * Gives a word that several pictures claim to the one that is named by it, or else to the first.
 * @param {Pictured[]} pictured
 */
function withOwnWords(pictured) {
  const distinct = [...new Map(pictured.map((subject) => [subject.name, subject])).values()];
  const taken = new Set(distinct.map(({ name }) => name));
  const take = (/** @type {string} */ word) => !taken.has(word) && taken.add(word);
  return distinct.map((subject) => ({ ...subject, words: [subject.name, ...subject.words.filter(take)] }));
}

/** @param {Pictured} subject */
function pictureLine({ words, role, labels, picture }) {
  const { plan = "Upright", size = 100, like = "", weapon = "" } = labels;
  return [words.join(" "), role, plan, size, picture.color.toString(16), like, weapon].join("\t");
}
