use super::scene::*;

const FORWARD: [Character; 10] = [Nyx, Pip, Kora, Juno, Fenn, Taro, Zeri, Echo, Vex, Sol];

fn cast(character: Character, gap: f32) -> Scene {
    let mut scene = Scene::duel(character, gap);
    scene.tap(SPECIAL).until(NONE, NONE, |scene| !scene.fight.projectiles(One).is_empty());
    scene
}

#[test]
fn every_special_waits_three_point_eight_seconds() {
    for &character in Character::ALL {
        let mut scene = Scene::duel(character, -500.0);
        scene.edit(Two).invulnerable_ticks = 999;
        assert_eq!(scene.tap(SPECIAL).wait(200).tap(SPECIAL).wait(26).moves(Button::Special), 1);
        assert_eq!(scene.tap(SPECIAL).moves(Button::Special), 2, "{character:?}");
        assert_eq!(scene.count(|event| *event == Event::SpecialReady { player: One }), 1);
    }
}

#[test]
fn a_dash_passes_through_the_foe_unhurt_and_harmless() {
    for character in [Vanta, Sable] {
        let mut scene = Scene::duel(character, 100.0);
        scene.both(1, SPECIAL, ATTACK).wait(60);
        assert_near(scene.one().position.x, 215.0, 10.0);
        assert_eq!((scene.one().health, scene.two().health), (100.0, 100.0));
        assert!(!scene.one().is_invulnerable());
    }
}

#[test]
fn a_dash_goes_the_way_the_fighter_faces() {
    assert!(Scene::duel(Vanta, 100.0).tap(SPECIAL | LEFT).wait(30).one().position.x < -190.0);
}

#[test]
fn a_dash_stops_at_a_ledge_from_any_distance() {
    for character in [Vanta, Sable] {
        for (edge, y) in [(560.0, GROUND), (440.0, 475.0)] {
            for distance in 0..230u8 {
                let mut scene = Scene::new(character);
                scene.place(One, edge - f32::from(distance), y).tap(SPECIAL).wait(60);
                assert_eq!((scene.one().position.y, scene.one().stocks), (y, 3), "{character:?} from {distance}");
            }
        }
    }
}

#[test]
fn a_dash_cancels_into_the_attack() {
    let mut scene = Scene::duel(Vanta, 160.0);
    assert_eq!(scene.tap(SPECIAL).wait(7).tap(ATTACK).wait(4).two().health, 90.0);
    assert!(!Scene::duel(Vanta, 400.0).tap(SPECIAL).wait(4).tap(ATTACK).one().is_invulnerable());
}

#[test]
fn a_shock_warns_then_deals_twelve_once_when_its_ring_arrives() {
    for character in [Rook, Atlas, Mako] {
        for gap in [-200.0, 200.0] {
            let mut scene = cast(character, gap);
            assert_eq!(scene.one().action_ticks, 18);
            scene.until(NONE, NONE, |scene| scene.two().health < 100.0);
            let ring = &scene.fight.projectiles(One)[0];
            assert_near(ring.radius_at(ring.age_ticks.into()), 200.0 - 19.0 + 4.0, 4.0);
            assert!((54..=66).contains(&ring.shot.life_ticks));
            assert_eq!(scene.wait(90).two().health, 88.0);
        }
    }
}

#[test]
fn a_shock_misses_the_airborne_and_the_distant() {
    assert_eq!(cast(Rook, 400.0).wait(90).two().health, 100.0);
    assert_eq!(cast(Rook, 150.0).wait(10).both(90, NONE, JUMP).two().health, 100.0);
}

#[test]
fn a_shock_cast_in_the_air_starts_on_the_floor() {
    let mut scene = Scene::duel(Rook, 400.0);
    scene.hold(1, JUMP | SPECIAL).wait(18);
    assert_eq!(scene.fight.projectiles(One)[0].position.y, GROUND);
}

#[test]
fn rain_is_five_shots_of_eight_across_the_top_that_warn_before_falling() {
    for character in [Mira, Luma] {
        for gap in [-540.0, 100.0, 540.0] {
            let mut scene = cast(character, gap);
            let shots = scene.wait(28).fight.projectiles(One);
            let mut xs: Vec<f32> = shots.iter().map(|shot| shot.position.x).collect();
            xs.sort_by(f32::total_cmp);
            assert!(xs.len() == 5 && xs[4] - xs[0] > 500.0 && xs[0] > -650.0 && xs[4] < 650.0, "{xs:?}");
            assert!(shots.iter().all(|shot| shot.damage() == 8.0 && shot.position.y == 0.0));
            assert!(scene.until(NONE, NONE, |scene| scene.two().health < 100.0) > 20);
            assert_eq!(scene.two().health, 92.0);
            assert!(scene.wait(90).fight.projectiles(One).is_empty());
        }
    }
}

#[test]
fn an_arcing_shot_is_large_rises_falls_and_deals_eighteen() {
    for character in [Brakk, Omen, Cinder] {
        let mut scene = cast(character, 380.0);
        assert!(scene.fight.projectiles(One)[0].velocity.y < 0.0);
        assert!(scene.fight.projectiles(One)[0].shot.radius >= 18.0);
        assert!(scene.wait(26).fight.projectiles(One)[0].velocity.y > 0.0);
        assert_eq!(scene.wait(60).two().health, 82.0, "{character:?}");
    }
}

#[test]
fn a_forward_shot_flies_level_deals_twelve_and_disappears() {
    for character in FORWARD {
        let mut scene = cast(character, 500.0);
        assert_eq!(scene.wait(10).fight.projectiles(One)[0].position.y, GROUND - 26.0);
        scene.until(NONE, NONE, |scene| scene.fight.projectiles(One).is_empty());
        assert_eq!((scene.one().health, scene.two().health), (100.0, 88.0));
    }
}

#[test]
fn a_shot_that_misses_expires() {
    for character in FORWARD {
        let mut scene = cast(character, -200.0);
        assert!(scene.wait(120).fight.projectiles(One).is_empty());
        assert_eq!(scene.count(|event| matches!(event, Event::ShotEnded { .. })), 1);
    }
}

#[test]
fn a_shock_on_a_platform_spares_a_foe_beneath_it() {
    let mut scene = Scene::new(Rook);
    assert_eq!(scene.place(One, 320.0, 475.0).tap(SPECIAL).wait(90).two().health, 100.0);
}
