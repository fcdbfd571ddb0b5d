//! Passes over a measure or a container, so that a "bar of soap" is soap.

use super::Term;
use super::endings::{PLURAL, stems};
use crate::attribute::Aspect;
use crate::lexicon::{Lexicon, Sense};

const MEASURES: &str = "bag ball bar barrel basket block book bottle bowl box bucket bundle can carton case chunk clove \
    container crate cube cup deck flock glass handful head heap herd jar jug loaf lump mug pack package packet pile pint \
    pitcher plate pot roll sack scoop set sheet slab spool stack stick strip swarm tin tray tub tube wedge wheel";

/// Joins each such word and its "of" into one filler.
pub fn pass_over<'a>(lexicon: Lexicon<'a>, terms: &mut Vec<Term<'a>>) {
    for at in (0..terms.len()).rev() {
        if let [measure, of, rest @ ..] = &terms[at..]
            && of.text == "of"
            && is_measure(&measure.text)
            && rest.iter().take_while(|term| !term.is_grammar()).any(|term| term.is(is_contents))
        {
            let of = terms.remove(at + 1);
            let measure = &mut terms[at];
            measure.text += " of";
            measure.span.end = measure.span.end.max(of.span.end);
            measure.sense = lexicon.listed("pieceof");
        }
    }
}

fn is_measure(word: &str) -> bool {
    let singulars = stems(word, PLURAL);
    MEASURES.split(' ').any(|measure| measure == word || singulars.iter().any(|singular| singular == measure))
}

/// A "book of fire" is a book with an element.
fn is_contents(sense: &Sense) -> bool {
    sense.picture.is_some() && (sense.role.is_being() || !sense.names(Aspect::Element))
}
