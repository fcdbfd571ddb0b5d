//! How far a hit sends its victim, what the victim can do about it, and foreseeing that it can do nothing.

use glam::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::*;
use crate::{Cpu, Level, PerPlayer};

/// Player 2, at `x` with `health`, has just been hit by `attack`.
fn launched(attack: Input, x: f32, health: f32) -> Scene {
    let mut scene = duel(Archetype::Sniper, 0.0);
    scene.place(One, x - 60.0, FLOOR).place(Two, x, FLOOR).edit(Two).health = health;
    scene.tap(attack).until_hit();
    scene
}

/// How far right and how far up Player 2 gets while stunned, holding `held`.
fn flight(mut scene: Scene, held: Input) -> Vec2 {
    let (start, mut farthest) = (scene.two().position, Vec2::ZERO);
    while scene.two().action == Action::Hitstun {
        farthest = farthest.max((scene.both(1, NONE, held).two().position - start) * Vec2::new(1.0, -1.0));
    }
    farthest
}

fn is_foreseen(scene: &Scene) -> bool {
    scene.events.contains(&Event::LethalLaunch { attacker: One, victim: Two })
}

#[test]
fn a_heavy_launch_grows_faster_late_in_a_stock_up_to_a_top_speed() {
    let [fresh, middle, late, last] =
        [100.0, 75.0, 50.0, 15.0].map(|health| launched(RIGHT | HEAVY, 0.0, health).two().velocity.length());
    assert!(fresh < 13.0 && late - middle > middle - fresh, "{fresh}, {middle}, {late}");
    assert!(last <= setup([Archetype::Sniper; 2], BuiltInLayout::Anvil).rules.launches.unwrap().top_speed + 0.01);
}

#[test]
fn a_held_direction_steers_a_launch_but_cannot_undo_it() {
    let [back, plain, on] = [LEFT, NONE, RIGHT].map(|held| flight(launched(RIGHT | HEAVY, -300.0, 45.0), held).x);
    assert!(plain * 0.7 < back && back < plain - 30.0 && plain + 30.0 < on, "{back}, {plain}, {on}");
    let [down, plain, jump] = [DOWN, NONE, JUMP].map(|held| flight(launched(HEAVY, 0.0, 55.0), held).y);
    assert!(down < plain - 15.0 && jump == plain, "{down}, {plain}, {jump}");
}

#[test]
fn steering_hardly_moves_an_early_light_hit() {
    let [back, on] = [LEFT, RIGHT].map(|held| flight(launched(RIGHT | LIGHT, 0.0, 100.0), held).x);
    assert!(on - back < 25.0, "{back}, {on}");
}

#[test]
fn some_launches_ring_out_only_a_victim_who_does_not_steer_and_those_are_not_called_lethal() {
    let rings_out = |x, held| launched(RIGHT | HEAVY, x, 45.0).both(50, NONE, held).knockout_of(Two).is_some();
    let mut places = (10..50).map(|step| step as f32 * 10.0);
    let x = places.find(|&x| rings_out(x, NONE) && !rings_out(x, LEFT)).expect("steering never mattered");
    assert!(!is_foreseen(&launched(RIGHT | HEAVY, x, 45.0)));
}

#[test]
fn a_lethal_launch_is_reported_with_its_hit_unless_a_wall_is_in_the_way() {
    let mut scene = launched(RIGHT | HEAVY, 470.0, 25.0);
    assert!(is_foreseen(&scene));
    assert_eq!(scene.both(60, NONE, LEFT).knockout_of(Two), Some((Some(One), true)));

    let mut walled = setup([Archetype::Sniper; 2], BuiltInLayout::Anvil);
    walled.layout.pieces.push(crate::Piece::block(550.0, 600.0, 160.0, 720.0));
    let mut scene = facing(walled, 470.0);
    scene.place(One, 410.0, FLOOR).edit(Two).health = 25.0;
    assert!(!is_foreseen(scene.tap(RIGHT | HEAVY).until_hit()));
}

#[test]
fn a_blow_that_empties_the_bar_is_no_ring_out_however_hard_it_launches() {
    let scene = launched(RIGHT | HEAVY, 470.0, 5.0);
    assert_eq!((scene.knockout_of(Two), is_foreseen(&scene)), (Some((Some(One), false)), false));
}

/// Plays on with `victim` mashing and the others idle. `None` if another hit changes the launch.
fn ends_in_a_ring_out(mut fight: Match, victim: PlayerId, rng: &mut Pcg32) -> Option<bool> {
    let mut inputs = [NONE; 4];
    for _ in 0..150 {
        if rng.next_u32().is_multiple_of(5) {
            inputs[victim] = Input::from_bits(rng.next_u32() as u8);
        }
        fight.step(inputs);
        for event in fight.events() {
            match *event {
                Event::Hit { contact, .. } | Event::Grabbed { contact } if contact.victim == victim => return None,
                Event::KnockedOut { victim: fallen, is_ring_out, .. } if fallen == victim => return Some(is_ring_out),
                Event::Ended { .. } => return None,
                _ => {}
            }
        }
    }
    Some(false)
}

#[test]
fn no_mashing_escapes_a_launch_that_was_called_lethal() {
    let (mut rng, mut foreseen, mut ring_outs, mut played_out) = (Pcg32::new(1, 1), 0, 0, 0);
    for seed in 0..120 {
        let pick = |seat: usize| Design::of(Character::ALL[(seed + seat * (seed / 20 + 3)) % Character::ALL.len()]);
        let designs: PerPlayer<_> = (0..2 + seed % 3).map(pick).collect();
        let layout = BuiltInLayout::ALL[seed / 3 % BuiltInLayout::ALL.len()];
        let mut fight = Match::new(Setup::forge(designs.each_ref(), layout, seed as u64));
        let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, Level::TOP, seed as u64));
        while fight.outcome().is_none() {
            let inputs = cpus.each_mut().map(|cpu| cpu.input(&fight));
            fight.step(inputs);
            for event in fight.events() {
                ring_outs += usize::from(matches!(event, Event::KnockedOut { is_ring_out: true, .. }));
                let Event::LethalLaunch { victim, .. } = *event else { continue };
                foreseen += 1;
                for result in (0..8).filter_map(|_| ends_in_a_ring_out(fight.clone(), victim, &mut rng)) {
                    assert!(result, "seed {seed}, tick {}", fight.tick());
                    played_out += 1;
                }
            }
        }
    }
    assert!(played_out > 500 && foreseen * 2 > ring_outs, "{foreseen} of {ring_outs}, and {played_out} flights");
}
