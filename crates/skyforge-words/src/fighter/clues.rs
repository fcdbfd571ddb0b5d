//! Which word gave what.

use skyforge_core::{Draft, EffectKind};

use super::props;
use super::selection::Selection;
use crate::attribute::{Aspect, Attribute, Role, Stat};
use crate::forged::Clue;
use crate::reading::Reading;
use crate::text::fold;

pub fn list(reading: &Reading, selection: &Selection, draft: &Draft) -> Vec<Clue> {
    let (mut clues, weapon) = (Vec::<(String, Vec<&str>)>::new(), weapon_label(draft, reading));
    let (kit, thrown) = (draft.clone().repair().kit(), props::thrown(reading).map(|(source, _)| source));
    let has_shots = kit.follow_up().into_iter().chain([kit.special()]).any(|part| part.volley.is_some());
    for (source, term) in reading.terms.iter().enumerate() {
        let own = || {
            selection
                .selected
                .iter()
                .filter(|selected| selected.source == Some(source))
                .map(|selected| selected.attribute)
        };
        let attributes =
            Aspect::ALL.iter().flat_map(|&aspect| own().filter(move |attribute| attribute.aspect == aspect));
        let is_body = reading.cast.picture.is_some() && reading.cast.species == Some(source);
        // The rig's parts don't show on a picture.
        let shown = attributes.filter(|attribute| !is_body || !attribute.aspect.is_look());
        let labels = (is_body.then_some("body").into_iter())
            .chain(shown.map(|attribute| label(attribute, draft, &weapon)))
            .chain((has_shots && thrown == Some(source)).then_some("shots"));
        // Each half of an English compound has its own clue, and the English words of a foreign one share theirs.
        let typed = reading.typed(term);
        let words =
            if fold(typed).contains(&term.text) && typed.is_ascii() { term.text.clone() } else { typed.to_lowercase() };
        for label in labels {
            match clues.last_mut().filter(|(last, _)| *last == words) {
                Some((_, gave)) if gave.contains(&label) => {}
                Some((_, gave)) => gave.push(label),
                None => clues.push((words.clone(), vec![label])),
            }
        }
    }
    clues.into_iter().map(|(words, gave)| Clue { words, gave: gave.join(", ") }).collect()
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
        Aspect::Flight => "flight",
        aspect if aspect == Aspect::Flesh || aspect >= Aspect::Cloth => "colours",
        _ => "looks",
    }
}
