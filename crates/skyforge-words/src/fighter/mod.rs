//! Makes a fighter of what a prompt says. Each term `offers` attributes to a `selection`, `chance` and the `variation`
//! settle the rest, and `physique`, `gameplay`, `looks`, `props` and `name` fill in the draft.

mod bodywork;
mod chance;
mod clues;
mod gameplay;
mod looks;
mod name;
mod offers;
mod physique;
mod props;
mod selection;
mod variation;
mod weapons;

use skyforge_core::Draft;

pub use self::clues::Account;
pub use self::looks::imbue;
use crate::lexicon::Lexicon;
use crate::reading::Reading;
use crate::rng::Rng;

pub fn make(lexicon: Lexicon, reading: &Reading, variation: u32) -> (Draft, Account) {
    let mut rng = Rng::for_prompt(&reading.terms);
    let mut selection = offers::select(lexicon, reading, &mut rng);
    chance::settle(&mut selection, reading.cast.picture.is_some(), &mut rng);
    variation::apply(&mut selection, reading, variation);
    let picture = reading.cast.picture.map(|plain| variation::picture(&lexicon.english.catalogue, plain, variation));

    let mut draft = Draft::default();
    gameplay::fill(&mut draft, &mut selection, &mut rng);
    looks::fill(&mut draft, &selection, &reading.cast, &mut rng);
    physique::fill(&mut draft, &selection, reading, picture);
    props::fill(&mut draft, &selection, reading);
    draft.name = name::compose(reading, &selection, draft.archetype);
    let account = clues::account(reading, &selection, &draft);
    (draft, account)
}
