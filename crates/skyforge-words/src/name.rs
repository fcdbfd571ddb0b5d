//! A name that recalls the prompt.

use skyforge_core::{Archetype, LONGEST_NAME};

use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::selection::Selection;
use crate::terms::Term;

/// Who the fighter is, after the most telling thing that the rest of the prompt says: "Parrying Samurai".
pub fn compose(terms: &[Term], selection: &Selection, archetype: Archetype) -> String {
    let given = terms[..terms.len() - 1].iter().position(|term| matches!(&*term.text, "named" | "called"));
    let opening = || terms.iter().position(|term| term.role() != Role::Filler || term.text == "my");
    let start = given.map(|index| index + 1).or_else(opening).unwrap_or_default();
    let end = (start + 1..terms.len()).find(|&index| starts_clause(&terms[index])).unwrap_or(terms.len());
    let subject = shorten(&terms[start..end]);
    if given.is_some() {
        return title_case(&subject);
    }
    let described = [Aspect::Special, Aspect::Weapon, Aspect::Element, Aspect::Head, Aspect::Arms, Aspect::Legs]
        .into_iter()
        .filter_map(|aspect| selection.get(aspect))
        .filter_map(|selected| Some((selected.attribute, terms[end..].get(selected.source?.checked_sub(end)?)?)))
        .filter(|&(attribute, term)| !is_incidental(term.role(), attribute))
        .map(|(attribute, term)| match (term.role(), term.entry.map_or("", |entry| entry.word)) {
            (Role::Action, _) if attribute.aspect == Aspect::Special => format!("{} {subject}", archetype.epithet()),
            (Role::Gear | Role::Action, word) => format!("{subject} of the {word}"),
            (_, word) => format!("{word} {subject}"),
        })
        .find(|name| fits(name));
    title_case(&described.unwrap_or(subject))
}

fn starts_clause(term: &Term) -> bool {
    matches!(term.role(), Role::Link | Role::Negation)
}

/// A witch who turns people into frogs is no "Frog Witch", and a girl with a giant pan is no "Giant Girl".
fn is_incidental(role: Role, attribute: Attribute) -> bool {
    role == Role::Creature && !attribute.aspect.is_look() || attribute.confidence == Confidence::Guessed
}

fn fits(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME
}

/// Drops words until the rest fit: those that say least first, and of those the last.
fn shorten(terms: &[Term]) -> String {
    let importance = |term: &Term| match term.role() {
        Role::Filler => 0,
        Role::Plain => 1,
        role => 2 + usize::from(role.is_being()),
    };
    let mut kept: Vec<&Term> = terms.iter().collect();
    let length = |term: &&Term| term.display_text().chars().count() + 1;
    let mut total: usize = kept.iter().map(length).sum();
    for least in 0..=3 {
        for index in (0..kept.len()).rev() {
            if total > LONGEST_NAME + 1 && kept.len() > 1 && importance(kept[index]) == least {
                total -= length(&kept.remove(index));
            }
        }
    }
    kept.iter().map(|term| term.display_text()).collect::<Vec<_>>().join(" ")
}

fn title_case(name: &str) -> String {
    let words = name.split([' ', '-']).enumerate().map(|(index, word)| match word {
        "of" | "the" | "and" | "a" | "from" if index > 0 => word.into(),
        _ => capitalise(word),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn capitalise(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        // Georgian has capitals, but starts no word with one.
        None | Some('ა'..='ჿ') => word.into(),
        Some(first) => first.to_uppercase().chain(letters).collect(),
    }
}
