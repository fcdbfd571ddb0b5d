//! What the rules panel can change.

use skyforge_core::{Handicap, MatchRules, PlayerId};

use crate::library::rules::Limit;
use crate::library::{Direction, ForgePicks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleChange {
    Limit(Limit, Direction),
    Teams(Direction),
    FriendsAgainstCpu,
    ToggleFriendlyFire,
    Handicap(PlayerId, Direction),
    Usual,
}

impl RuleChange {
    pub fn apply(self, forge: &mut ForgePicks) {
        let rules = &mut forge.rules;
        match self {
            Self::Limit(limit, direction) => limit.step(direction, rules),
            Self::Teams(direction) => forge.step_teams(direction),
            Self::FriendsAgainstCpu => forge.make_friends_against_cpu(),
            Self::ToggleFriendlyFire => rules.friendly_fire ^= true,
            Self::Handicap(player, direction) => {
                rules.handicaps[player] = direction.from(rules.handicaps[player], &Handicap::ALL)
            }
            Self::Usual => *rules = MatchRules::USUAL,
        }
    }
}
