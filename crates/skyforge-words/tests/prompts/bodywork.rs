//! Wheels, materials, legs and coats.

use skyforge_core::Plan;
use skyforge_core::skin::{Face, Headwear, Legs, WeaponVariant};

use crate::{assert_subjects, body, forge, forged, named};

#[test]
fn a_rider_has_a_wheel_unless_its_picture_has_legs() {
    for prompt in ["knight riding a skateboard", "grandma driving a school bus", "toilet on a bike"] {
        assert_eq!((body(prompt).legs, forged(prompt).unused), (Legs::Wheel, vec![]), "{prompt}");
    }
    for prompt in ["knight riding a boat", "knight who fights a car", "cat riding a skateboard"] {
        assert_ne!(body(prompt).legs, Legs::Wheel, "{prompt}");
    }
}

#[test]
fn a_material_colours_flesh_and_clothes() {
    for (material, colour) in [("cheese", "yellow"), ("chocolate", "brown"), ("gold", "gold")] {
        let rgb = body(&format!("{colour} knight")).palette.primary;
        for who in ["knight", "dragon", "giraffe"] {
            let palette = body(&format!("{who} made of {material}")).palette;
            assert_eq!([palette.flesh, palette.primary], [rgb; 2], "{who} {material}");
        }
    }
    assert!(body("giraffe made out of broccoli").pictures.is_dyed);
    assert!(!body("giraffe with a sword made of cheese").pictures.is_dyed);
}

#[test]
fn legs_stand_a_fish_or_a_vehicle_up() {
    for prompt in ["fish with legs", "shark with legs", "car with legs"] {
        assert_eq!((forge(prompt).plan(), forged(prompt).unused), (Plan::Upright, vec![]), "{prompt}");
    }
    assert_eq!(
        ["dog with legs", "car without legs"].map(|prompt| forge(prompt).plan()),
        [Plan::FourLegged, Plan::Vehicle]
    );
}

#[test]
fn some_words_are_their_kin_in_another_colour() {
    for (prompt, picture, is_dyed) in
        [("red panda", "raccoon", true), ("black hole", "galaxy", true), ("raccoon", "raccoon", false)]
    {
        let pictures = body(prompt).pictures;
        assert_eq!((&*named(pictures.body), pictures.is_dyed), (picture, is_dyed));
    }
}

#[test]
fn beekeepers_dragons_and_kittehs_are_themselves() {
    let keeper = body("beekeeper");
    assert_eq!(
        (keeper.face, keeper.headwear, keeper.weapon),
        (Face::Visor, Headwear::StrawHat, WeaponVariant::BareHands)
    );
    assert_eq!(["dragon", "wyvern", "dragon without wings"].map(|prompt| forge(prompt).flies()), [true, true, false]);
    assert_subjects("kitteh=cat");
}
