//! Catching a ledge, and leaving it.

use glam::Vec2;

use super::*;
use crate::{Draft, Layout, Piece};

const EDGE: f32 = -500.0;

/// Player 1 falling past the Anvil's left ledge, with no jump left.
fn falling() -> Scene {
    let mut scene = duel(Archetype::Sniper, 200.0);
    scene.place(One, EDGE - 35.0, FLOOR - 10.0).edit(One).air_jumps_used = 1;
    scene
}

fn hanging() -> Scene {
    let mut scene = falling();
    scene.until_caught();
    scene
}

impl Scene {
    #[track_caller]
    fn until_caught(&mut self) -> &mut Self {
        assert!(self.until(NONE, NONE, |scene| scene.one().action == Action::Hanging) < 90);
        self
    }

    fn catches(&self) -> usize {
        self.count(|event| matches!(event, Event::LedgeCaught { .. }))
    }

    fn is_on_stage(&self) -> bool {
        self.one().grounded && self.one().position.y == FLOOR && self.one().stocks == 3
    }
}

#[test]
fn a_catch_faces_the_stage_gives_back_the_jump_and_protects() {
    let scene = hanging();
    let one = scene.one();
    assert_eq!((scene.catches(), one.facing, one.ledge().unwrap().corner), (1, 1.0, Vec2::new(EDGE, FLOOR)));
    assert!(one.has_air_jump() && one.is_invulnerable());
}

#[test]
fn nobody_catches_while_holding_down_or_away_or_rising_or_stunned() {
    assert_eq!([DOWN, LEFT].map(|held| falling().hold(30, held).catches()), [0, 0]);
    let mut stunned = falling();
    stunned.edit(One).begin(Action::Hitstun, 40);
    assert_eq!(stunned.wait(30).catches(), 0);
    let mut rising = duel(Archetype::Sniper, 200.0);
    rising.place(One, EDGE - 30.0, FLOOR + 70.0).hold(45, JUMP | RIGHT);
    assert!(rising.is_on_stage() && rising.catches() == 0);
}

#[test]
fn a_player_who_does_nothing_or_keeps_holding_inwards_ends_on_the_stage() {
    assert!(hanging().wait(135).is_on_stage());
    let mut holding = falling();
    assert!(holding.hold(45, RIGHT).is_on_stage() && holding.catches() == 1);
    assert!(hanging().tap(RIGHT).wait(18).is_on_stage());
}

#[test]
fn a_jump_from_the_ledge_goes_high_and_lands_on_the_stage() {
    let mut scene = hanging();
    assert!(scene.tap(JUMP).peak(40, NONE) < FLOOR - 140.0);
    assert!(scene.wait(30).is_on_stage());
}

#[test]
fn an_attack_from_the_ledge_hits_a_guard_and_gives_up_the_protection() {
    for button in [LIGHT, HEAVY] {
        let mut scene = hanging();
        scene.place(Two, EDGE + 80.0, FLOOR).tap(button).until(NONE, NONE, |scene| scene.one().grounded);
        assert!(!scene.one().is_invulnerable());
        assert_eq!(scene.wait(25).hits(), 1);
    }
}

#[test]
fn a_dodge_from_the_ledge_rolls_in() {
    assert!(hanging().tap(DODGE).wait(50).one().position.x > EDGE + 130.0);
}

#[test]
fn down_or_away_lets_go() {
    for held in [DOWN, LEFT] {
        let mut scene = hanging();
        scene.wait(8).tap(held).wait(12);
        assert_eq!((scene.one().action, scene.one().is_invulnerable(), scene.catches()), (Action::Free, false, 1));
    }
}

#[test]
fn only_the_first_catch_protects_and_the_fourth_fails_until_landing() {
    let mut scene = hanging();
    for _ in 0..2 {
        scene.wait(8).tap(DOWN).wait(10).tap(JUMP).until_caught();
        assert!(!scene.one().is_invulnerable());
    }
    scene.wait(8).tap(DOWN).wait(10).tap(JUMP).wait(50);
    assert_eq!(scene.catches(), 3);
    scene.place(One, 0.0, FLOOR - 20.0).wait(10).place(One, EDGE - 35.0, FLOOR).until_caught();
    assert!(scene.one().is_invulnerable());
}

#[test]
fn every_size_hangs_by_its_hands_where_a_guard_can_hit_it() {
    for size in [*Draft::SIZE.start(), 100, *Draft::SIZE.end()] {
        let sword = design(WeaponClass::Sword, Archetype::Sniper);
        let sized = Draft { size, ..sword.draft() }.repair();
        let mut scene = facing(Setup::forge([&sized, &sword], BuiltInLayout::Anvil, 1), EDGE + 25.0);
        scene.place(One, EDGE - 35.0, FLOOR).until_caught();
        assert!((5.0..20.0).contains(&(FLOOR - scene.one().hurtbox().min.y)), "{size}");
        assert_eq!(scene.both(1, NONE, DOWN | LIGHT).wait(32).taken(), 0.0);
        scene.both(1, NONE, DOWN | LIGHT).wait(8);
        assert_eq!((scene.one().action, scene.one().ledge()), (Action::Hitstun, None), "{size}");
    }
}

#[test]
fn a_ledge_saves_every_weapon_from_lower_than_its_air_heavy_can_clear() {
    for &weapon in WeaponClass::ALL {
        let mut scene = facing(Setup::forge([&design(weapon, Archetype::Sniper); 2], BuiltInLayout::Anvil, 1), 200.0);
        scene.place(One, EDGE - 35.0, FLOOR + 185.0).edit(One).air_jumps_used = 1;
        assert!(scene.tap(HEAVY).wait(190).is_on_stage(), "{weapon:?}");
    }
}

#[test]
fn a_ledge_holds_one_and_goes_to_the_nearer_or_the_more_hurt_whatever_their_seats() {
    for (winner, loser) in [(One, Two), (Two, One)] {
        for (further, health) in [(10.0, 100.0), (0.0, 50.0)] {
            let mut scene = duel(Archetype::Sniper, 200.0);
            scene.place(winner, EDGE - 30.0, FLOOR).place(loser, EDGE - 30.0 - further, FLOOR);
            scene.edit(winner).health = health;
            scene.wait(25);
            assert_eq!((scene.of(winner).action, scene.of(loser).action), (Action::Hanging, Action::Free));
        }
    }
}

#[test]
fn only_a_free_corner_over_a_drop_is_a_ledge() {
    let corners = |layout: Layout| layout.ledges().map(|ledge| ledge.corner.to_array()).collect::<Vec<_>>();
    assert_eq!(corners(BuiltInLayout::Citadel.layout()), [[-460.0, 580.0], [460.0, 580.0]]);
    assert_eq!(corners(BuiltInLayout::Crucible.layout()), [[500.0, 400.0], [-500.0, 400.0]]);
    assert_eq!(corners(BuiltInLayout::Chasm.layout()).len(), 4);
    let has_right_ledge_beside = |neighbour| {
        let pieces = vec![Piece::block(-100.0, 100.0, 500.0, 600.0), neighbour];
        corners(Layout { pieces, ..BuiltInLayout::Anvil.layout() }).contains(&[100.0, 500.0])
    };
    let neighbours = [
        Piece::platform(100.0, 200.0, 500.0),
        Piece::block(100.0, 200.0, 500.0, 600.0),
        Piece::block(130.0, 200.0, 480.0, 600.0),
        Piece::block(0.0, 100.0, 400.0, 500.0),
        Piece::block(0.0, 200.0, 420.0, 460.0),
        Piece::platform(50.0, 200.0, 700.0),
    ];
    assert_eq!(neighbours.map(has_right_ledge_beside), [false; 6]);
    assert!(has_right_ledge_beside(Piece::platform(50.0, 200.0, 470.0)));
}

#[test]
fn a_teleport_takes_a_fighter_off_its_ledge() {
    let mut scene = hanging();
    scene.edit(One).teleport(Vec2::new(0.0, FLOOR), &BuiltInLayout::Anvil.layout());
    assert!(scene.wait(2).is_on_stage());
}
