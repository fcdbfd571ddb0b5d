//! The codes of stages.

use glam::Vec2;
use proptest::collection::vec;

use super::*;
use crate::{Piece, Theme};

fn any_stage() -> impl Strategy<Value = Stage> {
    let length = |most: f32| prop_oneof![20 => -most..most, 1 => prop::num::f32::ANY];
    let piece = (length(700.0), length(900.0), length(500.0), length(200.0), any::<bool>()).prop_map(
        |(left, top, width, height, solid)| Piece { left, right: left + width, top, bottom: top + height, solid },
    );
    let spawn = || (length(700.0), length(700.0)).prop_map(Vec2::from);
    ("\\PC{0,40}", vec(piece, 0..40), [spawn(), spawn()]).prop_map(|(name, pieces, spawns)| {
        let mut stage = Stage::from_layout(BuiltInLayout::Anvil, Theme::AuroraRing);
        stage.set_name(&name);
        stage.set_pieces(&pieces);
        PlayerId::PAIR.into_iter().for_each(|player| stage.set_spawn(player, spawns[player]));
        stage
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_stage_survives_its_code(stage in any_stage()) {
        let item = Item::Stage(stage);
        prop_assert_eq!(Item::from_code(&item.code()), Ok(item));
    }

    #[test]
    fn a_forged_code_is_refused_or_is_flawed_or_plays(changes in vec(any::<(prop::sample::Index, u8)>(), 1..3)) {
        match Item::from_code(&forged(&Item::Stage(Stage::from_layout(BuiltInLayout::Citadel, Theme::Ruins)), &changes)) {
            Ok(Item::Stage(stage)) => {
                let design = Design::of(Character::Rook);
                stage.layout().into_iter().for_each(|layout| play_out(Match::new(Setup::forge([&design; 2], layout, 1)), |_| {}));
            }
            other => prop_assert!(matches!(other, Err(Refusal::OutOfBounds(_)))),
        }
    }
}

#[test]
fn the_largest_stage_leaves_a_hundred_characters_for_an_address_in_a_link_of_500() {
    let mut stage = Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins);
    stage.set_name(&"🔥".repeat(99));
    stage.set_pieces(&[Piece::block(0.0, 100.0, 300.0, 400.0); 99]);
    assert!((300..=400).contains(&Item::Stage(stage).code().len()));
}
