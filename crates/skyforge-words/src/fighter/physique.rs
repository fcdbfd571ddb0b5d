//! The fighter's body: its picture, plan and size, and whether it flies.

use skyforge_core::skin::{Back, Build};
use skyforge_core::{Draft, Plan};

use super::selection::Selection;
use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::lexicon::Pictured;
use crate::reading::Reading;

const USUAL_SIZE: usize = 100;

/// The rig's parts and colours must be filled in already.
pub fn fill(draft: &mut Draft, selection: &Selection, reading: &Reading, picture: Option<&Pictured>) {
    let dye = selection.get(Aspect::Flesh).map(|_| draft.skin.body.palette.flesh);
    if let Some(picture) = picture {
        picture.embody(draft);
        let body = &mut draft.skin.body;
        (body.pictures.is_dyed, body.palette.flesh) = (dye.is_some(), dye.unwrap_or(picture.color));
    }
    let size = stature(selection, reading) * selection.index(Aspect::Scale).unwrap_or(USUAL_SIZE) / USUAL_SIZE;
    draft.size = size.min(u8::MAX.into()) as u8;

    let is_grounded = selection.is_banned(Attribute::new(Aspect::Flight, Confidence::Named, 1));
    draft.flies = !is_grounded && (draft.flies || selection.get(Aspect::Flight).is_some());
    // A "flying bee" needs no second pair of wings.
    let is_implied = selection.get(Aspect::Back).is_some_and(|back| back.role == Role::Quality);
    if draft.plan == Plan::Flier && is_implied && draft.skin.body.back == Back::Wings {
        draft.skin.body.back = Back::None;
    }
}

/// Before any word makes it bigger or smaller, in per cent of the usual height.
fn stature(selection: &Selection, reading: &Reading) -> usize {
    let cast = &reading.cast;
    let is_of_species = |aspect| selection.get(aspect).is_some_and(|selected| selected.source == cast.species);
    let listed = selection.index(Aspect::Stature).filter(|_| cast.species.is_none() || is_of_species(Aspect::Stature));
    let pictured =
        cast.species.and_then(|at| reading.terms[at].sense?.picture).map(|picture| usize::from(picture.size));
    match pictured {
        _ if let Some(listed) = listed => listed,
        Some(size) if cast.picture.is_some() => size,
        // A mouse with a trade stands nearly as tall as a person.
        Some(size) => size.midpoint(USUAL_SIZE),
        None => match selection
            .get(Aspect::Build)
            .filter(|build| build.role.is_being())
            .map(|build| Build::ALL[usize::from(build.attribute.value)])
        {
            Some(Build::Small) => 80,
            Some(Build::Burly) => 110,
            Some(Build::Slab) => 125,
            _ => USUAL_SIZE,
        },
    }
}
