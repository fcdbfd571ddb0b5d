//! The model-labelled prompts of `prompts.tsv`.

use std::collections::BTreeSet;

use skyforge_core::{Archetype, Element, WeaponClass};

use crate::forge;

/// Each row is a prompt and its element, weapon and archetype.
fn labelled() -> Vec<Vec<&'static str>> {
    let rows = include_str!("../prompts.tsv").lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').collect()).collect()
}

fn answers(prompt: &str) -> [&'static str; 3] {
    let design = forge(prompt);
    [design.element().name(), design.weapon().name(), design.archetype().name()]
}

/// The labelled prompts that the generator gets wrong.
const MISSES: [&str; 3] = ["swordfish", "rain caller shaman", "frost giant with a club who stomps"];

#[test]
fn labelled_prompts_match_on_every_label_but_for_the_known_misses() {
    let fits = |(label, answer): (&&str, &str)| *label == "-" || label.split('|').any(|expected| expected == answer);
    let rows = labelled();
    let misses: Vec<_> =
        rows.iter().filter(|row| !row[1..].iter().zip(answers(row[0])).all(fits)).map(|row| row[0]).collect();
    assert_eq!(misses, MISSES);
    assert_eq!(rows.len(), 300);
}

#[test]
fn two_hundred_prompts_give_every_element_weapon_and_archetype() {
    let all: Vec<_> = labelled()[..200].iter().map(|row| answers(row[0])).collect();
    let distinct = [0, 1, 2].map(|column| all.iter().map(|answers| answers[column]).collect::<BTreeSet<_>>().len());
    assert_eq!(distinct, [Element::ALL.len(), WeaponClass::ALL.len(), Archetype::ALL.len()]);
}
