//! The weapon that a picture gives, as the fighter's body or as what it holds.

use skyforge_core::skin::WeaponVariant;
use skyforge_core::{Plan, WeaponClass};

use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::lexicon::{Pictured, Sense};
use crate::reading::Usage;
use crate::rng::Rng;

/// In per cent of a person's height: a held thing of this size is swung like a hammer.
const HEAVY_SIZE: u8 = 100;
/// The ways in which any thing can fight with no weapon.
const UNARMED: [WeaponVariant; 5] =
    [WeaponVariant::BareHands, WeaponVariant::Bulk, WeaponVariant::Spin, WeaponVariant::Spit, WeaponVariant::Carapace];

pub fn offered(sense: &Sense, usage: Usage, rng: &mut Rng) -> Option<Attribute> {
    let (picture, listed) = (sense.picture?, sense.attribute(Aspect::Weapon));
    let (confidence, weapon) = match usage {
        // A hammer fights as one, but with its own body.
        Usage::Species if !sense.role.is_being() && listed.is_some_and(Attribute::is_named) => {
            (Confidence::Implied, as_itself(variant(listed?)))
        }
        Usage::Species => {
            picture.weapon.map_or_else(|| (Confidence::Guessed, unarmed(sense, rng)), |own| (Confidence::Implied, own))
        }
        Usage::Held if sense.role != Role::Gear => {
            (Confidence::Named, held(picture, listed.filter(|_| picture.role == Role::Thing)))
        }
        _ => return None,
    };
    Some(Attribute::new(Aspect::Weapon, confidence, weapon as u8))
}

/// The natural weapon of the same class, unless only an animal could have it.
fn as_itself(weapon: WeaponVariant) -> WeaponVariant {
    let is_alike = |natural: &WeaponVariant| natural.is_natural() && natural.class() == weapon.class();
    let natural = WeaponVariant::ALL.iter().copied().find(is_alike);
    match natural {
        Some(WeaponVariant::Paws) => WeaponVariant::BareHands,
        Some(WeaponVariant::Jaws | WeaponVariant::Tail | WeaponVariant::Tongue) | None => WeaponVariant::Spin,
        Some(natural) => natural,
    }
}

/// A stray fork or cannon would make a thing harder to name, so it fights with its body.
fn unarmed(sense: &Sense, rng: &mut Rng) -> WeaponVariant {
    let listed = sense.attribute(Aspect::Weapon).filter(|listed| !listed.is_guessed()).map(variant);
    let alike = UNARMED.into_iter().find(|unarmed| listed.is_some_and(|listed| listed.class() == unarmed.class()));
    match listed {
        Some(WeaponVariant::Needles) => WeaponVariant::Quills,
        _ => alike.unwrap_or_else(|| rng.pick(&UNARMED)),
    }
}

fn held(picture: &Pictured, listed: Option<Attribute>) -> WeaponVariant {
    // A fist is no way to hold a thing.
    let listed =
        listed.filter(|listed| !listed.is_guessed()).map(variant).filter(|listed| listed.class() != WeaponClass::Fists);
    listed.unwrap_or(match picture.plan {
        _ if picture.size >= HEAVY_SIZE => WeaponVariant::Hammer,
        Plan::Hopper => WeaponVariant::Ball,
        _ => WeaponVariant::Club,
    })
}

pub fn variant(attribute: Attribute) -> WeaponVariant {
    WeaponVariant::ALL[usize::from(attribute.value)]
}
