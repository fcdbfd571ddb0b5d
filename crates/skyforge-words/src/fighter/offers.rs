//! Settles which term gives what, by how it is meant.

use super::selection::Selection;
use super::{bodywork, chance, looks, weapons};
use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::lexicon::{Lexicon, Sense};
use crate::reading::{Reading, Usage};
use crate::rng::Rng;
use skyforge_core::Archetype;
use skyforge_core::skin::{Face, Headwear};

pub fn select(lexicon: Lexicon, reading: &Reading, rng: &mut Rng) -> Selection {
    let mut selection = Selection::default();
    for (_, sense, _) in reading.senses().filter(|(_, _, usage)| *usage == Usage::Negated) {
        // A cat who hates dogs keeps its tail.
        let is_shared = |attribute: &Attribute| sense.role.is_being() && attribute.aspect.is_look();
        selection
            .banned
            .extend(sense.attributes().filter(|attribute| !attribute.is_guessed() && !is_shared(attribute)));
    }
    let fighter = Fighter::of(reading);
    for (source, sense, usage) in reading.senses() {
        let role = match usage {
            Usage::Species if fighter.is_pictured && !sense.role.is_being() => Role::Thing,
            // The fairy has more say than the tooth.
            Usage::Mentioned if sense.role == Role::Thing => Role::Plain,
            _ => sense.role,
        };
        let own = sense.attributes().filter(|attribute| !attribute.aspect.is_about_reading());
        let given = own
            .filter_map(|attribute| as_meant(attribute, source, &sense, reading))
            .filter(|&attribute| fighter.takes(attribute, &sense, usage));
        for attribute in given.chain(weapons::offered(&sense, usage, rng)).chain(summoning(reading, source)) {
            selection.offer(place_tint(attribute, &selection), role, Some(source));
        }
    }
    bodywork::offer(&mut selection, reading);
    if selection.get(Aspect::Torso).is_none() && reading.cast.subject.is_none() {
        chance::add_somebody(lexicon, &mut selection, rng);
    }
    spread_tint(&mut selection, &fighter);
    selection
}

/// What the fighter is, as far as that limits what other words may give it.
struct Fighter<'a> {
    is_pictured: bool,
    /// Whether a being or a picture is its body, so that a quality is not.
    has_body: bool,
    /// Whether it is a creature or a thing.
    has_species: bool,
    is_creature: bool,
    species: Option<Sense<'a>>,
}

impl<'a> Fighter<'a> {
    fn of(reading: &Reading<'a>) -> Self {
        let is = |role| {
            reading
                .senses()
                .any(|(_, sense, usage)| sense.role == role && matches!(usage, Usage::Species | Usage::Figure))
        };
        let (is_pictured, is_creature) = (reading.cast.picture.is_some(), is(Role::Creature));
        let has_species = is_pictured || is_creature || is(Role::Thing);
        let species = reading.cast.species.and_then(|at| reading.terms[at].sense);
        Self { is_pictured, has_body: has_species || is(Role::Person), has_species, is_creature, species }
    }

    fn takes(&self, attribute: Attribute, sense: &Sense, usage: Usage) -> bool {
        let aspect = attribute.aspect;
        match usage {
            Usage::Species if aspect == Aspect::Weapon => sense.picture.is_none(),
            // A wisp of a tail or a wheel makes a picture hard to name, so only a trade or their name gives limbs.
            _ if self.is_pictured && matches!(aspect, Aspect::Arms | Aspect::Legs) => {
                usage == Usage::Figure || usage != Usage::Species && attribute.is_named()
            }
            // The picture has its own face, tail and colours.
            Usage::Species if self.is_pictured => !aspect.is_worn() && !matches!(aspect, Aspect::Flesh | Aspect::Tint),
            Usage::Species => true,
            // A "zombie toaster" is green, and a "witch toaster" is not.
            _ if self.is_pictured && aspect == Aspect::Flesh => attribute.is_named(),
            _ if self.has_body && sense.role == Role::Quality && is_own_body(attribute, sense, self.has_species) => {
                false
            }
            _ => !(self.has_species && hides_species(attribute)),
        }
    }
}

fn as_meant(attribute: Attribute, at: usize, sense: &Sense, reading: &Reading) -> Option<Attribute> {
    let (aspect, usage) = (attribute.aspect, reading.usages[at]);
    // A "cheese dragon" and a "knight riding a dragon" take on an element, but a "snowman with a carrot nose" doesn't.
    let lends_element = sense.role == Role::Creature || sense.role == Role::Thing && at < reading.phrase_length;
    let is_bodily = aspect.is_look() || aspect.is_physique();
    match usage {
        Usage::Species | Usage::Figure => Some(attribute),
        // The catalogue only likens a turban to a hat, but it was asked for all the same.
        Usage::Whole if sense.role == Role::Thing => {
            aspect.is_look().then_some(attribute.with_confidence(Confidence::Named))
        }
        Usage::Whole => Some(attribute),
        // The first of each list of parts is the plain one.
        Usage::Negated => (sense.role == Role::Gear && (aspect.is_worn() || aspect == Aspect::Torso))
            .then_some(Attribute::new(aspect, Confidence::Named, 0)),
        Usage::Part(part) => (aspect == part).then_some(attribute.with_confidence(Confidence::Named)),
        Usage::Describes(noun) if aspect == Aspect::Tint => {
            let dyed = reading.terms[noun].sense.and_then(|sense| dyed_by(&sense, reading.usages[noun]));
            Some(attribute.with_aspect(dyed?))
        }
        Usage::Describes(_) => (!is_bodily || aspect == Aspect::HairTint).then_some(attribute),
        Usage::Held if sense.role == Role::Gear => Some(attribute),
        Usage::Thrown if !sense.role.is_being() => (!is_bodily).then_some(attribute),
        _ if is_bodily || matches!(aspect, Aspect::Stat | Aspect::Weapon) => None,
        _ if aspect == Aspect::Element && (sense.is_gear() || usage == Usage::Mentioned && lends_element) => {
            Some(attribute)
        }
        Usage::Held | Usage::Thrown | Usage::Mentioned => Some(attribute.with_confidence(Confidence::Guessed)),
    }
}

/// The colour that is meant in "a red hat" or "a red sword".
fn dyed_by(noun: &Sense, usage: Usage) -> Option<Aspect> {
    let part = match usage {
        Usage::Held => return Some(Aspect::WeaponTint),
        Usage::Thrown => return Some(Aspect::Glow),
        Usage::Mentioned => return None,
        _ => noun.attributes().find(|attribute| attribute.is_named() || noun.role == Role::Thing),
    };
    noun.value(Aspect::Dyes, Aspect::ALL).or(Some(match part.map(|part| part.aspect) {
        Some(Aspect::Headwear) if part.is_some_and(is_hair) => Aspect::HairTint,
        Some(Aspect::Headwear) => Aspect::HeadwearTint,
        Some(Aspect::Back) => Aspect::BackTint,
        Some(Aspect::Accessory) => Aspect::AccessoryTint,
        Some(Aspect::Weapon) => Aspect::WeaponTint,
        Some(Aspect::Face | Aspect::Legs) => Aspect::Trim,
        _ => Aspect::Cloth,
    }))
}

/// "Summons" makes a clone of a creature, but sets down a thing and calls down the weather.
fn summoning(reading: &Reading, at: usize) -> Option<Attribute> {
    let link = reading.terms[..at].iter().rfind(|term| term.role() == Role::Link)?;
    let archetype = match reading.terms[at].role() {
        role if role.is_alive() => return None,
        Role::Thing | Role::Gear => Archetype::Turret,
        _ => Archetype::RainCaller,
    };
    let is_summoned = reading.usages[at] == Usage::Thrown && link.word().starts_with("summon");
    is_summoned.then_some(Attribute::new(Aspect::Special, Confidence::Named, archetype as u8))
}

/// The body that "fire" has when it is the fighter, and doesn't give to a "fire ninja".
fn is_own_body(attribute: Attribute, quality: &Sense, has_species: bool) -> bool {
    match attribute.aspect {
        Aspect::Flesh => !attribute.is_named(),
        Aspect::Face => attribute.is_guessed() && has_species && !quality.is_adjective(),
        Aspect::Tint => false,
        aspect => aspect.is_look() && attribute.is_guessed(),
    }
}

/// The hair and beard that a trade or an age guesses at.
fn hides_species(attribute: Attribute) -> bool {
    let is_whiskers = attribute.aspect == Aspect::Face
        && matches!(Face::ALL[usize::from(attribute.value)], Face::Bearded | Face::Moustache);
    attribute.is_guessed() && (is_whiskers || is_hair(attribute))
}

fn is_hair(attribute: Attribute) -> bool {
    attribute.aspect == Aspect::Headwear && looks::is_hair(Headwear::ALL[usize::from(attribute.value)])
}

/// The second colour of "red and blue" trims.
fn place_tint(attribute: Attribute, selection: &Selection) -> Attribute {
    let is_colour = |attribute: Attribute| attribute.aspect == Aspect::Tint && attribute.is_named();
    let is_second = is_colour(attribute) && selection.get(Aspect::Tint).is_some_and(|first| is_colour(first.attribute));
    if is_second { attribute.with_aspect(Aspect::Trim) } else { attribute }
}

/// An "ice dragon" is blue all over. An "ice banana" stays yellow, though a "blue banana" doesn't.
fn spread_tint(selection: &mut Selection, fighter: &Fighter) {
    let Some(tint) = selection.get(Aspect::Tint) else { return };
    selection.selected.retain(|selected| selected.attribute.aspect != Aspect::Tint);
    selection.offer(tint.attribute.with_aspect(Aspect::Cloth), Role::Quality, tint.source);
    let tints_flesh = if fighter.is_pictured {
        tint.attribute.is_named()
            || !tint.attribute.is_guessed()
                && fighter.species.is_some_and(|species| species.role == Role::Creature && species.has(Aspect::Dyes))
    } else {
        let has_hide = selection.get(Aspect::Head).is_some() && selection.get(Aspect::Flesh).is_some();
        has_hide && tint.attribute.is_named() || fighter.is_creature || !fighter.has_body
    };
    if tints_flesh {
        selection.offer(tint.attribute.with_aspect(Aspect::Flesh), Role::Quality, tint.source);
    }
}
