use super::*;
use crate::{Ending, Slot};

#[test]
fn a_match_lasts_three_minutes_and_a_level_one_is_a_draw() {
    let mut scene = duel(Archetype::Sniper, 200.0);
    assert_eq!(scene.fight.seconds_left(), 180);
    let outcome = scene.wait(180 * 60).fight.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.ending), (None, Ending::TimeLevel));
}

#[test]
fn a_heavy_blow_near_the_edge_rings_out_a_hurt_fighter_but_not_a_fresh_one() {
    for (health, stocks) in [(100.0, 3), (25.0, 2)] {
        let mut scene = duel(Archetype::Sniper, 0.0);
        scene.place(One, 380.0, FLOOR).place(Two, 470.0, FLOOR).edit(Two).health = health;
        scene.tap(RIGHT | HEAVY).until_hit().both(45, NONE, LEFT);
        assert_eq!(scene.two().stocks, stocks, "from {health}");
    }
}

#[test]
fn daggers_chain_because_a_hit_gives_no_invulnerability() {
    let designs = [design(WeaponClass::Daggers, Archetype::Sniper), design(WeaponClass::Sword, Archetype::Sniper)];
    let mut scene = facing(Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, 1), 50.0);
    for aim in [DOWN, RIGHT, NONE] {
        scene.tap(aim | LIGHT).until(NONE, NONE, |scene| scene.one().action == Action::Free);
    }
    assert_eq!(scene.two().combo_hits(), 3);
}

#[test]
fn a_repeated_move_goes_stale_and_others_freshen_it() {
    let mut scene = duel(Archetype::Sniper, 50.0);
    let mut damage_of = |aim| {
        scene.place(One, 0.0, FLOOR).place(Two, 50.0, FLOOR).edit(Two).health = 100.0;
        scene.tap(aim | LIGHT).wait(70).dealt()
    };
    let damages = [NONE, NONE, DOWN, DOWN, DOWN, DOWN, DOWN, NONE].map(&mut damage_of);
    assert!(damages[0] == 6.0 && damages[1] < 5.5 && damages[6] < damages[2] / 2.0 && damages[7] == 6.0, "{damages:?}");
}

#[test]
fn no_hit_passes_twenty_two_whatever_multiplies_it() {
    let mut setup = setup([Archetype::ChargedFinisher; 2], BuiltInLayout::Anvil);
    setup.kits[One].power = 3.0;
    assert_eq!(facing(setup, 90.0).hold(80, SPECIAL).dealt(), 22.0);
}

#[test]
fn training_loses_no_stock_and_no_time() {
    let mut scene = facing(setup([Archetype::Sniper; 2], BuiltInLayout::Anvil).endless(), 100.0);
    scene.hold(1500, LEFT);
    assert!(scene.count(|event| matches!(event, Event::KnockedOut { .. })) > 3);
    assert_eq!((scene.one().stocks, scene.fight.seconds_left(), scene.fight.outcome()), (3, 180, None));
}

#[test]
fn every_move_of_every_weapon_can_land_and_none_is_a_copy() {
    let mut seen = Vec::new();
    for &weapon in WeaponClass::ALL {
        let fighter = design(weapon, Archetype::Sniper);
        for (slot, name) in Slot::GRID.into_iter().zip(weapon.move_names()) {
            let built = *fighter.kit().move_in(slot).unwrap();
            assert!(!seen.contains(&built), "{weapon:?} {name}");
            seen.push(built);
            let input = slot.button.input() | [NONE, RIGHT, DOWN][slot.aim as usize];
            let lands = [(30.0, 15.0), (60.0, 50.0)].into_iter().any(|(gap, height)| {
                let height = if slot.grounded { 0.0 } else { height };
                let mut scene = facing(Setup::forge([&fighter; 2], BuiltInLayout::Anvil, 1), gap);
                scene.place(One, 0.0, FLOOR - height).tap(input).wait(70).hits() > 0
            });
            assert!(lands, "{weapon:?} {name}");
        }
    }
}

#[test]
fn every_design_keeps_to_the_limits() {
    for &character in Character::ALL {
        let stats = Design::of(character).stats();
        let all = [stats.power, stats.speed, stats.toughness];
        assert!(
            all.iter().all(|stat| (0.6..=1.3).contains(stat)) && all.iter().sum::<f32>() <= 2.7001,
            "{character:?}"
        );
    }
    for (&weapon, &archetype) in WeaponClass::ALL.iter().flat_map(|w| Archetype::ALL.iter().map(move |a| (w, a))) {
        let kit = design(weapon, archetype).kit();
        for built in Slot::GRID.iter().filter_map(|&slot| kit.move_in(slot)).chain([&kit.special]).chain(&kit.follow_up)
        {
            let hits = [built.strike.map(|strike| strike.hit), built.volley.map(|volley| volley.shot.hit)];
            assert!(hits.iter().flatten().all(|hit| hit.damage <= 22.0 && hit.launch.length() * 60.0 <= 540.01));
        }
    }
}

#[test]
fn each_archetype_changes_a_move_of_its_weapon() {
    for &archetype in Archetype::ALL {
        let [own, other] =
            [archetype, Archetype::RocketRecoil].map(|archetype| design(WeaponClass::Sword, archetype).kit());
        let changed = Slot::GRID.iter().filter(|&&slot| own.move_in(slot) != other.move_in(slot)).count();
        assert_eq!(changed, if archetype == Archetype::RocketRecoil { 0 } else { 2 }, "{archetype:?}");
    }
}
