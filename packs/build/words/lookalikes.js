// Finds the real words that the generator might take for typos. Listing every real word would double the pack.

/** No typo is taken for a shorter word. */
const SHORTEST_KNOWN = 4;

/**
 * Those of `words` that are one slip from a known word. Two such words are the same once each has lost a letter at most.
 * @param {string[]} words
 * @param {string[]} known
 */
export function lookalikes(words, known) {
  const spellings = known.map((word) => word.replaceAll("-", "")).filter((word) => word.length >= SHORTEST_KNOWN);
  const near = new Set(spellings.flatMap(shortenings));
  return words.filter((word) => shortenings(word).some((shortened) => near.has(shortened)));
}

/** The word, and the word without each letter but its first, which is seldom wrong. @param {string} word */
function shortenings(word) {
  return [...word].map((_, at) => word.slice(0, at + 1) + word.slice(at + 2));
}
