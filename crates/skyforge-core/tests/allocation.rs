//! Neither a tick nor the CPU allocates.
#![cfg(not(target_arch = "wasm32"))]

use skyforge_core::{Archetype, BuiltInLayout, Character, Cpu, Design, Draft, Level, Match, Plan, PlayerId, Setup};

fn allocations_in_a_match(setup: Setup) -> u64 {
    let mut fight = Match::new(setup);
    let mut cpus = PlayerId::PAIR.map(|player| Cpu::new(&fight, player, Level::TOP, 1));
    let play = || {
        while fight.outcome().is_none() {
            let inputs = cpus.each_mut().map(|cpu| cpu.input(&fight));
            fight.step(inputs);
        }
        drop(fight.clone());
    };
    allocation_counter::measure(play).count_total
}

#[test]
fn whole_matches_of_both_games_allocate_nothing() {
    assert_eq!(allocations_in_a_match(Setup::clash([Character::Mira, Character::Rook], 1)), 0);
    for (&archetype, &plan) in Archetype::ALL.iter().zip(Plan::ALL.iter().cycle()) {
        let (size, flies) = [(100, false), (70, true), (140, false), (120, true)][archetype.index() % 4];
        let foe = Draft { plan, size, flies, ..Design::of(Character::Kora).draft() }.repair();
        let designs = [Design::of(Character::Omen).with_archetype(archetype), foe];
        assert_eq!(
            allocations_in_a_match(Setup::forge(designs.each_ref(), BuiltInLayout::Summit, 1)),
            0,
            "{archetype:?}"
        );
    }
}
