//! Splits a prompt into the phrase that names the fighter and the clauses after it, and says how each term is meant.

use super::Term;
use super::subject::{Cast, cast};
use crate::attribute::{Aspect, Clause, Role, Trade};
use crate::lexicon::Sense;

/// After a noun, each of these ends the phrase that it heads.
const PREPOSITIONS: &str = "of from made at under inside into for by behind near to like as a an";
const COPULAS: &str = "is am are was as like into";

/// How a term is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// "Cat" or "hammer", as what the fighter is.
    Species,
    /// "Wizard", "zombie".
    Figure,
    /// "Angry", "who heals", "with a hat": it gives all that it has.
    Whole,
    /// "Without a hat".
    Negated,
    /// "With octopus arms".
    Part(Aspect),
    /// "With a saxophone".
    Held,
    /// "Who throws bananas" or "summons bees".
    Thrown,
    /// "Cheese dragon", "riding a horse": a being that the fighter is not.
    Mentioned,
    /// "With a giant red hammer", where the fighter is neither giant nor red. It holds the noun's position.
    Describes(usize),
}

pub struct Syntax<'a> {
    pub cast: Cast<'a>,
    /// One for each term.
    pub usages: Vec<Usage>,
    /// How many terms come before the first clause.
    pub phrase_length: usize,
}

/// May reorder the terms.
pub fn parse<'a>(terms: &mut [Term<'a>]) -> Syntax<'a> {
    put_subject_first(terms);
    let (clauses, negated) = (clauses(terms), negations(terms));
    let phrase_length = clauses.iter().take_while(|clause| clause.is_none()).count();
    let cast = cast(terms, &naming_terms(terms, &clauses, &negated));
    let mut usages: Vec<Usage> = (0..terms.len())
        .map(|at| match terms[at].sense {
            _ if negated[at] => Usage::Negated,
            _ if cast.species == Some(at) => Usage::Species,
            _ if cast.wares == Some(at) => Usage::Held,
            _ if cast.figures.contains(&at) => Usage::Figure,
            Some(sense) => {
                usage_in(clauses[at], &terms[at], &sense, terms.get(at + 1).filter(|next| !next.follows_comma))
            }
            None => Usage::Whole,
        })
        .collect();
    for at in 0..terms.len() {
        let is_fighter = |noun: &usize| matches!(usages[*noun], Usage::Species | Usage::Figure);
        // In a "red pizza chef" the chef is red, and in a "red hat wizard" only the hat.
        let is_apart = |noun: &usize| clauses[*noun].is_some() || terms[*noun].is(Sense::is_gear);
        if usages[at] == Usage::Whole
            && let Some(noun) = described_noun(terms, &usages, at).filter(|noun| !is_fighter(noun)).filter(is_apart)
        {
            usages[at] = Usage::Describes(noun);
        }
    }
    Syntax { cast, usages, phrase_length }
}

/// A "sword wielding cat" is a "cat wielding sword".
fn put_subject_first(terms: &mut [Term]) {
    let Some(link) = terms.iter().position(|term| term.role() == Role::Link) else { return };
    let (object, rest) = (&terms[..link], &terms[link + 1..]);
    let length = rest.iter().take_while(|term| !term.is_grammar()).count();
    let is_one_creature = |term: &Term| term.role().is_alive() && !term.text.ends_with('s');
    if terms[link].text.ends_with("ing")
        && object.last().is_some_and(|term| term.is(Sense::is_noun))
        && !object.iter().any(|term| term.role().is_alive())
        && rest[..length].last().is_some_and(is_one_creature)
    {
        terms[..=link].rotate_right(1);
        terms[..=link + length].rotate_right(length);
    }
}

/// The clause that each term is in, or `None` before the first.
fn clauses(terms: &[Term]) -> Vec<Option<Clause>> {
    let (mut clause, mut has_noun, mut clauses) = (None, false, Vec::new());
    for (at, term) in terms.iter().enumerate() {
        let follows_being = at > 0 && terms[at - 1].role().is_being();
        let is_verb = follows_being && (term.sense.is_none() || term.role() == Role::Action) && is_verb_form(term);
        clause = match term.sense.and_then(|sense| sense.value(Aspect::Clause, Clause::ALL)) {
            Some(own) => Some(own),
            None if term.is_one_of(COPULAS) && has_noun => Some(Clause::Is),
            None if clause.is_none() && has_noun && term.is_one_of(PREPOSITIONS) && terms[at - 1].text != "and" => {
                Some(Clause::Mentions)
            }
            None if clause.is_none() && (is_verb || has_noun && term.role() == Role::Negation) => {
                Some(Clause::Mentions)
            }
            // In "who turns people into frogs", the verb ends what "who" began.
            None if clause == Some(Clause::Is)
                && (term.role() == Role::Action || is_verb_form(term) && !term.is(Sense::is_noun)) =>
            {
                Some(Clause::Mentions)
            }
            None => clause,
        };
        has_noun |= term.is(Sense::is_noun);
        clauses.push(clause);
    }
    clauses
}

fn is_verb_form(term: &Term) -> bool {
    term.role() != Role::Quality
        && term.text.split(' ').next().is_some_and(|word| word.ends_with("ing") || word.ends_with('s'))
}

fn negations(terms: &[Term]) -> Vec<bool> {
    let (mut is_negated, mut negated) = (false, Vec::new());
    for (at, term) in terms.iter().enumerate() {
        negated.push(is_negated);
        let goes_on = match term.role() {
            Role::Filler | Role::Link => true,
            Role::Quality => terms.get(at + 1).is_some_and(|next| next.role() == Role::Gear),
            _ => false,
        };
        is_negated = term.role() == Role::Negation || is_negated && goes_on;
    }
    negated
}

/// The positions of the terms that say what the fighter is.
fn naming_terms(terms: &[Term], clauses: &[Option<Clause>], negated: &[bool]) -> Vec<usize> {
    let mut naming: Vec<usize> = (0..terms.len()).filter(|&at| clauses[at].is_none() && !negated[at]).collect();
    for (at, clause) in clauses.iter().enumerate().filter(|&(at, _)| !negated[at]) {
        let (Some(clause), Some(sense)) = (clause, terms[at].sense) else { continue };
        let has = |test: fn(&Sense) -> bool| naming.iter().any(|&named| terms[named].is(test));
        let is_last_noun =
            !terms.get(at + 1).is_some_and(|next| next.is(|next| next.is_gear() || next.role.is_being()));
        let has_trade = has(|sense| sense.is_figure() && sense.trade() != Trade::Anyone);
        let has_species = has(|sense| sense.picture.is_some());
        let names_fighter = match clause {
            Clause::Throws | Clause::Summons => false,
            // "With a sword, a ninja".
            _ if !has(|sense| sense.is_noun()) => {
                sense.role.is_alive() || sense.role == Role::Thing && *clause != Clause::Holds
            }
            // "A cat who is a wizard", "a dog in a pirate costume".
            Clause::Is | Clause::Wears if sense.is_figure() => !has_trade,
            Clause::Is => sense.role.is_being() && !has_species && terms[at - 1].is_one_of("a an"),
            _ => false,
        };
        if names_fighter && is_last_noun {
            naming.push(at);
        }
    }
    naming
}

/// For a term that is not the fighter itself.
fn usage_in(clause: Option<Clause>, term: &Term, sense: &Sense, next: Option<&Term>) -> Usage {
    let next = next.and_then(|next| next.sense);
    let part = next.and_then(|next| next.value(Aspect::Part, Aspect::ALL));
    let is_last_noun =
        !next.is_some_and(|next| next.role == Role::Gear || next.role.is_being() || next.picture.is_some());
    let is_clothing = sense.is_gear() && !sense.has(Aspect::Weapon);
    match clause {
        Some(_) if let Some(part) = part.filter(|_| sense.role.is_being()) => Usage::Part(part),
        Some(Clause::Throws | Clause::Summons)
            if is_last_noun && (sense.role.is_being() || sense.picture.is_some()) =>
        {
            Usage::Thrown
        }
        _ if is_clothing => Usage::Whole,
        None | Some(Clause::Holds) if sense.is_gear() => Usage::Held,
        Some(Clause::Holds) if is_last_noun && is_portable(term, sense) => Usage::Held,
        _ if sense.role.is_being() => Usage::Mentioned,
        _ => Usage::Whole,
    }
}

/// A wizard "with fire" or "with stars" holds nothing, and a cat "with a candle" does.
fn is_portable(term: &Term, sense: &Sense) -> bool {
    match sense.role {
        Role::Creature | Role::Thing => sense.picture.is_some(),
        Role::Quality => sense.is_object() && term.text == sense.word,
        _ => false,
    }
}

/// The noun that the quality at `at` comes before.
fn described_noun(terms: &[Term], usages: &[Usage], at: usize) -> Option<usize> {
    if terms[at].role() != Role::Quality {
        return None;
    }
    let is_adjective = |at: usize| {
        terms[at].role() == Role::Quality && usages[at] == Usage::Whole
            || terms[at].sense.is_none()
            || terms[at].is_one_of("and very")
    };
    let first = (at + 1..terms.len()).find(|&next| !is_adjective(next)).filter(|&next| !terms[next].is_grammar())?;
    // In "a red dragon tail" the colour is the tail's.
    let is_part_of_next = matches!(usages[first], Usage::Mentioned | Usage::Part(_))
        && terms.get(first + 1).is_some_and(|next| next.is(Sense::is_gear) && !next.follows_comma);
    Some(first + usize::from(is_part_of_next))
        .filter(|&noun| terms[noun].role() != Role::Action || usages[noun] == Usage::Thrown)
}
