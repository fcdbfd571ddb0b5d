use super::scene::*;
use crate::Weight;
use crate::sim::combat::hitstop_ticks;

fn health_after(character: Character, gap: f32, input: Input) -> f32 {
    Scene::duel(character, gap).tap(input).wait(40).two().health
}

#[test]
fn every_attack_deals_ten_once_after_its_wind_up_and_only_within_reach() {
    for &character in Character::ALL {
        let (windup, reaches) = match character.weight() {
            Weight::Light => (3, 56.0..68.0),
            Weight::Medium => (4, 68.0..77.0),
            Weight::Heavy => (6, 77.0..92.0),
        };
        let reach = Setup::clash([character; 2], 0).kit(One).light.ground[0].strike.unwrap().swing.reach;
        assert!(reaches.contains(&reach), "{character:?}");
        let mut scene = Scene::duel(character, 50.0);
        assert_eq!(scene.tap(ATTACK).until(NONE, NONE, |scene| scene.two().health < 100.0), windup);
        assert_eq!(scene.wait(60).two().health, 90.0);
        assert_eq!(health_after(character, reach + 19.0, ATTACK), 90.0, "{character:?}");
        assert_eq!(health_after(character, reach + 20.0, ATTACK), 100.0, "{character:?}");
    }
}

#[test]
fn an_attack_catches_an_overlapping_foe_but_not_one_behind() {
    for &character in Character::ALL {
        assert_eq!(health_after(character, 0.0, ATTACK), 90.0);
        assert_eq!(health_after(character, -37.0, ATTACK), 90.0);
        assert_eq!(health_after(character, -55.0, ATTACK), 100.0, "{character:?}");
    }
}

#[test]
fn no_attack_reaches_a_foe_on_the_platform_above() {
    for &character in Character::ALL {
        let mut scene = Scene::new(character);
        assert_eq!(scene.place(Two, -310.0, 475.0).tap(ATTACK).wait(30).two().health, 100.0);
    }
}

#[test]
fn a_hit_pushes_back_and_up_stuns_and_then_protects_for_longer() {
    let mut scene = Scene::duel(Vanta, 50.0);
    scene.tap(ATTACK).until(NONE, NONE, |scene| scene.two().action == Action::Hitstun);
    assert_eq!(scene.two().velocity.to_array(), [7.0, -5.0]);
    let stunned = scene.thaw(NONE, NONE).until(NONE, LEFT, |scene| scene.two().action == Action::Free);
    let protected = stunned + scene.until(NONE, NONE, |scene| !scene.two().is_invulnerable());
    assert_eq!((stunned, protected), (14, 22));
}

#[test]
fn an_invulnerable_fighter_takes_nothing() {
    let mut scene = Scene::duel(Vanta, 50.0);
    scene.edit(Two).invulnerable_ticks = 20;
    assert_eq!(scene.tap(ATTACK).wait(30).two().health, 100.0);
}

#[test]
fn hits_on_the_same_tick_both_land() {
    let mut scene = Scene::duel(Atlas, 60.0);
    scene.both(1, ATTACK, ATTACK).wait(10);
    assert_eq!((scene.one().health, scene.two().health), (90.0, 90.0));
}

#[test]
fn the_damaging_jump_launches_and_deals_fourteen_on_either_side() {
    assert!(GROUND - Scene::duel(Vanta, 300.0).tap(DAMAGING_JUMP).peak(40, NONE) > 145.0);
    for (gap, health) in [(70.0, 86.0), (-70.0, 86.0), (85.0, 100.0)] {
        assert_eq!(health_after(Vanta, gap, DAMAGING_JUMP), health, "at {gap}");
    }
}

#[test]
fn the_damaging_jump_works_once_in_the_air_until_landing() {
    let mut scene = Scene::new(Vanta);
    scene.place(One, -500.0, 300.0).tap(DAMAGING_JUMP).wait(64);
    assert!(!scene.one().grounded && scene.one().cooldown_ticks(Button::Heavy) == 0);
    assert_eq!(scene.tap(DAMAGING_JUMP).moves(Button::Heavy), 1);
    assert_eq!(scene.wait(60).tap(DAMAGING_JUMP).moves(Button::Heavy), 2);
}

#[test]
fn the_damaging_jump_has_a_cooldown_of_a_second() {
    for (wait, jumps) in [(51, 1), (59, 2)] {
        let mut scene = Scene::new(Vanta);
        assert_eq!(scene.tap(DAMAGING_JUMP).wait(wait).tap(DAMAGING_JUMP).wait(6).moves(Button::Heavy), jumps);
    }
}

#[test]
fn taking_damage_gives_the_damaging_jump_back_but_not_the_special() {
    let mut scene = Scene::duel(Pip, -300.0);
    scene.tap(SPECIAL).wait(30).tap(DAMAGING_JUMP).wait(20);
    let feet = scene.one().position;
    scene.place(Two, feet.x + 30.0, feet.y).both(1, NONE, ATTACK);
    scene.until(NONE, NONE, |scene| scene.one().action == Action::Hitstun);
    scene.until(NONE, NONE, |scene| scene.one().action == Action::Free);
    assert_eq!(scene.tap(DAMAGING_JUMP).moves(Button::Heavy), 2);
    assert!(scene.one().cooldown_ticks(Button::Special) > 100);
}

#[test]
fn landing_from_the_damaging_jump_lags_even_behind_a_shield() {
    for held in [NONE, SHIELD] {
        let mut scene = Scene::duel(Vanta, 300.0);
        scene.tap(DAMAGING_JUMP).wait(10).until(held, NONE, |scene| scene.one().grounded);
        assert_eq!(scene.until(held, NONE, |scene| scene.one().action != Action::LandingLag), 12);
    }
}

#[test]
fn hitstop_is_two_to_five_ticks_and_grows_with_damage_and_streaks() {
    assert_eq!([8.0, 10.0, 12.0, 14.0, 18.0].map(|damage| hitstop_ticks(damage, 1)), [2, 3, 3, 4, 5]);
    assert_eq!([1, 2, 3, 5, 255].map(|streak| hitstop_ticks(10.0, streak)), [3, 3, 4, 5, 5]);
    assert_eq!((hitstop_ticks(0.0, 1), hitstop_ticks(1e9, 255)), (2, 5));
}

#[test]
fn hitstop_freezes_both_fighters() {
    let mut scene = Scene::duel(Vanta, 50.0);
    scene.tap(ATTACK).until(NONE, NONE, |scene| scene.fight.hitstop_ticks() > 0);
    let frozen = (scene.one().action_ticks, scene.two().position);
    assert_eq!((scene.wait(3).one().action_ticks, scene.two().position), frozen);
    assert_ne!(scene.wait(1).two().position, frozen.1);
}

#[test]
fn a_streak_counts_quick_hits_and_ends_with_a_pause() {
    let mut scene = Scene::duel(Vanta, 50.0);
    for pause in [40, 40, 120, 40] {
        scene.place(Two, 50.0, GROUND).tap(ATTACK).wait(pause);
    }
    let streak = |event: &Event| if let Event::Hit { streak, .. } = event { Some(*streak) } else { None };
    assert_eq!(scene.events.iter().filter_map(streak).collect::<Vec<_>>(), [1, 2, 3, 1]);
}
