//! Which word gave what.

use skyforge_core::{Draft, EffectKind};

use crate::attribute::{Aspect, Attribute, Stat};
use crate::selection::Selection;
use crate::terms::Term;

/// "Yeti" gave "ice, fists, quake, power, looks".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// As typed, but in lower case and without accents.
    pub words: String,
    pub gave: String,
}

pub fn list(terms: &[Term], selection: &Selection, draft: &Draft) -> Vec<Clue> {
    let (mut clues, weapon) = (Vec::new(), weapon_label(draft));
    for (source, term) in terms.iter().enumerate() {
        let attributes: Vec<Attribute> = selection
            .selected
            .iter()
            .filter(|selected| selected.source == Some(source))
            .map(|selected| selected.attribute)
            .collect();
        let mut gave = Vec::new();
        for &aspect in Aspect::ALL {
            for label in attributes
                .iter()
                .filter(|attribute| attribute.aspect == aspect)
                .map(|&attribute| label(attribute, draft, &weapon))
            {
                if !gave.contains(&label) {
                    gave.push(label);
                }
            }
        }
        if !gave.is_empty() {
            clues.push(Clue { words: term.text.clone(), gave: gave.join(", ") });
        }
    }
    clues
}

/// What is in the hand, and the class that it fights as if that has another name: "pan (hammer)".
fn weapon_label(draft: &Draft) -> String {
    let (held, class) = (draft.skin.body.weapon, draft.weapon.name());
    if held == held.class().usual_variant() {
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
        Aspect::Flesh | Aspect::Cloth | Aspect::Trim => "colours",
        _ => "looks",
    }
}
