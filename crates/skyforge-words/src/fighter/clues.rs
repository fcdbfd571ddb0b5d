//! Which word gave what, and which gave nothing.

use skyforge_core::{Draft, EffectKind};

use super::props;
use super::selection::Selection;
use crate::attribute::{Aspect, Attribute, Role, Stat};
use crate::forged::Clue;
use crate::lexicon::Sense;
use crate::reading::{Reading, Term, Usage};
use crate::text::fold;
use crate::unicode::lowercase;

/// Each word that means something is in one list or the other.
pub struct Account {
    pub clues: Vec<Clue>,
    pub unused: Vec<String>,
}

pub fn account(reading: &Reading, selection: &Selection, draft: &Draft) -> Account {
    let weapon = weapon_label(draft, reading);
    let labels = labels(reading, selection, draft, &weapon);
    Account { clues: clues(reading, &labels), unused: unused(reading, &labels) }
}

/// What each term gave.
fn labels<'a>(reading: &Reading, selection: &Selection, draft: &Draft, weapon: &'a str) -> Vec<Vec<&'a str>> {
    let (kit, thrown) = (draft.clone().repair().kit(), props::thrown(reading).map(|(source, _)| source));
    let has_shots = kit.follow_up().into_iter().chain([kit.special()]).any(|part| part.volley.is_some());
    let (cast, mut all) = (&reading.cast, Vec::<Vec<&str>>::new());
    for (source, term) in reading.terms.iter().enumerate() {
        let is_body = cast.picture.is_some() && cast.species == Some(source);
        // The rig's parts don't show on a picture.
        let is_hidden = |aspect: Aspect| {
            is_body && aspect.is_look() || cast.picture.is_some() && matches!(aspect, Aspect::Head | Aspect::Torso)
        };
        let own = || selection.selected.iter().filter(|one| one.source == Some(source)).map(|one| one.attribute);
        let shown = (Aspect::ALL.iter().filter(|&&aspect| !is_hidden(aspect)))
            .flat_map(|&aspect| own().filter(move |attribute| attribute.aspect == aspect));
        let mut labels: Vec<&str> = (is_body.then_some("body").into_iter())
            .chain(shown.map(|attribute| label(attribute, draft, weapon)))
            .chain((has_shots && thrown == Some(source)).then_some("shots"))
            .collect();
        if labels.is_empty() {
            let is_banned = |sense: &Sense| sense.attributes().any(|attribute| selection.is_banned(attribute));
            match reading.usages[..=source] {
                _ if cast.subject == Some(source) => labels.push("body"),
                [.., Usage::Negated] if !term.is_grammar() && term.is(is_banned) => labels.push("ruled out"),
                // The "arms" of "octopus arms".
                [.., Usage::Part(_), _] => labels.clone_from(&all[source - 1]),
                _ => {}
            }
        }
        all.push(labels);
    }
    all
}

fn clues(reading: &Reading, labels: &[Vec<&str>]) -> Vec<Clue> {
    let mut clues = Vec::<(String, Vec<&str>)>::new();
    for (term, labels) in reading.terms.iter().zip(labels) {
        // Each half of an English compound has its own clue, and the English words of a foreign one share theirs.
        let typed = reading.typed(term);
        let words =
            if fold(typed).contains(&term.text) && typed.is_ascii() { term.text.clone() } else { lowercase(typed) };
        for &label in labels {
            match clues.last_mut().filter(|(last, _)| *last == words) {
                Some((_, gave)) if gave.contains(&label) => {}
                Some((_, gave)) => gave.push(label),
                None => clues.push((words.clone(), vec![label])),
            }
        }
    }
    clues.into_iter().map(|(words, gave)| Clue { words, gave: gave.join(", ") }).collect()
}

fn unused(reading: &Reading, labels: &[Vec<&str>]) -> Vec<String> {
    let typed = |term: &Term| fold(reading.typed(term));
    // A word counts as used if any half or any repeat of it is.
    let mut told: Vec<String> = reading
        .terms
        .iter()
        .zip(labels)
        .filter(|(_, labels)| !labels.is_empty())
        .map(|(term, _)| typed(term))
        .collect();
    let mut unused: Vec<(usize, String)> = Vec::new();
    for term in reading.terms.iter().filter(|term| term.is(|sense| !sense.role.is_grammar())) {
        if !told.contains(&typed(term)) {
            told.push(typed(term));
            let position = unused.partition_point(|(start, _)| *start < term.span.start);
            unused.insert(position, (term.span.start, reading.typed(term).into()));
        }
    }
    unused.into_iter().map(|(_, word)| word).collect()
}

/// What is in the hand, and the class that it fights as if that has another name: "pan (hammer)".
fn weapon_label(draft: &Draft, reading: &Reading) -> String {
    let (held, class) = (draft.skin.body.weapon, draft.weapon.name());
    if let Some(picture) = &draft.skin.body.pictures.held {
        return format!("{} ({class})", picture.words());
    }
    // A sword's point is drawn as a beak is, but it is no beak.
    let is_weapon = reading.cast.species.is_some_and(|at| reading.terms[at].role() == Role::Gear);
    if held == held.class().usual_variant() || is_weapon && held.is_natural() {
        return class.into();
    }
    let mut label = String::new();
    for letter in held.identifier().chars() {
        if letter.is_ascii_uppercase() && !label.is_empty() {
            label.push(' ');
        }
        label.push(letter.to_ascii_lowercase());
    }
    format!("{label} ({class})")
}

fn label<'a>(attribute: Attribute, draft: &Draft, weapon: &'a str) -> &'a str {
    let value = usize::from(attribute.value);
    match attribute.aspect {
        Aspect::Element => draft.element.name(),
        Aspect::Weapon => weapon,
        Aspect::Special => draft.archetype.name(),
        Aspect::Effect => EffectKind::ALL[value].name(),
        Aspect::Stat => match Stat::ALL[value] {
            Stat::Power => "power",
            Stat::Speed => "speed",
            Stat::Toughness => "toughness",
        },
        Aspect::Cooldown => "short cooldown",
        Aspect::Charge => "charging",
        Aspect::Speed if value < 100 => "slower special",
        Aspect::Speed => "faster special",
        Aspect::Size if value < 100 => "smaller special",
        Aspect::Size => "bigger special",
        Aspect::Count => "more hits",
        Aspect::Voice => "voice",
        Aspect::Stature | Aspect::Scale => "size",
        Aspect::Standing => "legs",
        Aspect::Flight => "flight",
        aspect if aspect == Aspect::Flesh || aspect >= Aspect::Cloth => "colours",
        _ => "looks",
    }
}
