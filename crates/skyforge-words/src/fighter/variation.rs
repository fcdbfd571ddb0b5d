//! Other takes on the same words. Each aspect that was not asked for steps through a list of its own, so that no
//! variation looks like the next, or like the plain reading.

use skyforge_core::skin::{Accessory, Back, Face, Headwear, WeaponVariant};
use skyforge_core::{Archetype, Element};

use super::selection::{Selected, Selection};
use super::{looks, weapons};
use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::colour::Colour;
use crate::lexicon::{Catalogue, Pictured};
use crate::reading::Reading;

/// Neighbours are far apart in hue.
#[rustfmt::skip]
const COLOURS: [Colour; 9] = {
    use Colour::*;
    [Blue, Orange, Purple, Lime, Red, Cyan, Gold, Magenta, Green]
};
const TRIMS: [Colour; 4] = [Colour::White, Colour::Maroon, Colour::Gold, Colour::Indigo];
#[rustfmt::skip]
const HATS: [Headwear; 11] = {
    use Headwear::*;
    [TopHat, Headband, CowboyHat, Crown, Cap, VikingHelm, Headphones, WizardHat, Mohawk, StrawHat, Tricorn]
};
const FACES: [Face; 5] = [Face::Shades, Face::Moustache, Face::Glasses, Face::Eyepatch, Face::Domino];
const ACCESSORIES: [Accessory; 4] = [Accessory::Scarf, Accessory::BowTie, Accessory::Amulet, Accessory::Bandolier];
const BACKS: [Back; 3] = [Back::Cape, Back::Backpack, Back::Banner];
#[rustfmt::skip]
const WEAPONS: [WeaponVariant; 13] = {
    use WeaponVariant::*;
    [Katana, Hammer, Bow, BoxingGloves, Trident, Cannon, Scythe, Pan, StarStaff, SpikedBall, Dagger, Shield, Boomerang]
};
/// In per cent.
const SCALES: [u8; 3] = [109, 91, 100];
/// The specials that show what is thrown.
const THROWS: [Archetype; 4] = [Archetype::Boomerang, Archetype::RainCaller, Archetype::Bomber, Archetype::Sniper];

pub fn apply(selection: &mut Selection, reading: &Reading, variation: u32) {
    let Some(step) = variation.checked_sub(1) else { return };
    let is_asked_for = |aspect| selection.get(aspect).is_some_and(|selected| !is_open(&selected));
    // A hat that must stay may change colour, unless it is that of a "red pirate".
    let may_dye_hat = is_asked_for(Aspect::Headwear) && !is_asked_for(Aspect::Cloth);
    let is_thrown = selection.get(Aspect::Special).is_some_and(|special| {
        special.role == Role::Link && THROWS.iter().any(|&throw| throw as u8 == special.attribute.value)
    });
    // A hammer is given no hammer.
    let thing = reading.cast.species.and_then(|at| reading.terms[at].sense).filter(|sense| !sense.role.is_alive());
    let itself = thing.and_then(|sense| sense.value(Aspect::Weapon, WeaponVariant::ALL));
    let weapons: Vec<u8> =
        WEAPONS.into_iter().filter(|&weapon| Some(weapon) != itself).map(|weapon| weapon as u8).collect();
    let mut vary = |aspect, step: u32, choices: &[u8]| vary(selection, aspect, step, choices);
    let colours = COLOURS.map(|colour| colour as u8);
    vary(Aspect::Element, step, &Element::ALL.iter().map(|&element| element as u8).collect::<Vec<_>>());
    vary(Aspect::Weapon, step, &weapons);
    vary(Aspect::Special, step, &Archetype::ALL.iter().map(|&archetype| archetype as u8).collect::<Vec<_>>());
    vary(Aspect::Scale, step, &SCALES);
    vary(Aspect::Cloth, step, &colours);
    vary(Aspect::Trim, step, &TRIMS.map(|colour| colour as u8));
    vary(Aspect::Headwear, step, &HATS.map(|hat| hat as u8));
    for (aspect, offset) in [(Aspect::WeaponTint, 3), (Aspect::BackTint, 5)] {
        vary(aspect, step % colours.len() as u32 + offset, &colours);
    }
    if may_dye_hat {
        vary(Aspect::HeadwearTint, step, &colours);
    }
    // All of these at once would bury the body.
    match step % 3 {
        0 => vary(Aspect::Face, step / 3, &FACES.map(|face| face as u8)),
        1 => vary(Aspect::Back, step / 3, &BACKS.map(|back| back as u8)),
        _ => vary(Aspect::Accessory, step / 3, &ACCESSORIES.map(|accessory| accessory as u8)),
    }
    if is_thrown {
        replace(selection, Aspect::Special, step, &THROWS.map(|throw| throw as u8));
    }
}

fn vary(selection: &mut Selection, aspect: Aspect, step: u32, choices: &[u8]) {
    if selection.get(aspect).as_ref().is_none_or(is_open) {
        replace(selection, aspect, step, choices);
    }
}

/// Takes the `step`th of the choices that are neither the plain reading's nor banned.
fn replace(selection: &mut Selection, aspect: Aspect, step: u32, choices: &[u8]) {
    let plain = selection.get(aspect).map(|plain| plain.attribute.value);
    let others = choices
        .iter()
        .filter(|&&value| Some(value) != plain)
        .map(|&value| Attribute::new(aspect, Confidence::Guessed, value));
    let others: Vec<Attribute> = others.filter(|&other| !selection.is_banned(other)).collect();
    if let Some(at) = (step as usize).checked_rem(others.len()) {
        selection.selected.retain(|selected| selected.attribute.aspect != aspect);
        selection.offer(others[at], Role::Plain, None);
    }
}

/// Whether it can change without losing anything that was asked for.
fn is_open(&Selected { attribute, role, source, .. }: &Selected) -> bool {
    match attribute.aspect {
        _ if source.is_none() => true,
        _ if attribute.is_named() => false,
        Aspect::Cloth | Aspect::Trim => true,
        // An "angry" face is a guess, but it is all that shows the word.
        Aspect::Face => attribute.is_guessed() && role.is_being(),
        _ if attribute.is_guessed() => true,
        Aspect::Special => role.is_being(),
        Aspect::Weapon => weapons::variant(attribute).is_natural(),
        Aspect::Headwear => role.is_being() && looks::is_hair(Headwear::ALL[usize::from(attribute.value)]),
        _ => false,
    }
}

/// Every other variation is another picture of the same kind, if there is one.
pub fn picture<'a>(catalogue: &'a Catalogue, plain: &'a Pictured, variation: u32) -> &'a Pictured {
    let kinds = if variation > 0 && variation.is_multiple_of(2) { catalogue.kinds_of(plain) } else { Vec::new() };
    (variation as usize / 2).checked_rem(kinds.len()).map_or(plain, |at| kinds[at])
}
