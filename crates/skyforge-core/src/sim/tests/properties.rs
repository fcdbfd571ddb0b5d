//! What holds whatever the players press.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::scene::*;
use crate::{Ending, TimeOutRule};

/// Longer than any action that ends by itself.
const STUCK_TICKS: u16 = 60;

/// Inputs held for a while each, repeated until the match ends.
#[derive(Clone, Debug)]
struct Play {
    characters: [Character; 2],
    seed: u64,
    holds: Vec<(usize, [Input; 2])>,
}

impl Play {
    fn inputs(&self) -> impl Iterator<Item = [Input; 2]> {
        self.holds.iter().flat_map(|&(ticks, inputs)| std::iter::repeat_n(inputs, ticks)).cycle()
    }

    fn start(&self) -> Match {
        let mut setup = Setup::clash(self.characters, self.seed);
        // Clash gives a tie to Player 2, which has no mirror image.
        setup.rules.time_out = TimeOutRule::StocksFirst;
        Match::new(setup)
    }

    /// Calls `check` with the fighters before each tick and the match after it.
    fn run(&self, mut check: impl FnMut(&crate::PerPlayer<Fighter>, &Match)) -> Match {
        let (mut fight, mut inputs) = (self.start(), self.inputs());
        for _ in 0..91 * 60 {
            let before = fight.state.fighters.clone();
            fight.step(inputs.next().unwrap());
            check(&before, &fight);
            if fight.phase() == Phase::Over {
                break;
            }
        }
        fight
    }
}

fn play() -> impl Strategy<Value = Play> {
    let character = || prop::sample::select(Character::ALL);
    ([character(), character()], any::<u64>(), holds()).prop_map(|(characters, seed, holds)| Play {
        characters,
        seed,
        holds,
    })
}

/// Pairs of inputs, each with the ticks it is held for.
pub fn holds() -> impl Strategy<Value = Vec<(usize, [Input; 2])>> {
    // Two random bytes ANDed hold each control a quarter of the time, which leaves room to act between shields.
    let input = || any::<[u8; 2]>().prop_map(|[a, b]| Input::from_bits(a & b));
    prop::collection::vec((1..25usize, [input(), input()]), 20..200)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    }
}

pub fn mirrored(input: Input) -> Input {
    let bits = input.bits();
    Input::from_bits(bits & !3 | (bits & 1) << 1 | (bits & 2) >> 1)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn values_stay_finite_and_in_range(play in play()) {
        play.run(|_, fight| for player in PlayerId::PAIR {
            let fighter = fight.fighter(player);
            assert!(fighter.position.x.abs() <= 621.0 && (52.0..=805.0).contains(&fighter.position.y));
            assert!(fighter.velocity.length() < 25.0 && fighter.facing.abs() == 1.0 && fighter.stocks <= 3);
            assert!((0.0..=100.0).contains(&fighter.health) && (0.0..=100.0).contains(&fighter.shield));
            assert!(fight.projectiles(player).iter().all(|shot| shot.position.length() < 1200.0));
        });
    }

    #[test]
    fn nobody_is_stuck_in_a_state(play in play()) {
        play.run(|_, fight| for fighter in fight.state.fighters.iter() {
            let shielding_by_choice = fighter.action == Action::Shield && fighter.shield > 5.0;
            assert!(fighter.action == Action::Free || shielding_by_choice || fighter.action_ticks < STUCK_TICKS);
        });
    }

    #[test]
    fn nobody_falls_through_a_platform_unless_they_drop(play in play()) {
        play.run(|before, fight| for player in PlayerId::PAIR {
            let (was, now) = (&before[player], fight.fighter(player));
            for piece in fight.setup().layout().pieces() {
                let over = piece.spans(was.position.x, 0.0) && piece.spans(now.position.x, 0.0);
                let crossed = was.position.y <= piece.top && piece.top < now.position.y && now.stocks == was.stocks;
                let asked = was.controls.pressed(DOWN) || now.controls.held.holds(DOWN);
                assert!(!(over && crossed) || (was.grounded && asked && !piece.solid));
            }
        });
    }

    #[test]
    fn every_match_ends(play in play()) {
        let fight = play.run(|_, _| {});
        let knocked_out = fight.state.fighters.iter().any(|fighter| fighter.stocks == 0);
        prop_assert_eq!(fight.outcome().map(|outcome| outcome.ending == Ending::Knockout), Some(knocked_out));
    }

    #[test]
    fn swapping_sides_mirrors_the_match(play in play()) {
        let swapped = Play { characters: [play.characters[1], play.characters[0]], ..play.clone() };
        let (mut mirror, mut inputs) = (swapped.start(), play.inputs());
        let fight = play.run(|_, fight| {
            let [one, two] = inputs.next().unwrap();
            mirror.step([mirrored(two), mirrored(one)]);
            for (player, swapped) in [(One, Two), (Two, One)] {
                let view = |f: &Fighter, flip: f32| (f.position.x * flip, f.position.y, f.health, f.shield, f.action);
                assert_eq!(view(fight.fighter(player), 1.0), view(mirror.fighter(swapped), -1.0));
            }
        });
        prop_assert_eq!(fight.outcome().unwrap().winner, mirror.outcome().unwrap().winner.map(|winner| [Two, One][winner]));
    }

    #[test]
    fn a_clone_plays_on_identically(play in play(), fork_tick in 1..300usize) {
        let mut fork = play.start();
        play.inputs().take(fork_tick).for_each(|inputs| fork.step(inputs));
        let mut fork = fork.clone();
        play.inputs().skip(fork_tick).take(91 * 60).for_each(|inputs| fork.step(inputs));
        prop_assert_eq!(fork.checksum(), play.run(|_, _| {}).checksum());
    }
}
