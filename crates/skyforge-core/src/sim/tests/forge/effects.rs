//! Each on-hit effect, put on a sword's neutral light, which deals 6.

use super::*;
use crate::EffectKind::{self, *};
use crate::{ShotKind, Status};

/// The hit has just landed.
fn struck(kind: EffectKind, strength: f32, ticks: u16) -> Scene {
    let mut setup = setup([Archetype::Sniper; 2], BuiltInLayout::Anvil);
    let hit = &mut setup.kits[One].light.ground[0].strike.as_mut().unwrap().hit;
    *hit = hit.with(kind, strength, ticks);
    let mut scene = facing(setup, 85.0);
    scene.edit(One).health = 50.0;
    scene.tap(LIGHT).until_hit();
    assert!(scene.events.contains(&Event::Afflicted { attacker: One, victim: Two, effect: kind }));
    scene
}

#[test]
fn burn_and_poison_take_health_each_second_and_wear_off() {
    for (kind, status) in [(Burn, Status::Burning), (Poison, Status::Poisoned)] {
        let mut scene = struck(kind, 3.0, 120);
        assert_eq!(scene.two().status_ticks(status), 120);
        assert_near(scene.wait(300).dealt(), 6.0 + 6.0, 0.01);
        assert_eq!(scene.two().status_ticks(status), 0);
    }
}

#[test]
fn slow_cuts_the_run_speed() {
    assert_eq!(struck(Slow, 0.5, 200).both(70, NONE, RIGHT).two().velocity.x, 3.0);
}

#[test]
fn freeze_holds_the_victim_in_place_until_it_ends_or_is_hit() {
    let mut scene = struck(Freeze, 0.0, 50);
    assert_eq!(scene.both(45, NONE, JUMP | RIGHT).two().position.to_array(), [85.0, FLOOR]);
    assert_eq!(scene.both(12, NONE, RIGHT).two().action, Action::Free);
    assert_eq!(struck(Freeze, 0.0, 50).wait(20).tap(DOWN | LIGHT).until_hit().two().action, Action::Hitstun);
}

#[test]
fn stun_dazes_on_the_spot() {
    let mut scene = struck(Stun, 0.0, 50);
    assert_eq!((scene.both(45, NONE, RIGHT).two().action, scene.gap()), (Action::Dazed, 85.0));
}

#[test]
fn chain_and_explode_hit_again_a_moment_later() {
    for (kind, shot) in [(Chain, ShotKind::Lightning), (Explode, ShotKind::Blast)] {
        let mut scene = struck(kind, 0.5, 10);
        assert_eq!(scene.fight.projectiles(One)[0].shot.kind, shot);
        assert_eq!((scene.wait(8).hits(), scene.wait(40).hits()), (1, 2), "{kind:?}");
        assert_near(scene.dealt(), 6.0 + 3.0, 0.5);
    }
}

#[test]
fn pull_brings_the_victim_closer() {
    assert!(struck(Pull, 1.0, 0).wait(30).gap() < 55.0);
}

#[test]
fn launch_sends_the_victim_higher() {
    assert_near(struck(Launch, 5.0, 0).two().velocity.y - struck(Launch, 0.0, 0).two().velocity.y, -5.0, 0.001);
}

#[test]
fn lifesteal_heals_the_attacker() {
    assert_eq!(struck(Lifesteal, 0.5, 0).one().health, 53.0);
}

#[test]
fn weaken_cuts_the_victims_damage() {
    let mut scene = struck(Weaken, 0.5, 200);
    assert_eq!(scene.wait(50).place(Two, 60.0, FLOOR).both(20, NONE, LIGHT).one().health, 47.0);
}

#[test]
fn swap_trades_places() {
    let scene = struck(Swap, 0.0, 0);
    assert_eq!((scene.one().position.x, scene.two().position.x, scene.one().facing), (85.0, 0.0, -1.0));
}
