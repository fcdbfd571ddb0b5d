use super::*;

fn alone(layout: BuiltInLayout) -> Scene {
    Scene::from_setup(setup([Archetype::Sniper; 2], layout))
}

#[test]
fn a_tap_is_a_short_hop_and_the_air_jump_always_has_its_full_height() {
    let hop = FLOOR - alone(BuiltInLayout::Anvil).tap(JUMP).peak(40, NONE);
    let full = FLOOR - alone(BuiltInLayout::Anvil).peak(40, JUMP);
    let both = FLOOR - alone(BuiltInLayout::Anvil).hold(20, JUMP).wait(1).tap(JUMP).peak(40, NONE);
    assert!(hop < 80.0 && full > 140.0 && both > full * 1.9, "{hop}, {full}, {both}");
}

#[test]
fn down_falls_faster() {
    let [plain, fast] = [NONE, DOWN]
        .map(|held| alone(BuiltInLayout::Anvil).place(One, 0.0, 100.0).until(held, NONE, |scene| scene.one().grounded));
    assert!(fast * 3 < plain * 2, "{fast} and {plain}");
}

#[test]
fn down_drops_through_a_platform_unless_it_is_aiming_a_move() {
    assert_eq!(alone(BuiltInLayout::Summit).place(One, -200.0, 440.0).tap(DOWN).wait(40).one().position.y, 560.0);
    assert_eq!(
        alone(BuiltInLayout::Summit).place(One, -200.0, 440.0).hold(3, DOWN).hold(40, DOWN | LIGHT).one().position.y,
        440.0
    );
}

#[test]
fn a_wall_slows_the_fall_and_gives_three_jumps() {
    let mut scene = alone(BuiltInLayout::Chasm);
    scene.place(One, -520.0, 640.0).edit(One).air_jumps_used = 1;
    assert_eq!((scene.hold(12, RIGHT).one().wall(), scene.one().velocity.y), (Some(1.0), 3.0));
    for _ in 0..4 {
        scene.place(One, -516.0, 680.0).edit(One).velocity = Default::default();
        scene.hold(2, RIGHT).tap(RIGHT | JUMP);
    }
    assert_eq!(scene.jumps(), 3);
}

#[test]
fn a_block_stops_a_fighter_from_below() {
    let mut scene = alone(BuiltInLayout::Anvil);
    assert_eq!(scene.place(One, 0.0, 760.0).tap(JUMP).peak(15, NONE), 650.0 + Fighter::HEIGHT);
}

#[test]
fn each_dodge_avoids_a_blow_and_then_has_to_wait() {
    for (held, distance) in [(NONE, 0.0), (RIGHT, 140.0)] {
        let mut scene = duel(Archetype::Sniper, 60.0);
        scene.both(1, DODGE | held, LIGHT).wait(34);
        assert_eq!(scene.taken(), 0.0);
        assert_near(scene.one().position.x, distance, 20.0);
        assert_eq!(scene.tap(DODGE).wait(6).moves(Button::Defend), 1);
        assert_eq!(scene.wait(12).tap(DODGE).moves(Button::Defend), 2);
    }
}

#[test]
fn the_air_dodge_works_once_until_landing() {
    let mut scene = alone(BuiltInLayout::Anvil);
    scene.place(One, 0.0, -100.0).tap(DODGE).wait(54);
    assert_eq!((scene.one().grounded, scene.tap(DODGE).moves(Button::Defend)), (false, 1));
}

#[test]
fn every_weapon_gets_back_from_below_the_ledge_with_its_air_heavy() {
    for &weapon in WeaponClass::ALL {
        for (aim, y) in [(NONE, 640.0), (RIGHT, 640.0), (RIGHT | DOWN, 640.0), (RIGHT, 555.0)] {
            let mut scene =
                Scene::from_setup(Setup::forge([&design(weapon, Archetype::Sniper); 2], BuiltInLayout::Anvil, 1));
            scene.place(One, -575.0, y).edit(One).air_jumps_used = 1;
            scene.tap(HEAVY | aim).hold(70, RIGHT);
            assert_eq!((scene.one().stocks, scene.one().position.y), (3, FLOOR), "{weapon:?} {aim:?}");
        }
    }
}
