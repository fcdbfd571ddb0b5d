//! Only a launch crosses the top blast line.

use proptest::prelude::*;

use super::*;
use crate::sim::tests::properties::{holds, seeded};
use crate::{Piece, Stage, Theme};

/// Player 1 on the highest piece that the editor allows.
fn on_the_highest_perch(weapon: WeaponClass, archetype: Archetype) -> Scene {
    let (mut stage, top) = (Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins), Stage::TOP_LEFT.y);
    stage.set_pieces(&[Piece::block(-500.0, 500.0, top, top + 100.0)]);
    stage.set_spawn(One, [-100.0, top].into());
    stage.set_spawn(Two, [480.0, top].into());
    Scene::from_setup(Setup::forge([&design(weapon, archetype); 2], stage.layout().unwrap(), 1))
}

fn crossed_the_top(scene: &Scene) -> bool {
    scene.count(
        |event| matches!(event, Event::KnockedOut { victim: One, at, .. } if at.y < scene.fight.setup().bounds().top),
    ) > 0
}

#[test]
fn two_jumps_a_rising_heavy_and_the_special_stop_short_of_the_top() {
    for &weapon in WeaponClass::ALL {
        for &archetype in Archetype::ALL {
            let mut scene = on_the_highest_perch(weapon, archetype);
            let climb = [(20, JUMP), (1, NONE), (20, JUMP), (34, HEAVY), (60, SPECIAL)];
            let peak = climb.map(|(ticks, input)| scene.peak(ticks, input)).into_iter().fold(f32::MAX, f32::min);
            assert_eq!(peak, scene.fight.setup().bounds().top + Fighter::HEIGHT, "{weapon:?} {archetype:?}");
            assert!(!crossed_the_top(&scene));
        }
    }
}

#[test]
fn a_launch_still_crosses_the_top_even_after_its_stun() {
    for stun_left in [None, Some(1)] {
        let mut scene = on_the_highest_perch(WeaponClass::Hammer, Archetype::Sniper);
        scene.place(One, 430.0, Stage::TOP_LEFT.y).edit(One).health = 25.0;
        scene.both(1, NONE, HEAVY).until(NONE, NONE, |scene| scene.one().action == Action::Hitstun);
        if let Some(ticks) = stun_left {
            scene.edit(One).action_length = ticks;
        }
        assert!(crossed_the_top(scene.wait(40)));
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn nothing_that_a_fighter_presses_takes_it_over_the_top(inputs in holds()) {
        for (turn, &archetype) in Archetype::ALL.iter().cycle().take(35 * 12).enumerate() {
            let mut scene = on_the_highest_perch(WeaponClass::ALL[turn % WeaponClass::ALL.len()], archetype);
            scene.edit(Two).begin(Action::Defeated, 0);
            scene.edit(Two).invulnerable_ticks = u16::MAX;
            for &(ticks, [one, two]) in inputs.iter().cycle().skip(turn).take(60) {
                scene.hold(ticks as u32, Input::from_bits((one | two).bits() & !DOWN.bits()));
            }
            prop_assert!(!crossed_the_top(&scene), "{:?}", archetype);
        }
    }
}
