//! The pictures that a fighter holds and throws.

use skyforge_core::Draft;

use super::selection::Selection;
use crate::attribute::{Aspect, Role};
use crate::lexicon::{Pictured, Sense};
use crate::reading::{Reading, Usage};

/// The pictures of weapons that the rig has a true drawing of, made to be held and swung.
const DRAWN_BY_RIG: &str = "sword katana lightsaber energy-sword club baguette hammer axe pickaxe wrench frying-pan guitar spear \
    trident pitchfork dagger knife gauntlet glove fist boxing-glove talon pincer bow quiver arrow arrowhead crossbow cannon pistol \
    revolver rifle microphone staff quarterstaff scepter wand cane broom scythe flail anchor yo-yo shield boomerang shuriken";

pub fn fill(draft: &mut Draft, selection: &Selection, reading: &Reading) {
    let pictures = &mut draft.skin.body.pictures;
    pictures.held = held(selection, reading).map(|(_, picture)| picture.name.clone());
    pictures.thrown = thrown(reading).map(|(_, picture)| picture.name.clone());
}

/// The picture in the fighter's hand, and the position of its term.
pub fn held<'a>(selection: &Selection, reading: &Reading<'a>) -> Option<(usize, &'a Pictured)> {
    let source = selection.get(Aspect::Weapon)?.source?;
    let sense = reading.terms[source].sense?;
    let is_held = reading.usages[source] == Usage::Held && (sense.is_pictured_itself || sense.role != Role::Gear);
    Some((source, sense.picture.filter(|picture| is_held && !picture.is_among(DRAWN_BY_RIG))?))
}

/// What it is said to throw, or else a thing that describes it: the shots of a "cheese dragon" are cheeses.
pub fn thrown<'a>(reading: &Reading<'a>) -> Option<(usize, &'a Pictured)> {
    let first = |test: &dyn Fn(usize, Usage) -> bool| {
        reading.senses().filter(|&(at, _, usage)| test(at, usage)).find_map(|(at, sense, _)| Some((at, sense.picture?)))
    };
    let is_small_thing = |at: usize| reading.terms[at].is(Sense::is_small_thing);
    let describes_fighter =
        |at: usize, usage| usage == Usage::Mentioned && at < reading.phrase_length || reading.cast.wares == Some(at);
    first(&|_, usage| usage == Usage::Thrown)
        .or_else(|| first(&|at, usage| describes_fighter(at, usage) && is_small_thing(at)))
}
