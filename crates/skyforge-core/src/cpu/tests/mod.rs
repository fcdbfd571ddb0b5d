mod crowds;
mod launches;

use glam::Vec2;

use super::*;
use crate::PlayerId::{One, Two};
use crate::{Archetype, BuiltInLayout, Character, Design, Draft, Event, Piece, Plan, Setup, WeaponClass};

fn setup(character: Character, layout: BuiltInLayout) -> Setup {
    Setup::forge([&Design::of(character); 2], layout, 1)
}

/// Cinder with every plan: at the least and greatest size, and flying at the usual one.
fn bodies() -> impl Iterator<Item = (String, Design)> {
    let kinds = Plan::ALL.iter().flat_map(|&plan| [(plan, 70, false), (plan, 140, false), (plan, 100, true)]);
    kinds.map(|(plan, size, flies)| {
        let design = Draft { plan, size, flies, ..Design::of(Character::Cinder).draft() }.repair();
        (format!("{plan:?} at {size}"), design)
    })
}

/// Plays Player 1 against a foe who presses nothing, until `done` or for `ticks`.
fn run(fight: &mut Match, level: Level, ticks: u32, done: impl Fn(&Match) -> bool) -> bool {
    let mut cpu = Cpu::new(fight, One, level, 1);
    (0..ticks).any(|_| {
        let input = cpu.input(fight);
        fight.step([input, Input::NONE]);
        done(fight)
    })
}

fn assert_reaches_every_surface(name: &str, base: &Setup) {
    let surfaces = NavGraph::new(&base.layout, &base.kits[One].physique.handling(&base.rules.physics), 1.0).surfaces;
    for (from, to) in surfaces.iter().flat_map(|from| surfaces.iter().map(move |to| (from, to))) {
        let mut setup = base.clone();
        setup.layout.spawns =
            [from, to].map(|surface| Vec2::new((surface.left + surface.right) / 2.0, surface.top)).into();
        let mut fight = Match::new(setup);
        let has_hit = |fight: &Match| fight.events().iter().any(|event| matches!(event, Event::Hit { .. }));
        let reached = run(&mut fight, Level::TOP, 900, has_hit);
        assert!(
            reached && fight.fighter(One).stocks == 3,
            "{name}: from {from:?} to {to:?}, at {}",
            fight.fighter(One).position
        );
    }
}

#[test]
fn it_finds_a_foe_on_any_surface_of_every_layout() {
    for &layout in BuiltInLayout::ALL {
        assert_reaches_every_surface(layout.name(), &setup(Character::Cinder, layout));
        for (name, design) in bodies() {
            assert_reaches_every_surface(&name, &Setup::forge([&design, &Design::of(Character::Cinder)], layout, 1));
        }
    }
    assert_reaches_every_surface("Clash", &Setup::clash([Character::Vanta; 2], 1));
}

#[test]
fn any_fighter_soon_hurts_a_foe_who_stands_still() {
    let (foe, mut stalled) = (Design::of(Character::Vanta), Vec::new());
    for &layout in BuiltInLayout::ALL {
        for &weapon in WeaponClass::ALL {
            for &archetype in Archetype::ALL {
                let own = foe.clone().with_even_stats().with_weapon(weapon).with_archetype(archetype);
                let mut fight = Match::new(Setup::forge([&own, &foe], layout, 1));
                if !run(&mut fight, Level::TOP, 900, |fight| fight.fighter(Two).health < 100.0) {
                    stalled.push((layout, weapon, archetype));
                }
            }
        }
    }
    assert_eq!(stalled, []);
}

#[test]
fn it_finds_its_way_on_layouts_that_it_was_not_tuned_on() {
    let (platform, block) = (Piece::platform, Piece::block);
    let layouts = [
        (
            "tiled floor under a roof",
            vec![
                block(-500.0, -200.0, 640.0, 700.0),
                block(-200.0, 100.0, 640.0, 720.0),
                block(100.0, 500.0, 640.0, 680.0),
                block(-300.0, 300.0, 520.0, 560.0),
            ],
        ),
        (
            "switchback",
            vec![
                block(-400.0, 400.0, 680.0, 720.0),
                block(-440.0, -400.0, 260.0, 720.0),
                block(400.0, 440.0, 260.0, 720.0),
                block(-400.0, 260.0, 520.0, 550.0),
                block(-260.0, 400.0, 360.0, 390.0),
            ],
        ),
        (
            "house with a window",
            vec![
                block(-560.0, 560.0, 660.0, 720.0),
                block(-220.0, -180.0, 400.0, 660.0),
                block(180.0, 220.0, 570.0, 660.0),
                block(-220.0, 220.0, 400.0, 440.0),
            ],
        ),
        ("ledge under a ledge", vec![block(-200.0, 200.0, 420.0, 460.0), platform(-260.0, 260.0, 580.0)]),
        (
            "stairs",
            vec![
                block(-600.0, -350.0, 680.0, 760.0),
                platform(-250.0, -90.0, 520.0),
                platform(20.0, 180.0, 360.0),
                block(300.0, 560.0, 200.0, 260.0),
            ],
        ),
        (
            "stepping stones",
            vec![
                platform(-620.0, -480.0, 560.0),
                platform(-280.0, -160.0, 560.0),
                block(40.0, 160.0, 600.0, 700.0),
                platform(380.0, 560.0, 540.0),
            ],
        ),
        ("roof", vec![block(-500.0, 500.0, 600.0, 680.0), block(-220.0, 220.0, 400.0, 450.0)]),
        ("wall", vec![block(-500.0, 500.0, 600.0, 680.0), block(-40.0, 40.0, 360.0, 600.0)]),
    ];
    for (name, pieces) in layouts {
        let mut setup = setup(Character::Cinder, BuiltInLayout::Anvil);
        setup.layout.pieces = pieces;
        assert_reaches_every_surface(name, &setup);
        for (body, design) in bodies() {
            setup.kits[One] = design.kit();
            assert_reaches_every_surface(&format!("{name}, {body}"), &setup);
        }
    }
}

#[test]
fn every_weapon_recovers_from_far_out_and_low_down() {
    for &weapon in WeaponClass::ALL {
        for start in [Vec2::new(-760.0, 420.0), Vec2::new(-600.0, 740.0), Vec2::new(-470.0, 730.0)] {
            let design = Design::of(Character::Vanta).with_weapon(weapon).with_archetype(Archetype::Sniper);
            let mut setup = Setup::forge([&design; 2], BuiltInLayout::Anvil, 1);
            setup.layout.spawns[PlayerId::One] = start;
            let mut fight = Match::new(setup);
            assert!(run(&mut fight, Level::TOP, 300, |fight| fight.fighter(One).grounded), "{weapon:?} from {start}");
            assert_eq!(fight.fighter(One).stocks, 3, "{weapon:?} from {start}");
        }
    }
}

#[test]
fn every_body_recovers_and_one_that_flies_glides_home() {
    for (name, design) in bodies() {
        for start in [Vec2::new(-760.0, 420.0), Vec2::new(-600.0, 740.0), Vec2::new(-470.0, 730.0)] {
            let mut setup = Setup::forge([&design; 2], BuiltInLayout::Anvil, 1);
            setup.layout.spawns[One] = start;
            let mut fight = Match::new(setup);
            let has_landed = run(&mut fight, Level::TOP, 300, |fight| fight.fighter(One).grounded);
            assert!(has_landed && fight.fighter(One).stocks == 3, "{name} from {start}");
        }
        // Only a glide crosses this much with no jumps left.
        let mut setup = Setup::forge([&design; 2], BuiltInLayout::Anvil, 1);
        (setup.rules.physics.air_jumps, setup.kits[One].physique.extra_air_jumps) = (0, 0);
        setup.layout.pieces = vec![Piece::platform(400.0, 600.0, 560.0)];
        setup.layout.spawns[One] = Vec2::new(-780.0, 0.0);
        let mut fight = Match::new(setup);
        let has_landed = run(&mut fight, Level::TOP, 600, |fight| fight.fighter(One).grounded);
        assert_eq!(has_landed && fight.fighter(One).stocks == 3, design.flies(), "{name}");
    }
}

#[test]
fn no_level_reacts_to_its_foe_in_under_twelve_ticks() {
    for level in Level::ALL {
        let first_difference = (0..12).filter_map(|seed| {
            let [still, fleeing] = [Input::NONE, Input::RIGHT | Input::JUMP].map(|change| {
                let mut fight = Match::new(setup(Character::Omen, BuiltInLayout::Anvil));
                let mut cpu = Cpu::new(&fight, One, level, seed);
                let play = |tick| {
                    let input = cpu.input(&fight);
                    fight.step([input, if tick < 60 { Input::NONE } else { change }]);
                    input
                };
                (0..140).map(play).collect::<Vec<_>>()
            });
            still.iter().zip(&fleeing).position(|(a, b)| a != b)
        });
        assert!(first_difference.min().is_some_and(|tick| tick > 60 + 12), "{level:?}");
    }
}

#[test]
fn the_lowest_level_loses_to_someone_who_only_walks_up_and_taps_light() {
    let wins = Character::ALL.iter().filter(|&&character| {
        let mut fight =
            Match::new(Setup::forge([&Design::of(character), &Design::of(Character::Vanta)], BuiltInLayout::Anvil, 1));
        let mut cpu = Cpu::new(&fight, One, Level::ALL[0], 1);
        let mut gap = 0.0;
        while fight.outcome().is_none() {
            // It looks three times a second, taps as often, and never jumps, dodges or recovers.
            let looks = fight.tick().is_multiple_of(20);
            if looks {
                gap = fight.fighter(One).position.x.clamp(-420.0, 420.0) - fight.fighter(Two).position.x;
            }
            let tap = if looks && gap.abs() < 130.0 { Input::LIGHT } else { Input::NONE };
            let walks = (fight.tick() % 20) as f32 <= gap.abs() / 7.0;
            let input = cpu.input(&fight);
            fight.step([input, tap | if walks { travel::towards(gap) } else { Input::NONE }]);
        }
        fight.outcome().is_some_and(|outcome| outcome.winner == Some(Two))
    });
    let losses = Character::ALL.len() - wins.count();
    assert!(losses <= 1, "it loses to {losses} fighters");
}
