//! The rules that Clash leaves switched off.

use super::scene::*;
use crate::content::{Defence, Move, MoveSet, Rules};

fn with(change: impl FnOnce(&mut Rules)) -> Scene {
    let mut setup = Setup::clash([Vanta, Rook], 0);
    change(&mut setup.rules);
    let mut scene = Scene::from_setup(setup);
    scene.place(One, 0.0, GROUND).place(Two, 50.0, GROUND);
    scene
}

#[test]
fn a_dodge_replaces_the_shield() {
    let dodge = Move { invulnerable_ticks: 14, ..Move::timed(1, 14, 7) };
    let mut scene = with(|rules| rules.defence = Defence::Dodge(Box::new(MoveSet::always(dodge))));
    assert_eq!(scene.both(30, SHIELD, ATTACK).one().health, 100.0);
    assert_eq!(scene.tap(SHIELD).both(30, SHIELD, ATTACK).one().health, 90.0);
}

#[test]
fn air_jumps_are_counted_and_come_back_on_landing() {
    let mut scene = with(|rules| rules.physics.air_jumps = 1);
    assert_eq!(scene.tap(JUMP).wait(5).tap(JUMP).wait(5).tap(JUMP).wait(90).jumps(), 2);
    assert_eq!(scene.tap(JUMP).wait(5).tap(JUMP).jumps(), 4);
}

#[test]
fn without_walls_every_side_is_a_blast_line() {
    for velocity in [[-60.0, -9.0], [60.0, -9.0], [0.0, -60.0]] {
        let mut scene = with(|rules| rules.bounds.walled = false);
        scene.place(One, 0.0, 200.0).edit(One).velocity = velocity.into();
        assert_eq!(scene.wait(20).one().stocks, 2, "{velocity:?}");
    }
}

#[test]
fn launches_can_grow_as_health_falls() {
    let mut scene = with(|rules| rules.launch_growth = 2.0);
    scene.edit(Two).health = 60.0;
    scene.until(ATTACK, NONE, |scene| scene.two().health < 60.0);
    assert_eq!(scene.two().velocity.to_array(), [14.0, -10.0]);
}
