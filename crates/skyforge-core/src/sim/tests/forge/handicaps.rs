//! Help for a weaker player.

use super::*;
use crate::{Cpu, EffectKind, Handicap, Level, Slot};

fn helped(setup: Setup, player: PlayerId, handicap: Handicap) -> Setup {
    let mut rules = MatchRules::USUAL;
    rules.handicaps[player] = handicap;
    setup.with_rules(&rules)
}

fn swords() -> Setup {
    setup([Archetype::Sniper; 2], BuiltInLayout::Anvil)
}

#[test]
fn each_step_hits_harder_up_to_the_largest_hit() {
    let dealt =
        |attack| Handicap::ALL.map(|steps| facing(helped(swords(), One, steps), 60.0).tap(attack).wait(40).dealt());
    assert!(dealt(LIGHT)[0] == 6.0 && dealt(LIGHT).is_sorted_by(|less, more| less < more));
    assert_eq!(dealt(HEAVY)[4], 22.0);
}

#[test]
fn each_step_takes_less_damage_and_flies_less_far() {
    let results = Handicap::ALL.map(|steps| {
        let mut scene = facing(helped(swords(), Two, steps), 60.0);
        scene.edit(Two).health = 50.0;
        (scene.tap(HEAVY).until_hit().dealt(), scene.two().velocity.length())
    });
    assert!(results.is_sorted_by(|more, less| less.0 < more.0 && less.1 < more.1), "{results:?}");
}

#[test]
fn burns_and_blasts_are_scaled_once_as_the_move_list_says() {
    for (kind, strength, ticks) in [(EffectKind::Burn, 3.0, 120), (EffectKind::Explode, 0.5, 6)] {
        let [plain, softened] = [Handicap::NONE, Handicap::ALL[4]].map(|steps| {
            let mut setup = helped(swords(), Two, steps);
            let hit = &mut setup.kits[One].light.ground[0].strike.as_mut().unwrap().hit;
            *hit = hit.with(kind, strength, ticks);
            let listed = setup.damage(One, Two, Slot::GRID[0]);
            let dealt = facing(setup, 60.0).tap(LIGHT).wait(200).dealt();
            assert_near(dealt, listed.total() + listed.effects[0].1, 0.01);
            dealt / listed.total()
        });
        assert_near(softened, plain, 0.01);
    }
}

#[test]
fn four_steps_let_cpu_2_hold_its_own_against_cpu_4() {
    let wins = |handicap, matches| {
        let has_won = |&seed: &usize| {
            let designs =
                [seed, seed + 3 + seed / 20].map(|index| Design::of(Character::ALL[index % Character::ALL.len()]));
            let layout = BuiltInLayout::ALL[seed % BuiltInLayout::ALL.len()];
            let mut fight = Match::new(helped(Setup::forge(designs.each_ref(), layout, seed as u64), One, handicap));
            let mut cpus = [(One, 2), (Two, 4)]
                .map(|(player, level)| Cpu::new(&fight, player, Level::new(level).unwrap(), seed as u64));
            while fight.outcome().is_none() {
                let inputs = cpus.each_mut().map(|cpu| cpu.input(&fight));
                fight.step(inputs);
            }
            fight.outcome().unwrap().winner == Some(One)
        };
        (0..matches).filter(has_won).count()
    };
    let (unhelped, helped) = (wins(Handicap::NONE, 20), wins(Handicap::ALL[4], 60));
    assert!(unhelped <= 3 && helped >= 18, "{unhelped} of 20, and {helped} of 60");
}
