use super::scene::*;

#[test]
fn fighters_start_at_their_sides_facing_each_other() {
    let scene = Scene::new(Vanta);
    for (fighter, x, facing) in [(scene.one(), -323.0, 1.0), (scene.two(), 323.0, -1.0)] {
        assert_eq!((fighter.position.x, fighter.position.y, fighter.facing), (x, GROUND, facing));
        assert_eq!((fighter.health, fighter.stocks, fighter.shield, fighter.grounded), (100.0, 3, 100.0, true));
    }
    assert_eq!((Fighter::WIDTH, Fighter::HEIGHT), (38.0, 52.0));
}

#[test]
fn the_arena_is_a_wide_ground_two_side_platforms_and_a_high_centre() {
    let setup = Setup::clash([Vanta, Rook], 0);
    let pieces: Vec<_> = setup.layout().pieces().iter().map(|p| (p.left + 640.0, p.right + 640.0, p.top)).collect();
    assert_eq!(pieces, [(80.0, 1200.0, 620.0), (200.0, 440.0, 475.0), (840.0, 1080.0, 475.0), (510.0, 770.0, 350.0)]);
}

#[test]
fn everyone_accelerates_to_the_same_run_speed_and_friction_stops_them() {
    for &character in Character::ALL {
        let mut scene = Scene::new(character);
        assert!(scene.tap(RIGHT).one().velocity.x < 2.0);
        assert_eq!(scene.hold(8, RIGHT).one().velocity.x, 6.0);
        let released_at = scene.one().position.x;
        assert_eq!(scene.wait(20).one().velocity.x, 0.0);
        assert_near(scene.one().position.x - released_at, 19.0, 2.0);
    }
}

#[test]
fn a_full_speed_turn_reverses_within_four_ticks() {
    let mut scene = Scene::new(Vanta);
    assert_eq!(scene.hold(20, RIGHT).tap(LEFT).one().facing, -1.0);
    assert!(scene.hold(3, LEFT).one().velocity.x < 0.0);
}

#[test]
fn even_a_tapped_jump_reaches_a_side_platform() {
    let mut scene = Scene::new(Vanta);
    scene.tap(JUMP).wait(60);
    assert_eq!((scene.one().position.y, scene.one().grounded), (475.0, true));
}

#[test]
fn a_held_jump_goes_higher_than_a_tapped_one() {
    let tapped = GROUND - Scene::duel(Vanta, 300.0).tap(JUMP).peak(40, NONE);
    let held = GROUND - Scene::duel(Vanta, 300.0).peak(40, JUMP);
    assert!(tapped > 150.0 && held > tapped + 25.0, "{tapped} and {held}");
}

#[test]
fn the_centre_platform_is_a_jump_from_a_side_one() {
    let mut scene = Scene::new(Vanta);
    scene.place(One, -230.0, 475.0).tap(JUMP | RIGHT).hold(34, RIGHT).wait(20);
    assert_eq!(scene.one().position.y, 350.0);
}

#[test]
fn there_is_no_second_jump() {
    let mut scene = Scene::duel(Vanta, 300.0);
    assert_eq!(scene.tap(JUMP).wait(10).tap(JUMP).wait(10).jumps(), 1);
}

#[test]
fn a_jump_still_works_for_six_ticks_after_an_edge() {
    for (late, jumps) in [(6, 1), (7, 0)] {
        let mut scene = Scene::new(Vanta);
        scene.place(One, -220.0, 475.0).until(RIGHT, NONE, |scene| !scene.one().grounded);
        assert_eq!(scene.wait(late - 1).tap(JUMP).jumps(), jumps, "{late} ticks late");
    }
}

#[test]
fn down_drops_through_a_raised_platform_but_not_the_ground() {
    let mut scene = Scene::new(Vanta);
    assert_eq!(scene.place(One, -300.0, 475.0).tap(DOWN).wait(30).one().position.y, GROUND);
    assert_eq!(scene.tap(DOWN).wait(30).one().position.y, GROUND);
}

#[test]
fn no_speed_tunnels_through_a_platform() {
    let mut setup = Setup::clash([Vanta, Rook], 0);
    setup.rules.physics.fastest_fall = 5000.0;
    let mut scene = Scene::from_setup(setup);
    scene.place(One, 0.0, 100.0).edit(One).velocity.y = 5000.0;
    assert_eq!(scene.wait(1).one().position.y, 350.0);
}

#[test]
fn the_walls_hold_fighters_in_and_the_pits_cost_a_stock() {
    for (input, wall) in [(LEFT, -621.0), (RIGHT, 621.0)] {
        let mut scene = Scene::new(Vanta);
        scene.until(input, NONE, |scene| scene.one().position.y > 720.0);
        assert_eq!((scene.one().position.x, scene.one().stocks), (wall, 3));
        assert_eq!(scene.hold(10, input).one().stocks, 2);
    }
}

#[test]
fn jump_alone_recovers_from_any_visible_depth_of_a_pit() {
    for depth in [625.0, 680.0, 730.0, 760.0] {
        let mut scene = Scene::new(Vanta);
        scene.place(One, -615.0, depth).edit(One).velocity.y = 15.0;
        assert!(scene.fight.can_jump_out_of_pit(One) && !scene.fight.can_jump_out_of_pit(Two));
        scene.tap(JUMP | RIGHT).until(RIGHT, NONE, |scene| scene.one().grounded);
        assert_eq!((scene.one().stocks, scene.moves(Button::Heavy)), (3, 1), "from {depth}");
    }
}

#[test]
fn nobody_leaves_by_the_top() {
    let mut scene = Scene::new(Vanta);
    scene.place(One, 0.0, 350.0).hold(18, JUMP).tap(DAMAGING_JUMP);
    assert_eq!(scene.peak(60, NONE), Fighter::HEIGHT);
    assert_eq!(scene.one().stocks, 3);
}

#[test]
fn fighters_on_the_same_spot_ease_apart_but_not_off_a_ledge_and_can_still_cross() {
    let mut scene = Scene::duel(Vanta, 0.0);
    assert!(scene.wait(20).two().position.x - scene.one().position.x >= 34.0);
    assert!(scene.hold(25, RIGHT).one().position.x > scene.two().position.x + 40.0);
    scene.wait(20).place(One, 545.0, GROUND).place(Two, 555.0, GROUND);
    assert!(scene.wait(60).two().grounded && scene.two().stocks == 3);
}
