// Writes each meaning once, with all of its words, which keeps a pack small.

/**
 * @param {Iterable<[word: string, meaning: string]>} pairs
 * @param {string} separator
 * @returns {string[]} Lines of the form `meaning:word word`.
 */
export function grouped(pairs, separator) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const [word, meaning] of pairs) groups.set(meaning, [...(groups.get(meaning) ?? []), word]);
  return [...groups].map(([meaning, words]) => `${meaning}:${words.join(separator)}`);
}
