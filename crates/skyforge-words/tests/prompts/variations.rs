//! Other takes on the same words.

use proptest::prelude::*;
use skyforge_core::skin::{Back, Headwear, WeaponVariant};
use skyforge_core::{Archetype, Design, Element};

use crate::{GENERATOR, body, named, seeded};

fn varied(prompt: &str, variation: u32) -> Design {
    GENERATOR.forge(prompt, variation).unwrap().design
}

/// In how many ways two fighters differ while they stand still. Clothes don't count on a picture, which has none.
fn visible_differences(one: &Design, other: &Design) -> usize {
    let (mine, theirs) = (&one.skin().body, &other.skin().body);
    let is_rig = mine.pictures.body.is_none();
    let differences = [
        one.size() != other.size(),
        mine.pictures != theirs.pictures,
        mine.weapon != theirs.weapon,
        mine.headwear != theirs.headwear,
        mine.face != theirs.face,
        mine.back != theirs.back,
        mine.accessory != theirs.accessory,
        mine.part_colors != theirs.part_colors,
        mine.palette.glow != theirs.palette.glow,
        is_rig && mine.palette.primary != theirs.palette.primary,
        is_rig && mine.palette.secondary != theirs.palette.secondary,
    ];
    differences.into_iter().filter(|&differs| differs).count()
}

#[test]
fn each_variation_of_a_plain_prompt_looks_like_no_other() {
    for prompt in ["angry pizza", "fire ninja", "toilet", "dog", "pirate", "zorblax", "猫"] {
        let all: Vec<Design> = (0..7).map(|variation| varied(prompt, variation)).collect();
        for (index, one) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|other| visible_differences(one, other) >= 2), "{prompt} {index}");
        }
    }
}

#[test]
fn a_variation_keeps_all_that_was_asked_for() {
    let prompt = "giant blue ice toilet with a crown, wings and a red katana who heals";
    let plain = body(prompt);
    for variation in (1..30).chain([u32::MAX]) {
        let design = varied(prompt, variation);
        let body = design.skin().body.clone();
        assert_eq!(
            (design.element(), design.archetype(), design.size(), design.flies()),
            (Element::Ice, Archetype::Healer, 1.4, true)
        );
        assert_eq!((body.headwear, body.back, body.weapon), (Headwear::Crown, Back::Wings, WeaponVariant::Katana));
        assert_eq!((body.palette.flesh, body.part_colors.weapon), (plain.palette.flesh, plain.part_colors.weapon));
        assert_eq!((&*named(body.pictures.body), design.name()), ("toilet", varied(prompt, 0).name()));

        let pirate = varied("pirate who throws bees", variation);
        assert_eq!(
            (pirate.skin().body.headwear, &*named(pirate.skin().body.pictures.thrown.clone())),
            (Headwear::Tricorn, "bee")
        );
        assert!(pirate.kit().special().volley.is_some());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_variation_looks_different_from_the_next(seed: u64, variation in 0..40u32) {
        let prompt = GENERATOR.surprise(seed);
        prop_assert!(visible_differences(&varied(&prompt, variation), &varied(&prompt, variation + 1)) >= 2, "{prompt}");
    }
}
