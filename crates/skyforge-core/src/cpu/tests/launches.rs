//! Launches, ledges, edge guarding and perches.

use std::collections::BTreeSet;

use super::*;
use crate::sim::tests::Scene;
use crate::{Action, Button};

const FLOOR: f32 = 560.0;
const EDGE: f32 = 500.0;
const SEEDS: u64 = 40;

fn on_anvil() -> Scene {
    Scene::from_setup(setup(Character::Vanta, BuiltInLayout::Anvil))
}

/// Plays P1 for up to five seconds against a CPU, or a foe who presses nothing. Returns whether `done` came true.
fn play(scene: &mut Scene, level: Level, seed: u64, foe: Option<Level>, mut done: impl FnMut(&Scene) -> bool) -> bool {
    let mut cpu = Cpu::new(&scene.fight, One, level, seed);
    let mut foe = foe.map(|level| Cpu::new(&scene.fight, Two, level, seed));
    (0..300).any(|_| {
        let input = cpu.input(&scene.fight);
        let held = foe.as_mut().map_or(Input::NONE, |foe| foe.input(&scene.fight));
        done(scene.both(1, input, held))
    })
}

/// `victim` has just been sent flying from near the right edge by the other's side Heavy.
fn launched(victim: PlayerId, health: f32, x: f32) -> Scene {
    let (mut scene, attacker) = (on_anvil(), if victim == One { Two } else { One });
    scene.place(victim, x, FLOOR).place(attacker, x - 70.0, FLOOR).edit(victim).health = health;
    let mut inputs = [Input::NONE; 4];
    inputs[attacker] = Input::HEAVY | Input::RIGHT;
    while !scene.of(victim).is_reeling() {
        scene.all(1, inputs);
    }
    scene
}

#[test]
fn each_level_survives_at_least_as_many_launches_as_the_one_below() {
    let survived = Level::ALL.map(|level| {
        let survives = |&seed: &u64| {
            let mut scene = launched(One, 45.0 + seed as f32 / 2.0, 400.0);
            play(&mut scene, level, seed, None, |scene| scene.one().grounded) && scene.one().stocks == 3
        };
        (0..SEEDS).filter(survives).count()
    });
    assert!(survived.is_sorted() && survived[0] < survived[4], "{survived:?}");
}

#[test]
fn it_comes_back_both_high_and_by_the_ledge() {
    let by_the_ledge = |&seed: &u64| {
        let mut scene = launched(One, 75.0, 440.0);
        assert!(play(&mut scene, Level::TOP, seed, None, |scene| scene.one().grounded));
        assert_eq!(scene.one().stocks, 3);
        scene.events.contains(&Event::LedgeCaught { player: One })
    };
    let low = (0..SEEDS).filter(by_the_ledge).count();
    assert!((8..=32).contains(&low), "{low}");
}

#[test]
fn it_leaves_a_guarded_ledge_in_four_ways_and_never_lingers() {
    let way_up = |seed| {
        let mut scene = on_anvil();
        scene.place(One, EDGE + 25.0, FLOOR + 20.0).place(Two, EDGE - 90.0, FLOOR);
        scene.until(Input::NONE, Input::NONE, |scene| scene.one().action == Action::Hanging);
        let caught = scene.fight.tick();
        play(&mut scene, Level::TOP, seed, None, |scene| scene.one().action != Action::Hanging);
        assert!(scene.fight.tick() - caught < 60);
        format!("{:?}, {}", scene.one().action, scene.one().grounded)
    };
    let ways: BTreeSet<String> = (0..SEEDS).map(way_up).collect();
    assert_eq!(ways.len(), 4, "{ways:?}");
}

#[test]
fn a_high_level_goes_out_after_a_launched_foe_and_gets_back() {
    let sorties = |level| {
        let goes_out = |&seed: &u64| {
            let (mut scene, mut went) = (launched(Two, 80.0 - seed as f32 / 2.0, 440.0), false);
            play(&mut scene, level, seed, Some(Level::ALL[2]), |scene| {
                went |= scene.one().position.x > EDGE + 30.0 && scene.one().last_attacker.is_none();
                scene.one().grounded && (went || scene.two().grounded)
            });
            assert_eq!(scene.one().stocks, 3);
            went
        };
        (0..SEEDS).filter(goes_out).count()
    };
    let (lowest, top) = (sorties(Level::ALL[0]), sorties(Level::TOP));
    assert!(lowest == 0 && top >= 10, "{lowest}, {top}");
}

#[test]
fn it_swings_heavy_more_often_at_a_hurt_foe_by_the_edge() {
    let heavies = |health, x: f32| {
        let mut scene = on_anvil();
        scene.place(One, x - 70.0, FLOOR).place(Two, x, FLOOR).edit(Two).health = health;
        scene.edit(One).cooldown_ticks[Button::Special as usize] = 100;
        let opening = |seed| Cpu::new(&scene.fight, One, Level::TOP, seed).input(&scene.fight);
        (0..200).map(opening).filter(|input| input.holds(Input::HEAVY)).count()
    };
    let counts = [heavies(100.0, 460.0), heavies(35.0, -300.0), heavies(35.0, 460.0)];
    assert!(counts[0] < counts[2] && counts[1] < counts[2], "{counts:?}");
}

#[test]
fn it_gets_to_a_perch_that_two_jumps_do_not_reach() {
    let floor = Piece::block(-500.0, 500.0, 640.0, 700.0);
    for perch in [Piece::platform(-80.0, 80.0, 240.0), Piece::block(200.0, 360.0, 260.0, 300.0)] {
        for &weapon in WeaponClass::ALL {
            let design = Design::of(Character::Vanta).with_weapon(weapon);
            let mut setup = Setup::forge([&design; 2], BuiltInLayout::Anvil, 1);
            setup.layout.pieces = vec![floor, perch];
            setup.layout.spawns = [Vec2::new(-300.0, floor.top), Vec2::new(perch.left + 80.0, perch.top)].into();
            let has_hit = run(&mut Match::new(setup), Level::TOP, 900, |fight| fight.fighter(Two).health < 100.0);
            assert!(has_hit, "{weapon:?} under {perch:?}");
        }
    }
}
