//! Targets, teammates and threats, among three and four.

use super::*;
use crate::PlayerId::{Four, Three};
use crate::sim::tests::Scene;
use crate::{Action, Button, MatchRules, PerPlayer, Team};

const FLOOR: f32 = 560.0;
const SEEDS: u64 = 20;

fn two_against_two(friendly_fire: bool) -> MatchRules {
    let [a, b, ..] = Team::ALL;
    MatchRules { teams: Some([a, a, b, b]), friendly_fire, ..MatchRules::USUAL }
}

/// Four with swords, along Anvil's floor.
fn lined_up(rules: MatchRules, places: [f32; 4]) -> Scene {
    let setup = Setup::forge([&Design::of(Character::Vanta); 4], BuiltInLayout::Anvil, 1);
    let mut scene = Scene::from_setup(setup.with_rules(&rules));
    for (player, x) in PlayerId::ALL.into_iter().zip(places) {
        scene.place(player, x, FLOOR);
    }
    scene
}

/// Whom P1 goes for, whatever its seed.
#[track_caller]
fn assert_target(scene: &Scene, foe: PlayerId) {
    for seed in 0..SEEDS {
        let mut cpu = Cpu::new(&scene.fight, One, Level::TOP, seed);
        cpu.input(&scene.fight);
        assert_eq!(cpu.target.foe, foe);
    }
}

/// Plays a whole match of four of the roster, and shows `watch` each tick.
fn play(rules: MatchRules, levels: [Level; 4], seed: u64, mut watch: impl FnMut(&Match, &PerPlayer<Cpu>)) {
    let designs = [0, 5, 10, 15].map(|step| Design::of(Character::ALL[(seed as usize + step) % Character::ALL.len()]));
    let layout = BuiltInLayout::ALL[seed as usize % BuiltInLayout::ALL.len()];
    let mut fight = Match::new(Setup::forge(designs.each_ref(), layout, seed).with_rules(&rules));
    let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, levels[player], seed));
    while fight.outcome().is_none() {
        fight.step(fight.per_player(|player| cpus[player].input(&fight)));
        watch(&fight, &cpus);
    }
}

#[test]
fn it_goes_for_the_nearest_foe_that_it_can_hurt() {
    let mut scene = lined_up(MatchRules::USUAL, [0.0, 480.0, 150.0, -320.0]);
    (scene.edit(Two).facing, scene.edit(Three).facing) = (1.0, -1.0);
    assert_target(&scene, Three);
    scene.edit(Three).invulnerable_ticks = 100;
    assert_target(&scene, Four);
    scene.edit(Four).begin(Action::Defeated, 0);
    scene.place(Three, -480.0, FLOOR);
    assert_target(&scene, Two);
}

#[test]
fn it_passes_over_a_foe_who_is_busy_with_another() {
    let mut scene = lined_up(MatchRules::USUAL, [0.0, 200.0, 270.0, -330.0]);
    (scene.edit(Two).facing, scene.edit(Three).facing) = (1.0, -1.0);
    assert_target(&scene, Four);
}

#[test]
fn it_takes_the_foe_who_is_beating_its_teammate() {
    let mut scene = lined_up(two_against_two(false), [0.0, 380.0, 320.0, -220.0]);
    (scene.edit(Two).facing, scene.edit(Three).facing) = (-1.0, 1.0);
    assert_target(&scene, Four);
    scene.edit(Two).hurt_by(Three, 30.0);
    assert_target(&scene, Three);
}

#[test]
fn it_keeps_to_a_target_and_does_not_gang_up_on_the_weakest() {
    let (mut ticks, mut switches, mut chased, mut mobbed) = (0.0, 0.0, 0.0, 0.0);
    for seed in 0..SEEDS {
        let mut before = [One; 3];
        play(MatchRules::USUAL, [Level::ALL[0], Level::TOP, Level::TOP, Level::TOP], seed, |fight, cpus| {
            if fight.players().all(|player| !fight.fighter(player).is_defeated()) {
                let targets = [Two, Three, Four].map(|player| cpus[player].target.foe);
                let chasers = targets.iter().filter(|&&foe| foe == One).count();
                switches += targets.iter().zip(before).filter(|(now, before)| *now != before).count() as f32;
                (ticks, chased, before) = (ticks + 1.0, chased + chasers as f32, targets);
                mobbed += f32::from(chasers == 3);
            }
        });
    }
    let (share, mobbed, seconds) = (chased / ticks / 3.0, mobbed / ticks, 3.0 * ticks / switches / 60.0);
    // By chance alone the share would be a third, and all three would be on it for 3.7% of the time.
    assert!(share < 1.0 / 3.0 && mobbed < 0.037 && seconds > 1.5, "{share}, {mobbed}, {seconds} s");
}

#[test]
fn it_dodges_a_blow_from_someone_it_is_not_after() {
    let dodges = |&seed: &u64| {
        let designs = [Character::Vanta, Character::Vanta, Character::Atlas].map(Design::of);
        let mut scene = Scene::from_setup(Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, 1));
        scene.place(One, 0.0, FLOOR).place(Two, 400.0, FLOOR).place(Three, -110.0, FLOOR).edit(Three).facing = 1.0;
        scene.all(1, [Input::NONE, Input::NONE, Input::HEAVY | Input::RIGHT, Input::NONE]);
        scene.wait((scene.fight.current_move(Three).unwrap().windup_ticks - 4).into());
        let mut cpu = Cpu::new(&scene.fight, One, Level::TOP, seed);
        cpu.target = Target { foe: Two, ticks_left: 100 };
        cpu.input(&scene.fight).holds(Input::DEFEND)
    };
    assert!((0..SEEDS).filter(dodges).count() >= 15);
}

#[test]
fn with_friendly_fire_it_seldom_hits_its_teammate() {
    let (mut hits, mut own_goals) = (0.0, 0.0);
    for seed in 0..SEEDS {
        play(two_against_two(true), [Level::TOP; 4], seed, |fight, _| {
            for event in fight.events() {
                if let Event::Hit { contact, .. } = event {
                    hits += 1.0;
                    own_goals += f32::from(fight.setup().team(contact.attacker) == fight.setup().team(contact.victim));
                }
            }
        });
    }
    assert!(own_goals / hits < 0.1, "{own_goals} of {hits}");

    let swings = |friendly_fire| {
        let scene = lined_up(two_against_two(friendly_fire), [0.0, 45.0, 60.0, 480.0]);
        let swings = |&seed: &u64| {
            let input = Cpu::new(&scene.fight, One, Level::TOP, seed).input(&scene.fight);
            [Button::Light, Button::Heavy, Button::Special].iter().any(|button| input.holds(button.input()))
        };
        (0..SEEDS).filter(swings).count()
    };
    assert!(swings(false) > 10 && swings(true) == 0);
}

#[test]
fn it_sees_every_foe_late() {
    for mover in [Two, Three, Four] {
        let [still, moving] = [Input::NONE, Input::LEFT | Input::JUMP | Input::SPECIAL].map(|change| {
            let mut scene = lined_up(MatchRules::USUAL, [-480.0, 200.0, 330.0, 460.0]);
            let mut cpu = Cpu::new(&scene.fight, One, Level::TOP, 1);
            let play = |tick| {
                let mut inputs = [cpu.input(&scene.fight), Input::NONE, Input::NONE, Input::NONE];
                inputs[mover] = if tick < 20 { Input::NONE } else { change };
                scene.all(1, inputs);
                inputs[One]
            };
            (0..=20 + 12).map(play).collect::<Vec<_>>()
        });
        assert_eq!(still, moving);
    }
}
