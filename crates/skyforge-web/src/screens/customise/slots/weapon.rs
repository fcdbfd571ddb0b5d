//! What the fighter strikes with, holds and throws.

use skyforge_core::skin::WeaponVariant;
use skyforge_core::{Draft, WeaponClass};

use super::{Choices, Face, PictureSlot, Slot};

pub const SLOTS: [Slot; 3] = [
    Slot::new("Weapon", WEAPONS).noting(|draft| draft.weapon.way_to_win().into()),
    Slot { picture: Some(HELD), ..Slot::new("Held", Choices::NONE) }
        .noting(|_| "It is drawn in place of the weapon, whose moves it keeps.".into()),
    Slot { picture: Some(THROWN), ..Slot::new("Thrown", Choices::NONE) }
        .noting(|_| "It shows if the weapon or the special shoots or summons.".into()),
];

const WEAPONS: Choices = Choices {
    count: WeaponVariant::ALL.len(),
    name: |index| variant(index).identifier(),
    face: |index| Face::Weapon(variant(index)),
    is_chosen: |draft, index| draft.skin.body.weapon.within(draft.weapon) == variant(index),
    choose: |draft, index| arm(draft, variant(index)),
};

const HELD: PictureSlot = PictureSlot {
    get: |draft| &draft.skin.body.pictures.held,
    set: |draft, picture, _| {
        // A natural weapon shows only as it strikes, and what is held should always show.
        if picture.is_some() && draft.skin.body.weapon.is_natural() {
            arm(draft, draft.weapon.usual_variant());
        }
        draft.skin.body.pictures.held = picture;
    },
};

const THROWN: PictureSlot = PictureSlot {
    get: |draft| &draft.skin.body.pictures.thrown,
    set: |draft, picture, _| draft.skin.body.pictures.thrown = picture,
};

/// The drawings of each class come together.
fn variant(index: usize) -> WeaponVariant {
    let of = |class| WeaponVariant::ALL.iter().copied().filter(move |variant| variant.class() == class);
    WeaponClass::ALL.iter().copied().flat_map(of).nth(index).unwrap_or(WeaponVariant::Blade)
}

/// A held picture would hide the new weapon, so it is put down.
fn arm(draft: &mut Draft, variant: WeaponVariant) {
    (draft.weapon, draft.skin.body.weapon, draft.skin.body.pictures.held) = (variant.class(), variant, None);
}
