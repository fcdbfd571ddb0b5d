//! Decides who the fighter is: which nouns make it up, and whether a picture or the rig draws it.

use super::Term;
use crate::attribute::{Aspect, Role, Trade};
use crate::lexicon::{Origin, Pictured, Sense};

/// The pictured creatures that the rig has a true head for, and so can dress for a trade from top to toe.
const RIG_SPECIES: &str = "cat black-cat tiger lion dog wolf fox bear polar-bear panda rabbit mouse rat pig bull cow horse \
    unicorn sheep elephant monkey gorilla owl duck chicken bird frog crocodile shark octopus dragon snowman";
/// The pictures that the rig, with its wings, outdoes. Only a word that the catalogue alone has asks for one.
const WINGED_RIG: &str = "dragon wyvern";
/// The "man" of one of these sells it, where a "banana man" is a banana.
const SOLD: &str = "ice-cream milk";

/// Each number is the position of a term.
#[derive(Default)]
pub struct Cast<'a> {
    /// The creature or thing that the fighter is.
    pub species: Option<usize>,
    /// The trades and humanoid monsters that it is as well, or instead.
    pub figures: Vec<usize>,
    /// The small thing that it works with, and so holds: the pizza of a "pizza chef".
    pub wares: Option<usize>,
    /// The body, unless the rig draws it.
    pub picture: Option<&'a Pictured>,
    /// What it is chiefly known as. `None` leaves the body to chance.
    pub subject: Option<usize>,
}

/// `phrase` holds the positions of the terms that say what the fighter is.
pub fn cast<'a>(terms: &[Term<'a>], phrase: &[usize]) -> Cast<'a> {
    let senses: Vec<(usize, Sense)> = phrase.iter().filter_map(|&at| Some((at, terms[at].sense?))).collect();
    let figures: Vec<(usize, Sense)> = senses.iter().copied().filter(|(_, sense)| sense.is_figure()).collect();
    let is_worked_with =
        |at: usize, sense: &Sense| figures.iter().any(|(figure, trade)| *figure > at && works_with(trade, sense));
    let noun = last_noun(&senses);
    let species = noun.filter(|(at, sense)| !is_worked_with(*at, sense));
    let wares = noun.filter(|(_, sense)| species.is_none() && sense.is_small_thing());

    // A "cat girl" stands upright, and a "baby cat" doesn't.
    let dresses_up = |at: usize| figures.iter().any(|(figure, sense)| sense.trade() != Trade::Anyone || *figure > at);
    let is_rig = |at: usize, sense: &Sense, picture: &Pictured| {
        dresses_up(at) && picture.is_among(RIG_SPECIES)
            || sense.origin != Origin::Catalogue && picture.is_among(WINGED_RIG)
    };
    let picture = species.and_then(|(at, sense)| sense.picture.filter(|picture| !is_rig(at, &sense, picture)));
    let telling = |wanted: fn(&Sense) -> bool| figures.iter().rfind(|(_, sense)| wanted(sense));
    let figure = telling(|sense| sense.role == Role::Creature)
        .or_else(|| telling(|sense| sense.trade() != Trade::Anyone))
        .or(figures.last());
    Cast {
        species: species.map(|(at, _)| at),
        figures: figures.iter().map(|(at, _)| *at).collect(),
        wares: wares.map(|(at, _)| at),
        picture,
        subject: species.as_ref().or(figure).map(|(at, _)| *at),
    }
}

/// In English the last noun says what a thing is, so a "cat fish" is a fish. Figures are left out.
fn last_noun<'a>(senses: &[(usize, Sense<'a>)]) -> Option<(usize, Sense<'a>)> {
    let has = |test: fn(&Sense) -> bool| senses.iter().any(|(_, sense)| test(sense));
    let (has_being, has_life) = (has(|sense| sense.role.is_being()), has(|sense| sense.role.is_alive()));
    let is_outfit =
        senses.iter().filter(|(_, sense)| sense.role == Role::Gear).count() > 1 && has(|sense| sense.word == "and");
    let last_being = senses.iter().rfind(|(_, sense)| sense.role.is_being()).map(|(at, _)| *at);
    let is_species = |&(at, sense): &(usize, Sense)| {
        let is_head = last_being.is_none_or(|being| at > being);
        match sense.role {
            // A "turban ninja" wears it.
            Role::Creature | Role::Thing => !sense.is_figure() && (!sense.is_gear() || last_being == Some(at)),
            // A "pirate volcano" is a volcano, and a "ninja, orange" is no fruit.
            Role::Quality if has_being => is_head && sense.is_object(),
            Role::Quality => sense.is_noun() && !is_outfit,
            Role::Gear | Role::Action => {
                is_head && sense.is_noun() && !has_life && !is_outfit && !(has_being && sense.has(Aspect::Part))
            }
            _ => false,
        }
    };
    senses.iter().copied().rfind(is_species)
}

/// Whether the noun before a trade is only what it deals with, as in "bus driver".
fn works_with(trade: &Sense, noun: &Sense) -> bool {
    match trade.trade() {
        Trade::Costume => false,
        Trade::Anyone => noun.picture.is_some_and(|picture| picture.is_among(SOLD)),
        Trade::Job => noun.role == Role::Thing,
        Trade::Handler => true,
    }
}
