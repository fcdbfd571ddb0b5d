//! Among four, speed and small quick hits are worth less than in a duel, and wide blows and shots are worth more.
//! This evens that out, and leaves duels alone. `skyforge-lab balance` measures it in its tables of four.

use super::{Draft, Stats};
use crate::MOST_PLAYERS;

/// The toughness that a point of speed gives back, as for [`Stats::multiplier`].
const SPEED_WEIGHT: f32 = 0.35;

/// Multiplies a fighter's toughness in a match of so many `players`. Three get half of what four do.
pub(super) fn toughness_scale(draft: &Draft, players: usize) -> f32 {
    let Draft { weapon, archetype, stats, .. } = draft;
    let among_four =
        weapon.entry().crowd_scale * archetype.entry().crowd_scale * Stats::multiplier(stats.speed, SPEED_WEIGHT);
    1.0 + (among_four - 1.0) * players.saturating_sub(2) as f32 / (MOST_PLAYERS - 2) as f32
}

#[cfg(test)]
mod tests {
    use crate::{Character, Design};

    #[test]
    fn a_duel_is_left_alone_and_a_fast_fighter_gains_with_the_crowd() {
        let sable = Design::of(Character::Sable);
        assert_eq!(sable.kit_among(2), sable.kit());
        let [two, three, four] = [2, 3, 4].map(|players| sable.kit_among(players).toughness);
        assert!(two < three && three < four);
    }
}
