//! What a word does to the body by its place in the prompt: "riding a bike", "made of cheese", "with legs".

use skyforge_core::Plan;
use skyforge_core::skin::Legs;

use super::selection::Selection;
use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::colour::Colour;
use crate::lexicon::{Origin, Sense};
use crate::reading::{Reading, Usage};

const RIDING: &str = "riding rides driving drives on";

pub fn offer(selection: &mut Selection, reading: &Reading) {
    let picture = reading.cast.picture;
    let is_drawn_legless = |plans: &[Plan]| picture.is_some_and(|own| !own.has_legs && plans.contains(&own.plan));
    for (at, sense, usage) in reading.senses().filter(|(_, _, usage)| *usage != Usage::Negated) {
        let mut give = |aspect, confidence, value| {
            selection.offer(Attribute::new(aspect, confidence, value), Role::Quality, Some(at));
        };
        if usage == Usage::Species {
            if let Some(coat) = sense.attribute(Aspect::Coat) {
                give(Aspect::Flesh, Confidence::Implied, coat.value);
            }
        } else if is_wheeled_mount(reading, at, &sense) {
            if picture.is_none() || is_drawn_legless(&[Plan::Upright]) {
                give(Aspect::Legs, Confidence::Named, Legs::Wheel as u8);
            }
        } else if sense.value(Aspect::Part, Aspect::ALL) == Some(Aspect::Legs) {
            if is_drawn_legless(&[Plan::Serpent, Plan::Vehicle, Plan::Hopper]) {
                give(Aspect::Standing, Confidence::Named, 1);
            }
        } else if is_material(reading, at)
            && let Some(colour) = colour_of(&sense)
        {
            give(Aspect::Flesh, Confidence::Named, colour as u8);
            give(Aspect::Cloth, Confidence::Implied, colour as u8);
        }
    }
}

fn is_wheeled_mount(reading: &Reading, at: usize, sense: &Sense) -> bool {
    let link = reading.terms[..at].iter().rfind(|term| term.role() == Role::Link);
    sense.value(Aspect::Legs, Legs::ALL) == Some(Legs::Wheel) && link.is_some_and(|link| link.is_one_of(RIDING))
}

/// In "a knight with a sword made of gold", the knight is not.
fn is_material(reading: &Reading, at: usize) -> bool {
    let between = reading.terms.get(reading.phrase_length..at).unwrap_or_default();
    between.iter().any(|term| term.text == "made")
        && between.iter().all(|term| term.is_grammar() || term.sense.is_none())
}

/// A word that only borrows its line may not share that line's colour.
fn colour_of(sense: &Sense) -> Option<Colour> {
    let listed = [Aspect::Flesh, Aspect::Tint].into_iter().find_map(|aspect| sense.value(aspect, Colour::ALL));
    listed.filter(|_| sense.origin == Origin::Vocabulary).or_else(|| Some(Colour::nearest(sense.picture?.color)))
}
