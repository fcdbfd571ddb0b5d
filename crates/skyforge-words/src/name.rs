//! A name that recalls the prompt.

use skyforge_core::{Archetype, LONGEST_NAME};

use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::selection::Selection;
use crate::terms::Term;
use crate::text::capital;

/// Who the fighter is, after the most telling thing that the rest of the prompt says: "Parrying Samurai".
pub fn compose(terms: &[Term], selection: &Selection, archetype: Archetype) -> String {
    let given = terms[..terms.len() - 1].iter().position(|term| matches!(&*term.text, "named" | "called"));
    let opening = || terms.iter().position(|term| term.role() != Role::Filler || term.text == "my");
    let start = given.map(|index| index + 1).or_else(opening).unwrap_or_default();
    let end = (start + 1..terms.len()).find(|&index| starts_clause(&terms[index])).unwrap_or(terms.len());
    let subject = shorten(&terms[start..end]);
    if given.is_some() {
        return title(&subject);
    }
    let described = [Aspect::Special, Aspect::Weapon, Aspect::Element, Aspect::Head, Aspect::Arms, Aspect::Legs]
        .into_iter()
        .filter_map(|aspect| selection.get(aspect))
        .filter_map(|selected| Some((selected.attribute, terms[end..].get(selected.source.checked_sub(end)?)?)))
        .filter(|&(attribute, term)| !is_incidental(term.role(), attribute))
        .map(|(attribute, term)| match (term.role(), term.entry.map_or("", |entry| entry.word)) {
            (Role::Action, _) if attribute.aspect() == Aspect::Special => [archetype.epithet(), " ", &subject].concat(),
            (Role::Gear | Role::Action, word) => [&subject, " of the ", word].concat(),
            (_, word) => [word, " ", &subject].concat(),
        })
        .find(|name| fits(name));
    title(&described.unwrap_or(subject))
}

fn starts_clause(term: &Term) -> bool {
    matches!(term.role(), Role::Link | Role::Negation)
}

/// A witch who turns people into frogs is no "Frog Witch", and a girl with a giant pan is no "Giant Girl".
fn is_incidental(role: Role, attribute: Attribute) -> bool {
    role == Role::Creature && !attribute.aspect().is_look() || attribute.confidence() == Confidence::Guessed
}

fn fits(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME
}

/// Drops words until the rest fit: those that say least first, and of those the last.
fn shorten(terms: &[Term]) -> String {
    let worth = |term: &Term| match term.role() {
        Role::Filler => 0,
        Role::Plain => 1,
        role => 2 + usize::from(role.is_being()),
    };
    let mut kept: Vec<&Term> = terms.iter().collect();
    let length = |term: &&Term| term.display_text().chars().count() + 1;
    let mut total: usize = kept.iter().map(length).sum();
    for least in 0..=3 {
        for index in (0..kept.len()).rev() {
            if total > LONGEST_NAME + 1 && kept.len() > 1 && worth(kept[index]) == least {
                total -= length(&kept.remove(index));
            }
        }
    }
    kept.iter().flat_map(|term| [" ", term.display_text()]).skip(1).collect()
}

fn title(name: &str) -> String {
    let mut title = String::new();
    for word in name.split([' ', '-']) {
        let stays_small = !title.is_empty() && matches!(word, "of" | "the" | "and" | "a" | "from");
        title.extend(
            word.chars().enumerate().map(|(at, letter)| if at > 0 || stays_small { letter } else { capital(letter) }),
        );
        title.push(' ');
    }
    title
}
