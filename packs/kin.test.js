// Run with `node --test` in this folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { kinOf } from "./build/kin.js";
import { readSubjects } from "./build/kin/subjects.js";

const subjects = readSubjects();
const known = new Set(subjects.keys());
const kin = kinOf(known);

/** What a noun is drawn as, whether it is known or has kin. @param {string} noun */
const subjectOf = (noun) => subjects.get(kin.get(noun) ?? noun);

/** @param {Record<string, string>} expected */
function assertDrawnAs(expected) {
  for (const [noun, word] of Object.entries(expected)) assert.equal(subjectOf(noun)?.name, subjects.get(word)?.name ?? word, noun);
}

/** @param {string} words */
function assertNoKin(words) {
  assert.deepEqual(words.split(" ").filter((word) => kin.has(word)), []);
}

test("WordNet leads a kind to its pictured ancestor", () => {
  assertDrawnAs({ airedale: "dog", roquefort: "cheese", vermouth: "wine", jalopy: "car", clavicle: "bone", cardiologist: "doctor" });
});

test("an animal or a food beats a figurative person, but a trade stays a person", () => {
  for (const noun of ["canary", "chameleon", "beagle", "german-shepherd", "shrew", "albatross"]) assert.equal(subjectOf(noun)?.role, "Creature", noun);
  for (const noun of ["bus-driver", "dentist", "nanny", "cobbler", "weaver"]) assert.equal(subjectOf(noun)?.role, "Person", noun);
  assertDrawnAs({ arugula: "lettuce", collie: "german-shepherd" });
});

test("a tree is not its timber, and a fruit is not its tree", () => {
  assertDrawnAs({ cottonwood: "tree", sequoia: "pine-tree", tamarind: "plum" });
});

test("the lists add words that WordNet lacks", () => {
  assertDrawnAs({ fitbit: "smartwatch", labradoodle: "poodle", hoverboard: "skateboard" });
});

test("verbs, adjectives, abstract nouns and names are no subjects", () => {
  assertNoKin("who runs fast will must can flying rolling cast smile felt tidy gig love idea mystery jack martin paris goldilocks");
});

test("slurs, sexual terms and Latin taxa are left out", () => {
  assertNoKin("bitch midget gook faggot dyke squaw golliwog whore penis dildo felis canis-familiaris arctiid");
});

test("a phrase never swallows a colour, an element or a size", () => {
  assertNoKin("black-bear red-fox blue-shark fire-dog fire-ant giant-clam small-white big-blue");
});

test("every noun is new, is well spelt, and leads to a known word", () => {
  for (const [noun, word] of kin) assert.ok(!known.has(noun) && known.has(word) && /^[a-z0-9]+(-[a-z0-9]+){0,2}$/.test(noun), noun);
});

test("common nouns come first, and all fit in the first prompt's download", () => {
  const nouns = [...kin.keys()];
  assert.ok(nouns.indexOf("restaurant") < nouns.indexOf("airedale"));
  assert.ok(kin.size <= 12_000 && gzipSync([...kin].join("\n")).length <= 75_000);
});

test("a correction that names an unknown word fails, and says where it is", () => {
  assert.throws(() => kinOf(new Set([...known].filter((word) => word !== "poodle"))), /kin\/nouns\/animals\.txt:\d+: "poodle" is not a known word/);
});
