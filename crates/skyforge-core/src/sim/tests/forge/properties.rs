//! What holds in the Forge whoever fights, wherever, and whatever they press.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::sim::tests::properties::{holds, mirrored, seeded};
use crate::{Cpu, Draft, Level, Plan};

fn any_setup() -> impl Strategy<Value = ([Design; 2], BuiltInLayout, u64)> {
    let body =
        || prop_oneof![1 => Just((Plan::Upright, 100, false)), 2 => (select(Plan::ALL), Draft::SIZE, any::<bool>())];
    let fighter = || {
        (select(WeaponClass::ALL), select(Archetype::ALL), body()).prop_map(
            |(weapon, archetype, (plan, size, flies))| {
                Draft { plan, size, flies, ..design(weapon, archetype).draft() }.repair()
            },
        )
    };
    ([fighter(), fighter()], select(BuiltInLayout::ALL), any::<u64>())
}

/// The longest run of ticks for which `holds` was true.
#[derive(Default)]
struct Run {
    now: u32,
    longest: u32,
}

impl Run {
    fn note(&mut self, holds: bool) {
        self.now = if holds { self.now + 1 } else { 0 };
        self.longest = self.longest.max(self.now);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn random_play_stays_finite_out_of_blocks_and_mirrored_to_its_end((designs, layout, seed) in any_setup(), inputs in holds()) {
        let mut fight = Match::new(Setup::forge([&designs[0], &designs[1]], layout, seed));
        let mut mirror = Match::new(Setup::forge([&designs[1], &designs[0]], layout, seed));
        let inputs = inputs.iter().flat_map(|&(ticks, inputs)| std::iter::repeat_n(inputs, ticks)).cycle();
        for [one, two] in inputs.take(181 * 60) {
            fight.step([one, two]);
            mirror.step([mirrored(two), mirrored(one)]);
            for (player, swapped) in [(One, Two), (Two, One)] {
                let (fighter, twin) = (fight.fighter(player), mirror.fighter(swapped));
                prop_assert!(fighter.velocity.length() < 45.0 && (0.0..=100.0).contains(&fighter.health));
                prop_assert!(fight.projectiles(player).iter().all(|shot| shot.position.length() < 3000.0));
                prop_assert!(!fight.setup().layout.blocks().any(|block| block.rect().touches_circle(fighter.centre(), 10.0)));
                prop_assert_eq!((fighter.position.x, fighter.position.y, fighter.health), (-twin.position.x, twin.position.y, twin.health));
            }
            if fight.outcome().is_some() {
                break;
            }
        }
        prop_assert!(fight.outcome().is_some());
    }

    /// The victim never moves, is never knocked out, and the attacker's moves never go stale or take time to recover.
    #[test]
    fn every_combo_ends((designs, layout, seed) in any_setup()) {
        let mut setup = Setup::forge(designs.each_ref(), layout, seed).endless();
        (setup.rules.staleness, setup.kits[One].power) = (0.0, 0.01);
        let light = &mut setup.kits[One].light;
        light.ground.iter_mut().chain(&mut light.air).for_each(|quick| quick.recovery_ticks = 1);
        let mut fight = Match::new(setup);
        let (mut cpu, mut reeling) = (Cpu::new(&fight, One, Level::TOP, seed), Run::default());
        for _ in 0..3000 {
            let frozen = fight.hitstop_ticks() > 0;
            let input = cpu.input(&fight);
            fight.step([input, NONE]);
            if !frozen {
                reeling.note(fight.fighter(Two).combo_hits() > 0 && fight.fighter(Two).is_reeling());
            }
        }
        prop_assert!((20..=200).contains(&reeling.longest), "{}", reeling.longest);
    }

    #[test]
    fn nobody_stalls_in_the_air_or_stays_intangible((designs, layout, seed) in any_setup(), inputs in holds()) {
        let mut setup = Setup::forge(designs.each_ref(), layout, seed).endless();
        // Out of the way, so that nothing but its own moves can keep Player 1 up.
        setup.layout.pieces.push(crate::Piece::platform(760.0, 790.0, -100.0));
        setup.layout.spawns[Two] = [775.0, -100.0].into();
        let mut fight = Match::new(setup);
        let (mut airborne, mut intangible) = (Run::default(), Run::default());
        for [one, two] in inputs.iter().flat_map(|&(ticks, inputs)| std::iter::repeat_n(inputs, ticks.min(6))).cycle().take(4000) {
            fight.step([Input::from_bits((one | two).bits() & !DOWN.bits()), NONE]);
            airborne.note(!fight.fighter(One).grounded);
            let is_a_new_life = fight.events().iter().any(|event| matches!(event, Event::KnockedOut { .. }));
            intangible.note(fight.fighter(One).is_invulnerable() && !is_a_new_life);
        }
        prop_assert!(airborne.longest < 8 * 60 && intangible.longest < 3 * 60, "{} and {}", airborne.longest, intangible.longest);
    }
}
