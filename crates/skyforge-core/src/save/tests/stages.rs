//! The codes of stages.

use glam::Vec2;
use proptest::collection::vec;

use super::*;
use crate::{Flaw, Piece, Theme};

fn any_stage() -> impl Strategy<Value = Stage> {
    let length = |most: f32| prop_oneof![20 => -most..most, 1 => prop::num::f32::ANY];
    let piece = (length(700.0), length(900.0), length(500.0), length(200.0), any::<bool>()).prop_map(
        |(left, top, width, height, solid)| Piece { left, right: left + width, top, bottom: top + height, solid },
    );
    let spawn = || (length(700.0), length(700.0)).prop_map(Vec2::from);
    ("\\PC{0,40}", vec(piece, 0..40), vec(spawn(), 2..=4)).prop_map(|(name, pieces, spawns)| {
        let mut stage = Stage::from_layout(BuiltInLayout::Anvil, Theme::AuroraRing);
        stage.set_name(&name);
        stage.set_pieces(&pieces);
        PlayerId::ALL.into_iter().zip(spawns).for_each(|(player, feet)| stage.set_spawn(player, feet));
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
    fn the_rule_gives_starts_that_would_pass_if_they_were_placed(mut stage in any_stage(), picks: [prop::sample::Index; 2]) {
        stage.set_pieces(&[stage.pieces(), &[Piece::platform(-200.0, 200.0, 700.0)]].concat());
        stage.set_later_spawns(None);
        for (player, pick) in PlayerId::PAIR.into_iter().zip(picks) {
            let ground = *pick.get(stage.pieces());
            stage.set_spawn(player, Vec2::new(ground.left + 20.0, ground.top));
        }
        if let Ok(layout) = stage.layout() {
            stage.set_spawn(PlayerId::Four, layout.spawns[PlayerId::Four]);
            let placed = stage.layout();
            let is_cramped = matches!(placed, Err(Flaw::SpawnsTogether(..)));
            prop_assert!(is_cramped || placed == Ok(layout), "{placed:?}");
        }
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
    stage.set_spawn(PlayerId::Four, Vec2::ZERO);
    assert!((300..=400).contains(&Item::Stage(stage).code().len()));
}

#[test]
fn a_stage_is_version_1_for_as_long_as_its_later_starts_are_left_to_the_rule() {
    let mut stage = Stage::from_layout(BuiltInLayout::Chasm, Theme::Ruins);
    let code = |stage: &Stage| Item::Stage(stage.clone()).code();
    stage.set_spawn(PlayerId::Two, Vec2::new(400.0, 560.0));
    let before = code(&stage);
    stage.set_spawn(PlayerId::Three, Vec2::new(0.0, 300.0));
    assert!(before.starts_with("stage1-") && code(&stage).starts_with("stage2-"));
    stage.set_later_spawns(None);
    assert_eq!(code(&stage), before);
}
